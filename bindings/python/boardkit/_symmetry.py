"""Keys of positions, and the symmetries of a game."""

from __future__ import annotations

from ctypes import byref, c_uint64
from typing import Any, NamedTuple

from ._library import lean, lib
from ._reading import Reading


class Symmetry(NamedTuple):
    """A turn or a mirroring of the board. In each list, item i is the image of i."""

    cells: list[int]
    moves: list[int]
    actions: list[int]


class Symmetric(Reading):
    """The part of :class:`GameView` that tells when two positions are alike."""

    @property
    def key(self) -> int:
        """64 bits that stand for the position and whose turn it is, however it was reached.

        Refills and dice that are still to come have no part in it. Compare keys only under the same
        rules. They are the same on every platform, but may change between releases.
        """
        return self._key(lean.bk_game_key, lib.bk_game_key)

    @property
    def symmetric_key(self) -> int:
        """As :attr:`key`, and the same for each image of the position under :attr:`symmetries`."""
        return self._key(lean.bk_game_symmetric_key, lib.bk_game_symmetric_key)

    def _key(self, quick: Any, careful: Any) -> int:
        key = c_uint64()
        if quick(self._game, byref(key)):
            self._call(careful, byref(key))
        return key.value

    @property
    def symmetries(self) -> list[Symmetry]:
        """Each turn or mirroring that leaves the rules as they are. The first changes nothing."""
        return [
            Symmetry(
                self._numbers(lib.bk_game_symmetry_cells, index),
                self._numbers(lib.bk_game_symmetry_moves, index),
                self._numbers(lib.bk_game_symmetry_actions, index),
            )
            for index in range(self._call(lib.bk_game_symmetry_count))
        ]
