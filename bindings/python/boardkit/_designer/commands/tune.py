"""``tune``."""

from __future__ import annotations

import argparse

from .. import options, tuning
from ..messages import FAILED, note
from ..rating import Level


def add(commands: options.Commands) -> None:
    """Adds the command."""
    about = "Proposes a move limit and star thresholds. The level file is left as it is."
    parser = options.add_command(commands, "tune", about, _run)
    parser.add_argument("level", metavar="LEVEL", help=options.LEVEL_HELP)
    parser.add_argument(
        "--win-rate",
        type=options.percentage,
        required=True,
        metavar="PERCENT",
        help="the aim, such as 60",
    )
    parser.add_argument(
        "--max-moves",
        type=options.whole(1, 100_000),
        default=200,
        metavar="N",
        help="the highest limit to consider (default: %(default)s)",
    )
    parser.add_argument("--json", action="store_true", help="print JSON, with the whole curve")
    options.add_plot(parser, "the curve")
    options.add_trial(parser)


def _run(arguments: argparse.Namespace) -> int:
    trial = options.trial(arguments)
    level = Level(arguments.level)
    result = tuning.tune(level, arguments.win_rate, arguments.max_moves, trial)
    print(tuning.as_json(result) if arguments.json else tuning.as_text(result, trial.bot), end="")
    if arguments.plot:
        from .. import plots

        plots.tuning_curve(arguments.plot, result, trial.bot)
    if not result.is_missed:
        return 0
    advice = "harder" if result.check.win_rate > result.target else "easier"
    what = "goals or the fuses" if tuning.has_fuses(level.game) else "goals"
    note(f"The aim is missed: make the {what} {advice}, and tune again.")
    return FAILED
