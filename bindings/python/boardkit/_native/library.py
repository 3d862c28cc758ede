"""Finds the shared library and binds its functions."""

from __future__ import annotations

import ctypes
import os
import sys
import threading
from importlib import resources
from types import SimpleNamespace
from typing import Any

from .signatures import SIGNATURES

# These let other threads run. Any other call keeps the GIL, and so is atomic.
LONG_CALLS = frozenset(
    {
        "bk_batch_act",
        "bk_batch_cells",
        "bk_batch_new",
        "bk_batch_observe",
        "bk_batch_restart",
        "bk_board_cascade",
        "bk_bot_choose",
        "bk_bot_think",
        "bk_catalog_open_game",
        "bk_catalog_open_series",
        "bk_forest_answer",
        "bk_forest_leaves",
        "bk_forest_new",
        "bk_forest_observe",
        "bk_forest_play",
        "bk_game_load_with_kit",
        "bk_game_new",
        "bk_game_test_rules",
        "bk_graph_new",
        "bk_perft",
        "bk_series_load",
        "bk_series_new",
        "bk_simulate",
        "bk_simulate_with_weights",
        "bk_solve",
        "bk_solve_distance",
        "bk_study_think",
        "bk_trainer_think",
        "bk_tuner_think",
    }
)

_SUFFIX = {"win32": "dll", "darwin": "dylib"}.get(sys.platform, "so")
_BUNDLED = resources.files("boardkit") / f"libboardkit.{_SUFFIX}"
try:
    with resources.as_file(_BUNDLED) as _bundled:
        _path = os.path.abspath(os.environ.get("BOARDKIT_LIBRARY") or _bundled)
        _releasing_the_gil, _keeping_the_gil = ctypes.CDLL(_path), ctypes.PyDLL(_path)
except OSError as error:
    raise ImportError(
        f"cannot open libboardkit ({error}): install the package with `pip install .`, "
        "or set BOARDKIT_LIBRARY to a built library"
    ) from error

# In a Python that has no GIL, this keeps the short calls atomic. A fork waits for one to end.
_HAS_GIL = getattr(sys, "_is_gil_enabled", lambda: True)()
_in_place_of_the_gil = threading.RLock()
if not _HAS_GIL and hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_in_place_of_the_gil.acquire,
        after_in_parent=_in_place_of_the_gil.release,
        after_in_child=_in_place_of_the_gil.release,
    )


def bind(name: str, *, checks_arguments: bool = True) -> Any:
    """A function of the library.

    Checking the arguments is a third of the cost of a call. Without it, pass only objects of
    ctypes, and integers that fit an ``int32_t``.
    """
    try:
        function: Any = (_releasing_the_gil if name in LONG_CALLS else _keeping_the_gil)[name]
    except AttributeError:
        raise ImportError(f"{_path} lacks {name}: build it again") from None
    function.restype, *argtypes = SIGNATURES[name]
    if checks_arguments:
        function.argtypes = argtypes
    if _HAS_GIL or name in LONG_CALLS or name.endswith("_free"):
        return function

    def atomic(*arguments: object) -> Any:
        with _in_place_of_the_gil:
            return function(*arguments)

    return atomic


lib = SimpleNamespace(**{name: bind(name) for name in SIGNATURES})

for _name, (_, *_argtypes) in SIGNATURES.items():
    if _name.endswith("_free"):
        _argtypes[0].free_with(bind(_name, checks_arguments=False))
