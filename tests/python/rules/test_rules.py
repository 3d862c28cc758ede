"""Games of your own get all that the built-in games have."""

import copy
import gc
import pickle
import threading
import weakref
from collections import namedtuple
from concurrent.futures import ProcessPoolExecutor
from xml.etree import ElementTree

import pytest
from own_games import Nim, Noughts, Race, Slide, changed
from support import ROOT, game_after

import boardkit as bk

GAMES = ROOT / "build/release/games"


def test_nim_is_solved_counted_played_and_simulated():
    game = bk.Game(Nim())
    assert bk.solve(game)[:2] == (bk.Outcome.FIRST_WINS, 0)
    assert bk.perft(game, 5) == 3**5
    assert bk.Bot("hard", nodes=200_000).choose(game_after(Nim(), "2 2 2 2")) == 0
    assert sum(bk.simulate(game, "random", games=100).outcomes.values()) == 100
    assert (game.state, game.kind, str(game)) == ((21, 0), "demo.nim", "Player 0 to move")
    assert repr(game) == "<Game demo.nim: Player 0 to move>"


def test_a_board_game_agrees_with_the_built_in_one():
    assert bk.perft(Noughts(), 5) == bk.perft("tictactoe", 5)
    assert bk.solve(Noughts()).outcome is bk.Outcome.DRAW
    graph = bk.Graph(Noughts())
    assert len(graph) == 5478
    assert graph.game(1).state == bytes([1, *[0] * 8])


@pytest.mark.parametrize("rules", [Nim(), Noughts(), Race(), Race(1), Race(8), Slide()])
def test_every_game_passes_its_test_and_every_bot_plays_it(rules):
    bk.Game(rules).test_rules(games=5)
    for bot in ["random", "easy", "medium", "mcts(nodes=20)"]:
        game = bk.play(rules, bot)
        assert game.is_over
        for other in [bk.Game.loads(game.dumps(), rules), pickle.loads(pickle.dumps(game))]:
            assert (other, other.state) == (game, game.state)
        assert copy.deepcopy(game).rules is rules
        game.seek(0)
        assert game.state == rules.start()


@pytest.mark.parametrize(
    "state", [(), b"", b"\0\0", (-1, 2**31, -(2**200)), ((), ((1,), 2), b"ab"), tuple(range(5000))]
)
def test_a_state_comes_back_as_it_was(state):
    rules = changed(Nim, start=lambda _: state, outcome=lambda *_: bk.Outcome.DRAW)
    assert bk.Game(rules).state == state


def test_equal_states_are_one_position():
    shared = (1, 2**70)
    endings = [
        (0, 1, shared, shared),
        (False, True, (1, 2**70), (bk.Outcome.FIRST_WINS, int("1" + "0" * 70, 2))),
        namedtuple("State", "a b c d")(0, 1, shared, (True, 2**70)),
    ]
    assert len(bk.Graph(changed(Nim, apply=lambda _, state, move: endings[move]))) == 2


def test_a_state_that_outgrows_its_room_names_the_attribute():
    def grow(_, state, move):
        return (*state, *range(300))

    with pytest.raises(bk.RulesError, match=r"Nim.apply\(\) .* 1,515 bytes.*raise state_size"):
        bk.Game(changed(Nim, apply=grow)).play(0)
    assert len(game_after(changed(Nim, apply=grow, state_size=1515), "0").state) == 302


def test_the_optional_methods_show():
    game = bk.Game(Noughts())
    game.play("spot 4")
    assert str(game).splitlines()[2:] == [
        "2 . < .",
        "3 . . .",
        "Player 1 to move, scores -1 0. <8 free>",
    ]
    assert (game.history[0].text, game.description) == ("spot 4", "<8 free>")
    assert [event.kind.name for event in game.events] == ["PLACE", "SCORE"]
    for refused in (game.play, game.check_move):
        for move in (4, "spot 4"):
            with pytest.raises(bk.IllegalMove, match=r"^spot 4: somebody is there$") as caught:
                refused(move)
            assert caught.value.status is bk.Status.ILLEGAL


def test_pictures_keep_the_words_of_a_game_as_text():
    def texts(game):
        return [node.text for node in ElementTree.fromstring(game.svg()).iterfind(".//{*}text")]

    assert texts(game_after(Noughts(), "a1 b1"))[-2:] == ["<", "&"]
    boardless = bk.Game(changed(Nim, describe=lambda *_: "<b>&\x1b"))
    assert texts(boardless)[0].startswith("Player 0 to move. <b>&")
    assert "\x1b" not in str(boardless)


def test_a_piece_moves_and_dice_are_thrown():
    (moved, _) = game_after(Slide(), "a1-c1").events
    assert (moved.kind, moved.source, moved.cell) == (bk.EventKind.MOVE, 0, 2)
    throws = set()
    for seed in range(20):
        game = game_after(bk.Game(Race(), seed=seed), "throw")
        assert game.events[0].kind is bk.EventKind.DICE
        assert game.events[0].value == game.state[0][0]
        throws.add(game.events[0].value)
    assert throws == {0, 3}


def test_eight_players_can_each_win_with_negative_scores():
    report = bk.simulate(Race(8), "random", games=400)
    assert [end.winner for end, games in report.outcomes.items() if games] == list(range(8))
    assert report.rate(7).value == report.outcomes[bk.Outcome.EIGHTH_WINS] / 400
    # -19 is also the status for "not found".
    assert report.quantile("eighth_score", 0, "eighth_wins") == -19
    assert report.quantile("moves", 0, "draw") is None
    assert bk.Report.loads(report.dumps()) == report
    assert list(bk.simulate(Nim(), games=1).outcomes) == [1, 2, 3, 4]


