"""Match-3 cells as planes, for a network."""

from __future__ import annotations

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._contents import Contents, Special, Thing
from .._errors import ArgumentError
from .._game import AnyGame, Game, GameView
from .._values import HOLE, Terrain, Way

COLORS = 8
_THINGS = (Thing.LOCK, Thing.SHELL, Thing.FUSE, Thing.CRATE, Thing.NUT, Thing.MOSS, Thing.TREE)


def planes(cells: ArrayLike, game: AnyGame | None = None) -> NDArray[np.int8]:
    """Spreads ``cells`` of any shape over a last axis of 15, or with their ``game`` of 48.

    The first 15 are colours ``A`` to ``H``; striped for a row, for a column, wrapped and bomb; the
    layers of ice and of jelly; and holes. The rest hold every other thing, and the terrain of
    ``game``, so ``cells`` must then end in whole boards. The manual lists them.
    """
    given = np.asarray(cells)
    if game is None:
        return _basic_planes(given)
    game = game if isinstance(game, GameView) else Game(game)
    terrain = _terrain_planes(tuple(game.terrain), game.cols)
    if given.shape[-2:] == (game.rows, game.cols):
        terrain = terrain.reshape(game.rows, game.cols, -1)
    elif given.shape[-1:] != (len(terrain),):
        wanted = f"({game.rows}, {game.cols}) or ({len(terrain)},)"
        raise ArgumentError(f"the shape of the cells must end in {wanted}, not be {given.shape}")
    kinds, places = np.unique(given, return_inverse=True)
    table = np.array([_thing_planes(Contents.of(kind)) for kind in (*kinds, HOLE)], np.int8)
    parts = (
        _basic_planes(given),
        table[places.reshape(given.shape)],
        np.broadcast_to(terrain, (*given.shape, terrain.shape[-1])),
    )
    return np.concatenate(parts, axis=-1)


def _basic_planes(cells: NDArray[np.int32]) -> NDArray[np.int8]:
    given = cells[..., np.newaxis]
    contents = np.maximum(given, 0)
    parts = (
        contents & 15 == np.arange(1, COLORS + 1),
        contents >> 4 & 15 == np.arange(Special.ROW, Special.BOMB + 1),
        contents >> 8 & 15,
        contents >> 12 & 15,
        given == HOLE,
    )
    return np.concatenate(parts, axis=-1, dtype=np.int8, casting="unsafe")


def _thing_planes(cell: Contents) -> list[int]:
    return [
        cell.special is Special.SEEKER,
        *(cell.amount * (cell.thing is thing) for thing in _THINGS),
        cell.thing is Thing.FUSE,
        cell.carpet,
        *(cell.only == color for color in range(1, COLORS + 1)),
    ]


@lru_cache(maxsize=64)
def _terrain_planes(terrain: tuple[Terrain, ...], cols: int) -> NDArray[np.int8]:
    def offset(cell: int, target: int | None) -> tuple[int, int]:
        target = cell if target is None else target
        return target // cols - cell // cols, target % cols - cell % cols

    portal_ends = {own.next for own in terrain if own.is_portal}
    rows = [
        [
            *(own.flow is way for way in Way),
            *(way in own.walls for way in Way),
            own.is_source,
            own.is_exit,
            cell in portal_ends,
            *offset(cell, own.next if own.is_portal else None),
            *offset(cell, own.belt),
        ]
        for cell, own in enumerate(terrain)
    ]
    return np.array(rows, np.int8)
