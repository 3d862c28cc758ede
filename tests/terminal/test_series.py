from pathlib import Path

import pytest
from program import DRAW, X_WINS, boards, run

SERIES = ("series", "tictactoe", "--first-name", "Ann", "--second-name", "Bo")


def scoreboard(output):
    return output[output.rindex("Points: ") :].splitlines()[:2]


def test_names_are_asked_for_until_they_are_usable():
    output = run("series", "tictactoe", typed=["", "A\x1b[2Jnn", "Zoë %s", "Bo"])
    assert output.count("Name of the first side") == 3
    assert "Zoë %s (X) to move." in output
    assert "\x1b" not in output


def test_no_series_without_both_names():
    assert "needs two names" in run("series", "tictactoe", typed=["Ann"], status=1)


def test_the_loser_starts_and_draws_are_counted():
    output = run(*SERIES, typed=["next", *X_WINS, "next", *DRAW])
    assert "Cannot start the next game" in output
    assert "Ann (X) wins with a1 b1 c1." in output
    assert "Bo (X) to move." in output
    assert scoreboard(output)[0] == "Points: Ann 1, Bo 0, draws 1"


def test_a_bot_stays_with_its_side():
    typed = ["a1", "b3", "a3", "a2", "next"]
    output = run("series", "tictactoe", "--first-name", "Ann", "--second", "scripted", typed=typed)
    assert "Ann (X) wins" in output
    assert "scripted (X) plays b2." in output


def test_undo_takes_back_the_point_and_the_series():
    output = run(*SERIES, "--target", "1", typed=[*X_WINS, "undo"])
    assert "Series won: Ann 1, Bo 0\nAnn wins the series." in output
    assert scoreboard(output) == [
        "Points: Ann 0, Bo 0, draws 0; first to 1",
        "Series won: Ann 0, Bo 0",
    ]


def test_names_change_between_series_and_reset_clears_the_wins():
    typed = [*X_WINS, "names", "end", "new", "names", "Cy", "Di"]
    output = run(*SERIES, typed=typed)
    assert "Names can change only before" in output
    assert scoreboard(output) == ["Points: Cy 0, Di 0, draws 0", "Series won: Cy 1, Di 0"]
    assert scoreboard(run(*SERIES, typed=[*typed, "reset"]))[1] == "Series won: Cy 0, Di 0"


def test_a_series_is_saved_with_its_game():
    run(*SERIES, typed=[*X_WINS, "next", "b2", "save series.txt"])
    assert Path("series.txt").read_bytes().endswith(b"\nend")
    for output in [
        run("series.txt"),
        run("series", "series.txt"),
        run("show", "series.txt"),
        run("match3", typed=["load series.txt"]),
    ]:
        assert boards(output)[-1] == ".../.X./..."
        assert "Ann (O) to move.\nPoints: Ann 1, Bo 0, draws 0" in output


@pytest.mark.parametrize(
    "level", ["game = taiji\nsize = 4\ngroups = all", "game = mnk\nposition =\nX.\n..\nO."]
)
def test_a_series_keeps_the_keys_of_a_file(level):
    Path("level.txt").write_text(level)
    run("series", "level.txt", typed=["Ann", "Bo", "save series.txt"])
    keys = run("show", "level.txt").split("\n\n")[0]
    assert run("show", "series.txt").split("\n\n")[0] == keys


def test_bots_that_always_draw_still_finish():
    output = run("series", "tictactoe", "--first", "hard", "--second", "hard", "--target", "1")
    assert scoreboard(output)[0] == "Points: hard 1 0, hard 2 0, draws 10; first to 1"
    assert output.endswith("The series is drawn.\n")
