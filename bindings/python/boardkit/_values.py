"""Constants, and the plain records that calls return."""

from __future__ import annotations

from enum import IntEnum, IntFlag
from typing import NamedTuple

from ._arguments import integer
from ._library import lib

EMPTY = 0
HOLE = -1


class Outcome(IntEnum):
    """How a game stands. A solo game ends in ``FIRST_WINS`` or ``LOST``."""

    ONGOING = 0
    FIRST_WINS = 1
    SECOND_WINS = 2
    DRAW = 3
    LOST = 4

    @property
    def winner(self) -> int | None:
        """The player who has won, if any."""
        return (None, 0, 1, None, None)[self]


class Special(IntEnum):
    """Kinds of match-3 piece."""

    NONE = 0
    ROW = 1
    COLUMN = 2
    WRAPPED = 3
    BOMB = 4


class EventKind(IntEnum):
    """Kinds of :class:`Event`."""

    PLACE = 1
    SWAP = 2
    MATCH = 3
    TRANSFORM = 4
    BLAST = 5
    REMOVE = 6
    ICE = 7
    JELLY = 8
    CREATE = 9
    FALL = 10
    SPAWN = 11
    SHUFFLE = 12
    SCORE = 13


class Blast(IntEnum):
    """The areas that the ``value`` of a blast event names."""

    CELL = 1
    ROW = 2
    COLUMN = 3
    SQUARE = 4
    COLOR = 5
    CROSS = 6
    WIDE_CROSS = 7
    WIDE_SQUARE = 8
    BOARD = 9


class GoalKind(IntEnum):
    """Kinds of :class:`Goal`."""

    COLLECT = 1
    ICE = 2
    JELLY = 3
    SCORE = 4


class StarsBy(IntEnum):
    """What earns the second and third stars."""

    MOVES = 1
    SCORE = 2


class Lines(IntFlag):
    """Directions on a :class:`Board`, to combine with ``|``."""

    ROWS = 1
    COLUMNS = 2
    DIAGONALS = 4


class Measure(IntEnum):
    """What a :class:`Report` records about each game."""

    MOVES = 0
    FIRST_SCORE = 1
    SECOND_SCORE = 2
    STARS = 3


class Contents(NamedTuple):
    """What a cell holds, taken apart. ``color`` counts from 1, and is 0 for none or a bomb."""

    color: int
    special: Special
    ice: int
    jelly: int

    @classmethod
    def of(cls, contents: int) -> Contents:
        """Takes apart a number from :attr:`Game.cells` or from an event."""
        number = integer(contents, "contents")
        return cls(
            lib.bk_cell_color(number),
            Special(lib.bk_cell_special(number)),
            lib.bk_cell_ice(number),
            lib.bk_cell_jelly(number),
        )


class Event(NamedTuple):
    """One thing that happened in a move. ``cell`` and ``source`` are None where there is none."""

    kind: EventKind
    wave: int
    cell: int | None
    before: int
    after: int
    source: int | None
    source_before: int
    source_after: int
    value: int
    detail: int


class Entry(NamedTuple):
    """A step of the history. ``move`` is None for an action such as ``hit c3``."""

    text: str
    move: int | None


class Goal(NamedTuple):
    """A match-3 goal. ``color`` counts from 1, and is 0 unless pieces are to be collected."""

    kind: GoalKind
    color: int
    target: int
    progress: int

    @property
    def is_met(self) -> bool:
        """Whether the progress has reached the target."""
        return self.progress >= self.target

    def __str__(self) -> str:
        name = chr(ord("A") + self.color - 1) if self.color else self.kind.name.lower()
        return f"{name} {self.progress}/{self.target}"


class StarThresholds(NamedTuple):
    """The moves to win within, or the score to reach, for two and for three stars."""

    by: StarsBy
    two: int
    three: int


class Group(NamedTuple):
    """Taiji cells of one colour, joined along edges. ``counted`` if it is part of the score."""

    player: int
    size: int
    counted: bool
    cells: tuple[int, ...]


class Hint(NamedTuple):
    """A move, valued from -1 to 1 for its player. ``outcome`` is ``ONGOING`` unless proved."""

    move: int
    value: float
    outcome: Outcome

    @property
    def is_proved(self) -> bool:
        """Whether the search proved how the game ends after this move."""
        return self.outcome is not Outcome.ONGOING


class Rate(NamedTuple):
    """A share from 0 to 1, and its 95% Wilson interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.1%} ({self.low:.1%} to {self.high:.1%})"


def unless_negative(number: int) -> int | None:
    """C's -1 for "none" would be a valid index in Python."""
    return None if number < 0 else number
