"""One game gives the same saves, and the same choices on a `nodes` budget, in every language."""

import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent


@pytest.fixture(scope="module")
def in_c():
    transcript = subprocess.check_output([HERE / "transcript"], text=True)
    assert transcript.count("\nend\n") == 9
    return transcript


def test_python_gives_the_transcript_of_c(in_c):
    assert subprocess.check_output([sys.executable, HERE / "four.py"], text=True) == in_c
