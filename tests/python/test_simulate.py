import io
import multiprocessing
import os
import pickle
import signal
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from support import LEVEL, game_after

import boardkit as bk
from boardkit import _progress

RUN = {"games": 4000, "seed": 9}


@pytest.fixture(scope="module")
def level():
    return bk.Game.loads(LEVEL)


@pytest.fixture(scope="module")
def expected(level):
    return bk.simulate(level, "greedy", threads=1, **RUN)


def test_the_odds_of_random_tictactoe():
    report = bk.simulate("tictactoe", games=100_000)
    assert report.win_rate == pytest.approx(737 / 1260, abs=0.006)
    assert report.rate(1).value == pytest.approx(121 / 420, abs=0.006)
    assert report.interval[0] < report.win_rate < report.interval[1]
    assert sum(report.outcomes.values()) == report.games == 100_000
    assert list(report.histogram("moves", "first_wins")) == [5, 7, 9]
    assert report.mean("moves") == pytest.approx(report.moves / report.games)
    assert report.quantile(bk.Measure.MOVES, 0, bk.Outcome.SECOND_WINS) == 6
    assert (report.mean("moves", "lost"), report.quantile("moves", 0.5, "lost")) == (None, None)
    assert report.rate(within=5).value == report.histogram("moves")[5] / 100_000
    assert str(report).startswith("100,000 games, win rate 58.")
    with pytest.raises(bk.ArgumentError, match="stars"):
        report.mean("length")


def test_reports_merge_save_and_pickle(level, expected, tmp_path):
    head = bk.simulate(level, "greedy", games=1000, seed=9)
    tail = bk.simulate(level, bk.Bot("greedy"), games=3000, seed=9, offset=1000)
    assert head + tail == expected != head
    assert ((head + head).games, head.games) == (2000, 1000)
    expected.save(tmp_path / "report.txt")
    assert (
        bk.Report.load(tmp_path / "report.txt") == pickle.loads(pickle.dumps(expected)) == expected
    )


def test_progress_changes_nothing(level, expected):
    calls = []
    assert (
        bk.simulate(level, "greedy", progress=lambda *call: calls.append(call), **RUN) == expected
    )
    assert len(calls) > 1
    assert calls == sorted(calls)
    assert calls[-1] == (4000, 4000)


@pytest.mark.parametrize("is_terminal", [True, False])
def test_a_bar_shows_only_on_a_terminal(monkeypatch, is_terminal):
    stream = io.StringIO()
    stream.isatty = lambda: is_terminal
    monkeypatch.setattr(sys, "stderr", stream)
    monkeypatch.setattr(_progress, "_REDRAW_SECONDS", 0)
    bk.simulate("tictactoe")
    assert ("1,000/1,000 games" in stream.getvalue()) == is_terminal
    assert stream.getvalue().endswith(" \r") == is_terminal


def test_a_function_is_sent_to_the_tournament():
    with pytest.raises(TypeError, match="tournament"):
        bk.simulate("tictactoe", lambda game: 0)


def test_a_fault_comes_back_from_an_executor():
    with ThreadPoolExecutor(2) as pool, pytest.raises(bk.SetupError, match="gredy"):
        bk.simulate("match3", "gredy", executor=pool)


def process_pool():
    return ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))


def test_a_process_pool_gives_the_same_report(level, expected):
    started = level.copy(seed=3)
    started.play(started.legal_moves[0])
    with process_pool() as pool:
        assert bk.simulate(level, "greedy", executor=pool, **RUN) == expected
        for game in (started, game_after("taiji", "e5-e6")):
            assert bk.simulate(game, executor=pool) == bk.simulate(game)


def killer(process_id):
    """A listener that kills a worker when a quarter of the games are done."""

    def listen(done, total):
        if listen.killed_at is None and done > total / 4:
            listen.killed_at = done
            os.kill(process_id, signal.SIGKILL)

    listen.killed_at = None
    return listen


def test_a_process_pool_with_a_worker_killed_midway(level):
    # Long enough that the pool cannot finish before it notices.
    run = {"games": 30_000, "seed": 2}
    with process_pool() as pool, pytest.warns(RuntimeWarning, match="executor broke"):
        listener = killer(pool.submit(os.getpid).result())
        report = bk.simulate(level, "greedy", executor=pool, progress=listener, **run)
    assert report == bk.simulate(level, "greedy", **run)


def test_a_dask_cluster_with_a_worker_killed_midway(level, expected):
    from dask.distributed import Client, LocalCluster

    cluster = LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None)
    with cluster, Client(cluster) as client:
        executor = client.get_executor()
        assert bk.simulate(level, "greedy", executor=executor, **RUN) == expected
        listener = killer(min(client.run(os.getpid).values()))
        run = {"games": 30_000, "seed": 2}
        report = bk.simulate(level, "greedy", executor=executor, progress=listener, **run)
    assert listener.killed_at < 30_000
    assert report == bk.simulate(level, "greedy", **run)
