"""Secrets, payoffs, endings, entered throws and turns of several parts."""

import re
from pathlib import Path

import pytest
from program import BIN, PEOPLE, boards, run, run_on_terminal

GAMES = BIN.parent / "games"
RULES = [f"--rules={GAMES / name}.so" for name in ("draughts", "hearts", "twenty48", "pig")]
SEED = "987654321"
HEARTS = ("example.hearts", f"--seed={SEED}")
CARDS = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]
CLEAR = "\x1b[H\x1b[2J\x1b[3J"
JUMPS = "......../......../.x....../..o...../......../....o.../......../o......."
FORK = "......../......../.x....../..o...../......../..o.o.../......../o......."


def play(*arguments, **options):
    return run(*RULES, *arguments, **options)


def card_list(text):
    """As they are typed, whether they are shown with their suit's sign, so, or both ways."""
    text = re.sub(r"(?<=[♣♦♥♠])\(..\)", "", text).translate(str.maketrans("♣♦♥♠", "CDHS"))
    return re.findall(r"\b[2-9TJQKA][CDHS]\b", re.sub(r"\b10(?=[CDHS])", "T", text))


def cards_in(text):
    return set(card_list(text))


def cards_played_in(text):
    return cards_in("\n".join(re.findall("Played card of .*", text)))


def hands_in(text):
    return set(re.findall(r"Hand of Player (\d): \w+[♣♦♥♠]", text))


@pytest.fixture(scope="module")
def hands():
    shown = play("show", *HEARTS, "--seen-by=all")
    return [card_list(hand) for hand in shown.split("Hand of")[1:]]


def test_a_person_sees_no_other_card_and_no_seed(hands):
    typed = [" ".join(hands[0][:3]), "moves", "hint", "replay", "what", "solve", "undo", "restart"]
    output = play(*HEARTS, "--second=random", typed=typed)
    passing, tricks = output.split("Player 4 has moved.", 1)
    assert cards_in(passing) == set(hands[0])
    assert passing.count(" has moved.") == 2
    received = cards_in(tricks.split("Hand of Player 2")[0]) - set(hands[0])
    assert len(received) == 3
    assert hands_in(output) == {"1"}
    assert SEED not in output
    assert set(re.findall(r"Player (\d) plays", output)) == {"1"}
    assert cards_in(output) == cards_played_in(output) | set(hands[0]) | received
    assert "Cannot undo: this game has secrets" in output
    assert "Cannot restart: this game has secrets" in output


def test_a_bot_that_opens_gives_nothing_away(hands):
    output = play(*HEARTS, "--first=random", "--second=random; person; random", typed=["moves"])
    assert "Player 1: random. Player 2: random. Player 3: person. Player 4: random." in output
    assert cards_in(output) == set(hands[2])


def test_handing_the_last_seat_to_a_bot_shows_no_more():
    output = play(*HEARTS, "--second=random", typed=["first random", "replay"])
    assert hands_in(output) == {"1"}
    assert SEED not in output
    assert cards_played_in(output) == set(CARDS)
    scores = re.findall(r": (\d+)", re.findall(r"^Player 1: \d.*", output, re.MULTILINE)[-1])
    payoffs = re.findall(r": (-?\d+)", re.search(r"The game is over.\nPayoffs:(.*)", output)[1])
    assert [-int(points) for points in scores] == list(map(int, payoffs))


def test_the_screen_is_cleared_between_people(hands):
    keys = f"\n{' '.join(hands[0][:3])}\n\nmoves\nundo\nquit\n".encode()
    seats = "--second=random;person;random"
    first, second = run_on_terminal(*RULES, *HEARTS, seats, keys=keys, NO_COLOR="1").split(CLEAR)
    assert not cards_in(first.split("presses Enter")[0])
    assert cards_in(first) == set(hands[0])
    assert second.startswith("Hand the screen to Player 3, who then presses Enter.")
    assert cards_in(second) == set(hands[2])
    assert "1/2: Player 1 has moved." in second


def test_a_seed_that_was_printed_does_not_deal_secrets(hands):
    output = play("example.pig", HEARTS[1], typed=["load example.hearts", "load example.pig"])
    assert len(cards_in(output)) == 13
    assert cards_in(output) != set(hands[0])


@pytest.mark.parametrize("task", ["show", "replay"])
def test_a_save_is_shown_as_one_player_sees_it(hands, task):
    play(*HEARTS, "--second=random", typed=[hands[0][0], "save h.txt"])
    assert cards_in(play(task, "h.txt")) | {hands[0][0]} == set(hands[0])
    output = play(task, "h.txt", "--seen-by=4")
    assert cards_in(output) == set(hands[3])
    assert SEED not in output
    assert "from 1 to 4, not '5'" in play(task, "h.txt", "--seen-by=5", status=1)


