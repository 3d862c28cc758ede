"""Trains for each game, and plays `hard` with the weights against `hard` without.

Times are on the clock, so the machine should be quiet. By default the whole table takes 45 minutes.
"""

from __future__ import annotations

import argparse

from games import LIBRARIES, start

import boardkit as bk

# Training was tuned on the first four alone.
GAMES: dict[str, tuple[str, dict[str, object]]] = {
    "reversi": ("example.reversi", {}),
    "breakthrough": ("example.breakthrough", {}),
    "hex": ("example.hex", {"size": 7}),
    "twenty48": ("example.twenty48", {}),
    "draughts": ("example.draughts", {}),
    "pig": ("example.pig", {}),
    "hearts": ("example.hearts", {}),
}
OPENING_MOVES = 4


def result_of(game: bk.Game, trained: bk.Bot, games: int) -> str:
    """The trained bot's share of the points; alone, its wins; with payoffs, both means."""
    if game.players == 1:
        rate = bk.simulate(game, trained, games=games, threads=1, progress=False).rate()
    else:
        standings = bk.tournament(
            game,
            {"trained": trained, "untrained": trained.setup},
            games=games,
            opening_moves=0 if game.has_payoffs else OPENING_MOVES,
            progress=False,
        )
        if game.has_payoffs:
            return ", ".join(
                f"{name} {mean:.2f} ({low:.2f} to {high:.2f})"
                for name, (mean, low, high) in standings.payoffs.items()
            )
        rate = next(row.score for row in standings.rows if row.name == "trained")
    return f"{rate.value:.1%} ({rate.low:.1%} to {rate.high:.1%})"


def main() -> None:
    """Prints two lines for each game: the match, and what the training said of itself."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", help=f"any of {', '.join(GAMES)}")
    parser.add_argument("--seconds", type=int, default=300, help="of training; default: 300")
    parser.add_argument("--threads", type=int, default=2, help="of training; default: 2")
    parser.add_argument("--ms", type=int, default=5, help="for a move; default: 5")
    parser.add_argument("--games", type=int, default=200, help="default: 200")
    options = parser.parse_args()
    if unknown := set(options.names) - set(GAMES):
        parser.error(f"there is no game {min(unknown)}")

    for name in options.names or GAMES:
        game = start(GAMES[name][0], **GAMES[name][1])
        weights = bk.train(game, options.seconds, threads=options.threads, progress=False)
        weights.save(LIBRARIES / f"{name}.weights")
        result = result_of(game, bk.Bot("hard", ms=options.ms, weights=weights), options.games)
        print(f"{name:14}{len(weights.data) / 1024:5.0f} KiB  {result}")
        print(f"{'':14}{weights.summary}", flush=True)


if __name__ == "__main__":
    main()
