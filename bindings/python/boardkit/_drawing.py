"""Boards as text and as SVG."""

from __future__ import annotations

import re
from collections.abc import Sequence
from html import escape

from ._reading import Reading
from ._values import HOLE, Contents, Outcome, Special

_PLAYERS = {"mnk": ("X", "O"), "taiji": ("Light", "Dark")}
_CELL, _MARGIN = 40, 24
_INK, _PAPER, _TILE, _MARK = "#22303c", "#fbf8f1", "#e9e1cf", "#ffd45e"
# Each colour has a shape too, for those who cannot tell colours apart.
_PIECES = (
    ("#d9433b", "M0-14A14 14 0 1 0 0 14A14 14 0 1 0 0-14"),
    ("#2f7fd1", "M-12-12H12V12H-12Z"),
    ("#35a056", "M0-15L15 12H-15Z"),
    ("#e2a400", "M0-16L15 0L0 16L-15 0Z"),
    ("#8a55c7", "M-8-13H8L15 0L8 13H-8L-15 0Z"),
    ("#ea7a26", "M0-16L5-6L16-5L8 3L10 14L0 9L-10 14L-8 3L-16-5L-5-6Z"),
    ("#17a3a8", "M-5-14H5V-5H14V5H5V14H-5V5H-14V-5H-5Z"),
    ("#d5559f", "M0 15L15-12H-15Z"),
)
_SPECIALS = {
    Special.ROW: '<path d="M-15-3H15M-15 4H15" stroke="#fff" stroke-width="3"/>',
    Special.COLUMN: '<path d="M-4-15V15M4-15V15" stroke="#fff" stroke-width="3"/>',
    Special.WRAPPED: f'<rect x="-17" y="-17" width="34" height="34" rx="7" fill="none" '
    f'stroke="{_INK}" stroke-width="2.5"/>',
    Special.BOMB: f'<circle r="15" fill="{_INK}"/>'
    '<path d="M0-9V9M-8-4.5L8 4.5M-8 4.5L8-4.5" stroke="#fff" stroke-width="2.5"/>',
}


def printable(text: str) -> str:
    """Text that can neither steer a terminal nor break an XML file."""
    return re.sub(
        "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]", "\ufffd", text
    )


def column_name(column: int) -> str:
    """``a`` for 0, and ``aa`` after ``z``."""
    head, last = divmod(column, 26)
    return (column_name(head - 1) if head else "") + chr(ord("a") + last)


def standing(game: Reading) -> str:
    """One line on how a game stands."""
    outcome, scores = game.outcome, game.scores
    if game.kind == "match3":
        if outcome is Outcome.ONGOING:
            state = f"{counted(game.moves_left, 'move')} left"
        else:
            state = "lost" if outcome is Outcome.LOST else f"won, {counted(game.stars, 'star')}"
        return ", ".join([state, f"score {scores[0]}", *map(str, game.goals)])
    names = _PLAYERS.get(game.kind, ("Player 0", "Player 1"))
    if outcome is Outcome.ONGOING:
        state = f"{names[game.player]} to move"
    else:
        state = outcome.name.lower() if outcome.winner is None else f"{names[outcome.winner]} wins"
    if game.kind == "taiji":
        return f"{state}, Light {scores[0]}, Dark {scores[1]}"
    return state


