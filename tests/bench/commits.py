"""Builds the library of any commit, and loads it beside that of the working tree."""

from __future__ import annotations

import ctypes
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FIRST_RELEASE = "bb22d26"


def build(commit: str) -> Path:
    """The commit's shared library, which is kept for the next run."""
    name = subprocess.check_output(["git", "rev-parse", "--short", commit], cwd=ROOT, text=True)
    folder = ROOT / "build/commits" / name.strip()
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / "CMakeLists.txt").exists():
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    for words in ("--preset release", "--build --preset release --target boardkit"):
        subprocess.run(["cmake", *words.split()], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return folder / "build/release/libboardkit.so"


def load(path: Path) -> ctypes.CDLL:
    """Declares the few functions that every release has."""
    library = ctypes.CDLL(str(path))
    handle, text = ctypes.c_void_p, ctypes.c_char_p
    library.bk_game_new.argtypes = library.bk_bot_new.argtypes = (text, handle)
    library.bk_game_parse_move.argtypes = (handle, text, handle)
    library.bk_game_legal_moves.argtypes = (handle, handle, ctypes.c_int32)
    library.bk_game_play.argtypes = (handle, ctypes.c_int32)
    library.bk_bot_choose.argtypes = (handle, handle, handle)
    library.bk_simulate.argtypes = (handle, text, text, text, handle)
    library.bk_game_new.restype = library.bk_bot_new.restype = library.bk_simulate.restype = handle
    library.bk_report_moves.restype = ctypes.c_int64
    for name in ("player_count", "player", "outcome", "free"):
        getattr(library, f"bk_game_{name}").argtypes = (handle,)
    for name in ("bk_bot_free", "bk_report_moves", "bk_report_free"):
        getattr(library, name).argtypes = (handle,)
    return library
