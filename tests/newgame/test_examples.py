"""The four examples, through the terminal program."""

import re
import subprocess
from pathlib import Path

import pytest

BUILD = Path(__file__).resolve().parents[2] / "build/release"


def boardkit(task, setup, *options):
    library = BUILD / "games" / (re.match(r"example\.(\w+)", setup)[1] + ".so")
    command = [BUILD / "bin/boardkit", "--rules", library, task, setup, *options]
    result = subprocess.run(command, capture_output=True, text=True, timeout=300, check=False)
    assert result.returncode == 0, result.stderr
    return result.stdout


# OpenSpiel counts the same.
@pytest.mark.parametrize(
    ("setup", "counts"),
    [
        ("example.reversi", [4, 12, 56, 244, 1396, 8200, 55092, 390216]),
        ("example.hex(size=3)", [9, 72, 504, 3024, 15120, 54720, 146880, 207360, 120960]),
        ("example.breakthrough", [22, 484, 11132, 256036]),
    ],
)
def test_the_counts_of_moves(setup, counts):
    rows = boardkit("perft", setup, f"--depth={len(counts)}").splitlines()[1:]
    assert [int(row.split()[1]) for row in rows] == counts


@pytest.mark.parametrize(
    "setup",
    [
        "example.reversi",
        "example.breakthrough",
        *(f"example.hex(size={size})" for size in (2, 11, 19)),
        *(f"example.pig(players={players})" for players in (2, 3, 8)),
    ],
)
def test_the_rules_have_none_of_the_usual_mistakes(setup):
    assert boardkit("test-rules", setup, "--games=30").startswith("No mistake was found in 30 ")


def test_reversi_ends_as_soon_as_neither_player_can_move():
    output = boardkit("show", "example.reversi", "--after=d3,c3,b3,d2,e1,d6,d7,e3,f4")
    assert output.endswith("Black: 13, White: 0\nBlack wins.\n")


def test_a_reversi_player_with_no_move_passes():
    stuck = "--after=d3,c3,b3,b2,f5,a3,a1,c1"
    assert boardkit("perft", "example.reversi", stuck, "--depth=1").split()[-1] == "1"
    assert boardkit("show", "example.reversi", f"{stuck},pass").endswith("White to move.\n")


def test_a_breakthrough_pawn_wins_by_a_capture_on_the_far_row():
    moves = "a2-a3,h7-h6,a3-a4,h6-h5,a4-a5,h5-h4,a5-a6,h4-h3,a6-b7,h3-g2,b7-a8"
    assert boardkit("show", "example.breakthrough", f"--after={moves}").endswith("White wins.\n")


@pytest.mark.parametrize("bot", ["easy", "greedy"])
@pytest.mark.parametrize("game", ["reversi", "hex", "breakthrough", "pig"])
def test_the_simple_bots_beat_random_clearly_from_either_seat(game, bot):
    def first_share(first, second):
        options = (f"--first={first}", f"--second={second}", "--games=300")
        return float(
            re.search(r"wins +\d+ +([\d.]+)%", boardkit("simulate", f"example.{game}", *options))[1]
        )

    assert first_share(bot, "random") > 68
    assert first_share("random", bot) < 32
