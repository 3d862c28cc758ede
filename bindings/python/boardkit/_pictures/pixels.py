"""An SVG picture as pixels. It needs resvg and Matplotlib, which the extras bring."""

from __future__ import annotations

import io
import re
from pathlib import Path

import numpy as np
from matplotlib import get_data_path, image
from numpy.typing import NDArray
from resvg_py import svg_to_bytes

from .shapes import PAPER

# Matplotlib's own, so that a picture is the same on every machine.
_FONTS = [
    str(Path(get_data_path(), "fonts", "ttf", f"DejaVuSans{style}.ttf"))
    for style in ("", "-Bold", "Mono")
]


def pixels(svg: str, width: int, height: int, zoom: int = 1) -> NDArray[np.uint8]:
    """Rows of red, green and blue. The picture lies at the top left, and is padded or shrunk."""
    own_width, own_height = map(int, re.findall(r'(?:width|height)="(\d+)"', svg)[:2])
    svg = f'<g transform="scale({min(1, width / own_width, height / own_height)})">{svg}</g>'
    png = svg_to_bytes(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{svg}</svg>',
        zoom=zoom,
        background=PAPER,
        skip_system_fonts=True,
        font_files=_FONTS,
        sans_serif_family="DejaVu Sans",
        monospace_family="DejaVu Sans Mono",
    )
    shares = image.imread(io.BytesIO(png))[..., :3]
    return np.asarray(np.rint(255 * shares), np.uint8)
