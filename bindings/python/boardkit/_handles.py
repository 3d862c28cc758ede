"""The library's pointers and records, as ctypes sees them."""

from __future__ import annotations

import sys
from ctypes import Structure, c_char, c_double, c_int32, c_int64, c_void_p
from typing import Callable, ClassVar


class Handle(c_void_p):
    """A pointer that is freed with its last reference, so never during a call that it is in."""

    free: ClassVar[Callable[[int], None]]
    borrowed = False
    lent: Handle | None = None

    @classmethod
    def borrow(cls, address: int) -> Handle:
        """A pointer that another handle owns, and keeps as its ``lent``."""
        handle = cls()
        handle.borrowed, handle.value = True, address
        return handle

    def __del__(self, is_finalizing: Callable[[], bool] = sys.is_finalizing) -> None:
        # At exit a daemon thread may still be inside the library, and the memory goes anyway.
        if self.borrowed or is_finalizing():
            return
        # Another finalizer in the same cycle can still reach this object: let it find NULL.
        address, self.value = self.value, None
        if self.lent is not None:
            self.lent.value = None
        if address:
            type(self).free(address)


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
