"""The board, shaded by where losses leave things and by where pieces are removed."""

from __future__ import annotations

from typing import Callable

import matplotlib
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from .._art import INK
from .._contents import Contents, Thing
from .._game import Game
from .._text import column_name
from .._values import Way
from .explaining import Explanation
from .plots import picture, short

_CELL_INCHES = 0.5


def _holds(contents: int) -> str:
    """A word for what a cell starts with, apart from its piece."""
    cell = Contents.of(contents)
    if cell.thing is not Thing.NONE:
        return cell.thing.name.lower()
    return "jelly" if cell.jelly else "carpet" if cell.carpet else ""


def _board(
    axes: Axes, game: Game, values: list[float | None], shades: str, label: Callable[[float], str]
) -> None:
    most = max(value or 0 for value in values) or 1
    for cell, (value, contents, terrain) in enumerate(zip(values, game.cells, game.terrain)):
        y, x = divmod(cell, game.cols)
        if value is not None:
            fill = matplotlib.colormaps[shades](0.04 + 0.8 * value / most) if value else "#f1f1f1"
            axes.add_patch(Rectangle((x - 0.47, y - 0.47), 0.94, 0.94, color=fill, linewidth=0))
            ink, holds = "white" if value > 0.72 * most else INK, _holds(contents)
            for text, down, size in ((label(value), -0.1 * bool(holds), 9), (holds, 0.24, 7)):
                axes.text(x, y + down, text, color=ink, size=size, ha="center", va="center")
        if Way.RIGHT in terrain.walls:
            axes.plot([x + 0.5] * 2, [y - 0.5, y + 0.5], color=INK, linewidth=3)
        if Way.DOWN in terrain.walls:
            axes.plot([x - 0.5, x + 0.5], [y + 0.5] * 2, color=INK, linewidth=3)
    axes.set(xlim=(-0.5, game.cols - 0.5), ylim=(game.rows - 0.5, -0.5), aspect="equal")
    axes.set_xticks(range(game.cols), [column_name(column) for column in range(game.cols)])
    axes.set_yticks(range(game.rows), [str(row + 1) for row in range(game.rows)])
    axes.tick_params(length=0, labeltop=True, labelbottom=False)
    axes.set_frame_on(False)


def draw(path: str, found: Explanation) -> None:
    """Two boards side by side, or only the second if no loss leaves anything."""
    game, boards = found.level.game, 2 if found.details.left else 1
    width = max(6, boards * (max(3.2, _CELL_INCHES * game.cols) + 0.5))
    with picture(path, width, _CELL_INCHES * game.rows + 1.1) as figure:
        name, bot = short(found.level.name, 30), short(found.bot, 24)
        figure.suptitle(f"{name}: {bot} wins {found.rate.value:.1%}")
        *first, last = figure.subplots(1, boards, squeeze=False)[0]
        for axes in first:
            _board(axes, game, found.left, "Reds", lambda share: f"{share:.0%}" * (share > 0.005))
            axes.set_xlabel("Losses that leave a goal unfinished here")
        _board(last, game, found.removed, "Blues", lambda pieces: f"{pieces:.{int(pieces < 10)}f}")
        last.set_xlabel("Pieces removed here in a game")
