"""The moves of a game: listing, reading, writing and playing them."""

from __future__ import annotations

import operator
from array import array
from ctypes import byref, c_int32
from gc import is_finalized
from typing import Any, SupportsIndex, TypeVar, Union

from .._errors import IllegalMove, failure, refusal
from .._native.arguments import (
    INT32_MAX,
    integer,
    shown,
    utf8,
)
from .._native.calls import pointer_to
from .._native.handle import Handle
from .._native.library import bind, lib
from .._native.resource import Resource
from .._native.status import Status
from .._native.structures import (
    ErrorRecord,
)
from .._own_games.catalog import Catalog

Self = TypeVar("Self", bound="Moves")
Move = Union[str, SupportsIndex]

# The calls that a search in Python makes at every move.
_legal_bits = bind("bk_game_legal_bits", checks_arguments=False)
_legal_moves = bind("bk_game_legal_moves", checks_arguments=False)
_play = bind("bk_game_play", checks_arguments=False)

# Making a buffer costs more than listing the moves. A game with few of them looks the list up by
# its bits, and any other borrows a buffer that is idle.
_FEW_MOVES = 10
_MOST_MOVES = 5 * 32 * 32
_MOVES_BY_BITS = [[n for n in range(_FEW_MOVES) if bits >> n & 1] for bits in range(2**_FEW_MOVES)]
_idle_buffers: list[tuple[array[int], object]] = []


