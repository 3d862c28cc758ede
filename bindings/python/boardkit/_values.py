"""The plain records that calls return."""

from __future__ import annotations

from typing import NamedTuple

from ._constants import EMPTY as EMPTY
from ._constants import HOLE as HOLE
from ._constants import Blast as Blast
from ._constants import EventKind as EventKind
from ._constants import GoalKind as GoalKind
from ._constants import Lines as Lines
from ._constants import Measure as Measure
from ._constants import Outcome as Outcome
from ._constants import Special as Special
from ._constants import StarsBy as StarsBy
from ._constants import WarningCode as WarningCode
from ._constants import Way as Way

# Pickles name this and the enums by this module.
from ._contents import Contents  # noqa: F401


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
