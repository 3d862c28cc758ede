"""A Gymnasium environment for match-3."""

from __future__ import annotations

import operator
from contextlib import suppress
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .._arguments import INT32_MAX, UINT64_MAX, integer
from .._contents import Special
from .._errors import IllegalMove, StateError, Status
from .._game import AnyGame, Game
from .._values import HOLE, GoalKind, Outcome
from ._common import RENDER_MODES, Observation, Reader, choice, render, starting_game
from ._planes import COLORS

REWARDS = ["points", "win"]

_MOST_LAYERS = 5
_LARGEST_BASIC_CONTENTS = COLORS + 16 * Special.BOMB + 256 * _MOST_LAYERS + 4096 * 2
# Moss grows, and drops bring crates and nuts. These are the most of each that one cell can gain.
_GAINS = {GoalKind.MOSS: 1, GoalKind.CRATE: _MOST_LAYERS, GoalKind.NUT: 1}


def _largest_contents(game: Game) -> int:
    # Only a level that uses more than ice, jelly and three special pieces lists points for a layer.
    return INT32_MAX if "layer:" in game.settings["points"] else _LARGEST_BASIC_CONTENTS


def _most_left(game: Game) -> list[int]:
    """What is left of a goal can rise only if it is to clear something that the board can gain."""
    cleared, cells = game.settings["clear"].split(), game.rows * game.cols
    return [
        goal.target + cells * _GAINS.get(goal.kind, 0) * (goal.kind.name.lower() in cleared)
        for goal in game.goals
    ]


def observation_space(game: Game) -> spaces.Space[Any]:
    """What an agent sees of one game. A level with no goals has no ``goals``."""
    parts: dict[str, spaces.Space[Any]] = {
        "cells": spaces.Box(HOLE, _largest_contents(game), (game.rows, game.cols), np.int32),
        "action_mask": spaces.Box(0, 1, (game.move_space,), np.int8),
        "moves_left": spaces.Box(0, game.moves_left, (1,), np.int32),
    }
    if game.goals:
        most = np.array(_most_left(game), np.int64)
        parts["goals"] = spaces.Box(np.zeros_like(most), most, dtype=np.int64)
    return spaces.Dict(parts)


class Match3Env(gymnasium.Env[Observation, int]):
    """A match-3 level, from a setup or a game. Each episode has a new deal and new refills.

    An observation holds ``cells``, ``action_mask``, ``moves_left``, and what is left of each of the
    ``goals``. The ``reward`` is the ``points`` of a move, or 1 for a ``win``. An illegal action
    changes nothing, earns 0 and sets ``info["illegal"]``.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 4}  # noqa: RUF012 - as in the base

    def __init__(
        self, game: AnyGame = "match3", *, reward: str = "points", render_mode: str | None = None
    ) -> None:
        self._start = start = starting_game(game, players=1)
        self._reader = Reader(start.copy())
        self._reward = choice(reward, "reward", REWARDS)
        self._has_goals = bool(start.goals)
        self._score = start.scores[0]
        self.render_mode = choice(render_mode, "render_mode", [None, *RENDER_MODES])
        self.action_space = spaces.Discrete(start.move_space)  # type: ignore[assignment]
        self.observation_space = observation_space(start)

    @property
    def game(self) -> Game:
        """The game of this episode, to read and to show to bots."""
        return self._reader.game

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that masking agents look for."""
        return self._reader.mask().view(np.bool_)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts an episode. With a seed, it is the game of ``game.copy(seed)``."""
        if seed is not None:
            seed = integer(seed, "the seed", 0, UINT64_MAX)
        super().reset(seed=seed)
        if seed is None:
            seed = int(self.np_random.integers(2**63))
        game = self._deal(seed)
        self._reader.game, self._score = game, game.scores[0]
        return self._observe(illegal=False)

    def _deal(self, seed: int) -> Game:
        with suppress(StateError):
            game = self._start.copy(seed)
            if not game.is_over:
                return game
        # This seed finds no deal with a move in it, so it decides only the refills.
        game = self._start.copy()
        game.play(f"seed {seed}")
        return game

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Plays the swap or the tap with this move number."""
        game, illegal, reward = self._reader.game, False, 0.0
        try:
            game.play(operator.index(action))
        except IllegalMove as error:
            if error.status is Status.GAME_OVER:
                raise StateError("the episode has ended: call reset()", error.status) from None
            illegal = True
        if self._reward == "win":
            reward = float(game.outcome is Outcome.FIRST_WINS)
        else:
            score = game.scores[0]
            reward, self._score = float(score - self._score), score
        observation, info = self._observe(illegal)
        return observation, reward, game.is_over, False, info

    def _observe(self, illegal: bool) -> tuple[Observation, dict[str, Any]]:
        reader, game = self._reader, self._reader.game
        observation: Observation = {
            "cells": reader.cells().copy(),
            "action_mask": reader.mask(),
            "moves_left": np.array([game.moves_left], np.int32),
        }
        if self._has_goals:
            left = [goal.target - goal.progress for goal in game.goals]
            observation["goals"] = np.array(left, np.int64)
        if self.render_mode == "human":
            self.render()
        return observation, {"illegal": illegal, "won": game.outcome is Outcome.FIRST_WINS}

    def render(self) -> Any:
        """The board as text: returned for ``ansi``, printed for ``human``."""
        return render(self.game, self.render_mode)
