"""Tables for the terminal."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence

from ._text import printable


def _width(text: str) -> int:
    return sum(
        2 if unicodedata.east_asian_width(character) in "WF" else 1
        for character in text
        if not unicodedata.combining(character)
    )


def table(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """Aligns the first column to the left and the rest to the right."""
    cells = [[printable(cell) for cell in row] for row in (heads, *rows)]
    widths = [max(map(_width, column)) for column in zip(*cells)]
    lines = []
    for first, *rest in cells:
        line = first + " " * (widths[0] - _width(first))
        for cell, width in zip(rest, widths[1:]):
            line += " " * (2 + width - _width(cell)) + cell
        lines.append(line.rstrip())
    return "\n".join(lines)
