"""Finds the shared library and binds its functions."""

from __future__ import annotations

import ctypes
import os
import sys
from contextlib import ExitStack
from importlib import resources
from typing import Any

from ._handles import Handle
from ._signatures import SIGNATURES

# These let other threads run. The rest are over sooner than handing the interpreter on would be.
_LONG_CALLS = frozenset(
    {
        "bk_batch_observe",
        "bk_batch_step",
        "bk_board_cascade",
        "bk_bot_choose",
        "bk_bot_think",
        "bk_game_load",
        "bk_game_load_with",
        "bk_game_new",
        "bk_graph_new",
        "bk_perft",
        "bk_series_load",
        "bk_series_new",
        "bk_simulate",
        "bk_solve",
        "bk_solve_distance",
    }
)


def _open() -> ctypes.CDLL:
    suffix = {"win32": "dll", "darwin": "dylib"}.get(sys.platform, "so")
    bundled = resources.files(__name__.rpartition(".")[0]) / f"libboardkit.{suffix}"
    with ExitStack() as stack:
        try:
            path = os.environ.get("BOARDKIT_LIBRARY") or stack.enter_context(
                resources.as_file(bundled)
            )
            return ctypes.CDLL(os.path.abspath(path))
        except OSError as error:
            raise ImportError(
                f"cannot open libboardkit ({error}): install the package with `pip install .`, "
                "or set BOARDKIT_LIBRARY to a built library"
            ) from error


class Library:
    """The C functions as attributes, each bound when it is first used."""

    def __init__(self, shared: ctypes.CDLL, *, convert: bool) -> None:
        self._releasing = shared
        self._holding = ctypes.PyDLL(shared._name, handle=shared._handle)
        self._convert = convert

    def __getattr__(self, name: str) -> Any:
        if name not in SIGNATURES:
            raise AttributeError(name)
        result, *arguments = SIGNATURES[name]
        function = (self._releasing if name in _LONG_CALLS else self._holding)[name]
        function.restype = result
        if self._convert:
            function.argtypes = arguments
        if result is not None and issubclass(result, Handle):
            result.free = self._holding[f"bk_{result.__name__[: -len('Handle')].lower()}_free"]
            result.free.restype, result.free.argtypes = None, [ctypes.c_void_p]
        setattr(self, name, function)
        return function


_shared = _open()
lib = Library(_shared, convert=True)
# Converting arguments is half the cost of a call. The hottest calls pass only ctypes objects and
# integers that are known to fit an int32_t, which need none.
lean = Library(_shared, convert=False)
