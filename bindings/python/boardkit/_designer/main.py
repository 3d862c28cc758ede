"""The command line."""

from __future__ import annotations

import argparse
import io
import os
import sys

from .. import __version__
from .._errors import Error
from .commands import COMMANDS
from .messages import FAILED, complain

_INTERRUPTED = 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m boardkit", description="Tools for designing games and match-3 levels."
    )
    parser.add_argument("--version", action="version", version=f"boardkit {__version__}")
    commands = parser.add_subparsers(required=True, dest="command")
    for module in COMMANDS:
        name, about = module.__name__.rpartition(".")[2], module.__doc__
        command = commands.add_parser(name, help=about, description=about)
        command.set_defaults(run=module.run, refuse=command.error)
        module.add_options(command)
    return parser


def main(words: list[str] | None = None) -> int:
    """Runs a command, and returns its exit status."""
    arguments = _parser().parse_args(words)
    if isinstance(sys.stdout, io.TextIOWrapper):
        encoding = "utf-8" if getattr(arguments, "csv", False) else None
        sys.stdout.reconfigure(encoding=encoding, errors="replace")
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more at exit, which must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    except (Error, OSError) as error:
        complain(error)
        return FAILED
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status
