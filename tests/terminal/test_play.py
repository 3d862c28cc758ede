import re
from pathlib import Path

import pytest
from program import DRAW, PEOPLE, PUZZLE, ROOT, X_WINS, boards, run, run_on_terminal


def seed_of(output):
    return re.findall(r"Seed (\d+)\.", output)[-1]


def test_a_win_shows_its_line_and_locks_the_board():
    output = run("tictactoe", *PEOPLE, typed=[*X_WINS, "c3"])
    assert boards(output)[-1] == "XXX/OO./..."
    assert "X wins with a1 b1 c1.\nType 'new' to play again" in output
    assert "Cannot play c3" in output


def test_a_draw():
    assert "A draw." in run("tictactoe", *PEOPLE, typed=DRAW)


def test_each_refusal_has_its_own_cause_and_changes_nothing():
    refused = ["a6", "z9", "b1", "nonsense"]
    output = run("connect4", *PEOPLE, typed=["a", *refused, "board"])
    causes = re.findall(r"Cannot play \w+: (.*)", output)
    assert len(set(causes)) == 3
    assert "Type a move such as a, or" in output
    assert "'nonsense' is not a command or a move such as a." in output
    assert boards(output)[1:] == ["......./" * 5 + "X......"] * 2


def test_taiji_shows_the_turn_and_live_scores():
    output = run("taiji(size=3,groups=2)", *PEOPLE, typed=["a1-b1", "a2-a3"])
    assert boards(output)[-1] == "LD./L../D.."
    assert "Dark to move." in output
    assert "Light 2 (groups: 2), Dark 2 (groups: 1 1)\nLight to move." in output


def test_match3_shows_goals_moves_score_and_stars():
    output = run(PUZZLE, typed=["a1-a2", "c1-d1"])
    assert "Score 0, 2 moves left\nGoals: A 0/3" in output
    assert "Cannot play a1-a2" in output
    assert "Played c1-d1: 60 points in 1 wave." in output
    assert "Score 60, 1 move left\nGoals: A 3/3\nWon, with 3 stars." in output


def test_every_kind_of_cell_is_drawn():
    position = "A-B|C+*/_.3~D~~/AABA"
    assert boards(run("show", f"match3(position={position},refill=off)")) == [position]


def test_columns_go_on_after_z():
    output = run("mnk(rows=1,cols=28)", *PEOPLE, typed=["ab1"])
    assert " z  aa ab\n" in output
    assert boards(output)[-1] == "." * 27 + "X"


def test_boosters_cost_no_move_and_can_be_undone():
    output = run("match3(seed=1)", typed=["hit c3", "shuffle", "moves +5", "undo", "undo", "undo"])
    assert re.findall(r"(\d+) moves left", output) == ["20", "20", "20", "25", "20", "20", "20"]
    drawn = boards(output)
    assert len(set(drawn)) == 3
    assert drawn == drawn[::-1]


def test_undo_and_redo_step_over_the_bot():
    output = run("tictactoe", "--second", "scripted", typed=["a1", "undo", "undo", "redo", "redo"])
    assert boards(output)[2:] == ["X../.O./...", ".../.../...", "X../.O./..."]
    assert "Cannot undo" in output
    assert "Cannot redo" in output


def test_a_bots_opening_move_is_not_undone():
    output = run("tictactoe", "--first", "scripted", typed=["undo", "board"])
    assert "Cannot undo" in output
    assert output.count("X plays") == 1
    assert boards(output)[-1] == ".../.X./..."


@pytest.mark.parametrize(
    "bot", ["random", "greedy", "scripted", "alphabeta", "mcts(nodes=50)", "easy", "medium", "hard"]
)
def test_any_bot_plays_either_side(bot):
    output = run("tictactoe", "--first", bot, "--second", bot)
    assert re.search(r"(wins with .*|A draw\.)\n$", output)


def test_a_side_can_be_handed_over():
    output = run("tictactoe", *PEOPLE, typed=["a1", "second nobody", "second scripted"])
    assert "nobody" in output
    assert boards(output)[-1] == "X../.O./..."


@pytest.mark.parametrize(
    "arguments",
    [("match3", "--first", "random"), ("gomoku", "--first", "random()", "--second", "random")],
)
def test_the_printed_seed_is_fresh_and_repeats_the_game(arguments):
    first, second = run(*arguments), run(*arguments)
    assert boards(first) != boards(second)
    assert run(*arguments, "--seed", seed_of(first)) == first


def test_a_bot_keeps_a_seed_of_its_own():
    arguments = ("gomoku", "--first", "random(seed=1)", "--second", "random(seed=2)")
    assert boards(run(*arguments)) == boards(run(*arguments))


def test_a_level_keeps_its_seed_even_if_it_is_zero():
    Path("level.txt").write_text("game = match3\nSEED = 0\n")
    assert seed_of(run("level.txt")) == "0"
    assert boards(run("level.txt", "--seed", "5")) == boards(run("match3(seed=5)"))


def test_restart_keeps_the_deal_and_new_does_not():
    output = run("match3(seed=3)", typed=["hit a1", "restart", "new"])
    start, _, restarted, fresh = boards(output)
    assert start == restarted != fresh
    assert boards(run("match3", "--seed", seed_of(output))) == [fresh]


def test_replay_shows_every_position_and_leaves_the_game_alone():
    drawn = boards(run("tictactoe", *PEOPLE, typed=["a1", "b2", "c3", "undo", "replay", "redo"]))
    assert drawn[5:] == drawn[:4]


def test_built_in_levels():
    files = list(ROOT.glob("lib/games/match3/levels/*.txt"))
    listed = re.findall(r"^ +(\d+)  ", run("levels"), re.MULTILINE)
    assert listed == [str(number) for number in range(1, len(files) + 1)]
    expected = boards(run("match3(level=4,seed=2)"))
    assert boards(run("--level", "4", "--seed", "2")) == expected
    assert boards(run("tictactoe", "--seed", "2", typed=["level 4"]))[1:] == expected


def test_lines_as_other_systems_write_them():
    output = run("tictactoe", *PEOPLE, typed=b"\xef\xbb\xbfA1\r\n\r\n  b2\t\r\nUNDO\r\nc3")
    assert boards(output)[-1] == "X../.../..O"


@pytest.mark.parametrize("line", [b"a1\0junk", b"a1" + b" " * 9000 + b"b2"], ids=["nul", "long"])
def test_no_part_of_an_unreadable_line_is_played(line):
    output = run("tictactoe", *PEOPLE, typed=line + b"\nc3\n")
    assert "ignored a line" in output
    assert boards(output)[1:] == [".../.../..X"]


def test_colour_on_a_terminal_draws_the_same_board():
    output = run_on_terminal("match3(seed=1)", keys=b"quit\n")
    assert "\x1b[" in output
    assert boards(re.sub(r"\x1b\[[\d;]*m", "", output)) == boards(run("match3(seed=1)"))


@pytest.mark.parametrize("variables", [{"NO_COLOR": "1"}, {"TERM": "dumb"}])
def test_colour_can_be_turned_off(variables):
    output = run_on_terminal("tictactoe", *PEOPLE, keys=b"b2\n\x04", **variables)
    assert boards(output)[-1] == ".../.X./..."
    assert "\x1b" not in output


def test_no_colour_in_a_pipe():
    assert "\x1b" not in run("match3", env={"TERM": "xterm-256color"})