def counted(count: int, noun: str) -> str:
    """``1 move``, ``2 moves``."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def grid_text(symbols: Sequence[str], cols: int) -> str:
    """Cells with their rows and columns named."""
    rows = [list(symbols[start : start + cols]) for start in range(0, len(symbols), cols)]
    rows.insert(0, [column_name(column) for column in range(len(rows[0]))])
    width = max(len(cell) for row in rows for cell in row)
    margin = len(str(len(rows) - 1))
    return "\n".join(
        f"{number or '':>{margin}} {' '.join(cell.ljust(width) for cell in row)}".rstrip()
        for number, row in enumerate(rows)
    )


def game_text(game: Reading) -> str:
    """The board, and how the game stands."""
    cells = game.cells
    symbols = {contents: game.format_contents(contents) for contents in set(cells)}
    return f"{grid_text([symbols[contents] for contents in cells], game.cols)}\n{standing(game)}"


def _tile(fill: str) -> str:
    return f'<rect x="-19" y="-19" width="38" height="38" rx="5" fill="{fill}"/>'


def _label(x: int, y: int, text: object) -> str:
    return f'<text x="{x}" y="{y + 4}">{text}</text>'


def _piece(color: int) -> str:
    fill, path = _PIECES[(color - 1) % len(_PIECES)]
    return f'<path d="{path}" fill="{fill}"/>'


def _match3_cell(contents: int) -> str:
    if contents == HOLE:
        return ""
    color, special, ice, jelly = Contents.of(contents)
    parts = [_tile((_TILE, "#f7c6dc", "#ee93bd")[jelly])]
    if ice:
        parts.append(
            '<rect x="-16" y="-16" width="32" height="32" rx="4" fill="#cdeafa" stroke="#6fb4d9" '
            f'stroke-width="2"/>{_label(0, 0, ice)}'
        )
    if color:
        parts.append(_piece(color))
    return "".join(parts) + _SPECIALS.get(special, "")


def _mnk_cell(contents: int, marked: bool) -> str:
    stones = (
        "",
        '<path d="M-10-10L10 10M-10 10L10-10" stroke="#d9433b" stroke-width="5" '
        'stroke-linecap="round"/>',
        '<circle r="11" fill="none" stroke="#2f7fd1" stroke-width="5"/>',
    )
    return _tile(_MARK if marked else _TILE) + stones[contents]


def _taiji_cell(contents: int, marked: bool) -> str:
    dot = '<circle r="5" fill="#e2a400"/>' if marked else ""
    tile = _tile(("#d3bf94", "#fff", _INK)[contents])
    return f'<g stroke="#bba77c">{tile}</g>{dot}'


def game_svg(game: Reading) -> str:
    """The board, with the winning line or the groups that count marked."""
    if game.kind == "match3":
        cells = [_match3_cell(contents) for contents in game.cells]
    elif game.kind == "taiji":
        marked = {cell for group in game.groups if group.counted for cell in group.cells}
        cells = [_taiji_cell(contents, cell in marked) for cell, contents in enumerate(game.cells)]
    elif game.kind == "mnk":
        marked = set(game.winning_line)
        cells = [_mnk_cell(contents, cell in marked) for cell, contents in enumerate(game.cells)]
    else:
        return board_svg(game.cells, game.cols, ())
    name = game.settings.get("name")
    return _svg(cells, game.cols, f"{name}: {standing(game)}" if name else standing(game))


def board_svg(values: Sequence[int], cols: int, marks: Sequence[int]) -> str:
    """A plain grid. Colours past the eighth reuse a shape, so they show their number too."""
    marked = set(marks)
    cells = [
        ""
        if value < 0
        else _tile(_MARK if cell in marked else _TILE)
        + (_piece(value) if value else "")
        + (_label(0, 0, value) if value > len(_PIECES) else "")
        for cell, value in enumerate(values)
    ]
    return _svg(cells, cols, f"A board of {len(values) // cols} by {cols}")


def _svg(cells: Sequence[str], cols: int, title: str) -> str:
    rows = len(cells) // cols
    width, height = _MARGIN + cols * _CELL + 8, _MARGIN + rows * _CELL + 8

    def centre(index: int) -> int:
        return _MARGIN + index * _CELL + _CELL // 2

    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="12" '
        f'text-anchor="middle" fill="{_INK}">',
        f"<title>{escape(printable(title))}</title>",
        f'<rect width="{width}" height="{height}" rx="8" fill="{_PAPER}"/>',
        *(_label(centre(column), _MARGIN // 2, column_name(column)) for column in range(cols)),
        *(_label(_MARGIN // 2, centre(row), row + 1) for row in range(rows)),
        *(
            f'<g transform="translate({centre(index % cols)} {centre(index // cols)})">{cell}</g>'
            for index, cell in enumerate(cells)
            if cell
        ),
        "</svg>",
    ]
    return "\n".join(lines)
