"""What the commands' options have in common."""

from __future__ import annotations

import argparse
import importlib.util
import os
from typing import TYPE_CHECKING, Callable

from .._bot import Bot
from .._errors import Error
from .._simulate import THREAD_LIMIT
from .rating import Trial

if TYPE_CHECKING:
    Commands = argparse._SubParsersAction[argparse.ArgumentParser]

LEVEL_HELP = "a level file, or a setup such as 'match3(level=3)'"


def whole(low: int, high: int) -> Callable[[str], int]:
    """The type of an option that is a whole number."""

    def number(text: str) -> int:
        if not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"must be from {low:,} to {high:,}")
        return int(text)

    return number


def percentage(text: str) -> float:
    """The share, up to 1, that is written as ``60`` or ``60%``."""
    try:
        percent = float(text.removesuffix("%"))
    except ValueError:
        percent = 0
    # Below 1, it is more likely a share that was meant as 100 times more.
    if not 1 <= percent <= 100:
        raise argparse.ArgumentTypeError("must be a percentage from 1 to 100, such as 60")
    return percent / 100


def _bot(setup: str) -> str:
    try:
        return Bot(setup).setup
    except Error as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _picture(path: str) -> str:
    # This also keeps `--plot levels/*.txt` from overwriting the first level.
    if os.path.splitext(path)[1].lower() not in (".svg", ".png", ".pdf"):
        raise argparse.ArgumentTypeError("needs a file name that ends in .svg, .png or .pdf")
    if importlib.util.find_spec("matplotlib") is None:
        raise argparse.ArgumentTypeError(
            'needs Matplotlib: in the source folder, run pip install ".[plot]"'
        )
    return path


def add_command(
    commands: Commands, name: str, about: str, run: Callable[[argparse.Namespace], int]
) -> argparse.ArgumentParser:
    """The parser of a new command. ``run`` returns its exit status."""
    parser = commands.add_parser(name, help=about, description=about)
    parser.set_defaults(run=run, refuse=parser.error)
    return parser


def add_plot(parser: argparse.ArgumentParser, what: str) -> None:
    """Adds ``--plot``."""
    parser.add_argument(
        "--plot", type=_picture, metavar="FILE", help=f"draw {what}: .svg, .png or .pdf"
    )


def add_trial(parser: argparse.ArgumentParser, games: int = 10_000) -> None:
    """Adds the options that :func:`trial` reads."""
    add = parser.add_argument
    add("--bot", type=_bot, default="greedy", help="who plays (default: %(default)s)")
    add(
        "--games",
        type=whole(1, 10**9),
        default=games,
        metavar="N",
        help="for each level (default: %(default)s)",
    )
    add("--seed", type=whole(0, 2**64 - 1), default=1, metavar="N", help="(default: 1)")
    add("--threads", type=whole(1, THREAD_LIMIT), metavar="N", help="(default: every core)")


def trial(arguments: argparse.Namespace) -> Trial:
    """How the command line asks to simulate."""
    return Trial(arguments.bot, arguments.games, arguments.seed, arguments.threads)
