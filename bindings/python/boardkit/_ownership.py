"""Who frees the library's pointers, and when."""

from __future__ import annotations

import gc
from ctypes import addressof, byref, c_void_p, py_object, pythonapi
from sys import maxsize
from typing import Any, NoReturn

# Lets any callable be a method, as a function written in Python is.
_as_method = pythonapi["PyInstanceMethod_New"]
_as_method.restype, _as_method.argtypes = py_object, [py_object]


class Handle(c_void_p):
    """A pointer. One from :func:`owning` is freed with its last reference, so never in a call."""

    lender: Handle  # keeps a borrowed pointer valid

    def __reduce__(self) -> NoReturn:
        # ctypes would copy the address, and the copy would free it a second time.
        raise TypeError("this object cannot be copied or pickled: make another")


def owning(kind: type[Handle], free: Any) -> type[Handle]:
    """The kind of handle that frees itself.

    A Ctrl-C that lands in a ``__del__`` written in Python is lost, so this one runs no bytecode.
    """
    return type(f"Owning{kind.__name__}", (kind,), {"__del__": _as_method(free)})


# The cycle collector finalizes garbage in any order, and so could free a handle that another
# finalizer goes on to use. A handle is in no cycle of its own, and can be left to its owner.
hide_from_collector = pythonapi["PyObject_GC_UnTrack"]
hide_from_collector.restype, hide_from_collector.argtypes = None, [py_object]

# Before Python 3.12 the collector cannot see what a byref() holds, which hides that just as well.
_BYREF_HIDES = not gc.is_tracked(byref(Handle()))


def as_argument(handle: Any) -> object:
    """A handle that is not NULL, hidden from the collector, in the form that is quickest to pass.

    It points where the handle does, and keeps the handle alive.
    """
    offset = handle.value - addressof(handle)
    if abs(offset) > maxsize:
        hide_from_collector(handle)
        return handle
    if not _BYREF_HIDES:
        hide_from_collector(handle)
    return byref(handle, offset)
