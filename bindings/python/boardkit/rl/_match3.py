"""A Gymnasium environment for match-3, and for solo games of your own."""

from __future__ import annotations

import operator
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .._arguments import UINT64_MAX, integer
from .._errors import IllegalMove, StateError, Status
from .._game import Game
from .._values import Outcome
from ._common import Observation, Reader, choice, deal, limit
from ._levels import AnyLevels, Levels
from ._own import state_numbers, state_space
from ._rendering import RENDER_MODES, render_game


class Match3Env(gymnasium.Env[Observation, int]):
    """A match-3 level, from a setup or a game. Each episode has a new deal and new refills.

    An observation holds ``cells``, ``action_mask``, ``moves_left``, and what is left of each of the
    ``goals``. With ``observation="planes"`` it holds ``action_mask``, which is never empty, and the
    planes of :meth:`Game.planes_into` as ``observation``. Then ``game`` may be a list of levels,
    which are padded to one size. Each episode plays one of them, and ``info["level"]`` says which.

    The ``reward`` is the ``points`` of a move; or 1 for a ``win``; or for ``progress`` the share of
    the goals that the move met, and 1 more for a win. An illegal action changes nothing, earns 0
    and sets ``info["illegal"]``. After ``max_illegal`` of them in a row, the episode is truncated.

    It also takes a solo game of your own. Then an observation holds ``action_mask``, and ``cells``
    or with no board the numbers of the ``state``.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 4}  # noqa: RUF012 - as in the base

    def __init__(
        self,
        game: AnyLevels = "match3",
        *,
        reward: str = "points",
        render_mode: str | None = None,
        observation: str = "cells",
        max_illegal: int | None = 100,
    ) -> None:
        self._levels = levels = Levels(game, observation, reward)
        self._max_illegal = limit(max_illegal, "max_illegal")
        self._readers = [Reader(level.start.copy()) for level in levels.each]
        first = levels.each[0].start
        self._is_match3 = first.rules is None
        self._state_space = None if first.rows else state_space(first)
        self.render_mode = choice(render_mode, "render_mode", [None, *RENDER_MODES])
        self.action_space = spaces.Discrete(levels.action_count)  # type: ignore[assignment]
        self.observation_space = levels.observation_space()
        self._begin(0, first.copy())

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "_levels" not in state:  # from a release that had only one level
            Match3Env.__init__(self, state.pop("_start"), reward=state.pop("_reward"))
            self._begin(0, state.pop("_reader").game)
        vars(self).update(state)

    @property
    def game(self) -> Game:
        """The game of this episode, to read and to show to bots."""
        return self._reader.game

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that masking agents look for."""
        return self._mask().view(np.bool_)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts an episode. With a seed, it is the game of ``game.copy(seed)``.

        Of a list of levels, a seed takes the one at ``seed % len(levels)``.
        """
        if seed is not None:
            seed = integer(seed, "the seed", 0, UINT64_MAX)
        super().reset(seed=seed)
        if seed is None:
            seed = int(self.np_random.integers(2**63))
        level = seed % len(self._readers)
        self._begin(level, deal(self._levels.each[level].start, seed))
        return self._observe(), self._info()

    def _begin(self, level: int, game: Game) -> None:
        self._level, self._reader, self._illegal = level, self._readers[level], 0
        self._reader.game = game
        self._score, self._share_left = game.scores[0], self._share_of_goals_left()

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Plays the move with this number, which in a list of levels is on the padded board."""
        game, levels, move = self._reader.game, self._levels, operator.index(action)
        if levels.is_mix:
            move = levels.paddings[self._level].moves(min(max(move, -1), levels.action_count))
        try:
            game.play(move)
            self._illegal = 0
        except IllegalMove:
            if game.is_over:
                raise StateError("the episode has ended: call reset()", Status.GAME_OVER) from None
            self._illegal += 1
        info, score, left = self._info(), game.scores[0], self._share_of_goals_left()
        points, progress = score - self._score, self._share_left - left
        reward = float(levels.rewards(self._level, points, progress, info["won"]))
        self._score, self._share_left = score, left
        is_stuck = self._max_illegal is not None and self._illegal >= self._max_illegal
        return self._observe(), reward, game.is_over, is_stuck, info

    def _goals_left(self) -> list[int]:
        return [goal.target - goal.progress for goal in self.game.goals] if self._is_match3 else []

    def _share_of_goals_left(self) -> float:
        if self._levels.reward != "progress":
            return 0.0
        return float(self._levels.each[self._level].goal_worths @ self._goals_left())

    def _mask(self) -> NDArray[np.int8]:
        levels, mask = self._levels, self._reader.mask()
        if levels.is_mix:
            own, mask = mask, np.zeros(levels.action_count, np.int8)
            mask[levels.paddings[self._level].actions] = own
        if levels.shows_planes and self.game.is_over:
            mask[0] = 1
        return mask

    def _info(self) -> dict[str, Any]:
        info = {"illegal": self._illegal > 0, "won": self.game.outcome is Outcome.FIRST_WINS}
        return {**info, "level": self._level} if self._levels.is_mix else info

    def _observe(self) -> Observation:
        if self.render_mode == "human":
            self.render()
        reader, levels = self._reader, self._levels
        if levels.shows_planes:
            planes = np.zeros(levels.shape, np.float32)
            planes[levels.paddings[self._level].corner if levels.is_mix else ...] = reader.planes(0)
            return {"observation": planes, "action_mask": self._mask()}
        observation: Observation
        if self._state_space is None:
            observation = {"cells": reader.cells().copy()}
        else:
            observation = {"state": state_numbers(reader.game, self._state_space)}
        observation["action_mask"] = reader.mask()
        if self._is_match3:
            observation["moves_left"] = np.array([reader.game.moves_left], np.int32)
        if levels.each[0].goal_worths.size:
            observation["goals"] = np.array(self._goals_left(), np.int64)
        return observation

    def render(self) -> Any:
        """The board: as text for ``ansi``, printed for ``human``, or as an ``rgb_array``."""
        return render_game(self.game, self.render_mode, self._levels.shape[1:])
