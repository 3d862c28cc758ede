"""Lets C call Python, and carries an exception back across C to the call that caused it.

ctypes prints and drops an exception that leaves a callback, and gives C an undefined result. So a
callback catches everything. But a signal's handler can also raise as a callback is entered, before
its ``try``. For the length of a call, such handlers are therefore wrapped.
"""

from __future__ import annotations

import importlib
import signal
import threading
from types import FrameType
from typing import Any, Callable, TypeVar

from ._constants import RULES_FAILED
from ._errors import Error, StateError, Status

T = TypeVar("T")

FAILED = RULES_FAILED

# The public module turns each handler into an enum, which takes longer than a whole move.
_signal = importlib.import_module("_signal")
_NAMES = ("SIGINT", "SIGTERM", "SIGALRM", "SIGHUP", "SIGQUIT", "SIGUSR1", "SIGUSR2", "SIGBREAK")
_SIGNALS = [int(getattr(signal, name)) for name in _NAMES if hasattr(signal, name)]


class _Thread(threading.local):
    error: BaseException | None = None  # the first of the innermost call
    busy: tuple[object, ...] = ()  # the locks of the objects that are in a call
    reason: object = None  # text that C reads after a callback has returned


this_thread = _Thread()


def guarded(answer: Callable[..., object], failed: int | None = FAILED) -> Callable[..., object]:
    """``answer`` as a callback. It is not run once anything in the same call has raised."""

    def callback(_setup: int, *arguments: object) -> object:
        try:
            if this_thread.error is None:
                return answer(*arguments)
        except BaseException as error:
            this_thread.error = error
        return failed

    return callback


_CALLBACK_CODE = guarded(print).__code__


class _Deferring:
    """A signal's handler whose exception waits for a place where it can be caught."""

    def __init__(self, handler: Callable[[int, FrameType | None], object]) -> None:
        self.handler = handler

    def __call__(self, number: int, frame: FrameType | None) -> None:
        try:
            self.handler(number, frame)
        except BaseException as error:
            if _is_under_a_callback(frame):
                raise
            this_thread.error = error


def _is_under_a_callback(innermost: FrameType | None) -> bool:
    frame = innermost
    while frame is not None and frame.f_code is not watched.__code__:
        if frame.f_code is _CALLBACK_CODE:
            return frame is not innermost
        frame = frame.f_back
    return False


def _restore(handlers: list[tuple[int, object]]) -> None:
    for number, handler in handlers:
        _signal.signal(number, handler)


def _need_frames(count: int) -> None:
    """Raises here the RecursionError that would otherwise come as a callback is entered."""
    if count:
        _need_frames(count - 1)


def watched(lock: object, function: Callable[..., T], *arguments: Any) -> T:
    """Makes a call into C that may call back, on this thread, and raises what was raised there.

    ``lock`` stands for the object of the call, which is in no state to take another meanwhile.
    """
    busy = this_thread.busy
    if lock in busy:
        raise StateError(
            "a method of the rules cannot use the game, bot or series that is calling it",
            Status.IN_PROGRESS,
        )
    _need_frames(10)
    handlers: list[tuple[int, object]] = []
    try:
        if not busy and threading.current_thread() is threading.main_thread():
            for number in _SIGNALS:
                handler = _signal.getsignal(number)
                if callable(handler):
                    handlers.append((number, handler))
                    _signal.signal(number, _Deferring(handler))
        this_thread.busy = (*busy, lock)
        result = function(*arguments)
    except Error:
        if this_thread.error is None:  # or else it is only C's echo of that
            raise
    finally:
        this_thread.busy = busy
        try:
            _restore(handlers)
        except BaseException:  # from a handler that was back already
            _restore(handlers)
            raise
        finally:
            error, this_thread.error = this_thread.error, None
    if error is None:
        return result
    try:
        raise error
    finally:
        del error  # or its traceback would keep it, and every handle here, in a cycle
