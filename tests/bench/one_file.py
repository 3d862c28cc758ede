"""Compares the speed of boardkit.c with that of the CMake build, in turns within one process."""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
from pathlib import Path

from against_commit import CASES, compare
from commits import ROOT, load

LEAST_SHARE = 0.9
# A setup, a bot, and enough games for about 20 ms.
SEARCHES = (
    ("match3(level=20)", "random", 1000),
    ("connect4", "alphabeta(nodes=3000)", 3),
    ("gomoku", "hard(nodes=1000)", 1),
    ("taiji", "mcts(nodes=300)", 1),
)


def build() -> Path:
    """Compiles it as Release does, unless it is unchanged since the last run."""
    target = ["--build", "--preset", "release", "--target", "boardkit_one_file"]
    subprocess.run(["cmake", *target], cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    source = ROOT / "build/release/one-file/boardkit.c"
    library = ROOT / "build/release/libboardkit-one-file.so"
    if not library.exists() or library.stat().st_mtime < source.stat().st_mtime:
        flags = ["-O3", "-Wall", "-Wextra", "-pedantic", "-shared", "-fPIC"]
        subprocess.run([os.environ.get("CC", "cc"), *flags, source, "-o", library], check=True)
    return library


def main() -> int:
    """Prints a row for each case, and returns 1 if one has lost more than 10%."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=25, help="of which the best one counts")
    options = parser.parse_args()
    libraries = {"CMake": load(Path(os.environ["BOARDKIT_LIBRARY"])), "one file": load(build())}
    return int(not compare(libraries, (*CASES, *SEARCHES), options.turns, LEAST_SHARE))


if __name__ == "__main__":
    sys.exit(main())
