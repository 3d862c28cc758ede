"""The difficulty curve and the tuning curve, drawn with Matplotlib."""

from __future__ import annotations

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePath

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from .. import _files
from .._text import printable
from .rating import Rating
from .tuning import Tuning

_BLUE, _RED = "#2f7fd1", "#d9433b"
_STAR_COLORS = ("#fbe7b0", "#f3c75f", "#d99a00")


def _short(name: str, length: int) -> str:
    return printable(name if len(name) <= length else name[: length - 1] + "\u2026")


@contextmanager
def _chart(path: str, title: str, width: float) -> Iterator[Axes]:
    # Names stay text: a dollar sign starts no formula, and an SVG holds letters, not outlines.
    style = matplotlib.rc_context(
        {
            "text.parse_math": False,
            "text.usetex": False,
            "svg.fonttype": "none",
            "svg.hashsalt": "boardkit",
        }
    )
    with style, warnings.catch_warnings():
        kind = PurePath(path).suffix[1:].lower()
        if kind == "svg":  # the viewer's fonts draw it
            warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure(figsize=(width, 4.2), layout="constrained")
        axes = figure.subplots()
        axes.set_title(title, loc="left")
        axes.set(ylabel="win rate", ylim=(0, 1.03), axisbelow=True)
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.grid(axis="y", color="#e4e4e4")
        for side in ("top", "right"):
            axes.spines[side].set_visible(False)
        yield axes
        axes.legend(frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
        picture = io.BytesIO()
        metadata = {"Date": None} if kind == "svg" else None
        figure.savefig(picture, format=kind, dpi=150, metadata=metadata)
    _files.write(path, picture.getvalue())


def difficulty(path: str, ratings: list[Rating], bot: str) -> None:
    """The win rate of each level in turn, split by stars."""
    width = min(60, max(7.5, 2.5 + 0.4 * len(ratings)))
    with _chart(path, f"Difficulty for {_short(bot, 60)}", width) as axes:
        places, floor = range(len(ratings)), [0.0] * len(ratings)
        shares = zip(*((row.one_star, row.two_stars, row.three_stars) for row in ratings))
        for label, color, heights in zip(("1 star", "2 stars", "3 stars"), _STAR_COLORS, shares):
            axes.bar(places, heights, 0.6, floor, color=color, label=label)
            floor = [below + height for below, height in zip(floor, heights)]
        errors = [
            [max(0, row.win_rate - row.low) for row in ratings],
            [max(0, row.high - row.win_rate) for row in ratings],
        ]
        rates = [row.win_rate for row in ratings]
        axes.errorbar(places, rates, errors, fmt=".-", color=_BLUE, capsize=3, label="wins")
        names = [_short(row.name, 32) for row in ratings]
        axes.set_xticks(places, names, rotation=30, ha="right", rotation_mode="anchor")


def tuning_curve(path: str, tuning: Tuning, bot: str) -> None:
    """The win rate at every move limit, with the proposal and its check."""
    with _chart(path, f"{_short(tuning.check.name, 40)}, played by {_short(bot, 30)}", 7.5) as axes:
        limits = range(1, len(tuning.curve) + 1)
        rates, lows, highs = zip(*tuning.curve)
        axes.fill_between(limits, lows, highs, color=_BLUE, alpha=0.25, linewidth=0)
        axes.plot(limits, rates, color=_BLUE, label="simulated")
        axes.axhline(tuning.target, color="#777777", linestyle=":", label="target")
        label = f"{tuning.moves} moves, on\nfresh seeds"
        axes.plot([tuning.moves], [tuning.check.win_rate], "o", color=_RED, label=label)
        axes.set(xlabel="move limit", xlim=(0, None))
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
