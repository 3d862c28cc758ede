"""Holds `balance` and `review` against games whose truth is known.

coverage   how often intervals hold in random tic-tac-toe, whose chances are known exactly
noise      how often a verdict is given where no seat, opening or budget matters
review     its estimates alone, against the solver, in games of four in a row on 5 by 6
"""

from __future__ import annotations

import argparse
import random

import boardkit as bk


class Toss(bk.Rules):
    """The first player picks one of eight coins, and tosses it."""

    name = "bench.toss"
    move_space = 8

    def start(self) -> tuple[int, ...]:
        """A state is nothing, then a pick, then also a result."""
        return ()

    def player(self, _state: tuple[int, ...]) -> int:
        """The second player only watches."""
        return 0

    def moves(self, _state: tuple[int, ...]) -> range:
        """Any coin."""
        return range(8)

    def apply(self, _state: tuple[int, ...], move: int) -> tuple[int, ...]:
        """Picks one."""
        return (move,)

    def dice(self, state: tuple[int, ...]) -> list[int] | None:
        """All are fair."""
        return [1, 1] if len(state) == 1 else None

    def roll(self, state: tuple[int, ...], result: int) -> tuple[int, ...]:
        """Tosses it."""
        return (*state, result)

    def outcome(self, state: tuple[int, ...]) -> bk.Outcome:
        """The result names the winner."""
        return bk.Outcome.won_by(state[1]) if len(state) == 2 else bk.Outcome.ONGOING


def coverage(arguments: argparse.Namespace) -> None:
    """The chances come from all 255,168 games."""
    truths = {"wins": 737 / 1260, "draws": 160 / 1260, "length": 3203 / 420}
    held = dict.fromkeys(truths, 0)
    for seed in range(arguments.runs):
        found = bk.balance("tictactoe", "random", games=50, nodes=2, proof=0, seed=seed, threads=1)
        for name, figure in zip(truths, (found.seats[0].wins, found.draws, found.length)):
            held[name] += figure.low <= truths[name] <= figure.high
    print(f"Held, of {arguments.runs} runs: {held}")


def noise(arguments: argparse.Namespace) -> None:
    """Any verdict is false."""
    counts = dict.fromkeys(("a seat", "a strong opening", "skill", "doubling misses 50%"), 0)
    for seed in range(arguments.runs):
        found = bk.balance(Toss(), games=50, nodes=2, seed=seed)
        counts["a seat"] += any(seat.verdict for seat in found.seats)
        counts["a strong opening"] += any(each.verdict == "strong" for each in found.openings)
        counts["skill"] += found.skill != "flat"
        counts["doubling misses 50%"] += not found.doubling.low <= 0.5 <= found.doubling.high
    print(f"Of {arguments.runs} runs: {counts}")


def review(arguments: argparse.Namespace) -> None:
    """Three moves in four are perfect, and the others random."""
    counts = dict.fromkeys(("moves", "mistakes", "listed", "listed rightly"), 0)
    for seed in range(arguments.runs):
        game, draws = bk.Game("connect4(rows=5,cols=6)"), random.Random(seed)
        game.play(draws.choice(game.legal_moves))
        while not game.is_over:
            errs = draws.random() < 0.25
            game.play(draws.choice(game.legal_moves) if errs else bk.solve(game).move)
        truth = bk.review(game, games=1, nodes=1, proof=10**10)
        true = {mistake.number for mistake in truth.mistakes}
        listed = {each.number for each in bk.review(game, games=512, proof=0).mistakes}
        for name, count in zip(counts, (truth.choices, len(true), len(listed), len(listed & true))):
            counts[name] += count
    print(f"In {arguments.runs} games: {counts}")


def main() -> None:
    """Runs the command line."""
    checks = {"coverage": coverage, "noise": noise, "review": review}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("check", choices=checks)
    parser.add_argument("--runs", type=int, default=1000)
    arguments = parser.parse_args()
    checks[arguments.check](arguments)


if __name__ == "__main__":
    main()
