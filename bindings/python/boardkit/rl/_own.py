"""What an agent sees of a game of your own: its cells, or with no board its state."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .._errors import LimitError, Status
from .._game import Game
from .._library import lib
from .._states import BYTES_PER_NUMBER, holds_bytes, numbers_in

# Gymnasium overflows in sampling a box as wide as int64.
_LARGEST = 2**62


def symbol_count(game: Game) -> int:
    """How many kinds of contents a cell can have, from 0."""
    count = 1
    while game._raw(lib.bk_game_format_contents, count, None, 0) >= 0:
        count += 1
    return count


def state_space(game: Game, extra: int = 0) -> spaces.Box:
    """Room for any state of the game, after ``extra`` small numbers."""
    state, room = game.state, len(game._state_bytes())
    if isinstance(state, bytes):
        return spaces.Box(0, 255, (extra + room,), np.int64)
    length = room if holds_bytes(state) else room // BYTES_PER_NUMBER
    return spaces.Box(-_LARGEST, _LARGEST, (extra + length,), np.int64)


def state_numbers(game: Game, space: spaces.Box, *extra: int) -> NDArray[Any]:
    """``extra``, the numbers of the state in order, and then zeros."""
    numbers = [*extra, *numbers_in(game.state)]
    observation = np.zeros(space.shape, np.int64)
    low, high = int(space.low[0]), int(space.high[0])
    if len(numbers) > observation.size or any(not low <= number <= high for number in numbers):
        cause = f"an observation holds up to {observation.size} numbers from {low} to {high}"
        raise LimitError(f"the state of {game.kind} does not fit: {cause}", Status.LIMIT)
    observation[: len(numbers)] = numbers
    return observation
