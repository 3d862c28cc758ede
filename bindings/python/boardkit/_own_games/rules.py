"""The base class of a game that is written in Python."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, SupportsIndex, TypeVar, Union

from .._native.arguments import utf8
from .._native.constants import Outcome
from .catalog import Catalog, CompiledRules
from .parameters import record_of, remember_arguments, restore_record, values_of
from .ruleset import PythonCatalog

Self = TypeVar("Self", bound="Rules")


class Rules(ABC):
    """The rules of a game of your own. Derive from this, and pass an instance to :class:`Game`.

    A state is bytes or a tuple of whole numbers, which may be nested. It comes back as plain
    tuples, with ``True`` as 1. A move is a number below ``move_space``. The methods must depend
    only on their arguments and on those of ``__init__``.

    A save records the arguments of ``__init__``: a whole number from 0 as it is, and any other as a
    checksum of all that it holds. The order of a dict or a set does not count. Of an object, that
    is what ``pickle`` would keep, so leave a cache out with ``__getstate__``, ``cached_property``
    or a field with ``repr=False, compare=False``. A function or a class counts by its name alone.

    Set ``name``, and any other of these attributes:

    - ``name``: lower-case letters, digits and hyphens, with a dot: ``acme.reversi``.
    - ``version``: raise it from 1 when a change would make old saves play differently.
    - ``players``: 1 to 8, and by default 2.
    - ``rows``, ``cols``: up to 32 each, if there is a board.
    - ``symbols``: a character for each kind of contents, by default ``.XOABCDEF``. It is printable
      ASCII, with no space, quotation mark or any of ``# , ; / _``.
    - ``board_moves``: ``"cell"``, numbered as the cell; ``"pair"``, ``4 * first + way`` with a
      :class:`Way`; or ``"from-to"``, ``from * rows * cols + to``.
    - ``move_names``: a word for each other move. They are numbered after those on the board.
    - ``move_space``: how many move numbers there are, up to 32,767. By default, those two together.
    - ``longest_game``: a game of so many moves is a draw. It is 10,000, and can be 100,000.
    - ``repetitions``: from 2 to 9, to draw when a state has come up that often in 128 moves.
    - ``look``: lines such as ``grid = hexagons``, which say how to draw the game.
    - ``state_size``: the room for a state, up to 65,536 bytes. A 32-bit number or a tuple takes 5.
      The default is the most of 1,024, four times the first state, and 16 for each cell.

    These methods are optional:

    - ``cells(state)``: an index of ``symbols``, or ``HOLE``, for each cell in reading order. By
      default they are the first items of the state.
    - ``score(state, player)``: a 32-bit number, which may be negative.
    - ``evaluate(state)``: from -10,000 to 10,000 for the player to move; 1,000 is a clear lead.
      With it, bots judge positions instead of playing them out.
    - ``dice(state)``: a weight for each result if dice are to be thrown now, or else None.
      ``roll(state, result)`` gives the state after the result with that index.
    - ``format_move(move)``: 1 to 63 bytes of text, with no quotation mark or any of ``, ; # =``.
      ``parse_move(text)`` gives the move, or None.
    - ``why_illegal(state, move)``: a reason, or None.
    - ``describe(state)``: a line that says what the cells and scores do not.
    - ``payoff(state, player)``: a 32-bit number for a finished game, which that player's bot makes
      as high as it can. With it, ``outcome`` may just be ``OVER``.
      ``forfeit(state, quitter, player)`` is the payoff if ``quitter`` resigns or runs out of time.
    - ``view(state, player)``: the state with all that the player may not know blanked out.
      ``resample(view, player, random)`` gives a whole state that has this view, and chooses by the
      ``random.Random`` alone. Only it, ``cells``, ``score``, ``describe``, ``forfeit`` and
      ``zones`` get views.
    - ``parse_position(cells, text)``: the state for the key ``position``, from the cells of its
      rows and the text after them. It raises ``ValueError`` to refuse them.
    - ``mid_turn(state)``: whether the last move was only a part of a turn, as one jump of a chain.
    - ``events(state, move)``: a :class:`Change` for each thing that the move is about to do.
    - ``zones(state)``: a list of what lies in each zone of the look: a number, or a list of them.
      For a zone that each player has, it is a list with one of those for each player.
    """

    name: str
    version: int = 1
    players: int = 2
    move_space: int | None = None
    rows: int = 0
    cols: int = 0
    symbols: str | None = None
    board_moves: str | None = None
    move_names: Sequence[str] = ()
    longest_game: int = 10_000
    repetitions: int = 0
    state_size: int | None = None
    look: str | None = None

    def __new__(cls: type[Self], /, *arguments: Any, **keywords: Any) -> Self:
        """Notes the arguments, so that a subclass need not call ``super().__init__``."""
        if (arguments or keywords) and cls.__init__ is object.__init__:
            raise TypeError(f"{cls.__name__}() takes no arguments")
        self = super().__new__(cls)
        remember_arguments(self, arguments, keywords)
        return self

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        """A copy keeps the note of the arguments, even if its class chooses what else it keeps."""
        parts = super().__reduce_ex__(protocol)
        if isinstance(parts, str):
            return parts
        return (self._boardkit_copy, (*parts[:2], record_of(self)), *parts[2:])

    @classmethod
    def _boardkit_copy(cls, make: Any, arguments: Any, record: list[tuple[Any, ...]]) -> Any:
        rules = make(*arguments)
        restore_record(rules, record)
        return rules

    def _boardkit_record(self) -> object:
        """What a checksum takes of rules that are an argument of other rules."""
        return getattr(self, "name", None), self.version, values_of(self)

    @abstractmethod
    def start(self) -> Any:
        """The first state."""

    @abstractmethod
    def player(self, state: Any) -> int:
        """Whose turn it is, from 0, in any order. It is not asked of a finished game."""

    @abstractmethod
    def moves(self, state: Any) -> Iterable[int]:
        """1 to 4,096 legal moves, so list a pass if need be. It is not asked of a finished game."""

    @abstractmethod
    def apply(self, state: Any, move: int) -> Any:
        """The state after a legal move."""

    @abstractmethod
    def outcome(self, state: Any) -> Outcome:
        """``ONGOING``, a win, ``DRAW``, or alone ``LOST``. With ``payoff``, also ``OVER``."""


AnyRules = Union[Rules, CompiledRules]


def catalog_of(rules: AnyRules) -> Catalog:
    """The rules as the library takes them."""
    if isinstance(rules, Rules):
        return PythonCatalog(rules)
    if isinstance(rules, CompiledRules):
        return rules._loaded
    if isinstance(rules, type) and issubclass(rules, Rules):
        raise TypeError(f"pass an instance of the rules, {rules.__name__}(), and not the class")
    raise TypeError(f"the rules must be a Rules or a CompiledRules, not {type(rules).__name__}")


def are_rules(value: object) -> bool:
    """Whether a value is meant as rules, and not as a setup or a game."""
    kind = value if isinstance(value, type) else type(value)
    return issubclass(kind, (Rules, CompiledRules))


def setup_text(setup: Any) -> tuple[bytes, Catalog | None]:
    """The text that starts a game, and for a game of your own the catalogue that has it."""
    if not are_rules(setup):
        return utf8(setup, "the setup"), None
    catalog = catalog_of(setup)
    return catalog.name.encode(), catalog
