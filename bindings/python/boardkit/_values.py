"""Constants, and the plain records that calls return."""

from __future__ import annotations

from enum import IntEnum, IntFlag
from typing import NamedTuple

from ._arguments import integer

# Pickles name these two by this module.
from ._contents import Contents, Special  # noqa: F401

EMPTY = 0
HOLE = -1


class Outcome(IntEnum):
    """How a game stands. A solo game ends in ``FIRST_WINS`` or ``LOST``."""

    ONGOING = 0
    FIRST_WINS = 1
    SECOND_WINS = 2
    DRAW = 3
    LOST = 4
    THIRD_WINS = 5
    FOURTH_WINS = 6
    FIFTH_WINS = 7
    SIXTH_WINS = 8
    SEVENTH_WINS = 9
    EIGHTH_WINS = 10

    @staticmethod
    def won_by(player: int) -> Outcome:
        """The outcome in which a player, from 0 to 7, has won."""
        return _WINS[integer(player, "the player", 0, len(_WINS) - 1)]

    @property
    def winner(self) -> int | None:
        """The player who has won, if any."""
        return _WINNERS.get(self)


_WINS = [outcome for outcome in Outcome if outcome.name.endswith("_WINS")]
_WINNERS = {outcome: player for player, outcome in enumerate(_WINS)}


class Way(IntEnum):
    """The ways from a cell to those next to it."""

    RIGHT = 0
    DOWN = 1
    LEFT = 2
    UP = 3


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
    TAP = 14
    FUSE = 15
    FLIGHT = 16
    CARPET = 17
    LAYER = 18
    PORTAL = 19
    ENTER = 20
    EXIT = 21
    BELT = 22
    GROW = 23
    FINALE = 24
    MOVE = 25
    DICE = 26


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
    NEIGHBORS = 10


class GoalKind(IntEnum):
    """Kinds of :class:`Goal`."""

    COLLECT = 1
    ICE = 2
    JELLY = 3
    SCORE = 4
    STRIPED = 5
    WRAPPED = 6
    BOMB = 7
    SEEKER = 8
    LOCK = 9
    SHELL = 10
    CRATE = 11
    MOSS = 12
    NUT = 13
    FRUIT = 14
    CARPET = 15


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
    THIRD_SCORE = 4
    FOURTH_SCORE = 5
    FIFTH_SCORE = 6
    SIXTH_SCORE = 7
    SEVENTH_SCORE = 8
    EIGHTH_SCORE = 9


class WarningCode(IntEnum):
    """Kinds of :class:`LevelWarning`."""

    IMPOSSIBLE_GOAL = 1
    NEVER_FILLS = 2
    NO_MOVE = 3
    IMPOSSIBLE_STARS = 4
    COLUMN_LETTERS = 5
    COMMENT_IN_TEXT = 6


class LevelWarning(NamedTuple):
    """What is allowed in a level but probably a mistake, and the first ``cell`` of it, if any."""

    code: WarningCode
    cell: int | None
    message: str

    def __str__(self) -> str:
        return self.message


class Terrain(NamedTuple):
    """What never changes about a match-3 cell.

    ``flow`` is the way that things fall, and ``walls`` the ways in which a wall bounds the cell.
    ``next`` is the next cell of its lane, through a portal if ``is_portal``. ``belt`` is the cell
    to which a belt carries things. Both are None where there is none.
    """

    flow: Way
    walls: frozenset[Way]
    next: int | None
    is_portal: bool
    is_source: bool
    is_exit: bool
    belt: int | None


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
    """A match-3 goal. ``color`` counts from 1, and is 0 unless a colour is to be collected."""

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
