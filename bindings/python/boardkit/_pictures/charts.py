"""The answer of a study as SVG: its sentences, and its bars with their intervals."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence
from html import escape
from typing import Any

from .._io.wording import printable

_WIDTH, _MARGIN, _LINE, _ROW = 760, 20, 19, 22
_LETTER = 7.2  # a generous width of one, at the size of the text
_BAR_WIDTH = 280
_INK, _FAINT, _TRACK, _BAR = "#1f2933", "#616e7c", "#eef1f5", "#8db7e8"


def _text(x: float, y: float, text: str, style: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}"{style}>{escape(printable(text))}</text>'


def _bar(chart: dict[str, Any], bar: dict[str, Any], left: float, y: float) -> Iterator[str]:
    def at(number: float) -> float:
        share: float = (number - chart["least"]) / (chart["most"] - chart["least"])
        return round(left + _BAR_WIDTH * share, 1)

    estimate = bar["estimate"]
    low = at(chart["least"] if estimate["low"] is None else estimate["low"])
    high = at(chart["most"] if estimate["high"] is None else estimate["high"])
    start, end = sorted((at(0), at(estimate["value"])))
    yield _text(left - 10, y + 4, bar["label"], ' text-anchor="end"')
    yield f'<path d="M{left:g} {y}h{_BAR_WIDTH}" stroke="{_TRACK}" stroke-width="14"/>'
    yield f'<path d="M{start:g} {y}H{end:g}" stroke="{_BAR}" stroke-width="14"/>'
    if bar["par"] is not None:
        line = f"M{at(bar['par']):g} {y - _ROW / 2:g}v{_ROW}"
        yield f'<path d="{line}" stroke="#c2410c" stroke-dasharray="3 2.5"/>'
    whisker = f"M{low:g} {y - 4}v8m0 -4H{high:g}m0 -4v8"
    yield f'<path d="{whisker}" stroke="{_INK}" stroke-width="1.5" fill="none"/>'
    note = f'<tspan dx="10" fill="{_FAINT}">{escape(bar["note"])}</tspan>' if bar["note"] else ""
    yield f'<text x="{left + _BAR_WIDTH + 10:g}" y="{y + 4}">{escape(bar["text"])}{note}</text>'


def answer_svg(paragraphs: Sequence[Sequence[str]], charts: Sequence[dict[str, Any]]) -> str:
    """A picture of those two keys of a study's JSON."""
    bars = [bar for chart in charts for bar in chart["bars"]]
    left = round(_MARGIN + 10 + _LETTER * max((len(bar["label"]) for bar in bars), default=0))
    after = _LETTER * max((len(bar["text"] + bar["note"]) for bar in bars), default=0)
    width = max(_WIDTH, round(left + _BAR_WIDTH + after + 2 * _MARGIN))
    parts, y = [], _MARGIN - 4
    for paragraph in paragraphs:
        for sentence in paragraph:
            for index, line in enumerate(textwrap.wrap(sentence, 104)):
                y += _LINE
                parts.append(_text(_MARGIN + (12 if index else 0), y, line))
        y += _LINE // 2
    for chart in charts:
        y += _ROW + 4
        parts.append(_text(_MARGIN, y, chart["title"], ' font-weight="bold"'))
        for bar in chart["bars"]:
            y += _ROW
            parts += _bar(chart, bar, left, y - 2)
        y += 6
    height = y + _MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" '
        f'font-size="13" fill="{_INK}">\n<rect width="{width}" height="{height}" fill="#fff"/>\n'
        + "\n".join(parts)
        + "\n</svg>\n"
    )
