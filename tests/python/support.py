"""Shared by the tests."""

import subprocess
import sys
import textwrap
from pathlib import Path
from xml.etree import ElementTree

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

# Every thing and all terrain.
MIXED = """\
game = match3
colors = 4
moves = 12
collect = seeker:2 fruit:3 carpet:9
clear = crate moss nut
specials = striped wrapped bomb seeker
tap-specials = on
walls = c3-d3 c4-c5
portals = a7>g4
sources = a1:g1
belts = b6>c6>d6
drops = X[layers:3] N[every:2] ?[fuse:40 every:5]
position =
  ? ? N ? ? ? ?
  ? ?[lock:2] ? ?^ ? ?[shell:3 only:A] ?
  ? ? ? ? ? ? _
  ?~ ? ? X[layers:2] ? ? ?
  ? ?[carpet] ? ? ?[fuse:30] ? ?
  ? ? ? ? ? T ?
  ? 2[only:B] ? ? ? ? M
"""


def game_after(setup, moves):
    game = setup if isinstance(setup, bk.Game) else bk.Game(setup)
    for move in moves.split():
        game.play(move)
    return game


def svg_texts(path):
    return [node.text for node in ElementTree.parse(path).iterfind(".//{*}text")]


def run_python(code, *arguments):
    """The output of a program in a process of its own, which must end cleanly."""
    command = [sys.executable, "-X", "dev", "-c", textwrap.dedent(code), *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout
