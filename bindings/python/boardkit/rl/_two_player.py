"""A PettingZoo environment for the games for two."""

from __future__ import annotations

import operator
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from .._errors import IllegalMove, StateError, Status
from .._game import AnyGame, Game
from ._common import RENDER_MODES, Observation, Reader, choice, render, starting_game

_AGENTS = ("player_0", "player_1")
_NO_REWARDS = dict.fromkeys(_AGENTS, 0.0)
_NOBODY = dict.fromkeys(_AGENTS, False)
# For each observer, the planes of a cell that is empty, player 0's, or player 1's.
_PLANES = {
    "player_0": np.array([[0, 0, 0], [1, 0, 0], [0, 1, 0]], np.int8),
    "player_1": np.array([[0, 0, 1], [0, 1, 1], [1, 0, 1]], np.int8),
}


class TwoPlayerEnv(AECEnv[str, Observation, Any]):
    """k in a row or Taiji, from a setup or from the position of a game.

    ``observation`` has three planes: the observer's cells, the opponent's, and ones if the observer
    is ``player_1``. An action is a move number. A win is worth 1 and a loss -1. An illegal action
    ends the game with -1 for its agent and 0 for the other.
    """

    metadata = {  # noqa: RUF012 - as the base class declares it
        "name": "boardkit_v0",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(self, game: AnyGame = "tictactoe", *, render_mode: str | None = None) -> None:
        self._start = start = starting_game(game, players=2)
        self._reader = Reader(start.copy())
        self._move_space = start.move_space
        self.render_mode = choice(render_mode, "render_mode", [None, *RENDER_MODES])
        self.possible_agents = list(_AGENTS)
        self.action_spaces = {agent: spaces.Discrete(start.move_space) for agent in _AGENTS}
        self.observation_spaces = {agent: _observation_space(start) for agent in _AGENTS}
        self._begin()

    @property
    def game(self) -> Game:
        """The game of this episode, to read and to show to bots."""
        return self._reader.game

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """A dict of ``observation`` and ``action_mask``."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """Every move number."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts an episode. These games have no chance, so the seed changes nothing."""
        self._reader.game = self._start.copy()
        self._begin()
        if self.render_mode == "human":
            self.render()

    def _begin(self) -> None:
        self.agents = list(_AGENTS)
        self.rewards = _NO_REWARDS.copy()
        self._cumulative_rewards = _NO_REWARDS.copy()
        self.terminations = _NOBODY.copy()
        self.truncations = _NOBODY.copy()
        self.infos = {"player_0": {}, "player_1": {}}
        self.agent_selection = _AGENTS[self._reader.game.player]
        self._ended = False

    def observe(self, agent: str) -> Observation:
        """What an agent sees. Its mask is all zeros unless it is to move."""
        reader = self._reader
        to_move = agent == self.agent_selection and not self._ended
        return {
            "observation": _PLANES[agent].take(reader.cells(), 0),
            "action_mask": reader.mask() if to_move else np.zeros(self._move_space, np.int8),
        }

    def step(self, action: int | None) -> None:
        """Plays for :attr:`agent_selection`. Once the game has ended, the action must be None."""
        if self._ended:
            if not self.agents:
                raise StateError("the episode has ended: call reset()", Status.GAME_OVER)
            self._was_dead_step(action)
            return
        game = self._reader.game
        try:
            game.play(operator.index(action))  # type: ignore[arg-type]
        except IllegalMove as error:
            self.infos[self.agent_selection] = {"illegal": str(error)}
            self._end({self.agent_selection: -1.0})
            return
        self.agent_selection = _AGENTS[game.player]
        if game.is_over:
            winner = game.winner
            self._end({} if winner is None else {_AGENTS[winner]: 1.0, _AGENTS[1 - winner]: -1.0})
        if self.render_mode == "human":
            self.render()

    def _end(self, rewards: dict[str, float]) -> None:
        self.rewards.update(rewards)
        self._cumulative_rewards.update(rewards)
        self.terminations = dict.fromkeys(_AGENTS, True)
        self._ended = True

    def render(self) -> str | None:
        """The board as text: returned for ``ansi``, printed for ``human``."""
        return render(self.game, self.render_mode)

    def close(self) -> None:
        """Does nothing: the memory goes with the environment."""


def _observation_space(game: Game) -> spaces.Space[Any]:
    return spaces.Dict(
        observation=spaces.Box(0, 1, (game.rows, game.cols, 3), np.int8),
        action_mask=spaces.Box(0, 1, (game.move_space,), np.int8),
    )
