"""Who frees the library's pointers, and when."""

from __future__ import annotations

from ctypes import c_void_p, py_object, pythonapi
from functools import partial
from types import MethodType
from typing import Any


class Handle(c_void_p):
    """A pointer. One from :func:`owning` is freed with its last reference, so never in a call."""

    lender: Handle  # keeps a borrowed pointer valid


def owning(kind: type[Handle], free: Any) -> type[Handle]:
    """The kind of handle that frees itself.

    A Ctrl-C that lands in a ``__del__`` written in Python is lost, so this one runs no bytecode.
    """
    return type(f"Owning{kind.__name__}", (kind,), {"__del__": property(partial(MethodType, free))})


# The cycle collector finalizes garbage in any order, and so could free a handle that another
# finalizer goes on to use. A handle is in no cycle of its own, and can be left to its owner.
hide_from_collector = pythonapi["PyObject_GC_UnTrack"]
hide_from_collector.restype, hide_from_collector.argtypes = None, [py_object]
