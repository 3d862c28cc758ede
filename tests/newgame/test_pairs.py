"""A game whose turns do not alternate, and which leaves nearly everything to the defaults."""

import subprocess
from pathlib import Path

import pytest

import boardkit as bk

HERE = Path(__file__).resolve().parent


@pytest.fixture(scope="module")
def pairs(tmp_path_factory):
    library = tmp_path_factory.mktemp("pairs") / "pairs.so"
    flags = ["-O1", "-shared", "-fPIC", f"-I{HERE.parents[1]}/include"]
    subprocess.run(["cc", *flags, HERE / "pairs.c", "-o", library], check=True)
    return bk.CompiledRules(library)


def lead_under_best_play(game):
    """1, 0 or -1 for the first player, by trying everything."""
    if game.is_over:
        return {0: 1, None: 0, 1: -1}[game.winner]
    results = []
    for move in game.legal_moves:
        game.play(move)
        results.append(lead_under_best_play(game))
        game.undo()
    return max(results) if game.player == 0 else min(results)


def after(pairs, *moves):
    game = bk.Game(pairs, size=3)
    for move in moves:
        game.play(move)
    return game


def test_it_has_history_events_and_saves(pairs):
    game = after(pairs, "a1", "a2", "b1", "c1")
    assert (game.player, game.scores, len(game.events)) == (0, (2, 0), 2)
    game.undo()
    loaded = bk.Game.loads(game.dumps(), pairs)
    loaded.redo()
    assert loaded.position == "SSS/M../..."
    with pytest.raises(ValueError, match="size"):
        bk.Game(pairs, size=9)


@pytest.mark.parametrize("moves", [("a1", "a2", "b1"), ("c1", "a2", "c3"), ("b1", "b2", "c3")])
def test_the_solver_and_the_searches_follow_turns_that_do_not_alternate(pairs, moves):
    game = after(pairs, *moves)
    value = lead_under_best_play(game)
    choices = [bk.solve(game).move]
    choices += [bk.Bot(name, nodes=50_000).choose(game) for name in ("alphabeta", "mcts", "hard")]
    for move in choices:
        assert lead_under_best_play(after(pairs, *moves, move)) == value


def test_it_can_be_counted_graphed_and_simulated(pairs):
    game = bk.Game(pairs, size=2)
    assert bk.perft(game, 4) == 24
    assert len(bk.Graph(game)) > 16
    assert bk.simulate(bk.Game(pairs), "medium", "random", games=20).win_rate > 0.7
    assert bk.simulate(game, "easy", "greedy", games=20).moves == 80


def test_a_series_and_a_notebook_take_it(pairs):
    series = bk.Series(pairs, size=2, names=("Sun", "Moon"))
    for move in ("a1", "a2", "b1", "b2"):
        series.play(move)
    assert series.points == (1, 0)
    assert series.game._repr_svg_().startswith("<svg")
