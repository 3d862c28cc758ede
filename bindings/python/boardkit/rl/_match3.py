"""A Gymnasium environment for match-3, and for solo games of your own."""

from __future__ import annotations

import operator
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
from ._common import RENDER_MODES, Observation, Reader, choice, deal, render, starting_game
from ._own import state_numbers, state_space, symbol_count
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
    mask = spaces.Box(0, 1, (game.move_space,), np.int8)
    if game.rules is not None and not game.rows:
        return spaces.Dict(action_mask=mask, state=state_space(game))
    if game.rules is not None:
        cells = spaces.Box(HOLE, symbol_count(game) - 1, (game.rows, game.cols), np.int32)
        return spaces.Dict(action_mask=mask, cells=cells)
    parts: dict[str, spaces.Space[Any]] = {
        "cells": spaces.Box(HOLE, _largest_contents(game), (game.rows, game.cols), np.int32),
        "action_mask": mask,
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

    It also takes a solo game of your own. Then an observation holds ``action_mask``, and ``cells``
    or with no board the numbers of the ``state``.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 4}  # noqa: RUF012 - as in the base
    # What an older pickle lacks.
    _is_match3 = True
    _state_space: spaces.Box | None = None

    def __init__(
        self, game: AnyGame = "match3", *, reward: str = "points", render_mode: str | None = None
    ) -> None:
        self._start = start = starting_game(game, is_solo=True)
        self._reader = Reader(start.copy())
        self._reward = choice(reward, "reward", REWARDS)
        self._is_match3 = start.rules is None
        self._has_goals = self._is_match3 and bool(start.goals)
        self._state_space = None if start.rows else state_space(start)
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
        game = deal(self._start, seed)
        self._reader.game, self._score = game, game.scores[0]
        return self._observe(illegal=False)

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Plays the move with this number."""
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
        observation: Observation
        if self._state_space is None:
            observation = {"cells": reader.cells().copy()}
        else:
            observation = {"state": state_numbers(game, self._state_space)}
        observation["action_mask"] = reader.mask()
        if self._is_match3:
            observation["moves_left"] = np.array([game.moves_left], np.int32)
        if self._has_goals:
            left = [goal.target - goal.progress for goal in game.goals]
            observation["goals"] = np.array(left, np.int64)
        if self.render_mode == "human":
            self.render()
        return observation, {"illegal": illegal, "won": game.outcome is Outcome.FIRST_WINS}

    def render(self) -> Any:
        """The board as text: returned for ``ansi``, printed for ``human``."""
        return render(self.game, self.render_mode)
