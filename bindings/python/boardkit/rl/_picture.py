"""Boards as pixels, in the colours and shapes of the SVG drawings, with NumPy alone."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._art import CELL, INK, JELLIES, PAPER, PIECES, TILE
from .._contents import Contents, Special, Thing
from .._values import EMPTY, HOLE

Picture = NDArray[np.uint8]
Shape = NDArray[np.bool_]
Layers = list[tuple[Shape, str]]

_WHITE = "#ffffff"
_SAMPLES = 3  # across a pixel, to smooth the edges
_BYTES_PER_ROW, _BYTE_SIDE = 16, 8
_Y, _X = (np.indices((CELL * _SAMPLES, CELL * _SAMPLES)) + 0.5) / _SAMPLES - CELL / 2


def _disc(radius: float, x: float = 0, y: float = 0) -> Shape:
    return np.asarray(np.hypot(_X - x, _Y - y) < radius)


def _box(half_width: float, half_height: float, x: float = 0, y: float = 0) -> Shape:
    return np.asarray((abs(_X - x) < half_width) & (abs(_Y - y) < half_height))


def _frame(half: float, thickness: float) -> Shape:
    return _box(half, half) & ~_box(half - thickness, half - thickness)


def _cross(half: float, thickness: float) -> Shape:
    return np.asarray(_box(half, half) & (abs(abs(_X) - abs(_Y)) < thickness))


def _outline(path: str) -> Shape:
    """The inside of a path of straight lines. The only piece with arcs is a disc."""
    if "A" in path:
        return _disc(14)
    corners = [(0, 0)]
    for command, first, second in re.findall(r"([MLHV])(-?\d+) ?(-?\d+)?", path):
        x, y = corners[-1]
        ends = {"H": (int(first), y), "V": (x, int(first))}
        corners.append(ends.get(command) or (int(first), int(second)))
    inside = np.zeros(_X.shape, bool)
    for (x0, y0), (x1, y1) in zip(corners[1:], [*corners[2:], corners[1]]):
        if y0 != y1:
            inside ^= ((y0 > _Y) != (y1 > _Y)) & (x0 + (_Y - y0) * (x1 - x0) / (y1 - y0) > _X)
    return inside


def _piece(color: int) -> Layers:
    fill, path = PIECES[(color - 1) % len(PIECES)]
    return [(_outline(path), fill)]


def _special(special: Special) -> Layers:
    return {
        Special.ROW: [(_box(15, 5) & ~_box(15, 2), _WHITE)],
        Special.COLUMN: [(_box(5, 15) & ~_box(2, 15), _WHITE)],
        Special.WRAPPED: [(_frame(18, 2.5), INK)],
        Special.BOMB: [(_disc(15), INK), (_cross(7, 2), _WHITE)],
        Special.SEEKER: [(_outline("M-11 1L12-9L4 12L0 4Z"), _WHITE)],
    }.get(special, [])


def _thing(thing: Thing) -> Layers:
    return {
        Thing.ICE: [(_box(17, 17), "#6fb4d9"), (_box(15, 15), "#cdeafa")],
        Thing.LOCK: [(_cross(16, 2.5), "#4b5560"), (_box(6, 5), "#f3d36b")],
        Thing.SHELL: [(_disc(18) & ~_disc(13), "#d9b98f")],
        Thing.FUSE: [(_disc(8), INK), (_disc(4, 9, -9), "#ffc21a")],
        Thing.CRATE: [(_box(16, 16), "#d9a35f"), (_cross(16, 2.5) | _frame(16, 2), "#6e4520")],
        Thing.NUT: [(_disc(11, 0, 4), "#d08f3f"), (_disc(13) & (_Y < -2), "#7b4d1d")],
        Thing.MOSS: [(_box(17, 17), "#4d6b2a"), (_disc(3, -7, -6) | _disc(3, 6, 4), "#b3d46a")],
        Thing.TREE: [(_box(4, 9, 0, 9), "#7b4d1d"), (_disc(12, 0, -5), "#2b7a45")],
    }.get(thing, [])


def _match3_layers(contents: int) -> Layers:
    cell = Contents.of(contents)
    layers = [(_box(19, 19), JELLIES[cell.jelly])]
    layers += [(_frame(19, 4), "#8f7fd0")] if cell.carpet else []
    layers += _piece(cell.color) if cell.color else []
    layers += _special(cell.special) + _thing(cell.thing)
    layers += [(_disc(5, -12, -12), _piece(cell.only)[0][1])] if cell.only else []
    # A dot for each layer, or for each of the last moves of a fuse.
    dots = min(cell.amount, 5) if cell.amount > 1 or cell.thing is Thing.FUSE else 0
    return layers + [(_disc(2.2, 6 * dot - 3 * (dots - 1), 14), INK) for dot in range(dots)]


def _layers(kind: str, contents: int) -> Layers:
    if contents == HOLE:
        return []
    if kind == "match3":
        return _match3_layers(contents)
    if kind == "taiji":
        return [(_box(19, 19), ("#d3bf94", _WHITE, INK)[contents])]
    tile = [(_box(19, 19), TILE)]
    if contents == EMPTY:
        return tile
    if kind == "mnk":
        stone = _cross(12, 3.5) if contents == 1 else _disc(13.5) & ~_disc(8.5)
        return [*tile, (stone, PIECES[contents - 1][0])]
    return tile + _piece(contents)


@lru_cache(maxsize=1024)
def _sprite(kind: str, contents: int) -> Picture:
    samples = np.empty((*_X.shape, 3))
    for shape, color in [(_box(CELL, CELL), PAPER), *_layers(kind, contents)]:
        samples[shape] = list(bytes.fromhex(color[1:]))
    pixels: Picture = samples.reshape(CELL, _SAMPLES, CELL, _SAMPLES, 3).mean((1, 3))
    return pixels.round().astype(np.uint8)


def board_picture(cells: NDArray[Any], kind: str, size: tuple[int, int]) -> Picture:
    """The cells, at the top left of a board of ``size``."""
    padded = np.full(size, HOLE)
    padded[: cells.shape[0], : cells.shape[1]] = cells
    return np.vstack([np.hstack([_sprite(kind, one) for one in row]) for row in padded.tolist()])


def state_picture(planes: NDArray[Any]) -> Picture:
    """A game with no board, as a grey square for each of its planes."""
    values = np.pad(planes.ravel(), (0, -planes.size % _BYTES_PER_ROW)).reshape(-1, _BYTES_PER_ROW)
    # The root tells small numbers apart, which most are.
    shades = (255 * (1 - np.sqrt(values)))[..., np.newaxis]
    return np.kron(shades, np.ones((_BYTE_SIDE, _BYTE_SIDE, 3))).astype(np.uint8)
