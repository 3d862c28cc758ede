"""Games that come from shared libraries, through --rules."""

import re
import shutil
from pathlib import Path

import pytest
from program import BIN, PEOPLE, ROOT, boards, run

GAMES = BIN.parent / "games"
RULES = [f"--rules={GAMES / name}.so" for name in ("reversi", "hex", "breakthrough", "pig")]


def play(*arguments, **options):
    return run(*RULES, *arguments, **options)


def compile_library(source, library):
    run("-shared", "-fPIC", f"-I{ROOT}/include", source, "-o", library, program="cc")
    return library


@pytest.fixture(scope="module")
def odd(tmp_path_factory):
    library = tmp_path_factory.mktemp("odd") / "odd.so"
    return f"--rules={compile_library(Path(__file__).with_name('odd_games.c'), library)}"


def dice_of(output):
    return re.findall(r"Dice: (\d)\.", output)


def test_the_run_script_offers_the_examples():
    output = run(typed=["10"], program=ROOT / "examples/run")
    assert re.findall(r" (\d+)  From --rules +(\S+)", output) == [
        ("7", "example.breakthrough"),
        ("8", "example.hex"),
        ("9", "example.pig"),
        ("10", "example.reversi"),
        ("11", "example.draughts"),
        ("12", "example.hearts"),
        ("13", "example.twenty48"),
    ]
    assert "Black: 2, White: 2\nBlack to move." in output


def test_a_library_is_found_in_the_current_folder():
    shutil.copy(GAMES / "hex.so", "mine.so")
    assert "Red to move" in run("show", "example.hex(size=2)", "--rules", "mine.so")


def test_a_library_that_cannot_be_used_is_refused_with_the_cause():
    Path("text.so").write_text("not a library\n" * 10)
    for name, source in {
        "other": "int other;",
        "empty": "void *bk_exported_rules(int index) { return 0; }",
        "blank": "int table[99]; void *bk_exported_rules(int index) { return table; }",
    }.items():
        Path(f"{name}.c").write_text(source)
        compile_library(f"{name}.c", f"{name}.so")
    for name, cause in {
        "missing.so": "cannot load the rules in missing.so: No such file or directory",
        "libc.so.6": "cannot load the rules in libc.so.6: No such file or directory",
        "text.so": "cannot load the rules in text.so: invalid ELF header",
        "other.so": "other.so has no function bk_exported_rules()",
        "empty.so": "empty.so has no games",
        "blank.so": "blank.so: ",
    }.items():
        assert f"boardkit: {cause}" in run("--rules", name, "tictactoe", status=1)
    assert "example.reversi" in play(RULES[0], "tictactoe", status=1)
    assert "--rules needs a value" in run("--rules", status=2)
    assert "64 times at most" in run(*RULES * 17, status=2)


def test_a_game_that_is_not_loaded_points_to_the_option():
    play("example.hex", *PEOPLE, typed=["a1", "save hex.txt"])
    for name in ("example.hex", "example.hex(size=3)", "hex.txt"):
        output = run("show", name, status=1)
        assert "example.hex" in output
        assert "--rules" in output


def test_a_bot_replies_and_an_illegal_move_gets_the_games_own_reason():
    output = play("example.reversi", typed=["a1", "d4", "pass", "what", "d3"])
    assert "Cannot play a1: a disc there would turn none over." in output
    assert "Cannot play d4: there is a disc there already." in output
    assert "Cannot play pass: you may pass only when you cannot place a disc." in output
    assert "'what' is not a command or a move such as d3." in output
    assert "Black: 4, White: 1\nWhite to move." in output
    assert re.search(r"White plays (c3|c5|e3)\.", output)
    assert "would turn none over" in play("show", "example.reversi", "--after=d3,a1", status=1)


def test_a_game_with_no_board_shows_its_dice_and_counters():
    output = play("example.pig", *PEOPLE, "--seed=1", typed=["roll"] * 30)
    assert boards(output) == []
    assert set(dice_of(output)) == set("123456")
    stake, stakes = 0, [0]
    for pips in map(int, dice_of(output)):
        stake = 0 if pips == 1 else stake + pips
        stakes.append(stake)
    shown = re.findall(r"At stake: (\d+)\nPlayer 1: 0, Player 2: 0", output)
    assert list(map(int, shown)) == stakes
    assert re.findall(r"Die: (\d)", output) == dice_of(output)


def test_each_game_has_fresh_dice_unless_a_seed_is_given():
    rolls = ["roll"] * 20

    def dice(*arguments, then):
        thrown = dice_of(play(*arguments, *PEOPLE, typed=[*rolls, then, *rolls]))
        return thrown[:20], thrown[20:]

    first, restarted = dice("example.pig", then="restart")
    second, renewed = dice("example.pig", then="new")
    assert first == restarted != second != renewed
    assert (
        dice("example.pig", "--seed=5", then="new")[0] == dice("example.pig(seed=5)", then="new")[0]
    )


def test_a_save_keeps_the_dice_to_come_and_replays_those_that_were_thrown():
    whole = play("example.pig", *PEOPLE, typed=["roll"] * 5 + ["save pig.txt"] + ["roll"] * 9)
    resumed = play("pig.txt", *PEOPLE, typed=["roll"] * 9)
    assert dice_of(play("replay", "pig.txt")) + dice_of(resumed) == dice_of(whole)


