"""A PettingZoo environment for the games for two or more."""

from __future__ import annotations

import operator
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from .._arguments import UINT64_MAX, integer
from .._errors import IllegalMove, StateError, Status
from .._game import AnyGame, Game
from ._common import OBSERVATIONS, Observation, Reader, choice, deal, planes_space, starting_game
from ._own import state_numbers, state_space
from ._rendering import RENDER_MODES, render_game


class TwoPlayerEnv(AECEnv[str, Observation, Any]):
    """k in a row or Taiji, from a setup or from the position of a game.

    ``observation`` has three planes: the observer's cells, the opponent's, and ones if the observer
    is ``player_1``. An action is a move number. A win is worth 1 and a loss -1. An illegal action
    ends the game with -1 for its agent and 0 for the other.

    It also takes a game of your own, for two to eight. Its planes are one for each symbol but the
    first, one for holes, and one for each player, which is all ones for the observer. With no
    board, ``observation`` is the observer's number, the numbers of the state, and then zeros.

    With ``observation="planes"`` it is the ``float32`` of :meth:`Game.planes_into`, planes first,
    and where stones drop an action is a column.
    """

    metadata = {  # noqa: RUF012 - as the base class declares it
        "name": "boardkit_v0",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
    }
    # As for the built-in games, and so for an older pickle.
    _shows_planes = False
    _state_space: spaces.Box | None = None
    _dice_seeds: np.random.Generator | None = None

    def __init__(
        self,
        game: AnyGame = "tictactoe",
        *,
        render_mode: str | None = None,
        observation: str = "cells",
    ) -> None:
        self._start = start = starting_game(game, is_solo=False)
        self._reader = Reader(start.copy())
        self._shows_planes = choice(observation, "observation", OBSERVATIONS) == "planes"
        self._move_space = start.action_count if self._shows_planes else start.move_space
        self.render_mode = choice(render_mode, "render_mode", [None, *RENDER_MODES])
        self.possible_agents = agents = [f"player_{player}" for player in range(start.players)]
        if start.rules is not None:
            self._state_space = None if start.rows else state_space(start, extra=1)
            self._dice_seeds = np.random.default_rng() if "seed" in start.settings else None
        self.action_spaces = {agent: spaces.Discrete(self._move_space) for agent in agents}
        self.observation_spaces = {agent: self._observation_space(start) for agent in agents}
        self._begin()

    def _observation_space(self, game: Game) -> spaces.Space[Any]:
        if self._shows_planes:
            return planes_space(game.plane_shape, game.action_count, is_signed=False)
        seen: spaces.Box
        if game.rows:
            seen = spaces.Box(0, 1, (game.rows, game.cols, game.plane_shape[0]), np.int8)
        else:
            seen = state_space(game, extra=1)
        mask = spaces.Box(0, 1, (game.move_space,), np.int8)
        return spaces.Dict(observation=seen, action_mask=mask)

    @property
    def game(self) -> Game:
        """The game of this episode, to read and to show to bots."""
        return self._reader.game

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """A dict of ``observation`` and ``action_mask``."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """Every move number, or every action."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts an episode. The seed decides the dice, in a game that has any."""
        if self._dice_seeds is None:
            self._reader.game = self._start.copy()
        else:
            if seed is not None:
                self._dice_seeds = np.random.default_rng(integer(seed, "the seed", 0, UINT64_MAX))
            self._reader.game = deal(self._start, int(self._dice_seeds.integers(2**63)))
        self._begin()
        if self.render_mode == "human":
            self.render()

    def _begin(self) -> None:
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.possible_agents[self._reader.game.player]
        self._ended = False

    def observe(self, agent: str) -> Observation:
        """What an agent sees. Its mask is all zeros unless it is to move."""
        reader, seat = self._reader, self.possible_agents.index(agent)
        seen: NDArray[Any]
        if self._shows_planes:
            seen = reader.planes(seat).copy()
        elif self._state_space is None:
            seen = reader.planes(seat).transpose(1, 2, 0).astype(np.int8, order="C")
        else:
            seen = state_numbers(reader.game, self._state_space, seat)
        if agent != self.agent_selection or self._ended:
            mask = np.zeros(self._move_space, np.int8)
        else:
            mask = reader.action_mask() if self._shows_planes else reader.mask()
        return {"observation": seen, "action_mask": mask}

    def step(self, action: int | None) -> None:
        """Plays for :attr:`agent_selection`. Once the game has ended, the action must be None."""
        if self._ended:
            if not self.agents:
                raise StateError("the episode has ended: call reset()", Status.GAME_OVER)
            self._was_dead_step(action)
            return
        game = self._reader.game
        number = operator.index(action)  # type: ignore[arg-type]
        try:
            game.play(game.move_from_action(number) if self._shows_planes else number)
        except IllegalMove as error:
            self.infos[self.agent_selection] = {"illegal": str(error)}
            self._end({self.agent_selection: -1.0})
            return
        self.agent_selection = self.possible_agents[game.player]
        if game.is_over:
            winner = game.winner
            seats = () if winner is None else enumerate(self.possible_agents)
            self._end({agent: 1.0 if seat == winner else -1.0 for seat, agent in seats})
        if self.render_mode == "human":
            self.render()

    def _end(self, rewards: dict[str, float]) -> None:
        self.rewards.update(rewards)
        self._cumulative_rewards.update(rewards)
        self.terminations = dict.fromkeys(self.possible_agents, True)
        self._ended = True

    def render(self) -> Any:
        """The board: as text for ``ansi``, printed for ``human``, or as an ``rgb_array``."""
        return render_game(self.game, self.render_mode)

    def close(self) -> None:
        """Does nothing: the memory goes with the environment."""
