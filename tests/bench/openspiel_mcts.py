"""Times plain MCTS beside OpenSpiel's C++ MCTSBot, in simulations for each second of CPU.

Both search the empty board with the same number of simulations, one uniformly random playout in
each, and prove wins and losses. Either may prove the game early, so what it did spend is counted.
"""

from __future__ import annotations

import argparse
import statistics
import sys
import time
from typing import Callable

import pyspiel
from games import start

import boardkit as bk

# Our setup: OpenSpiel's name for the same game, and how many times as fast we should be.
GAMES = {
    "gomoku": ("gomoku", 20),
    "connect4": ("connect_four", 10),
    "tictactoe": ("tic_tac_toe", 5),
    "example.reversi": ("othello", 20),
    "example.hex": ("hex", 10),
    "example.breakthrough": ("breakthrough", 10),
}

# Our constant is 0.7 for results from 0 to 1. Theirs run from -1 to 1.
UCT_C = 1.4

Search = Callable[[], int]


def our_search(setup: str, simulations: int, seed: int) -> Search:
    """A function that searches once and returns the simulations that it spent."""
    game, bot = start(setup), bk.Bot("mcts", nodes=simulations, knowledge=False, seed=seed)

    def search() -> int:
        bot.choose(game)
        return bot.nodes

    return search


def their_search(name: str, simulations: int, seed: int) -> Search:
    """The same for OpenSpiel."""
    game = pyspiel.load_game(name)
    bot = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=seed),
        uct_c=UCT_C,
        max_simulations=simulations,
        max_memory_mb=1000,
        solve=True,
        seed=seed,
        verbose=False,
    )
    return lambda: int(bot.mcts_search(game.new_initial_state()).explore_count)


def rate(search: Search, seconds: float) -> float:
    """Simulations for each second, over as many searches as fill the time."""
    began, simulations = time.process_time(), 0
    while time.process_time() - began < seconds:
        simulations += search()
    return simulations / (time.process_time() - began)


def main() -> int:
    """Compares the games that the arguments select, and returns 1 if any misses its target."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", nargs="?", default="", help="run only the games that hold this")
    parser.add_argument("--simulations", type=int, default=10_000, help="for each search")
    parser.add_argument("--rounds", type=int, default=5, help="the median of so many is given")
    options = parser.parse_args()
    setups = [setup for setup in GAMES if options.name in setup]
    if not setups:
        parser.error(f"the games are {', '.join(GAMES)}")
    if options.simulations < 1 or options.rounds < 1:
        parser.error("--simulations and --rounds must be at least 1")

    missed = False
    for setup in setups:
        name, target = GAMES[setup]
        ours, theirs = [], []
        for seed in range(options.rounds):
            ours.append(rate(our_search(setup, options.simulations, seed), 0.2))
            theirs.append(rate(their_search(name, options.simulations, seed), 0.2))
        ratio = statistics.median(a / b for a, b in zip(ours, theirs))
        missed |= ratio < target
        print(
            f"{setup:21}{statistics.median(ours):12,.0f} a second",
            f"OpenSpiel {statistics.median(theirs):9,.0f}",
            f"{ratio:5.1f} times",
            f"target {target} {'met' if ratio >= target else 'MISSED'}",
            sep="  ",
            flush=True,
        )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
