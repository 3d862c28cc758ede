"""A PettingZoo environment for the games for two or more."""

from __future__ import annotations

import operator
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from .._arguments import UINT64_MAX, integer
from .._errors import IllegalMove, StateError, Status
from .._game import AnyGame, Game
from ._common import RENDER_MODES, Observation, Reader, choice, deal, render, starting_game
from ._own import cell_planes, state_numbers, state_space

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

    It also takes a game of your own, for two to eight. Its planes are one for each symbol but the
    first, one for holes, and one for each player, which is all ones for the observer. With no
    board, ``observation`` is the observer's number, the numbers of the state, and then zeros.
    """

    metadata = {  # noqa: RUF012 - as the base class declares it
        "name": "boardkit_v0",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
    }
    # As for the built-in games, and so for an older pickle.
    _planes = _PLANES
    _state_space: spaces.Box | None = None
    _dice_seeds: np.random.Generator | None = None

    def __init__(self, game: AnyGame = "tictactoe", *, render_mode: str | None = None) -> None:
        self._start = start = starting_game(game, is_solo=False)
        self._reader = Reader(start.copy())
        self._move_space = start.move_space
        self.render_mode = choice(render_mode, "render_mode", [None, *RENDER_MODES])
        self.possible_agents = agents = [f"player_{player}" for player in range(start.players)]
        if start.rules is not None:
            self._planes = {agent: cell_planes(start, seat) for seat, agent in enumerate(agents)}
            self._state_space = None if start.rows else state_space(start, extra=1)
            self._dice_seeds = np.random.default_rng() if "seed" in start.settings else None
        self.action_spaces = {agent: spaces.Discrete(start.move_space) for agent in agents}
        self.observation_spaces = {agent: self._observation_space(start) for agent in agents}
        self._begin()

    def _observation_space(self, game: Game) -> spaces.Space[Any]:
        seen: spaces.Box
        if game.rows:
            planes = self._planes["player_0"].shape[1]
            seen = spaces.Box(0, 1, (game.rows, game.cols, planes), np.int8)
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
        """Every move number."""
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
        reader = self._reader
        to_move = agent == self.agent_selection and not self._ended
        if self._state_space is None:
            seen = self._planes[agent].take(reader.cells(), 0)
        else:
            seen = state_numbers(reader.game, self._state_space, self.possible_agents.index(agent))
        return {
            "observation": seen,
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

    def render(self) -> str | None:
        """The board as text: returned for ``ansi``, printed for ``human``."""
        return render(self.game, self.render_mode)

    def close(self) -> None:
        """Does nothing: the memory goes with the environment."""
