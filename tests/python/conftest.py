from pathlib import Path

import pytest
from support import LEVEL

from boardkit._designer.command import main


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    """Runs a line of `python -m boardkit` in a new folder that has a `level.txt`."""
    monkeypatch.chdir(tmp_path)
    Path("level.txt").write_text(LEVEL)

    def run(line, status=0):
        name, *words = line.split()
        games = [] if name == "check" else ["--games=2000"]
        assert main([name, *games, *words]) == status
        return capsys.readouterr()

    return run
