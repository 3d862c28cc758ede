"""The reads of a game that a search makes at every move, where each tenth of a microsecond counts.

Making a buffer, or taking the address of a caller's, costs more than such a call. So C writes into
scratch memory, which is taken from a list for the length of one call and then put back.
"""

from __future__ import annotations

import sys
from array import array
from ctypes import byref, c_char
from functools import wraps
from struct import Struct, calcsize
from typing import Any, Callable, TypeVar, cast

from ._errors import ArgumentError
from ._library import lean, lib
from ._ownership import Handle, as_argument
from ._resource import Resource

Self = TypeVar("Self", bound="Quick")
Method = TypeVar("Method", bound=Callable[..., None])

_MOST_NUMBERS = 5 * 32 * 32  # of moves or cells in one list
_MOST_BYTES = 1 << 15  # in a mask, and more than any cells or scores take
_MOST_PLAYERS = 8
_FEW_MOVES = 10
_SHORT_LIST = 32

# For a game with few move numbers, the list for each value of bk_game_legal_bits().
_MOVES_OF_BITS: list[list[int]] = [[]]
for _move in range(_FEW_MOVES):
    _MOVES_OF_BITS += [[*moves, _move] for moves in _MOVES_OF_BITS]
_SCORE_READERS = [Struct(f"{players}q").unpack_from for players in range(_MOST_PLAYERS + 1)]

_legal_bits = lean.bk_game_legal_bits

_idle_numbers: list[tuple[array[int], object, list[memoryview]]] = []
_idle_bytes: list[tuple[bytearray, object]] = []


def _new_numbers() -> tuple[array[int], object, list[memoryview]]:
    """An array, a pointer to it, and its shortest slices, ready made."""
    numbers = array("i", [0] * _MOST_NUMBERS)
    slices = [memoryview(numbers)[:count] for count in range(_SHORT_LIST)]
    return numbers, byref(c_char.from_buffer(numbers)), slices


def _new_bytes() -> tuple[bytearray, object]:
    data = bytearray(_MOST_BYTES)
    return data, byref(c_char.from_buffer(data))


def filling(quick: Any, careful: Any, size: int) -> Callable[[Method], Method]:
    """Gives a body to a method that fills a caller's buffer with integers of ``size`` bytes.

    ``quick`` and ``careful`` are one function, from ``lean`` and from ``lib``.
    """
    orders = ("", "@", "=", "<" if sys.byteorder == "little" else ">")
    formats = {order + code for order in orders for code in "bB?il"}
    formats = {one for one in formats if calcsize(one) == size}
    fit_dtypes: set[object] = set()  # an array's dtype is far quicker to ask for than its format
    copiers: dict[int, Callable[..., None]] = {}  # by the number of bytes

    def length_if_fit(buffer: Any) -> int:
        view = memoryview(buffer)
        if view.format not in formats:
            raise TypeError(f"the buffer must hold {8 * size}-bit integers")
        if hasattr(buffer, "dtype"):
            fit_dtypes.add(buffer.dtype)
        return view.nbytes

    def fill(self: Quick, buffer: Any) -> None:
        is_known = getattr(buffer, "dtype", None) in fit_dtypes
        length = buffer.nbytes if is_known else length_if_fit(buffer)
        try:
            scratch = _idle_bytes.pop()
        except IndexError:
            scratch = _new_bytes()
        data, pointer = scratch
        copy = copiers.get(length)
        if quick(self._game, pointer, _MOST_BYTES) * size != length or copy is None:
            count = self._call(careful, pointer, _MOST_BYTES)
            if count * size != length:
                raise ArgumentError(f"the buffer must hold {count} items, not {length // size}")
            copy = copiers[length] = Struct(f"{length}s").pack_into
        copy(buffer, 0, data)
        _idle_bytes.append(scratch)

    def decorate(method: Method) -> Method:
        return cast(Method, wraps(method)(fill))

    return decorate


class Quick(Resource):
    """The part of :class:`GameView` that is written for speed."""

    _changes_in_long_calls = False
    # The handle again, under a name that only games have, for the calls that skip conversion.
    # Rules in Python need the slow way, which those calls take when they find None here.
    _game: object
    _if_few_moves: tuple[object] | None  # the same, as the arguments of bk_game_legal_bits()

    def __new__(cls: type[Self], /, *_arguments: Any, **_keys: Any) -> Self:
        self = object.__new__(cls)
        # Not defaults in the class, which would make Python slower to find these.
        self._game = self._if_few_moves = None
        return self

    def _adopt(self, handle: Handle) -> None:
        Resource._adopt(self, handle)
        self._game = None if self._calls_back else as_argument(handle)
        has_few_moves = 0 < lean.bk_game_move_space(self._game) <= _FEW_MOVES
        self._if_few_moves = (self._game,) if has_few_moves else None

    def close(self) -> None:
        """Frees the memory now, not when the game is dropped. Closing again does nothing."""
        with self._lock:
            super().close()
            self._game = self._if_few_moves = None

    @property
    def legal_moves(self) -> list[int]:
        """The legal moves in ascending order. A finished game has none."""
        arguments = self._if_few_moves
        if arguments is not None:
            bits: int = _legal_bits(*arguments)
            if bits >= 0:
                return _MOVES_OF_BITS[bits].copy()
        try:
            scratch = _idle_numbers.pop()
        except IndexError:
            scratch = _new_numbers()
        moves, pointer, slices = scratch
        count = lean.bk_game_legal_moves(self._game, pointer, _MOST_NUMBERS)
        if count < 0:  # the slow way raises the error, or calls rules in Python
            count = self._call(lib.bk_game_legal_moves, pointer, _MOST_NUMBERS)
        listed = slices[count].tolist() if count < _SHORT_LIST else moves[:count].tolist()
        _idle_numbers.append(scratch)
        return listed

    @property
    def scores(self) -> tuple[int, ...]:
        """The current score of each player."""
        try:
            scratch = _idle_bytes.pop()
        except IndexError:
            scratch = _new_bytes()
        data, pointer = scratch
        players = lean.bk_game_scores(self._game, pointer, _MOST_PLAYERS)
        if players < 0:
            players = self._call(lib.bk_game_scores, pointer, _MOST_PLAYERS)
        scores: tuple[int, ...] = _SCORE_READERS[players](data)
        _idle_bytes.append(scratch)
        return scores

    @property
    def cells(self) -> list[int]:
        """The contents of every cell in reading order. :meth:`Contents.of` takes one apart."""
        try:
            scratch = _idle_numbers.pop()
        except IndexError:
            scratch = _new_numbers()
        cells, pointer, _ = scratch
        count = lean.bk_game_cells(self._game, pointer, _MOST_NUMBERS)
        if count < 0:
            count = self._call(lib.bk_game_cells, pointer, _MOST_NUMBERS)
        listed = cells[:count].tolist()
        _idle_numbers.append(scratch)
        return listed

    @filling(lean.bk_game_cells, lib.bk_game_cells, 4)
    def cells_into(self, buffer: Any) -> None:
        """Writes :attr:`cells` into an array of as many ``int32``, such as NumPy's."""

    @filling(lean.bk_game_legal_mask, lib.bk_game_legal_mask, 1)
    def mask_into(self, buffer: Any) -> None:
        """Writes 1 for each legal move and 0 for the rest into :attr:`move_space` single bytes."""
