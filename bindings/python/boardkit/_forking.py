"""What a child process needs to know after a fork, in which only the forking thread goes on."""

from __future__ import annotations

import os
from _thread import RLock, get_ident
from typing import Any


class Process:
    """Each process has its own, so an object can tell that it has come through a fork."""

    def __init__(self) -> None:
        self.lock = RLock()
        self._first_thread = get_ident()

    def is_abandoned(self, lock: Any) -> bool:
        """Whether a lock from before the fork is held by a thread that is gone."""
        # A new thread can get the number of one that is gone, and so seem to hold its locks.
        if lock._is_owned():
            return get_ident() != self._first_thread
        if not lock.acquire(blocking=False):
            return True
        lock.release()
        return False


process = Process()


def _begin_child() -> None:
    global process
    process = Process()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_begin_child)
