"""Solves random positions of four in a row on one thread and on several, by turns."""

from __future__ import annotations

import argparse
import random
import sys
import time

from games import start
from match import draw_opening

import boardkit as bk


def main() -> None:
    """Prints the time on the clock for each number of threads, and their ratio."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int, default=2, help="default: 2")
    parser.add_argument("--stones", type=int, default=8, help="default: 8")
    parser.add_argument("--positions", type=int, default=40, help="default: 40")
    options = parser.parse_args()
    dice = random.Random(1)
    seconds = [0.0, 0.0]
    for _ in range(options.positions):
        game = start("connect4")
        for move in draw_opening("connect4", options.stones, dice):
            game.play(move)
        outcomes = set()
        for place, threads in enumerate((1, options.threads)):
            began = time.perf_counter()
            outcomes.add(bk.solve(game, threads=threads).outcome)
            seconds[place] += time.perf_counter() - began
        if len(outcomes) > 1:
            sys.exit(f"the outcomes differ in\n{game}")
    alone, together = seconds
    print(f"1 thread: {alone:.2f} s. {options.threads}: {together:.2f} s")
    print(f"{alone / together:.2f} times as fast")


if __name__ == "__main__":
    main()
