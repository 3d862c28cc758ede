"""`balance` and `review`. tests/python/analysis checks what they find."""

import json
import os
import re
import subprocess
import sys

import pytest
from program import BIN, PEOPLE, ROOT, run

FEW = ("--games", "8", "--nodes", "8")
BLUNDER = ["b2", "b1", "a1", "c3", "a3", "a2", "c1"]


def in_python(*arguments):
    variables = {
        "BOARDKIT_LIBRARY": str(BIN.parent / "libboardkit.so"),
        "PYTHONPATH": str(ROOT / "bindings/python"),
    }
    return run("-m", "boardkit", *arguments, program=sys.executable, env=os.environ | variables)


def test_the_manual_shows_what_is_printed():
    page = (ROOT / "docs/balance.md").read_text()
    shown = re.findall(r"^\$ boardkit (.*)\n((?:(?!```).*\n)*)", page, re.MULTILINE)
    assert len(shown) >= 2
    for command, output in shown:
        assert run(*command.split()) == output


def test_values_of_a_key_join_the_other_keys_and_the_first_moves():
    words = "balance", "mnk", "--set", "rows=3,k=3", "--vary", "cols=3,4", "--after", "b2", *FEW
    variants = json.loads(run(*words, "--json"))["variants"]
    assert [each["label"] for each in variants] == ["cols=3", "cols=4"]
    assert [each["seats"][0]["proved"] for each in variants] == ["draw", "win"]
    assert [len(each["openings"]) for each in variants] == [2, 7]


@pytest.mark.skipif("BOARDKIT_BIN" in os.environ, reason="such a build has no library for Python")
def test_python_gives_the_same_json():
    run("tictactoe", *PEOPLE, typed=[*BLUNDER, "save game.txt"])
    for words in [("balance", "connect4", "--vary", "k=2,3", *FEW), ("review", "game.txt")]:
        assert run(*words, "--seed", "7", "--json") == in_python(*words, "--seed", "7", "--json")


def test_review_is_offered_after_a_game():
    output = run("tictactoe", *PEOPLE, typed=["review", *BLUNDER, "review"])
    assert "no move has been played" in output
    assert "'review' or 'quit'" in output
    assert "Move 2, by O: a1 was better than b1" in output


def test_review_keeps_secrets_until_the_end():
    hearts = ROOT / "build/release/games/hearts.so"
    assert "has secrets, and is not over" in run(
        "example.hearts", "--rules", hearts, typed=["review"]
    )


def test_a_long_run_shows_progress_on_a_terminal():
    ours, theirs = os.openpty()
    command = [BIN / "boardkit", "balance", "gomoku", "--games", "100000", "--proof", "0"]
    with subprocess.Popen(command, stderr=theirs) as process:
        os.close(theirs)
        try:
            shown = b""
            while b"%" not in shown:
                shown += os.read(ours, 100)
        finally:
            process.kill()
            os.close(ours)
    assert re.match(rb"\r\[-+\]  0%", shown)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("balance connect4 --vary k", "such as size=5,7,9"),
        ("balance connect4 --vary k=3,,4", "k"),
        ("balance connect4 --games 100001", "100000"),
        ("balance tictactoe --after a1,a2,b1,b2,c1", "the game is over"),
        ("review tictactoe", "no move has been played"),
    ],
)
def test_a_refusal_names_its_cause(words, cause):
    assert cause in run(*words.split(), status=1)
