"""Many games between bots: on this machine's cores, or on any executor.

Game i depends only on the seed and i, and reports merge exactly. So however a run is cut into
parts, and wherever they are played, the report is the same.
"""

from __future__ import annotations

import os
import sys
import time
import warnings
from collections.abc import Generator, Sequence
from contextlib import closing
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from .._errors import ArgumentError, StateError
from .._io.progress import Progress, listener, nobody
from .._io.wording import counted
from .._native.arguments import INT64_MAX, UINT64_MAX, integer, option_text
from .._native.calls import explained
from .._native.ctrl_c import POLL_SECONDS
from .._native.library import lib
from .._native.status import Status
from .._play.bot import AnyBot, bot_setup, weights_of
from .._play.game import AnyGame, Game, long_call, private_copy
from .report import Report

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

# Short enough for a lively bar, and for an executor to run dry soon after Ctrl-C.
_PART_SECONDS = 0.1
_LEAST_PARTS = 64
_FIRST_PENDING, _MOST_PENDING = 16, 1024
_GAMES_LIMIT = min(10**13, sys.maxsize)
THREAD_LIMIT = 1024


class Cluster(Protocol):
    """Such as a Dask ``Client``."""

    def get_executor(self) -> Any:
        """A ``concurrent.futures.Executor``."""


class _Job(NamedTuple):
    game: Game
    first: bytes | None
    second: bytes | None
    weights: dict[int, bytes]
    seed: int
    threads: int
    keep_seed: bool | None
    details: bool
    booster: str | None
    booster_after: int | None
    # Dask names a task by its arguments. Two runs that shared tasks would be cancelled together.
    token: str = ""


def _play(job: _Job, part: range) -> tuple[Report, float]:
    """The report of some games, and the seconds that they took."""
    # Threads would only fight over the interpreter, and an exception must be raised on this one.
    threads = 1 if job.game._calls_back else job.threads
    keys = option_text(
        games=len(part),
        offset=part.start,
        seed=job.seed,
        threads=threads,
        keep_seed=job.keep_seed,
        details=job.details,
        booster=job.booster,
        booster_after=job.booster_after,
        trained=" ".join(map(str, job.weights)) or None,
    )
    weights = b"".join(job.weights.values())
    call = lib.bk_simulate_with_weights if weights else lib.bk_simulate
    arguments = (weights, len(weights), keys) if weights else (keys,)
    started = time.perf_counter()
    handle = explained(long_call, job.game, call, job.first, job.second, *arguments)
    return Report._wrap(handle), time.perf_counter() - started


def _paced(games: int, seconds: float) -> int:
    """The size of the next part, given how long the last one took."""
    return max(1, int(games * min(64, _PART_SECONDS / max(seconds, 1e-9))))


def _play_here(job: _Job, games: range) -> Generator[Report, None, None]:
    size = job.threads
    while games:
        report, seconds = _play(job, games[:size])
        games = games[size:]
        # Several games for each thread, or all would wait for the longest game of every part.
        size = max(4 * job.threads, _paced(size, seconds))
        yield report


def _executor_of(runner: Any) -> Executor:
    if hasattr(runner, "get_executor"):
        if getattr(runner, "asynchronous", False):
            raise TypeError("simulate() waits for its games, so the client cannot be asynchronous")
        runner = runner.get_executor()
    if not hasattr(runner, "submit"):
        kind = type(runner).__name__
        raise TypeError(f"expected a concurrent.futures.Executor or a Dask Client, not {kind}")
    executor: Executor = runner
    return executor


def _play_on(executor: Executor, job: _Job, games: range) -> Generator[Report, None, None]:
    pending: dict[Future[tuple[Report, float]], range] = {}
    try:
        yield from _share_out(executor, job, games, pending)
    finally:
        for future in pending:
            future.cancel()


