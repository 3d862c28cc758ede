"""``tune``."""

from __future__ import annotations

import argparse
import json

from ..._errors import Error
from ..._table import table
from ..._text import counted, printable
from .. import goal_counts, options, sources, tuning
from ..messages import FAILED, complain, note
from ..rating import Level, as_table, playable, seed_notes
from ..tuning import Tuning


def add(commands: options.Commands) -> None:
    """Adds the command."""
    about = (
        "Proposes a move limit and stars for each level, and with --write puts them in its file."
    )
    parser = options.add_command(commands, "tune", about, _run)
    options.add_levels(parser)
    add = parser.add_argument
    add(
        "--win-rate",
        type=options.win_rates,
        required=True,
        metavar="PERCENT",
        help="the aim, such as 60, or a curve from the first level to the last, such as 95:35",
    )
    for name, default, end in (("--min-moves", 1, "lowest"), ("--max-moves", 200, "highest")):
        about = f"the {end} limit to consider (default: %(default)s)"
        add(name, type=options.whole(1, 100_000), default=default, metavar="N", help=about)
    add(
        "--goals",
        action="store_true",
        help="change the counts of goals first, and moves if need be",
    )
    add("--write", action="store_true", help="change those lines in the level files")
    add("--json", action="store_true", help="print JSON, with the whole curve")
    options.add_plot(parser, "the curve")
    options.add_trial(parser, calibrated=True)


def _run(arguments: argparse.Namespace) -> int:
    if arguments.min_moves > arguments.max_moves:
        arguments.refuse(f"--min-moves is above --max-moves, which is {arguments.max_moves}")
    levels = sources.distinct(sources.expand(arguments.levels))
    if len(arguments.win_rate) > len(levels):
        points = len(arguments.win_rate)
        arguments.refuse(f"the curve has {points} points, for {counted(len(levels), 'level')}")
    results, successes = [], 0
    for source, aim in zip(levels, options.spread(arguments.win_rate, len(levels))):
        try:
            level = playable(source)
            if arguments.write:
                level.expect_writable()
            results.append(_tune(level, aim, arguments))
            if results[-1].is_missed:
                note(_advice(level, results[-1], arguments))
                continue
            if arguments.write:
                level.write(**results[-1].keys)
            successes += 1
        except (Error, OSError) as error:
            complain(error, source)

    is_campaign = levels != arguments.levels or len(levels) > 1
    _show(arguments, results, is_campaign)
    if arguments.write:
        note(f"Tuned {successes:,} of {counted(len(levels), 'file')} in place.")
    return 0 if successes == len(levels) else FAILED


def _tune(level: Level, aim: float, arguments: argparse.Namespace) -> Tuning:
    return tuning.tune(
        level,
        aim,
        arguments.max_moves,
        options.trial(arguments),
        least_moves=arguments.min_moves,
        changes_goals=arguments.goals,
        calibration=arguments.calibration,
    )


def _advice(level: Level, result: Tuning, arguments: argparse.Namespace) -> str:
    way = "harder" if result.reached.value > result.target else "easier"
    what = "goals or the fuses" if tuning.has_fuses(level.game) else "goals"
    helps = goal_counts.has_counts(level) and not arguments.goals
    kept = " The file is left as it was." if arguments.write else ""
    advice = f"make the {what} {way}{', or add --goals' * helps}, and tune again"
    return f"{level.source}: the aim is missed: {advice}.{kept}"


def _show(arguments: argparse.Namespace, results: list[Tuning], is_campaign: bool) -> None:
    bot = options.trial(arguments).bot
    who = f"{bot}, calibrated" if arguments.calibration else bot
    if arguments.json and (is_campaign or results):
        records = [_record(result) for result in results]
        print(json.dumps(records if is_campaign else records[0], indent=2))
    elif results:
        print(_as_table(results) if is_campaign else _as_text(results[0], who), end="")
    if arguments.plot and results:
        from .. import plots

        if is_campaign:
            plots.campaign(arguments.plot, results, who)
        else:
            plots.tuning_curve(arguments.plot, results[0], who)


def _as_text(result: Tuning, who: str) -> str:
    """The lines for the level file, then the evidence."""
    nearby = range(max(1, result.moves - 2), min(len(result.curve), result.moves + 2) + 1)
    aim, reached = f"{result.target * 100:g}%", f"{result.reached.value:.1%}"
    who += "," * bool(result.calibration)
    if result.is_missed:
        heading = f"no move limit makes {who} win {aim}. The nearest gives {reached}:"
    else:
        heading = f"{who} wins {reached}, for an aim of {aim}, with:"
    return "\n".join(
        [
            printable(f"{result.check.name}: {heading}"),
            "",
            *(f"{key} = {value}" for key, value in result.keys.items()),
            "",
            "Nearby limits: "
            + ", ".join(f"{moves} wins {result.curve[moves - 1].value:.1%}" for moves in nearby),
            f"Checked on {counted(result.check.games, 'fresh game')}:",
            as_table([result.check], result.calibration),
        ]
    )


def _as_table(results: list[Tuning]) -> str:
    heads = [
        "level",
        "aim",
        "predicted" if results[0].calibration else "win rate",
        "moves",
        "stars",
    ]
    goals = [key for key in ("collect", "target") if any(key in one.goals for one in results)]
    rows = [
        (
            one.check.name,
            f"{one.target:.1%}",
            f"{one.reached.value:.1%}",
            str(one.moves),
            one.stars,
            *(one.goals.get(key, "-") for key in goals),
            "missed" * one.is_missed,
        )
        for one in results
    ]
    notes = seed_notes([one.check for one in results])
    return "\n".join([table([*heads, *goals, ""], rows), *notes, ""])


def _record(result: Tuning) -> dict[str, object]:
    record = {
        "target": result.target,
        "moves": result.moves,
        "stars": result.stars,
        "curve": [
            {"moves": moves, "win_rate": rate.value, "low": rate.low, "high": rate.high}
            for moves, rate in enumerate(result.curve, 1)
        ],
        "check": result.check._asdict(),
        "missed": result.is_missed,
        "goals": result.goals,
    }
    return record | ({"predicted_win_rate": result.reached.value} if result.calibration else {})
