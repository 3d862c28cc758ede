"""The render modes, for a game and for the bare cells of a batch."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._game import Game
from ._picture import board_picture, state_picture

RENDER_MODES = ["ansi", "human", "rgb_array"]


def _shown(text: str, mode: str | None) -> str | None:
    if mode == "human":
        print(text, end="\n\n")
    return text if mode == "ansi" else None


def render_board(board: NDArray[Any], start: Game, mode: str, size: tuple[int, int]) -> Any:
    """Cells of a game like ``start``, or with no board its planes. A picture has ``size`` cells."""
    if mode == "rgb_array":
        return board_picture(board, start.kind, size) if start.rows else state_picture(board)
    if not start.rows:
        state = np.rint(255 * board[: -start.players]).astype(np.uint8).tobytes()
        return _shown(state.hex(" "), mode)
    rows = [[start.format_contents(contents) for contents in row] for row in board.tolist()]
    width = max(len(word) for row in rows for word in row)
    lines = [" ".join(word.ljust(width) for word in row).rstrip() for row in rows]
    return _shown("\n".join(lines), mode)


def render_game(game: Game, mode: str | None, size: tuple[int, int] | None = None) -> Any:
    """As :func:`render_board`, but the text is the game's own, with the scores."""
    if mode != "rgb_array":
        return _shown(str(game), mode)
    if game.rows:
        board = np.reshape(game.cells, (game.rows, game.cols))
    else:
        board = np.empty(game.plane_shape, np.float32)
        game.planes_into(board)
    return render_board(board, game, mode, size or (game.rows, game.cols))
