"""A game as a network sees it: planes, and moves as actions."""

from __future__ import annotations

import operator
from ctypes import addressof, byref, c_char, c_int32
from typing import Any, SupportsIndex

from ._arguments import INT32_MAX, integer, shown
from ._errors import ArgumentError, IllegalMove, failure
from ._library import lean, lib
from ._quick import filling
from ._reading import Move, Reading


class Encoding(Reading):
    """The part of :class:`GameView` that serves learning. It needs no NumPy."""

    @property
    def plane_shape(self) -> tuple[int, int, int]:
        """The planes, rows and columns of :meth:`planes_into`. No board counts as one cell."""
        rows, cols = self.rows or 1, self.cols or 1
        return self._call(lib.bk_game_planes, 0, None, 0) // (rows * cols), rows, cols

    def planes_into(self, buffer: Any, player: int | None = None) -> None:
        """Fills an array of ``float32`` with what a player sees, by default the one to move."""
        view = memoryview(buffer)
        if view.format.lstrip("@=") != "f":
            raise TypeError("the buffer must hold 32-bit floats")
        memory = (c_char * view.nbytes).from_buffer(view)
        if addressof(memory) % view.itemsize:
            raise ArgumentError("the buffer is not aligned")
        count = self._call(lib.bk_game_planes, 0, None, 0)
        given = view.nbytes // view.itemsize
        if given != count:
            raise ArgumentError(f"the buffer must hold {count} items, not {given}")
        if player is None:
            game = self._snapshot()
            game._call(lib.bk_game_planes, game.player, memory, count)
        else:
            player = integer(player, "the player", 0, self.players - 1)
            self._call(lib.bk_game_planes, player, memory, count)

    @property
    def action_count(self) -> int:
        """An agent's choices: the columns where stones drop, and otherwise :attr:`move_space`."""
        return self._call(lib.bk_game_action_mask, None, 0)

    @filling(lean.bk_game_action_mask, lib.bk_game_action_mask, 1)
    def action_mask_into(self, buffer: Any) -> None:
        """Writes 1 for each legal action and 0 for the rest into :attr:`action_count` bytes."""

    def move_from_action(self, action: SupportsIndex) -> int:
        """The move that an action stands for in this position. It may still be illegal."""
        move = c_int32()
        number = operator.index(action)
        fitting = number if 0 <= number <= INT32_MAX else -1
        status = self._raw(lib.bk_game_move_from_action, fitting, byref(move))
        if status < 0:
            raise failure(status, f"action {shown(number)}", IllegalMove)
        return move.value

    def action_from_move(self, move: Move) -> int:
        """The action of a move."""
        number = self._number(move)
        action: int = self._raw(lib.bk_game_action_from_move, number)
        if action < 0:
            raise failure(action, f"move {number}", IllegalMove)
        return action
