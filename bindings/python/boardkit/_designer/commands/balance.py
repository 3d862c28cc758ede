"""Tells whether any game is fair, which openings are strong, and how much skill counts."""

from __future__ import annotations

import argparse
from typing import Any

from ..._analysis.balance import balance, label_for
from .. import studies


def add_options(parser: argparse.ArgumentParser) -> None:
    """Declares the options."""
    add = parser.add_argument
    add("game", metavar="GAME", help=f"a setup, a level, a save, or {studies.RULES_HELP}")
    add("--vary", type=values, metavar="KEY=A,B", help="set several values of a key side by side")
    add("--bot", default="mcts", help="who plays (default: mcts)")
    add("--rungs", type=int, metavar="N", help="the doublings of the ladder (default: 4)")
    add("--random-moves", type=int, metavar="N", help="start each game with so many")
    studies.add_options(parser)


def values(text: str) -> tuple[str, list[str]]:
    """The type of ``--vary``."""
    key, sign, listed = text.partition("=")
    if not (key and sign) or "," in key:
        raise argparse.ArgumentTypeError("needs a key and its values, such as size=5,7,9")
    return key, listed.split(",")


def run(arguments: argparse.Namespace) -> int:
    """Runs the command."""
    source = arguments.game
    if arguments.vary:
        key, listed = arguments.vary
        changes = {f"{key}={value}": {key.replace("-", "_"): value} for value in listed}
    else:
        changes = {label_for(source): {}}
    games = {label: studies.open_game(source, arguments, **keys) for label, keys in changes.items()}
    more: dict[str, Any] = {"rungs": arguments.rungs, "random_moves": arguments.random_moves}
    answer = balance(games, arguments.bot, **more, **studies.effort(arguments))
    return studies.show(answer, arguments)
