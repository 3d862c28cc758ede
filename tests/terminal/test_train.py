"""`train`, and bots with weights."""

import re
import shutil
import signal
import subprocess
from pathlib import Path

from program import BIN, ROOT, run

GOLDEN = ROOT / "tests/golden/weights-1"
FOUR = "connect4(rows=4,cols=5)"


def test_it_writes_weights_and_reports_a_match():
    output = run("train", "tictactoe(k=3)", "--seconds", "1", "--threads", "1")
    assert re.search(r"untrained bot in \d+ games \(95% interval", output)
    assert "The weights are in tictactoe-k-3.weights." in output
    assert "b2" in run(
        "hint", "tictactoe", "--top=9", "--bot=hard(weights=tictactoe-k-3.weights,nodes=99)"
    )


def test_ctrl_c_leaves_weights_to_go_on_from():
    shutil.copy(GOLDEN / "four.weights", "w")
    command = [BIN / "boardkit", "train", FOUR, "--weights=w", "--seconds=3600", "--threads=1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as training:
        assert training.stdout.readline() == "Going on from w.\n"
        training.send_signal(signal.SIGINT)
        assert "Stopped before the last match" in training.stdout.read()
    assert training.returncode == 0
    assert Path("w").read_bytes() == (GOLDEN / "four.weights").read_bytes()


def test_a_file_of_something_else_is_left_alone():
    Path("notes").write_text("mine")
    assert "not a file of weights" in run("train", FOUR, "--weights=notes", status=1)
    assert Path("notes").read_text() == "mine"
    assert "cannot write" in run("train", "tictactoe", "--weights=no/folder", status=1)
    assert "match-3 level cannot be trained" in run("train", "match3", status=1)


def test_any_bot_can_name_its_weights():
    shutil.copy(GOLDEN / "four.weights", "w")
    shutil.copy(GOLDEN / "race.weights", "other")
    glance = "alphabeta(depth=1,knowledge=off)"
    reports = {
        run("simulate", FOUR, "--games=50", "--first", glance, "--second", bot).split("\n", 1)[1]
        for bot in (
            "alphabeta(weights=w,depth=1,knowledge=off)",
            "alphabeta(depth=1, weights = w,knowledge=off)",
            "alphabeta(depth=1,knowledge=off,weights=w)",
            glance,
        )
    }
    assert len(reports) == 2
    assert "wins" in run(FOUR, "--first=hard(nodes=999,weights=w)", "--second=random", "--seed=1")
    assert "are for toy.race" in run(FOUR, "--second=hard(weights=other)", status=1)
    assert "cannot read none" in run("simulate", FOUR, "--first=hard(weights=none)", status=1)
