"""Shared by the tests."""

import subprocess
import sys
import textwrap
from pathlib import Path

import boardkit as bk

ROOT = Path(__file__).resolve().parents[2]

LEVEL = """\
game = match3
name = Orchard
rows = 6
cols = 6
colors = 5
moves = 10
collect = A:20
"""


def game_after(setup, moves):
    game = bk.Game(setup)
    for move in moves.split():
        game.play(move)
    return game


def run_python(code, *arguments):
    """The output of a program in a process of its own, which must end cleanly."""
    command = [sys.executable, "-X", "dev", "-c", textwrap.dedent(code), *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout
