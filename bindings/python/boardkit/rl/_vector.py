"""A Gymnasium vector environment that steps every match-3 game in one C call."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any, Callable, TypeVar

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .._arguments import INT32_MAX, UINT64_MAX, integer
from .._aside import aside
from .._callbacks import watched
from .._errors import ArgumentError, ClosedError, StateError, Status, WrongGameError
from .._game import AnyGame, Game
from .._handles import BatchResultRecord
from .._library import lib
from .._resource import Resource, create
from .._values import Outcome
from ._common import Observation, choice, starting_game
from ._match3 import REWARDS, observation_space

T = TypeVar("T")

RESULT = np.dtype(BatchResultRecord)
_COUNT_LIMIT = 1 << 20
# A call on more cells than this can take long enough to need Ctrl-C.
_QUICK_CELLS = 1 << 18


class _Batch(Resource):
    """Keeps the sizes with the handle, so that the buffers always fit."""

    def __init__(self, start: Game, seeds: list[int]) -> None:
        self._count, self._shape = len(seeds), (start.rows, start.cols)
        self._is_match3 = start.rules is None
        self._move_space, self._goals = start.move_space, len(start.goals) if self._is_match3 else 0
        self._keep(start._catalog)
        array = np.array(seeds, np.uint64)
        make = partial(create, lib.bk_batch_new, start._handle, array.ctypes, len(array))
        self._adopt(watched(self._lock, make) if self._calls_back else self._run(make))

    def _run(self, call: Callable[[], T]) -> T:
        is_quick = self._count * self._shape[0] * self._shape[1] <= _QUICK_CELLS
        return call() if is_quick or self._calls_back else aside(call)

    def step(self, actions: NDArray[np.int32] | None) -> tuple[Observation, NDArray[Any]]:
        """New arrays each time, since agents keep the old ones."""
        count = self._count
        moves = None if actions is None else actions.ctypes
        cells = np.empty((count, *self._shape), np.int32)
        masks = np.empty((count, self._move_space), np.int8)
        goals = np.empty((count, self._goals), np.int64)
        results = np.empty(count, RESULT)
        outputs = cells.ctypes, masks.ctypes, goals.ctypes, results.ctypes
        self._run(lambda: self._call(lib.bk_batch_step, moves, count, *outputs, RESULT.itemsize))
        observation: Observation = {"cells": cells, "action_mask": masks}
        if self._is_match3:
            observation["moves_left"] = results["moves_left"].reshape(count, 1).copy()
        if self._goals:
            observation["goals"] = goals
        return observation, results


def _moves(actions: ArrayLike, count: int) -> NDArray[np.int32]:
    given = np.asarray(actions)
    if given.dtype.kind not in "iu":
        raise TypeError(f"actions must be integers, not {given.dtype}")
    if given.shape != (count,):
        raise ArgumentError(f"actions must have the shape ({count},), not {given.shape}")
    moves = given.astype(np.int32)
    # A number that does not fit is illegal, and must not wrap round to a legal one.
    moves[moves != given] = INT32_MAX
    return moves


class Match3VectorEnv(VectorEnv[Observation, Any, Any]):
    """``num_envs`` games of one level, each as in :class:`Match3Env`.

    A game that has ended ignores its next action and starts again. A game of your own needs a
    board. If its rules fail in a step, some games have moved and some not, so call :meth:`reset`.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012 - as in the base
    _batch: _Batch | None = None

    def __init__(self, num_envs: int = 1, game: AnyGame = "match3", *, reward: str = "points"):
        self.num_envs = integer(num_envs, "num_envs", 1, _COUNT_LIMIT)
        self._start = starting_game(game, is_solo=True)
        if not self._start.rows:
            advice = "put Match3Env in a gymnasium.vector.SyncVectorEnv"
            cause = f"a batch shows only cells, and {self._start.kind} has no board: {advice}"
            raise WrongGameError(cause, Status.WRONG_GAME)
        self._reward = choice(reward, "reward", REWARDS)
        self.single_action_space = spaces.Discrete(self._start.move_space)
        self.single_observation_space = observation_space(self._start)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts every game. Game i takes ``seed + i``, or ``seed[i]`` from a list."""
        if self.closed:
            raise ClosedError("the environment is closed")
        if options and "reset_mask" in options:
            raise ArgumentError("games start again by themselves, so reset_mask is not supported")
        if seed is None:
            seed = [None] * self.num_envs
        elif not isinstance(seed, Sequence):
            first = integer(seed, "the seed", 0, UINT64_MAX - (self.num_envs - 1))
            super().reset(seed=first)
            seed = range(first, first + self.num_envs)
        if len(seed) != self.num_envs:
            raise ArgumentError(f"there must be {self.num_envs} seeds, not {len(seed)}")
        fresh = self.np_random.integers(2**63, size=self.num_envs).tolist()
        seeds = [
            spare if given is None else integer(given, "a seed", 0, UINT64_MAX)
            for given, spare in zip(seed, fresh)
        ]
        self._batch = batch = _Batch(self._start, seeds)
        observation, results = batch.step(None)
        return observation, _info(results)

    def step(
        self, actions: ArrayLike
    ) -> tuple[
        Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]
    ]:
        """Plays one move number in each game."""
        batch = self._batch
        if batch is None:
            if self.closed:
                raise ClosedError("the environment is closed")
            raise StateError("call reset() before step()", Status.NOT_STARTED)
        moves = _moves(actions, self.num_envs)
        try:
            observation, results = batch.step(moves)
        except BaseException:
            if self._start.rules is not None:
                self._batch = None
            raise
        info = _info(results)
        rewards = (info["won"] if self._reward == "win" else results["gain"]).astype(np.float64)
        return observation, rewards, results["outcome"] != 0, np.zeros(len(results), bool), info

    def close_extras(self, **_keys: Any) -> None:
        """Frees the games."""
        self._batch = None


def _info(results: NDArray[Any]) -> dict[str, Any]:
    # Gymnasium pairs each key with a mask of the games that have it.
    return {
        "illegal": results["status"] != 0,
        "_illegal": np.ones(len(results), bool),
        "won": results["outcome"] == Outcome.FIRST_WINS.value,
        "_won": np.ones(len(results), bool),
    }
