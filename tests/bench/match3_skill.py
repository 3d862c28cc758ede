"""Rates `player` over its whole dial on every built-in level, beside `random` and `medium`."""

from __future__ import annotations

import argparse
import sys
import time

import boardkit as bk

SKILLS = range(0, 101, 10)
QUICK_SKILL = 70
MOST_COST = 3


def main() -> int:
    """Prints a row for each level, and returns 1 if the dial falls or costs too much."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--games", type=int, default=200, help="for slow bots; the rest play 5 times more"
    )
    options = parser.parse_args()
    bots = {"random": "random", "greedy": "greedy", "medium": "medium"}
    bots |= {str(skill): f"player(skill={skill})" for skill in SKILLS}
    slow = {"medium", *(str(skill) for skill in SKILLS if skill > QUICK_SKILL)}
    totals, cost = dict.fromkeys(bots, 0.0), dict.fromkeys(bots, 0.0)
    levels = range(1, len(bk.levels()) + 1)

    missed = False
    print("level", *(f"{name:>6}" for name in bots))
    for level in levels:
        rates = {}
        for name, bot in bots.items():
            games = options.games * (1 if name in slow else 5)
            began = time.process_time()
            report = bk.simulate(f"match3(level={level})", bot, games=games, threads=1)
            cost[name] += (time.process_time() - began) / report.moves
            rates[name] = report.rate()
            totals[name] += report.win_rate
        steps = [*zip(map(str, SKILLS), map(str, SKILLS[1:])), ("medium", "100")]
        falls = any(rates[upper].high < rates[lower].low for lower, upper in steps)
        missed |= falls
        row = (f"{rate.value:6.0%}" for rate in rates.values())
        print(f"{level:5}", *row, "FALLS" * falls, flush=True)
    print(" mean", *(f"{total / len(levels):6.0%}" for total in totals.values()))
    print(" cost", *(f"{each / cost['greedy']:6.1f}" for each in cost.values()))
    return int(missed or cost[str(QUICK_SKILL)] > MOST_COST * cost["greedy"])


if __name__ == "__main__":
    sys.exit(main())
