"""How any game looks: its board, its pieces, and what lies off the board."""

from __future__ import annotations

from ctypes import byref, sizeof
from typing import TYPE_CHECKING, NamedTuple

from ._native.constants import Grid, Shape, Way, ZoneKind
from ._native.library import lib
from ._native.structures import FaceRecord, LookRecord, ZoneRecord
from ._types import unless_negative

if TYPE_CHECKING:
    from ._play.game import Game


class Face(NamedTuple):
    """A piece, a player or an item: a ``glyph`` in ``ink``, on a ``shape`` in ``color``.

    A colour is text such as ``#d23c34``, or None to leave it to you.
    """

    name: str
    glyph: str
    shape: Shape
    color: str | None
    ink: str | None


class Look(NamedTuple):
    """A game's board and its players. Lengths are in cells.

    ``edges`` has a colour for each side that is a player's, and ``lines`` the cells at the ends of
    each line. A player whom the rules do not name has an empty name.
    """

    title: str
    about: str
    grid: Grid
    color: str | None
    rows: int
    cols: int
    width: float
    height: float
    slant: float
    pitch: float
    edges: dict[Way, str]
    lines: list[tuple[int, int]]
    players: list[Face]

    def center(self, row: float, column: float) -> tuple[float, float]:
        """The middle of a cell, or of a sprite between cells, from the board's top left."""
        y = self.height / 2 + self.pitch * (row - (self.rows - 1) / 2)
        return column + 0.5 + self.slant * row, y


class Item(NamedTuple):
    """A card or ``FACE_DOWN``, the pips of a die, or a count; and the move that it makes now."""

    value: int
    move: int | None
    face: Face


class Zone(NamedTuple):
    """A place off the board, which is one ``player``'s or with None is shared."""

    kind: ZoneKind
    name: str
    player: int | None
    items: list[Item]


def _color(number: int) -> str | None:
    return None if number < 0 else f"#{number:06x}"


def _face(record: FaceRecord) -> Face:
    colors = _color(record.color), _color(record.ink)
    return Face(record.name.decode(), record.glyph.decode(), Shape(record.shape), *colors)


def look_of(game: Game) -> Look:
    """For :attr:`Game.look`."""
    board = LookRecord()
    game._call(lib.bk_game_look, byref(board), sizeof(board))
    sides = board.right, board.bottom, board.left, board.top
    ends = game._list(lib.bk_game_lines)
    return Look(
        board.title.decode(),
        board.about.decode(),
        Grid(board.grid),
        _color(board.color),
        game.rows,
        game.cols,
        board.width,
        board.height,
        board.slant,
        board.pitch,
        {way: color for way, color in zip(Way, map(_color, sides)) if color},
        list(zip(ends[::2], ends[1::2])),
        [_face(record) for record in game._list(lib.bk_game_player_faces, kind=FaceRecord)],
    )


def face_of(game: Game, contents: int) -> Face:
    """For :meth:`Game.face`."""
    record = FaceRecord()
    game._call(lib.bk_game_face, contents, byref(record), sizeof(record))
    return _face(record)


def zones_of(game: Game) -> list[Zone]:
    """For :attr:`Game.zones`."""
    return [
        Zone(
            ZoneKind(zone.kind),
            zone.name.decode(),
            unless_negative(zone.player),
            [
                Item(item.value, unless_negative(item.move), _face(item))
                for item in game._list(lib.bk_game_items, index, kind=FaceRecord)
            ],
        )
        for index, zone in enumerate(game._list(lib.bk_game_zones, kind=ZoneRecord))
    ]