class Moves(Resource):
    """The base of :class:`Game`, with its short way to C."""

    # The handle again, unless the rules are in Python. Every call on it is atomic, and so needs no
    # lock. The library refuses None, which sends a call the slow way.
    _direct: Handle | None
    _has_few_moves: bool

    def __new__(cls: type[Self], /, *_arguments: Any, **_keys: Any) -> Self:
        self = super().__new__(cls)
        self._direct, self._has_few_moves = None, False
        return self

    def _adopt(self, handle: Handle, catalog: Catalog | None = None) -> None:
        super()._adopt(handle, catalog)
        self._direct = None if self._calls_back else handle
        self._has_few_moves = lib.bk_game_move_space(handle) <= _FEW_MOVES

    def _raw(self, function: Any, *arguments: object) -> Any:
        direct = self._direct
        if direct is None or is_finalized(direct):
            return super()._raw(function, *arguments)
        return function(direct, *arguments)

    def _call(self, function: Any, *arguments: object) -> int:
        direct = self._direct
        result: int = -1 if is_finalized(direct) else function(direct, *arguments)
        return result if result >= 0 else super()._call(function, *arguments)

    def close(self) -> None:
        """Frees the memory now, not with the last reference. Closing again does nothing."""
        super().close()
        self._direct = None

    @property
    def rows(self) -> int:
        """The number of rows."""
        return self._call(lib.bk_game_rows)

    @property
    def cols(self) -> int:
        """The number of columns."""
        return self._call(lib.bk_game_cols)

    @property
    def move_space(self) -> int:
        """One more than the highest move number: the length of a mask."""
        return self._call(lib.bk_game_move_space)

    @property
    def legal_moves(self) -> list[int]:
        """The legal moves in ascending order. A finished game has none."""
        direct = self._direct
        if direct is None or is_finalized(direct):
            return self._list(lib.bk_game_legal_moves)
        if self._has_few_moves and (bits := _legal_bits(direct)) >= 0:
            return _MOVES_BY_BITS[bits].copy()
        try:
            moves, pointer = _idle_buffers.pop()
        except IndexError:
            moves = array("i", [0] * _MOST_MOVES)
            pointer = pointer_to(moves)
        count = _legal_moves(direct, pointer, _MOST_MOVES)
        listed = moves[:count].tolist() if count >= 0 else self._list(lib.bk_game_legal_moves)
        _idle_buffers.append((moves, pointer))
        return listed

    def play(self, move: Move) -> None:
        """Plays a move, as a number or as text, and forgets any moves that were undone.

        Text may also be a whole turn, or a booster such as ``hit c3``. Raises :class:`IllegalMove`
        with the cause.
        """
        direct = self._direct
        # The usual move goes straight to C, and all else the long way.
        if (
            type(move) is not int
            or move < 0
            or move > 0x7FFF
            or is_finalized(direct)
            or _play(direct, move)
        ):
            self._play_or_explain(move)

    def _play_or_explain(self, move: Move) -> None:
        if isinstance(move, str):
            status = self._raw(lib.bk_game_play_text, utf8(move, "the move"))
            if status < 0:
                raise self._refused_text(status, move)
        else:
            status = self._raw(lib.bk_game_play, self._number(move))
        if status < 0:
            raise self._illegal(status, self._number(move))

    def enter(self, entry: str) -> None:
        """Makes any entry of a history, such as ``seed 4``, ``throw 5`` or ``resign second``.

        Those are the host's to decide, so what a player has sent goes to :meth:`play` instead.
        """
        status = self._raw(lib.bk_game_enter, utf8(entry, "the entry"))
        if status < 0:
            raise self._refused_text(status, entry)

    def _refused_text(self, status: int, text: str) -> Exception:
        """Only a single move can have a reason from the rules."""
        move = c_int32()
        if status in (Status.ILLEGAL, Status.FORBIDDEN) and (
            self._raw(lib.bk_game_parse_move, utf8(text, "the move"), byref(move)) >= 0
        ):
            return self._illegal(status, move.value)
        return self._refused(status, text)

    def play_moves(self, moves: str) -> None:
        """Plays a list such as ``h8 i9 j10``, ``h8i9j10``, ``1. h8 i9 2. j10`` or ``4453``.

        Numbers are for gravity, and are columns counted from 1. If any move is refused, none is
        played, and :class:`IllegalMove` names it.
        """
        error = ErrorRecord()
        if self._raw(lib.bk_game_play_moves, utf8(moves, "the moves"), byref(error)) < 0:
            raise refusal(error, None if error.status == Status.LIMIT else IllegalMove)

    def check_move(self, move: Move) -> None:
        """Raises the :class:`IllegalMove` that playing a move would, without playing it."""
        number = self._number(move)
        status = self._raw(lib.bk_game_check_move, number)
        if status < 0:
            raise self._illegal(status, number)

    def is_legal(self, move: Move) -> bool:
        """Whether a move can be played."""
        try:
            self.check_move(move)
        except IllegalMove:
            return False
        return True

    def parse_move(self, text: str) -> int:
        """The number of a move such as ``b2`` or ``c3-d3``. It may still be illegal."""
        move = c_int32()
        status = self._raw(lib.bk_game_parse_move, utf8(text, "the move"), byref(move))
        if status < 0:
            raise self._refused(status, text)
        return move.value

    def format_move(self, move: Move) -> str:
        """A move as text."""
        return self._text(lib.bk_game_format_move, self._number(move))

    def move_from_cells(self, first: int, second: int | None = None) -> int:
        """The move that touches these cells: a stone, a tap, two halves, or a drag."""
        move, other = c_int32(), -1 if second is None else integer(second, "the cell", 0)
        self._attempt(
            "", lib.bk_game_move_from_cells, integer(first, "the cell"), other, byref(move)
        )
        return move.value

    def move_cells(self, move: Move) -> tuple[int, ...]:
        """The cells of a move, in its order: one, two, or none for a move such as a pass."""
        return tuple(self._list(lib.bk_game_move_cells, self._number(move)))

    def _number(self, move: Move) -> int:
        if isinstance(move, str):
            return self.parse_move(move)
        try:
            number = operator.index(move)
        except TypeError:
            raise TypeError(f"a move is text or an integer, not {type(move).__name__}") from None
        if not 0 <= number <= INT32_MAX:
            raise failure(Status.OFF_BOARD, f"move {shown(number)}", IllegalMove)
        return number

    def _attempt(self, subject: str, function: Any, *arguments: object) -> int:
        """As :meth:`_call`, but a bad status is an :class:`IllegalMove` of ``subject``."""
        result: int = self._raw(function, *arguments)
        if result < 0:
            raise failure(result, subject, IllegalMove)
        return result

    def _refused(self, status: int, text: str) -> Exception:
        """The error for the text of a move. If that cannot be read, it shows one that can."""
        if status == Status.SYNTAX:
            for move in (*self.legal_moves[:1], *range(min(2, self.move_space))):
                if self._raw(lib.bk_game_format_move, move, None, 0) > 0:
                    cause = f"{text[:40]!r} is not a move such as {self.format_move(move)}"
                    return IllegalMove(cause, Status.SYNTAX)
        return failure(status, repr(text[:40]), IllegalMove)

    def _illegal(self, status: int, move: int) -> Exception:
        """The error for a move, with the reason that the rules give."""
        has_name = self._raw(lib.bk_game_format_move, move, None, 0) >= 0
        subject = self.format_move(move) if has_name else f"move {move}"
        if status in (Status.ILLEGAL, Status.FORBIDDEN):
            reason = self._text(lib.bk_game_why_illegal, move) or Status(status).message
            return IllegalMove(f"{subject}: {reason}", Status(status))
        return failure(status, subject, IllegalMove)
