"""What the pictures of all games share. Each shape is drawn round the origin."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape

from .._io.wording import printable

CELL, MARGIN = 40, 24
INK, PAPER, TILE = "#22303c", "#fbf8f1", "#e9e1cf"
# Each colour has a shape too, for those who cannot tell colours apart.
PIECES = (
    ("#d9433b", "M0-14A14 14 0 1 0 0 14A14 14 0 1 0 0-14"),
    ("#2f7fd1", "M-12-12H12V12H-12Z"),
    ("#35a056", "M0-15L15 12H-15Z"),
    ("#e2a400", "M0-16L15 0L0 16L-15 0Z"),
    ("#8a55c7", "M-8-13H8L15 0L8 13H-8L-15 0Z"),
    ("#ea7a26", "M0-16L5-6L16-5L8 3L10 14L0 9L-10 14L-8 3L-16-5L-5-6Z"),
    ("#17a3a8", "M-5-14H5V-5H14V5H5V14H-5V5H-14V-5H-5Z"),
    ("#d5559f", "M0 15L15-12H-15Z"),
)


def tile(fill: str) -> str:
    """The floor of a cell."""
    return f'<rect x="-19" y="-19" width="38" height="38" rx="5" fill="{fill}"/>'


def label(x: int, y: int, text: object) -> str:
    """A number or a name of ours, which needs no escaping."""
    return f'<text x="{x}" y="{y + 4}">{text}</text>'


def piece(color: int) -> str:
    """A plain piece. Colours past the eighth reuse a shape."""
    fill, path = PIECES[(color - 1) % len(PIECES)]
    return f'<path d="{path}" fill="{fill}"/>'


def badge(x: int, y: int, text: object, fill: str, padding: int = 3) -> str:
    """Small white text on a pill."""
    half = padding + 3 * len(str(text))
    return (
        f'<rect x="{x - half}" y="{y - 6}" width="{2 * half}" height="12" rx="6" fill="{fill}" '
        f'stroke="#fff"/><text x="{x}" y="{y + 3.5}" font-size="10" font-weight="bold" '
        f'fill="#fff">{text}</text>'
    )


def frame(width: int, height: int, title: str, contents: Sequence[str]) -> str:
    """A whole picture. The title may be anyone's text."""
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
