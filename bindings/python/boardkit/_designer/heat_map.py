"""The board, shaded by where losses leave things and by where pieces are removed."""

from __future__ import annotations

from typing import Callable

import matplotlib
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from .._native.library import lib
from .._pictures.pixels import pixels
from .._pictures.shapes import CELL, MARGIN
from .._pictures.svg import cells_svg, picture_size
from .._play.game import Game
from .explaining import Explanation
from .plots import picture, short

_CELL_INCHES = 0.5
_TAG = {"boxstyle": "round,pad=0.15", "facecolor": "white", "linewidth": 0}


def _board(
    axes: Axes, game: Game, values: list[float | None], shades: str, label: Callable[[float], str]
) -> None:
    """The level's own picture, without its dealt pieces, and a veil and a figure on each cell."""
    cells = game.cells if game.cursor else game._list(lib.bk_match3_level_cells)
    width, height = picture_size(game.rows, game.cols)
    axes.imshow(pixels(cells_svg(game, cells), width, height, zoom=2), extent=(0, width, height, 0))
    axes.set(xticks=[], yticks=[], frame_on=False)
    most = max(value or 0 for value in values) or 1
    for cell, value in enumerate(values):
        if value is not None:
            y, x = (MARGIN + CELL * index for index in divmod(cell, game.cols))
            veil = matplotlib.colormaps[shades](0.85 * value / most, alpha=0.65 * bool(value))
            axes.add_patch(Rectangle((x + 1, y + 1), CELL - 2, CELL - 2, facecolor=veil))
            axes.text(x + CELL / 2, y + 4, label(value), size=8, ha="center", va="top", bbox=_TAG)


def draw(path: str, found: Explanation) -> None:
    """Two boards side by side, or only the second if no loss leaves anything."""
    game, boards = found.level.game, 2 if found.details.left else 1
    width = max(6, boards * (max(3.2, _CELL_INCHES * game.cols) + 0.5))
    with picture(path, width, _CELL_INCHES * game.rows + 1.1) as figure:
        name, bot = short(found.level.name, 30), short(found.trial.bot, 24)
        figure.suptitle(f"{name}: {bot} wins {found.rate.value:.1%}")
        *first, last = figure.subplots(1, boards, squeeze=False)[0]
        for axes in first:
            _board(axes, game, found.left, "Reds", lambda share: f"{share:.0%}" * (share > 0.005))
            axes.set_xlabel("Losses that leave a goal unfinished here")
        _board(last, game, found.removed, "Blues", lambda pieces: f"{pieces:.{int(pieces < 10)}f}")
        last.set_xlabel("Pieces removed here in a game")
