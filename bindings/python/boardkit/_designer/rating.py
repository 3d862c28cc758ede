"""How hard a level is."""

from __future__ import annotations

import csv
import io
import json
import os
import re
from typing import NamedTuple

from .. import _files
from .._errors import Error, StateError, Status, WrongGameError
from .._game import Game
from .._report import Report
from .._simulate import simulate
from .._table import table
from .._text import printable
from .._values import Measure, Outcome


class Level:
    """A level file, or a setup such as ``match3(level=3)``. It is read once."""

    def __init__(self, source: str) -> None:
        self.source = source
        if re.fullmatch(r"(?is)match3\s*(\(.*\))?", source) and not os.path.exists(source):
            self._data = os.fsencode(source)
        else:
            self._data = _files.read(source, bytes)
        self.game = self.changed()
        if self.game.kind != "match3":
            raise WrongGameError("not a match-3 level", Status.WRONG_GAME, path=source)
        if self.game.is_over:
            cause = "the game is over, so there is nothing to rate"
            raise StateError(cause, Status.GAME_OVER, path=source)
        self.name = self.game.settings.get("name") or os.path.basename(source)

    def changed(self, **keys: object) -> Game:
        """The level with some keys replaced."""
        try:
            return Game.loads(self._data, **keys)
        except Error as error:
            error.path = self.source
            raise


class Trial(NamedTuple):
    """How to simulate."""

    bot: str
    games: int
    seed: int
    threads: int | None

    def run(self, game: Game, offset: int = 0) -> Report:
        """Runs at different offsets share no game, unless the level fixes its seed."""
        return simulate(
            game,
            self.bot,
            games=self.games,
            seed=self.seed,
            offset=offset,
            keep_seed=game.is_given("seed"),
            threads=self.threads,
        )


class Rating(NamedTuple):
    """A row of the table. Rates are shares of all games, and None means that none was won."""

    file: str
    name: str
    moves: int
    games: int
    win_rate: float
    low: float
    high: float
    one_star: float
    two_stars: float
    three_stars: float
    mean_moves_to_win: float | None
    median_moves_to_win: int | None
    fixed_seed: bool


def rating(level: Level, game: Game, report: Report) -> Rating:
    """Sums up the simulation of ``game``, which is the level or a change of it."""
    stars = report.histogram(Measure.STARS)
    one, two, three = (stars.get(count, 0) / report.games for count in (1, 2, 3))
    return Rating(
        level.source,
        level.name,
        game.moves_left,
        report.games,
        *report.rate(),
        one,
        two,
        three,
        report.mean(Measure.MOVES, Outcome.FIRST_WINS),
        report.quantile(Measure.MOVES, 0.5, Outcome.FIRST_WINS),
        game.is_given("seed"),
    )


def as_table(ratings: list[Rating]) -> str:
    """For reading."""
    heads = ("level", "moves", "win rate", "95% interval", "1 star", "2 stars", "3 stars")
    rows = [
        (
            row.name,
            str(row.moves),
            f"{row.win_rate:.1%}",
            f"{row.low:.1%} to {row.high:.1%}",
            *(f"{share:.0%}" for share in (row.one_star, row.two_stars, row.three_stars)),
            "-" if row.mean_moves_to_win is None else f"{row.mean_moves_to_win:.1f}",
        )
        for row in ratings
    ]
    notes = [
        printable(f"{row.name} fixes its seed, so every game has the same deal and refills.")
        for row in ratings
        if row.fixed_seed
    ]
    return "\n".join([table((*heads, "moves to win"), rows), *notes, ""])


def _field(value: object) -> object:
    if isinstance(value, float):
        return round(value, 6)
    if isinstance(value, str):
        # A spreadsheet takes a leading apostrophe to mean text, where it would run a formula.
        return "'" * value.lstrip().startswith(("=", "+", "-", "@")) + printable(value)
    return value


def as_csv(ratings: list[Rating]) -> str:
    """For a spreadsheet. All text is quoted, since some also split at semicolons."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(Rating._fields)
    writer.writerows(map(_field, row) for row in ratings)
    return text.getvalue()


def as_json(ratings: list[Rating]) -> str:
    """For a program."""
    return json.dumps([row._asdict() for row in ratings], indent=2) + "\n"
