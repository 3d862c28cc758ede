"""Compares the speed of the working tree with that of a commit, in turns within one process."""

from __future__ import annotations

import argparse
import ctypes
import os
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FIRST_RELEASE = "bb22d26"
LEAST_SHARE = 0.95

# A setup, a bot, and enough games for about 20 ms.
CASES = (
    ("tictactoe", "random", 300_000),
    ("connect4", "random", 100_000),
    ("gomoku", "random", 20_000),
    ("taiji", "random", 30_000),
    ("match3", "random", 4000),
    ("match3(level=1)", "random", 3000),
    ("match3(level=9)", "random", 2000),
    ("match3(rows=16,cols=16)", "random", 1000),
    ("match3(level=2)", "greedy", 1000),
    ("match3(level=9)", "greedy", 400),
)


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
    library.bk_game_new.argtypes = (text, handle)
    library.bk_simulate.argtypes = (handle, text, text, text, handle)
    library.bk_game_new.restype = library.bk_simulate.restype = handle
    library.bk_report_moves.restype = ctypes.c_int64
    for name in ("bk_game_player_count", "bk_game_free", "bk_report_moves", "bk_report_free"):
        getattr(library, name).argtypes = (handle,)
    return library


def speed(library: ctypes.CDLL, setup: str, bot: str, games: int) -> float:
    """Moves a second of processor time."""
    game = library.bk_game_new(setup.encode(), None)
    second = bot.encode() if library.bk_game_player_count(game) > 1 else None
    began = time.process_time()
    report = library.bk_simulate(game, bot.encode(), second, f"games={games}".encode(), None)
    rate: float = library.bk_report_moves(report) / (time.process_time() - began)
    library.bk_report_free(report)
    library.bk_game_free(game)
    return rate


def main() -> int:
    """Prints a row for each case, and returns 1 if one has lost more than 5%."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", nargs="?", default=FIRST_RELEASE)
    parser.add_argument("--turns", type=int, default=25, help="of which the best one counts")
    options = parser.parse_args()
    libraries = load(build(options.commit)), load(Path(os.environ["BOARDKIT_LIBRARY"]))

    missed = False
    print(f"{'million moves a second':34}{options.commit:>9}{'now':>9}")
    for case in CASES:
        turns = [[speed(library, *case) for library in libraries] for _ in range(options.turns)]
        then, now = map(max, zip(*turns))
        is_slower = now < LEAST_SHARE * then
        missed |= is_slower
        row = f"{case[0]:26}{case[1]:8}{then / 1e6:9.2f}{now / 1e6:9.2f}{now / then:6.0%}"
        print(row, "MISSED" * is_slower, flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