def test_eight_bots_play_to_a_named_winner():
    winners = set()
    for seed in range(12):
        output = play(
            "example.pig(players=8)", "--first=random", "--second=random", f"--seed={seed}"
        )
        scores, winner = re.search(r"At stake: 0\n(.*)\nPlayer (\d) wins\.\n$", output).groups()
        assert re.findall(r"Player (\d): 1\d\d", scores) == [winner]
        winners.add(int(winner))
    assert max(winners) > 2


def test_each_seat_can_be_given_away():
    typed = ["seat 3 person", "seat 5 easy", "seat 2", "seat 2 nobody", "second easy"]
    output = play("example.pig(players=4)", typed=typed)
    assert re.findall(
        r"Player 1: (\w+)\. Player 2: (\w+)\. Player 3: (\w+)\. Player 4: (\w+)", output
    ) == [
        ("person", "medium", "medium", "medium"),
        ("person", "medium", "person", "medium"),
        ("person", "easy", "easy", "easy"),
    ]
    assert "seat needs a whole number from 1 to 4, not '5'" in output
    assert "'seat' needs a player's number" in output


def test_a_simulation_reports_on_every_player():
    output = play(
        "simulate", "example.pig(players=3)", "--games=300", "--first=random", "--second=random"
    )
    rows = re.findall(r"^(Player \d wins|Draws) +(\d+) ", output, re.MULTILINE)
    assert [name for name, _ in rows] == [*(f"Player {n} wins" for n in (1, 2, 3)), "Draws"]
    assert [int(games) > 60 for _, games in rows] == [True, True, True, False]
    assert sum(int(games) for _, games in rows) == 300
    assert re.search(
        r"Player 3 score.*\n.*wins +\d\d\.\d .*\n.*\n  Player 3 wins +10\d\.\d +100 ", output
    )


def test_hints_the_solver_and_the_graph_take_a_small_game():
    assert "a win for Red in 3 moves" in play("solve", "example.hex(size=2)")
    assert re.search(r"(b1|a2) +\+1.00  proved: a win for Red", play("hint", "example.hex(size=2)"))
    assert "32 positions" in play("graph", "example.hex(size=2)")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "example.pig"], "dice|chance"),
        (["graph", "example.pig"], "dice|chance"),
        (["series", "example.pig(players=3)"], "two players"),
        (["example.hex", "--second=scripted"], "scripted does not play example.hex"),
        (["example.hex(size=99)"], "size"),
        (["test-rules", "gomoku"], "mnk is built in"),
    ],
)
def test_what_does_not_suit_a_game_is_refused(arguments, cause):
    assert re.search(cause, play(*arguments, status=1))


def test_a_series_is_saved_and_continued():
    names = ["--first-name=Ann", "--second-name=Bob"]
    play(
        "series",
        "example.hex(size=2)",
        *names,
        typed=["a1", "b1", "a2", "next", "b2", "save s.txt"],
    )
    output = play("s.txt")
    assert " 1  . .  1\n  2  . X  2\n" in output
    assert "Ann (Blue) to move.\nPoints: Ann 1, Bob 0" in output


def test_the_games_of_a_series_have_different_dice():
    output = play("series", "example.pig", "--first=random", "--second=random", "--games=2")
    first, second, _ = re.split(r"\) wins\.", output)
    assert dice_of(first)[:20] != dice_of(second)[:20]


def test_the_rules_are_tested(odd):
    assert "No mistake was found in 7 random games of odd.count" in run(
        odd, "test-rules", "odd.count", "--games=7"
    )
    output = run(odd, "test-rules", "odd.broken", status=1)
    assert re.search(r"moves\(\) listed .*; after one step, one step$", output)


def test_broken_rules_end_nothing_but_the_call(odd):
    output = run(
        odd, "odd.broken", typed=["one step"] * 3 + ["moves", "hint", "solve", "save b.txt"]
    )
    assert "Cannot play one step: " in output
    assert "Saved b.txt." in output
    for task in ("simulate", "perft", "solve", "graph"):
        assert "rules" in run(odd, task, "odd.broken", status=1)


def test_a_move_may_have_spaces_or_the_name_of_a_command(odd):
    output = run(odd, "odd.count", typed=["moves", "END", "end", "undo", *["one step"] * 3])
    assert "2 legal moves: one step, end\n" in output
    assert "'end' is for a series" in output
    assert re.findall(r"Score: (-?\d)\n.*\n(Won|Lost)", output) == [("-4", "Lost"), ("-3", "Won")]


def test_negative_scores_are_reported(odd):
    output = run(odd, "simulate", "odd.count", "--first=random")
    assert re.search(r"Score .*\n  Wins +-3.0( +-3){5}\n  Losses +-4.0( +-4){5}\n", output)


def test_a_games_text_stays_text(odd):
    output = run(odd, "odd.count", typed=["never"]) + run(odd, "odd.count(refuse=on)", status=1)
    assert not re.search("[\x00-\x09\x0b-\x1f]", output)
    assert re.search(r"100%s .*\[2J clear", output)
    assert re.search(r"Cannot play never: %n .*title.* never\.", output)
    assert re.search(r"no .*\[31mred", output)
