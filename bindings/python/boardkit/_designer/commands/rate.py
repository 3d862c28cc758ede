"""``rate``."""

from __future__ import annotations

import argparse

from ..._errors import Error
from .. import options, rating, sources
from ..messages import FAILED, complain
from ..rating import Level


def add(commands: options.Commands) -> None:
    """Adds the command."""
    about = "Shows the win rate, stars and moves to win of each level."
    parser = options.add_command(commands, "rate", about, _run)
    parser.add_argument(
        "levels", nargs="+", metavar="LEVEL", help=f"a folder of levels, {options.LEVEL_HELP}"
    )
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--csv", action="store_true", help="print CSV")
    formats.add_argument("--json", action="store_true", help="print JSON")
    options.add_plot(parser, "the win rates")
    options.add_trial(parser)


def _run(arguments: argparse.Namespace) -> int:
    trial = options.trial(arguments)
    levels, ratings = sources.expand(arguments.levels), []
    for source in levels:
        try:
            level = Level(source)
            ratings.append(rating.rating(level, level.game, trial.run(level.game)))
        except (Error, OSError) as error:
            complain(error, source)
    if arguments.json:
        print(rating.as_json(ratings), end="")
    elif arguments.csv:
        print(rating.as_csv(ratings), end="")
    elif ratings:
        print(rating.as_table(ratings), end="")
    if arguments.plot and ratings:
        from .. import plots

        plots.difficulty(arguments.plot, ratings, trial.bot)
    return 0 if len(ratings) == len(levels) else FAILED
