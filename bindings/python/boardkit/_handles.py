"""The library's pointers and records, as ctypes sees them."""

from __future__ import annotations

from ctypes import Structure, c_char, c_double, c_int32, c_int64, c_void_p, py_object, pythonapi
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


class BatchHandle(Handle):
    """A ``bk_batch *``."""


class BoardHandle(Handle):
    """A ``bk_board *``."""


class BotHandle(Handle):
    """A ``bk_bot *``."""


class GameHandle(Handle):
    """A ``bk_game *``."""


class GraphHandle(Handle):
    """A ``bk_graph *``."""


class ReportHandle(Handle):
    """A ``bk_report *``."""


class SeriesHandle(Handle):
    """A ``bk_series *``."""


class ErrorRecord(Structure):
    """A ``bk_error``."""

    _fields_ = (
        ("status", c_int32),
        ("line", c_int32),
        ("column", c_int32),
        ("message", c_char * 244),
    )


class BatchResultRecord(Structure):
    """A ``bk_batch_result``."""

    _fields_ = (
        ("status", c_int32),
        ("outcome", c_int32),
        ("player", c_int32),
        ("moves_left", c_int32),
        ("gain", c_int64),
    )


class EdgeRecord(Structure):
    """A ``bk_edge``."""

    _fields_ = (("move", c_int32), ("reply", c_int32), ("target", c_int64))


class EventRecord(Structure):
    """A ``bk_event``."""

    _fields_ = (
        ("kind", c_int32),
        ("wave", c_int32),
        ("cell", c_int32),
        ("before", c_int32),
        ("after", c_int32),
        ("source", c_int32),
        ("source_before", c_int32),
        ("source_after", c_int32),
        ("value", c_int32),
        ("detail", c_int32),
    )


class GoalRecord(Structure):
    """A ``bk_goal``."""

    _fields_ = (("kind", c_int32), ("color", c_int32), ("target", c_int64), ("progress", c_int64))


class GroupRecord(Structure):
    """A ``bk_group``."""

    _fields_ = (("player", c_int32), ("size", c_int32), ("counted", c_int32))


class HintRecord(Structure):
    """A ``bk_hint``."""

    _fields_ = (("move", c_int32), ("outcome", c_int32), ("value", c_double))


class TerrainRecord(Structure):
    """A ``bk_terrain``."""

    _fields_ = (
        ("flow", c_int32),
        ("walls", c_int32),
        ("next", c_int32),
        ("is_portal", c_int32),
        ("is_source", c_int32),
        ("is_exit", c_int32),
        ("belt", c_int32),
    )


class WarningRecord(Structure):
    """A ``bk_warning``."""

    _fields_ = (("code", c_int32), ("cell", c_int32), ("message", c_char * 248))