def test_what_needs_two_players_or_no_dice_refuses():
    for call in bk.solve, bk.Graph:
        with pytest.raises(bk.WrongGameError):
            call(Race())
    with pytest.raises(bk.Error, match="two players"):
        bk.Series(Race())
    with pytest.raises(bk.WrongGameError):
        _ = bk.Game("tictactoe").state


def test_a_function_cannot_foresee_the_dice():
    def peeker(game):
        seat, before = game.player, game.state[0]
        game.play("throw")
        foreseen.append(game.state[0][seat] - before[seat])
        return "throw"

    foreseen = []
    game = bk.play(Race(2, goal=60), peeker)
    game.seek(0)
    thrown = []
    for _ in game.history:
        game.redo()
        thrown.append(game.events[0].value)
    assert 0.2 < sum(a == b for a, b in zip(foreseen, thrown)) / len(thrown) < 0.8
    assert bk.tournament(Race(2), [peeker, "random"], games=4)["peeker"].games == 4


def test_a_series_saves_and_pickles(tmp_path):
    series = bk.Series(Noughts(), ["Ada", "Bo"], target=2)
    for move in [0, 3, 1, 4, 2]:
        series.play(move)
    series.next_game()
    series.play(4)
    series.save(tmp_path / "series.txt")
    for other in [bk.Series.load(tmp_path / "series.txt", Noughts()), copy.deepcopy(series)]:
        assert (other, other.points, other.game.state[4]) == (series, (1, 0), 1)
    with pytest.raises(bk.IllegalMove, match="somebody is there"):
        series.play(4)


def test_a_save_needs_its_game_version_and_arguments():
    save = game_after(Race(goal=9), "walk").dumps()
    assert "players = 3\ngoal = 9\n" in save
    assert bk.Game.loads(save, rules=Race(3, 9)).cursor == 1
    newer = Race(goal=9)
    newer.version = 2
    for rules, cause in [
        (None, "demo.race"),
        (Nim(), "demo.race"),
        (newer, "version 1"),
        (Race(), r"Race\(\) with goal=9, not 6"),
    ]:
        with pytest.raises(bk.SetupError, match=cause):
            bk.Game.loads(save, rules)
    assert bk.Game.loads(bk.Game("tictactoe").dumps(), Nim()).rules is None


@pytest.mark.parametrize(
    "keep",
    [
        lambda game: game.copy(7).dumps,
        lambda game: bk.Graph(game).game(1).dumps,
        lambda game: bk.Series(game.rules).game.dumps,
        lambda game: (bot := bk.Bot("medium"), bot.start(game))[0].think,
    ],
)
def test_the_rules_live_as_long_as_what_was_made_from_them(keep):
    rules = Nim()
    alive, call = weakref.ref(rules), keep(bk.Game(rules))
    del rules
    gc.collect()
    assert alive() is not None
    call()
    del call
    gc.collect()
    assert alive() is None


def test_searches_keep_to_the_callers_thread():
    seen = set()

    class Watched(Nim):
        def apply(self, state, move):
            seen.add(threading.get_ident())
            return super().apply(state, move)

    bk.Bot("mcts", nodes=300, threads=4).choose(bk.Game(Watched()))
    assert seen == {threading.get_ident()}
    assert bk.solve("connect4(rows=4,cols=5)", threads=2).outcome is bk.Outcome.DRAW


def test_threads_and_processes_give_the_same_report():
    with ProcessPoolExecutor(1) as pool:
        for rules in (Race(), bk.CompiledRules(GAMES / "pig.so")):
            report = bk.simulate(rules, games=40, threads=1)
            assert bk.simulate(rules, games=40, threads=3) == report
            assert bk.simulate(rules, games=40, executor=pool) == report


def test_a_game_in_c_takes_keys_and_pickles(monkeypatch, tmp_path):
    monkeypatch.chdir(GAMES)
    rules = bk.CompiledRules("hex.so")
    monkeypatch.chdir(tmp_path)
    game = bk.Game(rules, size=3)
    assert (rules.name, bk.perft(game, 6)) == ("example.hex", 54720)
    game.play("b2")
    game.save("hex.txt")
    assert bk.Game.load("hex.txt", rules) == pickle.loads(pickle.dumps(game)) == game
    assert isinstance(game.state, bytes)
    assert bk.Series(rules, size=4).game.rows == 4
    with pytest.raises(bk.IllegalMove, match="nothing to hold"):
        bk.Game(bk.CompiledRules(GAMES / "pig.so")).play("hold")


def test_a_file_that_has_no_such_game_is_refused(tmp_path):
    (tmp_path / "text.so").write_text("no library")
    for arguments, cause in [
        ([tmp_path / "text.so"], "cannot be loaded"),
        ([GAMES.parent / "libboardkit.so"], "does not define bk_exported_rules"),
        ([GAMES / "hex.so", "example.go"], "no 'example.go', only: example.hex"),
    ]:
        with pytest.raises(bk.SetupError, match=cause):
            bk.CompiledRules(*arguments)
    with pytest.raises(FileNotFoundError):
        bk.CompiledRules(tmp_path / "missing.so")
