"""The command line."""

from __future__ import annotations

import argparse
import importlib.util
import io
import os
import sys
from typing import Callable

from .. import __version__
from .._bot import Bot
from .._errors import Error
from .._simulate import THREAD_LIMIT
from .._text import printable
from . import rating, sources, tuning
from .rating import Level, Trial

_FAILED, _INTERRUPTED = 1, 130


def _whole(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"must be from {low:,} to {high:,}")
        return int(text)

    return number


def _percentage(text: str) -> float:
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


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m boardkit", description="Rates and tunes match-3 levels by simulating them."
    )
    parser.add_argument("--version", action="version", version=f"boardkit {__version__}")
    commands = parser.add_subparsers(required=True, dest="command")
    level_help = "a level file, or a setup such as 'match3(level=3)'"

    about = "Shows the win rate, stars and moves to win of each level."
    rate = commands.add_parser("rate", help=about, description=about)
    rate.set_defaults(run=_rate)
    rate.add_argument(
        "levels", nargs="+", metavar="LEVEL", help=f"a folder of levels, {level_help}"
    )
    formats = rate.add_mutually_exclusive_group()
    formats.add_argument("--csv", action="store_true", help="print CSV")
    formats.add_argument("--json", action="store_true", help="print JSON")

    about = "Proposes a move limit and star thresholds. The level file is left as it is."
    tune = commands.add_parser("tune", help=about, description=about)
    tune.set_defaults(run=_tune)
    tune.add_argument("level", metavar="LEVEL", help=level_help)
    tune.add_argument(
        "--win-rate", type=_percentage, required=True, metavar="PERCENT", help="the aim, such as 60"
    )
    tune.add_argument(
        "--max-moves",
        type=_whole(1, 100_000),
        default=200,
        metavar="N",
        help="the highest limit to consider (default: %(default)s)",
    )
    tune.add_argument("--json", action="store_true", help="print JSON, with the whole curve")

    for command in (rate, tune):
        add = command.add_argument
        add("--plot", type=_picture, metavar="FILE", help="draw the curve: .svg, .png or .pdf")
        add("--bot", type=_bot, default="greedy", help="who plays (default: %(default)s)")
        add(
            "--games",
            type=_whole(1, 10**9),
            default=10_000,
            metavar="N",
            help="for each level (default: %(default)s, which is within 1 point either way)",
        )
        add("--seed", type=_whole(0, 2**64 - 1), default=1, metavar="N", help="(default: 1)")
        add("--threads", type=_whole(1, THREAD_LIMIT), metavar="N", help="(default: every core)")
    return parser


def _complain(error: Exception, source: str | None = None) -> None:
    if isinstance(error, Error):
        error.path = error.path or source
    text = str(error)
    if isinstance(error, OSError) and error.filename:
        text = f"{error.filename}: {error.strerror}"
    print(printable(text), file=sys.stderr)


def _rate(arguments: argparse.Namespace, trial: Trial) -> int:
    levels, ratings = sources.expand(arguments.levels), []
    for source in levels:
        try:
            level = Level(source)
            ratings.append(rating.rating(level, level.game, trial.run(level.game)))
        except (Error, OSError) as error:
            _complain(error, source)
    if arguments.json:
        print(rating.as_json(ratings), end="")
    elif arguments.csv:
        print(rating.as_csv(ratings), end="")
    elif ratings:
        print(rating.as_table(ratings), end="")
    if arguments.plot and ratings:
        from . import plots

        plots.difficulty(arguments.plot, ratings, trial.bot)
    return 0 if len(ratings) == len(levels) else _FAILED


def _tune(arguments: argparse.Namespace, trial: Trial) -> int:
    level = Level(arguments.level)
    result = tuning.tune(level, arguments.win_rate, arguments.max_moves, trial)
    print(tuning.as_json(result) if arguments.json else tuning.as_text(result, trial.bot), end="")
    if arguments.plot:
        from . import plots

        plots.tuning_curve(arguments.plot, result, trial.bot)
    if not result.is_missed:
        return 0
    advice = "harder" if result.check.win_rate > result.target else "easier"
    what = "goals or the fuses" if tuning.has_fuses(level.game) else "goals"
    sys.stdout.flush()
    print(f"The aim is missed: make the {what} {advice}, and tune again.", file=sys.stderr)
    return _FAILED


def main(words: list[str] | None = None) -> int:
    """Runs a command, and returns its exit status."""
    arguments = _parser().parse_args(words)
    trial = Trial(arguments.bot, arguments.games, arguments.seed, arguments.threads)
    if isinstance(sys.stdout, io.TextIOWrapper):
        encoding = "utf-8" if getattr(arguments, "csv", False) else None
        sys.stdout.reconfigure(encoding=encoding, errors="replace")
    try:
        status: int = arguments.run(arguments, trial)
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more at exit, which must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _FAILED
    except (Error, OSError) as error:
        _complain(error)
        return _FAILED
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status
