"""Lists the mistakes in a saved game, each with a better move."""

from __future__ import annotations

import argparse

from ..._analysis.review import review
from .. import studies


def add_options(parser: argparse.ArgumentParser) -> None:
    """Declares the options."""
    parser.add_argument("save", metavar="SAVE", help="a save or a record of any game")
    studies.add_options(parser)


def run(arguments: argparse.Namespace) -> int:
    """Runs the command."""
    game = studies.open_game(arguments.save, arguments)
    return studies.show(review(game, **studies.effort(arguments)), arguments)
