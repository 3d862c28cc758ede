"""Training, and bots with weights."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
from own_games import Nim
from support import ROOT

import boardkit as bk

GOLDEN = ROOT / "tests/golden/weights-1"
FOUR = "connect4(rows=4,cols=5)"
GLANCE = "alphabeta(depth=1,knowledge=off)"


@pytest.fixture(scope="module")
def weights():
    return bk.Weights.load(GOLDEN / "four.weights")


def test_training_reports_its_match_and_its_progress():
    told = []
    weights = bk.train("tictactoe", positions=3000, progress=lambda *both: told.append(both))
    assert weights.verdict is bk.TrainingVerdict.UNCLEAR
    assert weights.share.low <= 0.5 <= weights.share.high
    assert "too few games to tell" in weights.summary
    assert told[-1] == (100, 100)
    assert weights == bk.train("tictactoe", positions=3000, threads=1)


def test_rules_in_python_are_learned():
    game = bk.Game(Nim())
    bot = bk.Bot("alphabeta", depth=1, weights=bk.train(game, positions=8000, threads=4))
    for sticks, best in ((7, 2), (6, 1), (5, 0)):
        position = game.copy()
        for _ in range(21 - sticks):
            position.play(0)
        assert bot.choose(position) == best


def test_it_keeps_its_best_in_a_file_and_goes_on_from_there(tmp_path):
    path = tmp_path / "noughts.weights"
    first = bk.train("tictactoe", positions=1000, path=path)
    assert bk.Weights.load(path) == first
    second = bk.train("tictactoe", positions=1000, path=path)
    assert bk.Weights.load(path) == second != first
    assert second == bk.train("tictactoe", positions=1000, weights=first)
    with pytest.raises(bk.WrongGameError, match="these weights are for"):
        bk.train("gomoku", path=path)
    assert bk.Weights.load(path) == second


def test_a_file_with_anything_else_in_it_is_left_alone(weights, tmp_path):
    path = tmp_path / "precious"
    other = bk.train(FOUR, positions=100).data
    for contents, error in ((b"my notes", bk.SetupError), (other, FileExistsError)):
        path.write_bytes(contents)
        with pytest.raises(error, match="precious"):
            bk.train(FOUR, positions=100, weights=weights, path=path)
        assert path.read_bytes() == contents


def test_ctrl_c_gives_the_best_so_far(weights):
    def interrupt(*_counts):
        raise KeyboardInterrupt

    stopped = bk.train(FOUR, 3600, weights=weights, progress=interrupt)
    assert stopped == weights
    assert stopped.verdict is None
    assert "stopped" in stopped.summary


def test_bad_weights_are_refused_with_the_cause(weights, tmp_path):
    (tmp_path / "short").write_bytes(weights.data[:-1])
    with pytest.raises(bk.SetupError, match="short: the weights are cut short"):
        bk.Bot("hard", weights=tmp_path / "short")
    with pytest.raises(bk.SetupError, match="not a file of weights"):
        bk.Bot("hard", weights=b"game = gomoku")
    with pytest.raises(bk.SetupError, match="only a bot that searches"):
        bk.Bot("easy", weights=weights)
    with pytest.raises(TypeError, match=r"Weights\.load"):
        bk.Weights("four.weights")
    with pytest.raises(bk.SetupError, match="a setup cannot name weights"):
        bk.Bot("hard(weights=four.weights)")
    with pytest.raises(TypeError, match="expected Weights"):
        bk.Bot("hard", weights=3)
    bot = bk.Bot("hard", weights=weights)
    with pytest.raises(bk.WrongGameError, match=r"for mnk\(rows=4,cols=5.*not for mnk\(rows=6"):
        bot.choose(bk.Game("connect4"))
    with pytest.raises(bk.WrongGameError, match="these weights are for"):
        bk.simulate("connect4", "random", bot)
    with pytest.raises(bk.ArgumentError, match="take a bot with weights"):
        bk.Graph(FOUR, bot)
    with pytest.raises(bk.WrongGameError, match="match-3"):
        bk.train("match3")


def test_a_simulation_seats_the_weights_and_survives_pickling(weights):
    bot = pickle.loads(pickle.dumps(bk.Bot(GLANCE, weights=weights)))
    assert bot.weights == weights
    report = bk.simulate(FOUR, GLANCE, bot, games=100)
    assert report.outcomes[bk.Outcome.SECOND_WINS] > 60
    with ThreadPoolExecutor(2) as pool:
        assert bk.simulate(FOUR, GLANCE, bot, games=100, executor=pool) == report


@pytest.mark.parametrize("opening_moves", [0, 2])
def test_a_tournament_keeps_the_weights(weights, opening_moves):
    players = [GLANCE, bk.Bot(GLANCE, weights=weights)]
    winner = bk.tournament(FOUR, players, games=40, opening_moves=opening_moves).rows[0]
    assert winner.name == f"trained {GLANCE}"
    assert winner.score.low > 0.5
