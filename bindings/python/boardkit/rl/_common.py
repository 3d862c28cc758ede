"""What the environments share."""

from __future__ import annotations

from contextlib import suppress
from ctypes import byref, c_char
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .._arguments import integer
from .._errors import ArgumentError, StateError, Status, WrongGameError, failure
from .._game import AnyGame, Game, private_copy
from .._library import lean

Observation = dict[str, NDArray[Any]]

OBSERVATIONS = ["cells", "planes"]


def starting_game(game: AnyGame, *, is_solo: bool) -> Game:
    """The position that each episode starts from."""
    start = private_copy(game)
    if (start.players == 1) != is_solo:
        other = "TwoPlayerEnv" if is_solo else "Match3Env"
        raise WrongGameError(f"use {other} for {start.kind}", Status.WRONG_GAME)
    if start.is_over:
        raise failure(Status.GAME_OVER)
    return start


def deal(start: Game, seed: int) -> Game:
    """The game of an episode."""
    with suppress(StateError):
        game = start.copy(seed)
        if not game.is_over:
            return game
    # This seed finds no deal with a move in it, so it decides only the refills or the dice.
    game = start.copy()
    game.play(f"seed {seed}")
    return game


def choice(value: Any, name: str, allowed: list[Any]) -> Any:
    """Refuses a misspelled option."""
    if value not in allowed:
        raise ArgumentError(f"{name} must be one of {allowed}, not {value!r}")
    return value


def planes_space(shape: tuple[int, int, int], actions: int, *, is_signed: bool) -> spaces.Dict:
    """What an agent sees of one game with ``observation="planes"``."""
    return spaces.Dict(
        observation=spaces.Box(-1 if is_signed else 0, 1, shape, np.float32),
        action_mask=spaces.Box(0, 1, (actions,), np.int8),
    )


def limit(value: int | None, name: str) -> int | None:
    """A number of steps, or None for no limit."""
    return None if value is None else integer(value, name, 1)


class Reader:
    """Reads a game into NumPy buffers whose addresses are taken once, which halves a step."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._cells = np.zeros((game.rows, game.cols), np.int32)
        self._planes = np.zeros(game.plane_shape, np.float32)
        self._mask = np.zeros(game.move_space, np.int8)
        self._action_count = game.action_count
        self._cells_at = byref(c_char.from_buffer(self._cells.data)) if game.rows else None
        self._planes_at = byref(c_char.from_buffer(self._planes.data))
        self._mask_at = byref(c_char.from_buffer(self._mask.data))

    def cells(self) -> NDArray[np.int32]:
        """The cells, valid until the next call."""
        count = lean.bk_game_cells(self.game._game, self._cells_at, self._cells.size)
        if count < 0:
            self.game.cells_into(self._cells)  # the slow way raises the error, or does the job
        return self._cells

    def planes(self, player: int) -> NDArray[np.float32]:
        """The planes, valid until the next call."""
        if lean.bk_game_planes(self.game._game, player, self._planes_at, self._planes.size) < 0:
            self.game.planes_into(self._planes, player)
        return self._planes

    def mask(self) -> NDArray[np.int8]:
        """A mask of the legal moves, to keep."""
        count = lean.bk_game_legal_mask(self.game._game, self._mask_at, self._mask.size)
        if count < 0:
            self.game.mask_into(self._mask)
        return self._mask.copy()

    def action_mask(self) -> NDArray[np.int8]:
        """A mask of the legal actions, to keep."""
        mask = self._mask[: self._action_count]
        if lean.bk_game_action_mask(self.game._game, self._mask_at, self._action_count) < 0:
            self.game.action_mask_into(mask)
        return mask.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return Reader, (self.game,)
