# Written by bindings/generate from the headers. Do not edit.
"""The constants of the C API, but for the statuses."""

from __future__ import annotations

from enum import IntEnum, IntFlag

from .arguments import integer

HOLE = -1
EMPTY = 0
DEALT = 1073741824
FACE_DOWN = -1
MOST_PLAYERS = 8
MOST_KEYS = 16
MOST_LISTED = 4096
MOST_CHANGES = 1024
MOST_ITEMS = 256
ANY_OUTCOME = 255
RULES_FAILED = -2147483648


class Way(IntEnum):
    """The ways from a cell to those next to it."""

    RIGHT = 0
    DOWN = 1
    LEFT = 2
    UP = 3


class Outcome(IntEnum):
    """Outcomes. A solo game is mostly won, which is BK_FIRST_WINS, or BK_LOST."""

    ONGOING = 0
    FIRST_WINS = 1
    SECOND_WINS = 2
    DRAW = 3
    LOST = 4
    OVER = 11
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


class Lines(IntFlag):
    """Directions, to be added together."""

    ROWS = 1
    COLUMNS = 2
    DIAGONALS = 4


class Special(IntEnum):
    """Kinds of match-3 piece."""

    NONE = 0
    ROW = 1
    COLUMN = 2
    WRAPPED = 3
    BOMB = 4
    SEEKER = 5
    DECLARED = 6


class Thing(IntEnum):
    """What a match-3 cell can hold on its piece, or in place of one."""

    NONE = 0
    ICE = 1
    LOCK = 2
    SHELL = 3
    FUSE = 4
    CRATE = 5
    NUT = 6
    MOSS = 7
    TREE = 8
    DECLARED = 9


class EventKind(IntEnum):
    """Kinds of event. Later releases may add more: animate those that you know."""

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
    LEAVE = 27
    THROW = 28


class Blast(IntEnum):
    """The areas of a BK_EVENT_BLAST. bk_match3_blast_cells() gives the cells of any."""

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
    DECLARED = 11


class Trait(IntFlag):
    """The words that declare a kind, as bits. Later releases may add more."""

    DECLARED = 1
    FIXED = 2
    LOOSE = 4
    COVER = 8
    HIDES = 16
    BY_HIT = 32
    BY_NEAR = 64
    ONCE = 128
    WHOLE = 256
    ENDLESS = 512
    EXITS = 1024
    GROWS = 2048
    BURSTS = 4096
    COLORLESS = 8192
    TAKES_ONLY = 16384


class WarningCode(IntEnum):
    """Kinds of warning. Later releases may add more."""

    IMPOSSIBLE_GOAL = 1
    NEVER_FILLS = 2
    NO_MOVE = 3
    IMPOSSIBLE_STARS = 4
    COLUMN_LETTERS = 5
    COMMENT_IN_TEXT = 6


class Grid(IntEnum):
    """Kinds of board. Later releases may add more: draw those as squares."""

    NONE = 0
    SQUARES = 1
    CHECKERED = 2
    HEXAGONS = 3
    POINTS = 4


class Shape(IntEnum):
    """What a glyph is drawn on. Later releases may add more: draw those as discs."""

    NONE = 0
    DISC = 1
    TILE = 2
    CARD = 3


class ZoneKind(IntEnum):
    """Kinds of zone. Later releases may add more: draw those as hands."""

    HAND = 0
    PILE = 1
    DICE = 2
    COUNTER = 3


class GoalKind(IntEnum):
    """Kinds of goal."""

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
    DECLARED = 16


class StarsBy(IntEnum):
    """What earns the second and third stars."""

    MOVES = 1
    SCORE = 2


class Booster(IntEnum):
    """Kinds of booster, named as the history writes them. Later releases may add more."""

    HIT = 0
    SHUFFLE = 1
    MOVES = 2
    FUSES = 3
    PUT = 4
    FIRE = 5
    WEIGHTS = 6


class Preview(IntFlag):
    """What a move would do to a cell, as bits. Later releases may add more."""

    MATCHED = 1
    JOINS = 2
    HIT = 4
    HARMED = 8
    CREATED = 16


class ForbiddenReason(IntEnum):
    """Why X may not play a cell in renju. Where several apply, the first of these is given."""

    OVERLINE = 1
    DOUBLE_FOUR = 2
    DOUBLE_THREE = 3


class Stage(IntEnum):
    """What a sprite is doing. Later releases may add more."""

    RESTING = 0
    MOVING = 1
    FALLING = 2
    LANDING = 3
    APPEARING = 4
    CHANGING = 5
    GOING = 6
    REFUSING = 7


class Depth(IntEnum):
    """What lies over what."""

    FLOOR = 0
    BOARD = 1
    AIR = 2


class EffectKind(IntEnum):
    """Kinds of effect. Later releases may add more: draw those that you know."""

    BLAST = 1
    HIT = 2
    FLIGHT = 3
    COLLECT = 4
    SCORE = 5
    FINALE = 6
    DICE = 7


class BoardMoves(IntEnum):
    """The moves that are made on the board, and their numbers."""

    NONE = 0
    CELL = 1
    PAIR = 2
    FROM_TO = 3


class Measure(IntEnum):
    """What a report records about each game."""

    MOVES = 0
    FIRST_SCORE = 1
    SECOND_SCORE = 2
    STARS = 3
    THIRD_SCORE = 4
    FIRST_PAYOFF = 10
    FOURTH_SCORE = 5
    FIFTH_SCORE = 6
    SIXTH_SCORE = 7
    SEVENTH_SCORE = 8
    EIGHTH_SCORE = 9
    SECOND_PAYOFF = 11
    THIRD_PAYOFF = 12
    FOURTH_PAYOFF = 13
    FIFTH_PAYOFF = 14
    SIXTH_PAYOFF = 15
    SEVENTH_PAYOFF = 16
    EIGHTH_PAYOFF = 17


class Detail(IntEnum):
    """What a simulation of match-3 with `details=on` counts as well, over all its games. Each is
    a list of numbers, which bk_report_detail() gives. Later releases may add more.
    """

    GAMES = 0
    UNMET = 1
    SHORTFALL = 2
    RESCUED = 3
    LEFT = 4
    REMOVED = 5
    MADE = 6
    FIRED = 7
    SHUFFLES = 8
    FUSES = 9
    STUCK = 10


class Ending(IntEnum):
    """Why a game has ended. Later releases may add more."""

    NONE = 0
    RULES = 1
    RESIGN = 2
    TIMEOUT = 3
    AGREED = 4
    REPETITION = 5
    LENGTH = 6


class TrainingVerdict(IntEnum):
    """What the last match has shown, with 95% confidence."""

    UNDER_WAY = 0
    GAINED = 1
    UNCLEAR = 2
    WORSE = 3


class TuningVerdict(IntEnum):
    """How a tuning stands. The aim is met within five percentage points. Near 0% or 100% it
    takes half the distance to that end, or one point if that is more.
    """

    UNDER_WAY = 0
    MET = 1
    MISSED = 2
    OUT_OF_REACH = 3


class Finding(IntEnum):
    """What a check has found. Later releases may add more faults."""

    HONEST = 1
    UNREADABLE = 2
    OTHER_SETUP = 3
    OTHER_SEED = 4
    OTHER_START = 5
    TOO_LONG = 6
    NOT_ALLOWED = 7
    ILLEGAL = 8
    OTHER_END = 9
