"""A game of your own as SVG, from its look."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING

from .._io.wording import column_name
from .._look import Face, Look, Zone
from .._native.constants import HOLE, Grid, Shape, Way, ZoneKind
from .shapes import CELL, INK, MARGIN, TILE, badge, frame, label, tile
from .text import player_names, zone_title

if TYPE_CHECKING:
    from .._play.game import Game

_RIM = "#bba77c"
_ZONES_WIDTH, _TITLE_WIDTH, _ZONE_HEIGHT, _CARD_STEP = 620, 170, 52, 34
_LETTER_WIDTH, _LINE_HEIGHT = 9, 20
_SHAPES = {
    Shape.DISC: 'circle r="15"',
    Shape.TILE: 'rect x="-17" y="-17" width="34" height="34" rx="5"',
    Shape.CARD: 'rect x="-16" y="-22" width="32" height="44" rx="4"',
}
_HEXAGON = "M0-23.1L20-11.5V11.5L0 23.1L-20 11.5V-11.5Z"
# The outer sides of a cell on each edge of the board.
_SQUARE_SIDES = {
    Way.UP: "M-20-21H20",
    Way.DOWN: "M-20 21H20",
    Way.LEFT: "M-21-20V20",
    Way.RIGHT: "M21-20V20",
}
_HEXAGON_SIDES = {
    Way.UP: "M-20-11.5L0-23.1L20-11.5",
    Way.DOWN: "M-20 11.5L0 23.1L20 11.5",
    Way.LEFT: "M-20-11.5V11.5L0 23.1",
    Way.RIGHT: "M0-23.1L20-11.5V11.5",
}


def table_svg(game: Game, cells: Sequence[int], zones: list[Zone], caption: str) -> str:
    """The board, and under it the zones. With no board, the caption is shown too."""
    look = game.look
    parts = _board(look, cells, {one: game.face(one) for one in set(cells)}) if cells else []
    width = round(MARGIN + look.width * CELL + 8) if cells else 0
    height = round(MARGIN + look.height * CELL + 8) if cells else 8
    width = max(width, _ZONES_WIDTH) if zones or not cells else width
    names = player_names(look)
    for zone in zones:
        parts.append(_at(0, height + _ZONE_HEIGHT / 2, _zone(zone, zone_title(zone, names), width)))
        height += _ZONE_HEIGHT
    for line in [] if cells else textwrap.wrap(caption, (width - MARGIN) // _LETTER_WIDTH):
        height += _LINE_HEIGHT
        text = label(width // 2, height - _LINE_HEIGHT // 2, escape(line))
        parts.append(f'<g font-family="monospace" font-size="14">{text}</g>')
    return frame(width, height + 8 * (not cells), caption, parts)


def _at(x: float, y: float, drawing: str) -> str:
    return f'<g transform="translate({round(x, 1):g} {round(y, 1):g})">{drawing}</g>'


def _face(face: Face) -> str:
    shape = _SHAPES.get(face.shape)
    size = (17, 17, 15, 13, 11)[min(len(face.glyph), 4)] if shape else 20
    return (f'<{shape} fill="{face.color}" stroke="{INK}"/>' if shape else "") + (
        f'<text y="{size * 0.35:.1f}" font-size="{size}" font-weight="bold" '
        f'fill="{face.ink or INK}">{escape(face.glyph)}</text>'
        if face.glyph
        else ""
    )


def _floor(look: Look, row: int, column: int) -> str:
    color = look.color or TILE
    if look.grid is Grid.HEXAGONS:
        return f'<path d="{_HEXAGON}" fill="{color}" stroke="{_RIM}"/>'
    if look.grid is Grid.POINTS:
        return '<circle r="4"/>'
    is_dark = look.grid is Grid.CHECKERED and (row + column) % 2
    return tile(color) + (tile("#5a3a1050") if is_dark else "")


def _edges(look: Look, row: int, column: int) -> str:
    sides = _HEXAGON_SIDES if look.grid is Grid.HEXAGONS else _SQUARE_SIDES
    distances = column + 1 - look.cols, row + 1 - look.rows, column, row
    return "".join(
        f'<path d="{sides[way]}" fill="none" stroke="{color}" stroke-width="4" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
        for way, color in look.edges.items()
        if distances[way] == 0
    )


def _board(look: Look, cells: Sequence[int], faces: dict[int, Face]) -> list[str]:
    def center(cell: int) -> tuple[float, float]:
        x, y = look.center(*divmod(cell, look.cols))
        return round(MARGIN + x * CELL, 1), round(MARGIN + y * CELL, 1)

    places = [cell for cell, contents in enumerate(cells) if contents != HOLE]
    lines = "".join("M{} {}L{} {}".format(*center(a), *center(b)) for a, b in look.lines)
    parts = [label(round(center(n)[0]), MARGIN // 2, column_name(n)) for n in range(look.cols)]
    for row in range(look.rows):
        x, y = center(row * look.cols)
        parts.append(label(round(x) - (CELL + MARGIN) // 2, round(y), row + 1))
    if look.grid is Grid.POINTS and look.color:
        size = f'width="{look.cols * CELL}" height="{look.rows * CELL}"'
        parts.append(_at(MARGIN, MARGIN, f'<rect {size} rx="5" fill="{look.color}"/>'))
    parts += [_at(*center(cell), _floor(look, *divmod(cell, look.cols))) for cell in places]
    parts += [f'<path d="{lines}" stroke="{INK}" stroke-width="2"/>'] * bool(lines)
    for cell in places:
        if drawing := _edges(look, *divmod(cell, look.cols)) + _face(faces[cells[cell]]):
            parts.append(_at(*center(cell), drawing))
    return parts


def _zone(zone: Zone, title: str, width: int) -> str:
    is_pile = zone.kind is ZoneKind.PILE
    items = zone.items[-1:] if is_pile else zone.items
    first = _TITLE_WIDTH + CELL // 2
    step = _CARD_STEP if zone.kind is ZoneKind.HAND else CELL
    step = min(step, (width - first - MARGIN) // max(len(items) - 1, 1))
    short = title if len(title) <= 24 else f"{title[:23]}…"
    return (
        f'<text x="{_TITLE_WIDTH - 8}" y="4" text-anchor="end">{escape(short)}</text>'
        + "".join(_at(first + n * step, 0, _face(item.face)) for n, item in enumerate(items))
        + (badge(first + 16, 18, len(zone.items), INK) if is_pile and len(zone.items) > 1 else "")
    )