def _share_out(
    executor: Executor, job: _Job, games: range, pending: dict[Future[tuple[Report, float]], range]
) -> Generator[Report, None, None]:
    from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, wait

    job = job._replace(token=os.urandom(16).hex())
    size, largest, room = 1, max(1, len(games) // _LEAST_PARTS), _FIRST_PENDING
    try:
        while games or pending:
            while games and len(pending) < room:
                pending[executor.submit(_play, job, games[:size])] = games[:size]
                games = games[size:]
            done = wait(pending, POLL_SECONDS, FIRST_COMPLETED).done
            # wait() never reports a task that a pool has cancelled as it shut down.
            if any(future.cancelled() for future in done or pending):
                cause = "the executor cancelled some of the games, as it does when it is shut down"
                raise StateError(cause, Status.INTERRUPTED)
            for future in done:
                report, seconds = future.result()
                size = min(largest, _paced(len(pending.pop(future)), seconds))
                room = min(room + 1, _MOST_PENDING)
                yield report
    except BrokenExecutor as error:
        # A cluster replaces a dead worker by itself, but a process pool gives up for good.
        warnings.warn(
            f"the executor broke, so the remaining games are played here: {error}",
            RuntimeWarning,
            stacklevel=4,
        )
        for part in [*pending.values(), games]:
            yield from _play_here(job._replace(threads=cores()), part)


def cores() -> int:
    """How many threads can run side by side."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, THREAD_LIMIT)


def seated(game: Game, first: Any, second: Any, others: Sequence[Any]) -> list[Any]:
    """The first player, and one for each other seat or else one for them all."""
    if isinstance(first, (list, tuple)) and second is None:
        players = list(first)
    else:
        players = [first, *([] if second is None else [second]), *others]
    if len(players) == 1:
        return players * min(game.players, 2)
    if len(players) not in (2, game.players):
        raise ArgumentError(f"{game.kind} has {counted(game.players, 'seat')}, not {len(players)}")
    return players


def simulate(
    game: AnyGame,
    first: AnyBot | Sequence[AnyBot] = "random",
    second: AnyBot | None = None,
    *others: AnyBot,
    games: int = 1000,
    seed: int = 1,
    offset: int = 0,
    keep_seed: bool | None = None,
    details: bool = False,
    booster: str | None = None,
    booster_after: int | None = None,
    threads: int | None = None,
    executor: Executor | Cluster | None = None,
    progress: Progress = None,
) -> Report:
    """Plays many games between bots, from the current position.

    Give a bot for each seat, one by one or in a list. Or else ``second`` plays for all but the
    first player, and defaults to ``first``.

    ``offset`` is the
    number of the first game. If the setup gave a ``seed``, every game has the deal and the refills
    of ``game``, and only the bots' choices vary; ``keep_seed`` turns that on or off. With
    ``details``, the same match-3 games are played more slowly, and :attr:`Report.details` tells why
    they were lost. ``booster`` is an entry of the history, such as ``weights A:3`` or ``hit c3``.
    Each game gets it once, after ``booster_after`` moves, or else at the start.

    ``executor`` is a ``concurrent.futures.Executor`` or a Dask ``Client``. If a pool of processes
    breaks, this warns and plays the remaining games here.
    ``threads`` defaults to every core, or to 1 for each task of an ``executor``; neither changes
    the report. Rules in Python use one thread whatever it says, so give them a pool of processes.
    ``progress`` is True or False for a bar, which by default shows on a terminal, or a function of
    the games done and the total.
    """
    start = private_copy(game)
    bots = seated(start, first, second, others)
    setups = [bot_setup(bot, passes_weights=True) for bot in bots]
    if threads is None:
        threads = cores() if executor is None else 1
    job = _Job(
        start,
        setups[0],
        b";".join(setup or b"" for setup in setups[1:]) if setups[1:] else None,
        weights_of(bots),
        integer(seed, "the seed", 0, UINT64_MAX),
        integer(threads, "threads", 1, THREAD_LIMIT),
        None if keep_seed is None else bool(keep_seed),
        bool(details),
        booster,
        None if booster_after is None else integer(booster_after, "booster_after", 0),
    )
    games = integer(games, "games", 1, _GAMES_LIMIT)
    offset = integer(offset, "the offset", 0, INT64_MAX - 2 * _GAMES_LIMIT)
    numbers = range(offset, offset + games)
    with listener(progress) as tell:
        if executor is None and tell is nobody:
            return _play(job, numbers)[0]
        if executor is None:
            parts = _play_here(job, numbers)
        else:
            parts = _play_on(_executor_of(executor), job, numbers)
        with closing(parts):
            total = next(parts)
            tell(total.games, games)
            for part in parts:
                total._absorb(part)
                tell(total.games, games)
            return total
