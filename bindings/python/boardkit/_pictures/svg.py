"""Boards as SVG."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING

from .._io.wording import column_name
from .._native.constants import ForbiddenReason
from .cells import large_thing, match3_cell
from .shapes import CELL, INK, MARGIN, PIECES, TILE, frame, label, piece, tile
from .table import table_svg
from .terrain import Scenery
from .text import standing

if TYPE_CHECKING:
    from .._play.game import Game

_CAPTION_LETTERS = 60
_MARK = "#ffd45e"
_FORBIDDEN = '<text y="4" font-weight="bold" fill="#a3271f">{}</text>'
_REASONS = {
    ForbiddenReason.OVERLINE: "6+",
    ForbiddenReason.DOUBLE_FOUR: "4-4",
    ForbiddenReason.DOUBLE_THREE: "3-3",
}


def _mnk_cell(contents: int, marked: bool) -> str:
    stones = (
        "",
        '<path d="M-10-10L10 10M-10 10L10-10" stroke="#d9433b" stroke-width="5" '
        'stroke-linecap="round"/>',
        '<circle r="11" fill="none" stroke="#2f7fd1" stroke-width="5"/>',
    )
    return tile(_MARK if marked else TILE) + stones[contents]


def _taiji_cell(contents: int, marked: bool) -> str:
    dot = '<circle r="5" fill="#e2a400"/>' if marked else ""
    half = tile(("#d3bf94", "#fff", INK)[contents])
    return f'<g stroke="#bba77c">{half}</g>{dot}'


def caption_svg(text: str) -> str:
    """A few lines of text."""
    lines = textwrap.wrap(text, _CAPTION_LETTERS)
    width, height = _caption_size(len(lines), max(map(len, lines)))
    rows = [label(width // 2, 22 + 20 * row, escape(line)) for row, line in enumerate(lines)]
    return frame(width, height, text, ['<g font-family="monospace" font-size="14">', *rows, "</g>"])


def _caption_size(lines: int, letters: int) -> tuple[int, int]:
    return 9 * letters + 2 * MARGIN, 20 * lines + MARGIN


def picture_size(rows: int, cols: int) -> tuple[int, int]:
    """The width and height of a board's picture. With no board, room for a few lines of caption."""
    if not rows:
        return _caption_size(4, _CAPTION_LETTERS)
    return MARGIN + cols * CELL + 8, MARGIN + rows * CELL + 8


def game_svg(game: Game) -> str:
    """The board, with the winning line, the forbidden cells or the groups that count marked."""
    if game.rules is not None:
        return table_svg(game, game.cells, game.zones, standing(game))
    marked, forbidden = set(), {}
    if game.kind == "taiji":
        marked = {cell for group in game.groups if group.counted for cell in group.cells}
    elif game.kind == "mnk":
        marked, forbidden = set(game.winning_line), game.forbidden
    layers = _layers(game, game.cells, marked)
    for cell, reason in forbidden.items():
        layers[0][cell] += _FORBIDDEN.format(_REASONS[reason])
    name = game.settings.get("name")
    return _svg(layers, game.cols, f"{name}: {standing(game)}" if name else standing(game))


def cells_svg(game: Game, cells: Sequence[int]) -> str:
    """Any cells of a game's board."""
    if game.rules is not None:
        return table_svg(game, cells, [], game.kind)
    return _svg(_layers(game, cells, set()), game.cols, game.kind)


def _layers(game: Game, cells: Sequence[int], marked: set[int]) -> list[list[str]]:
    """What to draw on each cell, from the bottom up."""
    if game.kind == "match3":
        kinds, origins = game.kinds, game.origins
        scenery = Scenery(game, kinds)
        return [
            [match3_cell(own, scenery.under(cell), kinds) for cell, own in enumerate(cells)],
            [large_thing(own, kinds) * (origins[cell] == cell) for cell, own in enumerate(cells)],
            [scenery.walls(cell) for cell in range(len(cells))],
            [scenery.signs(cell) for cell in range(len(cells))],
        ]
    draw = _mnk_cell if game.kind == "mnk" else _taiji_cell
    return [[draw(contents, cell in marked) for cell, contents in enumerate(cells)]]


def board_svg(values: Sequence[int], cols: int, marks: Sequence[int]) -> str:
    """A plain grid. Colours past the eighth reuse a shape, so they show their number too."""
    marked = set(marks)
    cells = [
        ""
        if value < 0
        else tile(_MARK if cell in marked else TILE)
        + (piece(value) if value else "")
        + (label(0, 0, value) if value > len(PIECES) else "")
        for cell, value in enumerate(values)
    ]
    return _svg([cells], cols, f"A board of {len(values) // cols} by {cols}")


def _svg(layers: Sequence[Sequence[str]], cols: int, title: str) -> str:
    rows = len(layers[0]) // cols
    width, height = picture_size(rows, cols)

    def centre(index: int) -> int:
        return MARGIN + index * CELL + CELL // 2

    lines = [
        *(label(centre(column), MARGIN // 2, column_name(column)) for column in range(cols)),
        *(label(MARGIN // 2, centre(row), row + 1) for row in range(rows)),
        *(
            f'<g transform="translate({centre(index % cols)} {centre(index // cols)})">{cell}</g>'
            for cells in layers
            for index, cell in enumerate(cells)
            if cell
        ),
    ]
    return frame(width, height, title, lines)