def test_a_list_seats_all_of_its_players_or_none():
    typed = ["second easy; nobody; easy", "second easy; easy", "seat 2 person"]
    output = play(*HEARTS, typed=typed)
    assert "nobody" in output.split("boardkit: ")[1]
    assert "2 are listed for the 3 players after the first" in output
    assert "Player 2: person. Player 3: medium. Player 4: medium." in output


def test_a_simulation_has_a_bot_for_each_seat_and_mean_payoffs():
    seats = ["--first=random", "--second=random; mcts(nodes=100); random"]
    output = play("simulate", "example.hearts", *seats, "--games=40")
    assert re.search(r"^Played out +40 +100.0%$", output, re.MULTILINE)
    rows = re.findall(r"^  Player \d +(\S+)  (\S+) to (\S+)$", output, re.MULTILINE)
    means = [float(mean) for mean, _, _ in rows]
    assert (len(means), means.index(max(means))) == (4, 2)
    assert all(float(low) < float(mean) < float(high) for mean, low, high in rows)


@pytest.mark.parametrize(
    ("game", "entry", "told"),
    [
        ("gomoku", "resign", "X resigns. O wins.\n"),
        ("taiji", "timeout second", "Dark has run out of time. Light wins.\n"),
        ("gomoku", "draw agreed", "The players agree. A draw.\n"),
        ("match3", "resign", "You resign. Lost.\n"),
        ("example.twenty48", "timeout", "Time has run out. Lost.\n"),
        (
            "example.hearts",
            "resign",
            "Player 1 resigns. The game is over.\nPayoffs: Player 1: -26,",
        ),
    ],
)
def test_an_ending_is_told_saved_and_undone(game, entry, told):
    output = play(game, typed=[entry, "save g.txt", "undo"])
    assert told in output
    assert told in play("replay", "g.txt")
    assert re.search("to move|Your move|moves left", output.split("> undo")[1])


def test_a_series_scores_endings_and_a_record_keeps_them():
    names = ["--first-name=Ann", "--second-name=Bob"]
    typed = ["h8", "resign", "save a.sgf", "next", "draw", "draw agreed"]
    output = run("series", "gomoku", *names, typed=typed)
    assert "Bob (O) resigns. Ann (X) wins." in output
    assert "Type 'draw agreed'" in output
    assert "Points: Ann 1, Bob 0, draws 1" in output
    assert "RE[B+R]" in Path("a.sgf").read_text()
    assert "O resigns. X wins." in run("show", "a.sgf")


def test_a_repetition_is_named():
    kings = "/".join([".X......", *["........"] * 6, "......O."])
    after = "--after=" + "b1-a2 g8-h7 a2-b1 h7-g8 " * 2
    output = play("show", "example.draughts", f"--set=position={kings}", after)
    assert "The position has come up too often. A draw." in output


def test_a_chain_of_jumps_is_one_turn():
    game = f"example.draughts(position={JUMPS})"
    typed = ["moves", "b3-d5-f7", "replay", "undo", "b3-d5", "d5-f7"]
    output = play(game, *PEOPLE, typed=typed)
    assert "1 legal move: b3-d5-f7\n" in output
    assert "1/1: Red plays b3-d5-f7." in output
    assert boards(output.split("> undo")[1])[0].replace(":", ".") == JUMPS
    assert output.count("The turn goes on.") == 1
    by_bot = play(game, "--first=easy")
    assert re.findall(r"plays (\S+)\.", by_bot) == ["b3-d5-f7"]
    assert "move: b3-d5...\n" in play(f"example.draughts(position={FORK})", typed=["moves"])


def test_people_and_bots_wait_for_entered_throws():
    typed = ["down", "throw 0", "throw 1", "throw 3", "throw 5"]
    output = play("example.twenty48(throws=entered)", typed=typed)
    assert "Cannot play down: first type 'throw'" in output
    assert "Cannot play throw 1: that result cannot come up now." in output
    assert "with N one of 2 3 4 " in output
    assert "Cannot play throw 5: no throw is due." in output
    assert boards(output)[-1] == "24../..../..../...."
    output = play("example.twenty48(throws=entered)", "--first=random", typed=typed[1:4:2])
    assert len(re.findall("Played (up|down|left|right)", output)) == 1
    assert output.count("A throw is due") == 3
