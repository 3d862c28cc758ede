"""Boards as SVG."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence
from html import escape

from ._art import CELL, INK, PAPER, PIECES, TILE, label, match3_cell, piece, tile
from ._constants import ForbiddenReason
from ._reading import Reading
from ._terrain_art import Scenery
from ._text import column_name, printable, standing
from ._values import EMPTY

MARGIN = 24
_MARK = "#ffd45e"
_FORBIDDEN = '<text y="4" font-weight="bold" fill="#a3271f">{}</text>'
_REASONS = {
    ForbiddenReason.OVERLINE: "6+",
    ForbiddenReason.DOUBLE_FOUR: "4-4",
    ForbiddenReason.DOUBLE_THREE: "3-3",
}


def _match3_layers(game: Reading) -> list[list[str]]:
    scenery, cells = Scenery(game), game.cells
    return [
        [match3_cell(contents, scenery.under(cell)) for cell, contents in enumerate(cells)],
        [scenery.walls(cell) for cell in range(len(cells))],
        [scenery.signs(cell) for cell in range(len(cells))],
    ]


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


def _own_cell(contents: int, symbol: str) -> str:
    if contents <= EMPTY:
        return tile(TILE) if contents == EMPTY else ""
    return (
        f'{tile(TILE)}<circle r="15" fill="{PIECES[(contents - 1) % len(PIECES)][0]}"/>'
        f'<text y="6" font-size="17" font-weight="bold" fill="#fff">{escape(symbol)}</text>'
    )


def _caption_svg(text: str) -> str:
    """All that there is to see of a game with no board."""
    lines = textwrap.wrap(text, 60)
    width, height = 9 * max(map(len, lines)) + 2 * MARGIN, 20 * len(lines) + MARGIN
    rows = [label(width // 2, 22 + 20 * row, escape(line)) for row, line in enumerate(lines)]
    return _frame(
        width, height, text, ['<g font-family="monospace" font-size="14">', *rows, "</g>"]
    )


def game_svg(game: Reading) -> str:
    """The board, with the winning line, the forbidden cells or the groups that count marked."""
    above: list[list[str]] = []
    if game.kind == "match3":
        cells, *above = _match3_layers(game)
    elif game.kind == "taiji":
        marked = {cell for group in game.groups if group.counted for cell in group.cells}
        cells = [_taiji_cell(contents, cell in marked) for cell, contents in enumerate(game.cells)]
    elif game.kind == "mnk":
        marked = set(game.winning_line)
        cells = [_mnk_cell(contents, cell in marked) for cell, contents in enumerate(game.cells)]
        for cell, reason in game.forbidden.items():
            cells[cell] += _FORBIDDEN.format(_REASONS[reason])
    elif game.rows:
        cells = [_own_cell(contents, game.format_contents(contents)) for contents in game.cells]
    else:
        return _caption_svg(standing(game))
    name = game.settings.get("name")
    return _svg([cells, *above], game.cols, f"{name}: {standing(game)}" if name else standing(game))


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
    width, height = MARGIN + cols * CELL + 8, MARGIN + rows * CELL + 8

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
    return _frame(width, height, title, lines)


def _frame(width: int, height: int, title: str, contents: Sequence[str]) -> str:
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="12" '
        f'text-anchor="middle" fill="{INK}">',
        f"<title>{escape(printable(title))}</title>",
        f'<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>',
        *contents,
        "</svg>",
    ]
    return "\n".join(lines)
