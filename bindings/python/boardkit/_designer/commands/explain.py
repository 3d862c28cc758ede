"""``explain``."""

from __future__ import annotations

import argparse

from ..._text import printable
from .. import explaining, options
from ..rating import playable


def add(commands: options.Commands) -> None:
    """Adds the command."""
    about = "Says why a level is hard: which goals are missed, by how much, and where."
    parser = options.add_command(commands, "explain", about, _run)
    parser.add_argument("level", metavar="LEVEL", help=options.LEVEL_HELP)
    parser.add_argument("--json", action="store_true", help="print JSON")
    options.add_plot(parser, "a heat map of the board")
    options.add_trial(parser)


def _run(arguments: argparse.Namespace) -> int:
    level = playable(arguments.level)
    found = explaining.explain(level, options.trial(arguments))
    if arguments.json:
        print(explaining.as_json(found))
    else:
        print(*map(printable, explaining.sentences(found)), sep="\n")
    if arguments.plot:
        from .. import heat_map

        heat_map.draw(arguments.plot, found)
    return 0
