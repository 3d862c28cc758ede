"""``review``, on games with planted mistakes and with none."""

import json

import pytest
from own_games import Nim
from support import ROOT, game_after
from tabletop_games import Hands, Harvest, Kuhn, example
from test_balance import Dice

import boardkit as bk
from boardkit._designer.main import main


def perfect(setup):
    game = bk.Game(setup)
    while not game.is_over:
        game.play(bk.solve(game).move)
    return game


def listed(found):
    return [(each.number, each.player, each.played.move) for each in found.mistakes]


def test_planted_blunders_are_proved_and_their_better_moves_keep_the_outcome():
    game = game_after("tictactoe", "b2 b1 b3 a3 c2 c1 a2")
    found = bk.review(game)
    assert listed(found) == [(2, 1, "b1"), (3, 0, "b3"), (6, 1, "c1")]
    assert found.choices == found.proved_choices == 7
    for mistake in found.mistakes:
        assert mistake.is_proved
        game.seek(mistake.entry)
        better = game_after(game.copy(), mistake.better.move)
        assert bk.solve(better).outcome == bk.solve(game).outcome
    assert "turns a win into a draw. Proved." in str(found)


@pytest.mark.parametrize("setup", ["tictactoe", "connect4(rows=4,cols=5)"])
def test_a_perfect_game_has_no_mistake_by_proof_or_by_estimate(setup):
    game = perfect(setup)
    assert bk.review(game).mistakes == ()
    estimated = bk.review(game, proof=0, games=32, nodes=32)
    assert estimated.mistakes == ()
    assert estimated.proved_choices < estimated.choices


def test_a_blunder_beyond_the_solver_is_an_estimate():
    found = bk.review(game_after("connect4", "d d c c b a e"), games=64, nodes=32, proof=0)
    assert (4, 1, "c5") in listed(found)
    mistake = next(each for each in found.mistakes if each.number == 4)
    assert not mistake.is_proved
    assert mistake.better.move in ("b6", "e6")
    assert 0.05 < mistake.cost.low < mistake.cost.value < mistake.cost.high
    assert "An estimate" in str(found)


def test_choices_that_do_not_matter_are_never_mistakes():
    for seed in range(8):
        game = game_after(bk.Game(Dice(3), seed=seed), "0 0")
        assert bk.review(game, games=32, nodes=1, seed=seed).mistakes == ()


def test_an_unlucky_guess_is_no_mistake():
    found = bk.review(game_after(bk.Game(Hands()), "paper rock"), games=64, nodes=2)
    assert all(mistake.player == 0 for mistake in found.mistakes)


def test_a_move_is_judged_alike_whatever_the_other_holds():
    """To fold the king is always wrong, and to fold the jack never."""
    verdicts = {}
    for seed in range(30):
        game = game_after(bk.Game(Kuhn(), seed=seed), "bet pass")
        if game.state[0] not in verdicts:
            own = [each for each in bk.review(game, games=32, nodes=2).mistakes if each.player == 1]
            verdicts[game.state[0]] = own
    assert len(verdicts) == 6
    assert verdicts[0, 2] == verdicts[1, 2] != []
    assert verdicts[0, 2][0].cost == (3, 3, 3)
    assert verdicts[0, 1] == verdicts[2, 1]
    assert verdicts[1, 0] == verdicts[2, 0] == []


def test_a_team_game_goes_by_payoffs():
    found = bk.review(game_after(bk.Game(Harvest(3, 3)), "2 2 2 2 0 2"), games=16)
    assert listed(found) == [(5, 1, "0")]
    assert (found.mistakes[0].better.move, found.mistakes[0].cost.value) == ("2", 200)


def test_a_puzzle_is_judged_by_proof():
    puzzle = bk.Game("match3(position=AABA/CDCD/DCDC,refill=off,collect=A:3,moves=1)")
    wrong = next(move for move in puzzle.legal_moves if move != bk.solve(puzzle).move)
    puzzle.play(wrong)
    (mistake,) = bk.review(puzzle).mistakes
    assert (mistake.better.proved, mistake.played.proved) == ("win", "loss")


def test_the_answer_repeats_on_any_threads_and_leaves_the_game_alone():
    game = example("pig", seed=3)
    game.play_moves("roll roll roll")
    game.resign()
    save = game.dumps()
    assert bk.review(game, games=16, threads=1) == bk.review(game, games=16, threads=3)
    assert game.dumps() == save


def test_a_game_without_moves_or_seen_by_one_player_is_refused():
    with pytest.raises(bk.Error, match="no move has been played"):
        bk.review(bk.Game("gomoku"))
    with pytest.raises(bk.Error, match="a seen game"):
        bk.review(game_after(bk.Game(Kuhn()), "bet").seen_by(1))


def test_the_command_opens_a_save_of_rules_in_python(tmp_path, monkeypatch, capsys):
    monkeypatch.syspath_prepend(tmp_path)  # the command adds to the path, which this restores
    game_after(bk.Game(Nim()), "0 0 0 0").save(tmp_path / "nim.txt")
    rules = f"{ROOT}/tests/python/own_games.py:Nim"
    assert main(["review", str(tmp_path / "nim.txt"), "--rules", rules, "--json"]) == 0
    first = json.loads(capsys.readouterr().out)["mistakes"][0]
    assert (first["number"], first["better"]["move"], first["is_proved"]) == (3, "2", True)
