"""A game: starting it, reading it, playing it, and keeping it."""

from __future__ import annotations

import operator
import os
import re
from array import array
from collections.abc import Mapping
from ctypes import byref, c_float, c_int8, c_int32, c_int64, c_uint64
from gc import is_finalized
from typing import Any, SupportsIndex, TypeVar, Union

from .._errors import ArgumentError, IllegalMove, failure, refusal
from .._io import files
from .._io.files import AnyPath
from .._io.wording import cell_name
from .._kinds import Kind, Kinds, kinds_from
from .._look import Face, Look, Zone, face_of, look_of, zones_of
from .._native.arguments import (
    INT32_MAX,
    UINT64_MAX,
    document,
    integer,
    option_text,
    shown,
    utf8,
    value_text,
    writable,
)
from .._native.callbacks import saving
from .._native.calls import explained, opened, pointer_to, written
from .._native.constants import (
    MOST_PLAYERS,
    Ending,
    EventKind,
    ForbiddenReason,
    GoalKind,
    Outcome,
    Preview,
    Special,
    StarsBy,
    WarningCode,
    Way,
)
from .._native.ctrl_c import interruptible
from .._native.handle import Handle
from .._native.library import bind, lib
from .._native.resource import Resource
from .._native.status import Status
from .._native.structures import (
    ErrorRecord,
    EventRecord,
    ForbiddenCellRecord,
    GoalRecord,
    GroupRecord,
    KindRecord,
    TerrainRecord,
    WarningRecord,
)
from .._own_games.catalog import Catalog
from .._own_games.rules import AnyRules, are_rules, catalog_of, setup_text
from .._pictures.svg import game_svg
from .._pictures.text import game_text, standing
from .._types import (
    DeclaredGoal,
    Entry,
    Event,
    Goal,
    Group,
    LevelWarning,
    StarThresholds,
    Symmetry,
    Terrain,
    unless_negative,
)

Self = TypeVar("Self", bound="Game")
Move = Union[str, SupportsIndex]

# The calls that a search in Python makes at every move.
_clone = bind("bk_game_clone", checks_arguments=False)
_legal_bits = bind("bk_game_legal_bits", checks_arguments=False)
_legal_moves = bind("bk_game_legal_moves", checks_arguments=False)
_play = bind("bk_game_play", checks_arguments=False)

# Making a buffer costs more than listing the moves. A game with few of them looks the list up by
# its bits, and any other borrows a buffer that is idle.
_FEW_MOVES = 10
_MOST_MOVES = 5 * 32 * 32
_MOVES_BY_BITS = [[n for n in range(_FEW_MOVES) if bits >> n & 1] for bits in range(2**_FEW_MOVES)]
_idle_buffers: list[tuple[array[int], object]] = []


class Game(Resource):
    """A game of k in a row, Taiji or match-3, or one of your own rules, with its history.

    ``Game("taiji", size=9)`` and ``Game("taiji(size=9)")`` are the same. A value may be text, a
    number, a bool, a list, or a dict such as ``collect={"A": 10}``. ``tap_specials`` is the key
    ``tap-specials``, and ``x_music`` is ``x-music``. A wall, a portal or a belt may be a tuple of
    cells: ``walls=[("c3", "d3")]``. ``kit`` is the path of a file of match-3 kinds.

    Cells are numbered ``row * cols + column`` from 0 at the top left.
    """

    # The handle again, unless the rules are in Python. Every call on it is atomic, and so needs no
    # lock. The library refuses None, which sends a call the slow way.
    _direct: Handle | None
    _has_few_moves: bool

    def __new__(cls: type[Self], /, *_arguments: Any, **_keys: Any) -> Self:
        self = super().__new__(cls)
        self._direct, self._has_few_moves = None, False
        return self

    def __init__(self, setup: str | AnyRules, /, *, kit: Any = None, **keys: object) -> None:
        if isinstance(setup, os.PathLike):
            raise TypeError("Game() takes a setup; Game.load() opens a file")
        text, catalog = setup_text(setup)
        if kit is not None and catalog is None:
            kit = files.contents(kit)
        if keys or kit is not None or catalog is not None:
            self._adopt(_read(document(text), keys, kit, catalog), catalog)
        else:
            self._adopt(opened(text, lib.bk_game_new, text))

    def _adopt(self, handle: Handle, catalog: Catalog | None = None) -> None:
        super()._adopt(handle, catalog)
        self._direct = None if self._calls_back else handle
        self._has_few_moves = lib.bk_game_move_space(handle) <= _FEW_MOVES

    def _raw(self, function: Any, *arguments: object) -> Any:
        direct = self._direct
        if direct is None or is_finalized(direct):
            return super()._raw(function, *arguments)
        return function(direct, *arguments)

    def _call(self, function: Any, *arguments: object) -> int:
        direct = self._direct
        result: int = -1 if is_finalized(direct) else function(direct, *arguments)
        return result if result >= 0 else super()._call(function, *arguments)

    def close(self) -> None:
        """Frees the memory now, not with the last reference. Closing again does nothing."""
        super().close()
        self._direct = None

    # Files and copies

    @classmethod
    def loads(
        cls: type[Self], text: str | bytes, /, rules: Any = None, *, kit: Any = None, **keys: object
    ) -> Self:
        """Opens the contents of a level, a save or a record. ``keys`` replace those of a level.

        ``kit`` is the text or the bytes of a file of match-3 kinds, for the level to draw on.
        A game of your own needs its ``rules``: a :class:`Rules` or a :class:`CompiledRules`. To
        such a game, ``kit`` is a key like any other.
        """
        catalog = None if rules is None else catalog_of(rules)
        handle = _read(document(text), keys, kit, catalog)
        return cls._wrap(handle, catalog and catalog.if_it_made(handle))

    @classmethod
    def load(
        cls: type[Self], path: AnyPath, /, rules: Any = None, *, kit: Any = None, **keys: object
    ) -> Self:
        """Opens a level file, a save, or a record such as an SGF file, as :meth:`loads` does.

        Here ``kit`` is a path too.
        """
        if kit is not None and rules is None:
            kit = files.contents(kit)
        return files.read(path, lambda data: cls.loads(data, rules, kit=kit, **keys))

    def dumps(self, format: str = "save") -> str:
        """The text of a save, which :meth:`loads` opens; or of a ``psq`` or ``sgf`` record."""
        if format == "save":
            return self._text(saving(lib.bk_game_save))
        name = utf8(format, "the format")
        return written(explained, self._raw, lib.bk_game_save_as, name).decode()

    def save(self, path: AnyPath) -> None:
        """Writes a save, or a record if ``path`` ends in ``.psq`` or ``.sgf``.

        If that fails, an older file at ``path`` is left whole.
        """
        ending = os.fsdecode(path)[-4:].lower()
        text = self.dumps(ending[1:]) if ending in (".psq", ".sgf") else self.dumps()
        files.write(path, text.encode())

    def copy(self, seed: int | None = None) -> Game:
        """An independent game with the same history and the same future refills.

        With a ``seed`` it gets another future, and before the first move another deal. A seen game
        becomes one that can be played, in which all that was hidden is made up.
        """
        if seed is None:
            direct = self._direct
            if is_finalized(direct) or not (handle := _clone(direct)):
                return self._wrap(self._raw(lib.bk_game_clone), self._catalog)
            game = object.__new__(type(self))
            game._handle = game._direct = handle
            game._catalog, game._has_few_moves = self._catalog, self._has_few_moves
            return game
        seed = integer(seed, "the seed", 0, UINT64_MAX)
        handle = self._raw(lib.bk_game_clone_with_seed, seed)
        if not handle:
            self.copy().restart(seed)  # NULL has no cause with it, and dealing again gives one
        return self._wrap(handle, self._catalog)

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, _memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        game = self.copy()
        return game._unpickle, (game.dumps(), bool(game.events), game.rules)

    @classmethod
    def _unpickle(cls: type[Self], save: str, has_events: bool, rules: Any = None) -> Self:
        game = cls.loads(save, rules)
        if has_events and (cursor := game.cursor):
            game.seek(cursor - 1)
            game.redo()
            if game.cursor != cursor:  # it stood in the middle of a turn that was undone
                game.seek(cursor)
        return game

    def __eq__(self, other: object) -> bool:
        """Games are equal when their setups, histories and cursors are."""
        if not isinstance(other, Game):
            return NotImplemented
        return self is other or self.dumps() == other.dumps()

    # Pictures. What takes several calls to read is read from a copy, since other threads may play.

    @property
    def look(self) -> Look:
        """The board and the players, as the rules would have them drawn. It never changes."""
        return look_of(self)

    def face(self, contents: int) -> Face:
        """How to draw a number from :attr:`cells`, and what to call it."""
        return face_of(self, integer(contents, "contents"))

    @property
    def zones(self) -> list[Zone]:
        """What lies off the board. That is every hand, so show a player their :meth:`seen_by`."""
        return zones_of(self.copy())

    def svg(self) -> str:
        """A picture of the board."""
        return game_svg(self.copy())

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return repr(self) if self.closed else game_text(self.copy())

    def _summary(self) -> str:
        size = f" {self.rows}x{self.cols}" if self.rows else ""
        return f"{self.kind}{size}: {standing(self.copy())}"

    # The setup

    @property
    def kind(self) -> str:
        """``mnk``, ``taiji``, ``match3``, or the name of a game of your own."""
        return str(self._raw(lib.bk_game_kind).decode())

    @property
    def players(self) -> int:
        """The number of players: 1 or 2, or up to 8 in a game of your own."""
        return self._call(lib.bk_game_player_count)

    @property
    def rows(self) -> int:
        """The number of rows."""
        return self._call(lib.bk_game_rows)

    @property
    def cols(self) -> int:
        """The number of columns."""
        return self._call(lib.bk_game_cols)

    @property
    def move_space(self) -> int:
        """One more than the highest move number: the length of a mask."""
        return self._call(lib.bk_game_move_space)

    @property
    def settings(self) -> dict[str, str]:
        """Every key of the setup with its value, defaults and the host's ``x-`` keys included."""
        game, settings = self.copy(), dict[str, str]()
        while game._raw(lib.bk_game_setting_key, len(settings), None, 0) != Status.NOT_FOUND:
            key = game._text(lib.bk_game_setting_key, len(settings))
            settings[key] = game._text(lib.bk_game_setting, key.encode())
        return settings

    def is_given(self, key: str) -> bool:
        """Whether a key was written in the setup or the file, and not left to its default."""
        return bool(self._call(lib.bk_game_setting_given, utf8(key, "the key")))

    @property
    def _has_chance(self) -> bool:
        """Whether there are refills or dice, and so a seed."""
        return bool(self._raw(lib.bk_game_setting, b"seed", None, 0) >= 0)

    @property
    def warnings(self) -> list[LevelWarning]:
        """What is probably a mistake in the level, whatever has been played since."""
        return [
            LevelWarning(
                WarningCode(warning.code),
                unless_negative(warning.cell),
                warning.message.decode(errors="replace"),
            )
            for warning in self._list(lib.bk_level_warnings, kind=WarningRecord)
        ]

    # The position

    @property
    def player(self) -> int:
        """Whose turn it is, from 0. Once the game is over, it is still some player."""
        return self._call(lib.bk_game_player)

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return bool(self._call(lib.bk_game_outcome))

    @property
    def outcome(self) -> Outcome:
        """``ONGOING``, or how the game ended."""
        return Outcome(self._call(lib.bk_game_outcome))

    @property
    def winner(self) -> int | None:
        """The player who has won, from 0, or None."""
        return self.outcome.winner

    @property
    def payoffs(self) -> tuple[int, ...] | None:
        """What a finished game is worth to each player, or None while it goes on.

        Unless the rules have a ``payoff``, a win is 1, a loss -1 and a draw 0. If they do, giving
        up has no payoffs without a ``forfeit``.
        """
        return tuple(self._list(lib.bk_game_payoffs)) or None

    @property
    def scores(self) -> tuple[int, ...]:
        """The current score of each player."""
        scores = (c_int64 * MOST_PLAYERS)()
        return tuple(scores[: self._call(lib.bk_game_scores, scores, MOST_PLAYERS)])

    @property
    def cells(self) -> list[int]:
        """The contents of every cell in reading order. :meth:`Contents.of` takes one apart."""
        return self._list(lib.bk_game_cells)

    @property
    def position(self) -> str:
        """The board as text, such as ``XO./.X./...``."""
        return self._text(lib.bk_game_position)

    def format_contents(self, contents: int) -> str:
        """A number from :attr:`cells` or from an event, as a position writes it: ``A+~``."""
        return self._text(lib.bk_game_format_contents, integer(contents, "contents"))

    @property
    def key(self) -> int:
        """64 bits that stand for the position and whose turn it is, however it was reached.

        Refills and dice that are still to come have no part in it. Compare keys only under the same
        rules. They are the same on every platform, but may change between releases.
        """
        return self._out(lib.bk_game_key, kind=c_uint64)

    @property
    def symmetric_key(self) -> int:
        """As :attr:`key`, and the same for each image of the position under :attr:`symmetries`."""
        return self._out(lib.bk_game_symmetric_key, kind=c_uint64)

    @property
    def symmetries(self) -> list[Symmetry]:
        """Each turn or mirroring that leaves the rules as they are. The first changes nothing."""
        return [
            Symmetry(
                self._list(lib.bk_game_symmetry_cells, index),
                self._list(lib.bk_game_symmetry_moves, index),
                self._list(lib.bk_game_symmetry_actions, index),
            )
            for index in range(self._call(lib.bk_game_symmetry_count))
        ]

    # Moves

    @property
    def legal_moves(self) -> list[int]:
        """The legal moves in ascending order. A finished game has none."""
        direct = self._direct
        if direct is None or is_finalized(direct):
            return self._list(lib.bk_game_legal_moves)
        if self._has_few_moves and (bits := _legal_bits(direct)) >= 0:
            return _MOVES_BY_BITS[bits].copy()
        try:
            moves, pointer = _idle_buffers.pop()
        except IndexError:
            moves = array("i", [0] * _MOST_MOVES)
            pointer = pointer_to(moves)
        count = _legal_moves(direct, pointer, _MOST_MOVES)
        listed = moves[:count].tolist() if count >= 0 else self._list(lib.bk_game_legal_moves)
        _idle_buffers.append((moves, pointer))
        return listed

    def play(self, move: Move) -> None:
        """Plays a move, as a number or as text, and forgets any moves that were undone.

        Text may also be a whole turn, or a booster such as ``hit c3``. Raises :class:`IllegalMove`
        with the cause.
        """
        direct = self._direct
        # The usual move goes straight to C, and all else the long way.
        if (
            type(move) is not int
            or move < 0
            or move > 0x7FFF
            or is_finalized(direct)
            or _play(direct, move)
        ):
            self._play_or_explain(move)

    def _play_or_explain(self, move: Move) -> None:
        if isinstance(move, str):
            status = self._raw(lib.bk_game_play_text, utf8(move, "the move"))
            if status < 0:
                raise self._refused_text(status, move)
        else:
            status = self._raw(lib.bk_game_play, self._number(move))
        if status < 0:
            raise self._illegal(status, self._number(move))

    def enter(self, entry: str) -> None:
        """Makes any entry of a history, such as ``seed 4``, ``throw 5`` or ``resign second``.

        Those are the host's to decide, so what a player has sent goes to :meth:`play` instead.
        """
        status = self._raw(lib.bk_game_enter, utf8(entry, "the entry"))
        if status < 0:
            raise self._refused_text(status, entry)

    def _refused_text(self, status: int, text: str) -> Exception:
        """Only a single move can have a reason from the rules."""
        move = c_int32()
        if status in (Status.ILLEGAL, Status.FORBIDDEN) and (
            self._raw(lib.bk_game_parse_move, utf8(text, "the move"), byref(move)) >= 0
        ):
            return self._illegal(status, move.value)
        return self._refused(status, text)

    def play_moves(self, moves: str) -> None:
        """Plays a list such as ``h8 i9 j10``, ``h8i9j10``, ``1. h8 i9 2. j10`` or ``4453``.

        Numbers are for gravity, and are columns counted from 1. If any move is refused, none is
        played, and :class:`IllegalMove` names it.
        """
        error = ErrorRecord()
        if self._raw(lib.bk_game_play_moves, utf8(moves, "the moves"), byref(error)) < 0:
            raise refusal(error, None if error.status == Status.LIMIT else IllegalMove)

    def check_move(self, move: Move) -> None:
        """Raises the :class:`IllegalMove` that playing a move would, without playing it."""
        number = self._number(move)
        status = self._raw(lib.bk_game_check_move, number)
        if status < 0:
            raise self._illegal(status, number)

    def is_legal(self, move: Move) -> bool:
        """Whether a move can be played."""
        try:
            self.check_move(move)
        except IllegalMove:
            return False
        return True

    def parse_move(self, text: str) -> int:
        """The number of a move such as ``b2`` or ``c3-d3``. It may still be illegal."""
        move = c_int32()
        status = self._raw(lib.bk_game_parse_move, utf8(text, "the move"), byref(move))
        if status < 0:
            raise self._refused(status, text)
        return move.value

    def format_move(self, move: Move) -> str:
        """A move as text."""
        return self._text(lib.bk_game_format_move, self._number(move))

    def move_from_cells(self, first: int, second: int | None = None) -> int:
        """The move that touches these cells: a stone, a tap, two halves, or a drag."""
        move, other = c_int32(), -1 if second is None else integer(second, "the cell", 0)
        self._attempt(
            "", lib.bk_game_move_from_cells, integer(first, "the cell"), other, byref(move)
        )
        return move.value

    def move_cells(self, move: Move) -> tuple[int, ...]:
        """The cells of a move, in its order: one, two, or none for a move such as a pass."""
        return tuple(self._list(lib.bk_game_move_cells, self._number(move)))

    def _number(self, move: Move) -> int:
        if isinstance(move, str):
            return self.parse_move(move)
        try:
            number = operator.index(move)
        except TypeError:
            raise TypeError(f"a move is text or an integer, not {type(move).__name__}") from None
        if not 0 <= number <= INT32_MAX:
            raise failure(Status.OFF_BOARD, f"move {shown(number)}", IllegalMove)
        return number

    def _attempt(self, subject: str, function: Any, *arguments: object) -> int:
        """As :meth:`_call`, but a bad status is an :class:`IllegalMove` of ``subject``."""
        result: int = self._raw(function, *arguments)
        if result < 0:
            raise failure(result, subject, IllegalMove)
        return result

    def _refused(self, status: int, text: str) -> Exception:
        """The error for the text of a move. If that cannot be read, it shows one that can."""
        if status == Status.SYNTAX:
            for move in (*self.legal_moves[:1], *range(min(2, self.move_space))):
                if self._raw(lib.bk_game_format_move, move, None, 0) > 0:
                    cause = f"{text[:40]!r} is not a move such as {self.format_move(move)}"
                    return IllegalMove(cause, Status.SYNTAX)
        return failure(status, repr(text[:40]), IllegalMove)

    def _illegal(self, status: int, move: int) -> Exception:
        """The error for a move, with the reason that the rules give."""
        has_name = self._raw(lib.bk_game_format_move, move, None, 0) >= 0
        subject = self.format_move(move) if has_name else f"move {move}"
        if status in (Status.ILLEGAL, Status.FORBIDDEN):
            reason = self._text(lib.bk_game_why_illegal, move) or Status(status).message
            return IllegalMove(f"{subject}: {reason}", Status(status))
        return failure(status, subject, IllegalMove)

    # The history

    @property
    def events(self) -> list[Event]:
        """What the last move, booster or redo did, in order. Undo, seek and load leave none."""
        return [
            Event(
                EventKind(event.kind),
                event.wave,
                unless_negative(event.cell),
                event.before,
                event.after,
                unless_negative(event.source),
                event.source_before,
                event.source_after,
                event.value,
                event.detail,
            )
            for event in self._list(lib.bk_game_events, kind=EventRecord)
        ]

    @property
    def history(self) -> list[Entry]:
        """Every move and booster. Those from :attr:`cursor` on were undone, and can be redone."""
        game = self.copy()
        return [
            Entry(
                game._text(lib.bk_game_entry_text, index),
                unless_negative(game._out(lib.bk_game_entry_move, index)),
            )
            for index in range(game._call(lib.bk_game_entry_count))
        ]

    @property
    def cursor(self) -> int:
        """The number of entries of the history that are in effect."""
        return self._call(lib.bk_game_cursor)

    def undo(self) -> None:
        """Takes back one entry of the history, or all the parts of a turn."""
        self._call(lib.bk_game_undo)

    def redo(self) -> None:
        """Plays the next undone entry or turn again, with its events."""
        self._call(lib.bk_game_redo)

    def seek(self, cursor: int) -> None:
        """Goes to the position after the first ``cursor`` entries of the history."""
        entries = self._call(lib.bk_game_entry_count)
        self._call(lib.bk_game_seek, integer(cursor, "the cursor", 0, entries))

    def restart(self, seed: int | None = None) -> None:
        """Returns to the start and clears the history. A ``seed`` gives a new deal and refills."""
        if seed is None:
            self._call(lib.bk_game_restart)
        else:
            self._call(lib.bk_game_restart_with_seed, integer(seed, "the seed", 0, UINT64_MAX))

    # At the table

    @property
    def has_payoffs(self) -> bool:
        """Whether the rules have a ``payoff``."""
        return bool(self._call(lib.bk_game_has_payoffs))

    @property
    def has_secrets(self) -> bool:
        """Whether the rules have a ``view``, and so hide something from a player."""
        return bool(self._call(lib.bk_game_has_secrets))

    def seen_by(self, player: int) -> Game:
        """A game that holds only what a player may know, and so is safe to send to them.

        It has no seed and no history. It can be drawn, saved and thought about, and lists that
        player's moves. To play on, use ``copy(seed)``. A game with no secrets, dice or refills
        hides nothing, and gives a plain copy.
        """
        seat = integer(player, "the player", 0, self.players - 1)
        return self._wrap(explained(self._raw, lib.bk_game_seen_by, seat), self._catalog)

    @property
    def viewer(self) -> int | None:
        """The player whose seen game this is, or None for a whole game."""
        return unless_negative(self._raw(lib.bk_game_viewer))

    def resign(self, player: int | None = None) -> None:
        """Ends the game as a loss for a player, by default the one to move. It can be undone."""
        self._end(Ending.RESIGN, player)

    def time_out(self, player: int | None = None) -> None:
        """As :meth:`resign`, for a clock that has run out. A level is won if its goals are met."""
        self._end(Ending.TIMEOUT, player)

    def agree_draw(self) -> None:
        """Ends the game as a draw."""
        self._end(Ending.AGREED, 0)

    def _end(self, ending: Ending, player: int | None) -> None:
        seat = self.player if player is None else integer(player, "the player", 0, self.players - 1)
        self._attempt("", lib.bk_game_end, ending, seat)

    @property
    def ending(self) -> Ending:
        """Why the game has ended, or ``NONE``."""
        return Ending(self._call(lib.bk_game_ending, None))

    @property
    def ended_by(self) -> int | None:
        """The player who has resigned or run out of time, if any."""
        return unless_negative(self._out(lib.bk_game_ending))

    @property
    def dice(self) -> list[int]:
        """With ``throws="entered"``: the weight of each result, if a :meth:`throw` is due."""
        return self._list(lib.bk_game_dice)

    def throw(self, result: int) -> None:
        """Enters the result of the throw that is due, as an index of :attr:`dice`."""
        result = integer(result, "the result", 0)
        if self._raw(lib.bk_game_dice, None, 0) == 0:
            raise IllegalMove(
                'no throw is due: a game waits only with throws="entered"', Status.ILLEGAL
            )
        self._attempt(f"throw {result}", lib.bk_game_throw, result)

    @property
    def is_mid_turn(self) -> bool:
        """Whether the last move was only a part of a turn."""
        return bool(self._call(lib.bk_game_mid_turn))

    @property
    def turns(self) -> list[str]:
        """The :attr:`history` for a reader: the parts of a turn are joined, as in ``a3-c5-e7``."""
        game = self.copy()
        entries = range(game._call(lib.bk_game_entry_count))
        return list(filter(None, (game._text(lib.bk_game_turn_text, index) for index in entries)))

    # Arrays, for learning. They may be NumPy's, or any other buffer.

    def cells_into(self, buffer: Any) -> None:
        """Writes :attr:`cells` into an array of as many ``int32``."""
        self._fill(buffer, c_int32, lib.bk_game_cells)

    def mask_into(self, buffer: Any) -> None:
        """Writes 1 for each legal move and 0 for the rest into :attr:`move_space` single bytes."""
        self._fill(buffer, c_int8, lib.bk_game_legal_mask)

    @property
    def plane_shape(self) -> tuple[int, int, int]:
        """The planes, rows and columns of :meth:`planes_into`. No board counts as one cell."""
        rows, cols = self.rows or 1, self.cols or 1
        return self._call(lib.bk_game_planes, 0, None, 0) // (rows * cols), rows, cols

    def planes_into(self, buffer: Any, player: int | None = None) -> None:
        """Fills an array of ``float32`` with what a player sees, by default the one to move."""
        game = self.copy() if player is None else self
        seat = game.player if player is None else integer(player, "the player", 0, self.players - 1)
        game._fill(buffer, c_float, lib.bk_game_planes, seat)

    @property
    def action_count(self) -> int:
        """An agent's choices: the columns under gravity, and otherwise :attr:`move_space`."""
        return self._call(lib.bk_game_action_mask, None, 0)

    def action_mask_into(self, buffer: Any) -> None:
        """Writes 1 for each legal action and 0 for the rest into :attr:`action_count` bytes."""
        self._fill(buffer, c_int8, lib.bk_game_action_mask)

    def move_from_action(self, action: SupportsIndex) -> int:
        """The move that an action stands for in this position. It may still be illegal."""
        move, number = c_int32(), operator.index(action)
        fitting = number if 0 <= number <= INT32_MAX else -1
        self._attempt(f"action {shown(number)}", lib.bk_game_move_from_action, fitting, byref(move))
        return move.value

    def action_from_move(self, move: Move) -> int:
        """The action of a move."""
        number = self._number(move)
        return self._attempt(f"move {number}", lib.bk_game_action_from_move, number)

    def _fill(self, buffer: Any, kind: Any, function: Any, *arguments: object) -> None:
        memory = writable(buffer, kind)
        count = self._call(function, *arguments, memory, len(memory))
        if count != len(memory):
            raise ArgumentError(f"the buffer must hold {count} items, not {len(memory)}")

    # Games of your own

    @property
    def rules(self) -> AnyRules | None:
        """The rules of a game of your own, or None for one that is built in."""
        self._open()
        return None if self._catalog is None else self._catalog.rules

    @property
    def state(self) -> Any:
        """A game of your own: what its :class:`Rules` last returned, or the bytes of a C state."""
        data = self._state_bytes
        return data if self._catalog is None else self._catalog.state_from(data)

    @property
    def _state_bytes(self) -> bytes:
        return written(self._call, lib.bk_game_state)

    @property
    def description(self) -> str:
        """What a game of your own says beyond its cells and scores. Most games say nothing."""
        return self._text(lib.bk_game_describe)

    def test_rules(self, *, games: int = 100, seed: int = 1) -> None:
        """Plays random games from the start, and raises :class:`RulesError` for a mistake.

        It finds wrong results, states that depend on more than the moves, moves that do not read
        back as they are written, a resampled state whose view differs, and legal moves that depend
        on what the mover cannot see.
        """
        explained(long_call, self, lib.bk_game_test_rules, option_text(games=games, seed=seed))

    # One kind of game each. For any other, these raise WrongGameError.

    @property
    def winning_line(self) -> list[int]:
        """k in a row: the cells of the winning line, or none."""
        return self._list(lib.bk_mnk_winning_line)

    @property
    def forbidden(self) -> dict[int, ForbiddenReason]:
        """Renju: the cells that X may not play, each with its reason. Empty on O's turn."""
        records = self._list(lib.bk_mnk_forbidden, kind=ForbiddenCellRecord)
        return {record.cell: ForbiddenReason(record.reason) for record in records}

    @property
    def groups(self) -> list[Group]:
        """Taiji: Light's groups and then Dark's, each largest first."""
        game = self.copy()
        groups = game._list(lib.bk_taiji_groups, kind=GroupRecord)
        labels = game._list(lib.bk_taiji_labels)
        return [
            Group(
                group.player,
                group.size,
                bool(group.counted),
                tuple(cell for cell, label in enumerate(labels) if label == index),
            )
            for index, group in enumerate(groups)
        ]

    @property
    def terrain(self) -> list[Terrain]:
        """Match-3: what never changes about each cell, in reading order."""
        return [
            Terrain(
                Way(cell.flow),
                frozenset(way for way in Way if cell.walls >> way & 1),
                unless_negative(cell.next),
                bool(cell.is_portal),
                bool(cell.is_source),
                bool(cell.is_exit),
                unless_negative(cell.belt),
            )
            for cell in self._list(lib.bk_match3_terrain, kind=TerrainRecord)
        ]

    @property
    def goals(self) -> list[Goal]:
        """Match-3: those of ``collect``, with colours first; those of ``clear``; and the score."""
        return [
            Goal(self._goal_kind(goal.kind), goal.color, goal.target, goal.progress)
            for goal in self._list(lib.bk_match3_goals, kind=GoalRecord)
        ]

    def _goal_kind(self, number: int) -> GoalKind | DeclaredGoal:
        if number < GoalKind.DECLARED:
            return GoalKind(number)
        records = self._list(lib.bk_match3_kinds, kind=KindRecord)
        name = next(record.goal_name for record in records if record.goal == number)
        return DeclaredGoal.called(name.decode(), number)

    @property
    def kinds(self) -> Kinds:
        """Match-3: every built-in and declared thing and special piece. They never change."""
        return kinds_from(self._list(lib.bk_match3_kinds, kind=KindRecord))

    @property
    def inventory(self) -> list[int]:
        """Match-3: the different contents that the level has, or that play can bring to it."""
        return self._list(lib.bk_match3_inventory)

    @property
    def origins(self) -> list[int]:
        """Match-3: for each cell the top left of the level's large thing there, or else itself.

        That holds for as long as the cell has a kind that :attr:`Kind.is_large`.
        """
        return self._list(lib.bk_match3_origins)

    def blast_cells(self, index: int) -> list[int]:
        """Match-3: the cells that were hit by the ``BLAST`` at this place in :attr:`events`."""
        index = integer(index, "the index", 0)
        if self._raw(lib.bk_match3_blast_cells, index, None, 0) == Status.ARGUMENT:
            raise ArgumentError(f"event {index} is not a blast")
        return self._list(lib.bk_match3_blast_cells, index)

    def preview(self, move: Move) -> dict[int, Preview]:
        """Match-3: what a move's first wave would do to each cell that it affects.

        It plays nothing, and shows nothing that is random. Raises :class:`IllegalMove`.
        """
        number, marks = self._number(move), (c_int32 * (self.rows * self.cols))()
        status = self._raw(lib.bk_match3_preview, number, marks, len(marks))
        if status < 0:
            raise self._illegal(status, number)
        return {cell: Preview(bits) for cell, bits in enumerate(marks) if bits}

    @property
    def moves_played(self) -> int:
        """Match-3: the number of moves made."""
        return self._call(lib.bk_match3_moves_played)

    @property
    def moves_left(self) -> int:
        """Match-3: the number of moves that are left."""
        return self._call(lib.bk_match3_moves_left)

    @property
    def stars(self) -> int:
        """Match-3: 1 to 3 for a win, else 0."""
        return self._call(lib.bk_match3_stars)

    @property
    def star_thresholds(self) -> StarThresholds:
        """Match-3: what earns two and three stars."""
        two, three = c_int64(), c_int64()
        by = self._call(lib.bk_match3_star_thresholds, byref(two), byref(three))
        return StarThresholds(StarsBy(by), two.value, three.value)

    def hit(self, cell: int | str) -> None:
        """Match-3 booster: hits one cell, given as a number or as text such as ``c3``."""
        self._attempt("hit", lib.bk_match3_hit, self._cell(cell))

    def shuffle(self) -> None:
        """Match-3 booster: shuffles the plain pieces."""
        self._attempt("shuffle", lib.bk_match3_shuffle)

    def add_moves(self, moves: int) -> None:
        """Match-3 booster: adds moves, which reopens a game that was lost for lack of them."""
        moves = integer(moves, "moves", 1)
        self._attempt(f"moves +{moves}", lib.bk_match3_add_moves, moves)

    def lengthen_fuses(self, moves: int) -> None:
        """Match-3 booster: lengthens every fuse, which reopens a game that was lost to one."""
        moves = integer(moves, "moves", 1)
        self._attempt(f"fuses +{moves}", lib.bk_match3_lengthen_fuses, moves)

    def put(self, cell: int | str, contents: str) -> None:
        """Match-3 booster: replaces all that a cell holds, as in ``put("c3", "A+[lock]")``.

        The board then settles. Seekers, tags and things other than ice need ``editable=True``.
        """
        text = utf8(contents, "the contents")
        status = self._raw(lib.bk_match3_put, self._cell(cell), text)
        if status == Status.SYNTAX:
            cause = f"{contents[:40]!r} is not what a cell can be given, such as A+~ or B[lock:2]"
            raise IllegalMove(cause, Status.SYNTAX)
        if status < 0:
            raise failure(status, f"put {contents[:40]!r}", IllegalMove)

    def fire(self, piece: str | Kind, cell: int | str) -> None:
        """Match-3 booster: a special piece fires from a cell, as in ``fire("row", "c3")``."""
        name = piece.name if isinstance(piece, Kind) else piece
        status = self._raw(lib.bk_match3_fire, utf8(name, "the piece"), self._cell(cell))
        if status == Status.SYNTAX:
            pieces = [kind for kind in self.kinds if kind.special not in (0, Special.BOMB)]
            cause = (
                f"{name[:40]!r} is not one of the pieces that fire: {', '.join(map(str, pieces))}"
            )
            raise IllegalMove(cause, Status.SYNTAX)
        if status < 0:
            raise failure(status, f"fire {name}", IllegalMove)

    def set_weights(self, weights: Mapping[str, int] | str | None) -> None:
        """Match-3 booster: how often new pieces have each colour, as in ``{"A": 3, "C": 2}``.

        Each is from 1 to 100. Colours that are left out, or all with None, go back to the level's.
        """
        text = "none" if weights is None else value_text(weights, "weights")
        status = self._raw(lib.bk_match3_set_weights, utf8(text, "the weights"))
        if status == Status.SYNTAX:
            cause = f"{text[:40]!r} is not weights such as A:3 C:2: the level's colours, 1 to 100"
            raise IllegalMove(cause, Status.SYNTAX)
        if status == Status.SETUP:
            raise IllegalMove("weights: a level with refill=off has no new pieces", Status.SETUP)
        if status < 0:
            raise failure(status, "weights", IllegalMove)

    def _cell(self, cell: int | str) -> int:
        """The number of a booster's cell."""
        if not isinstance(cell, str):
            return integer(cell, "the cell")
        self._call(lib.bk_match3_moves_left)  # any other game is the wrong one
        rows, cols = self.rows, self.cols
        names = [cell_name(number, cols) for number in range(rows * cols)]
        if cell.strip().lower() not in names:
            cause = f"{cell[:40]!r} is not a cell from a1 to {names[-1]}"
            raise IllegalMove(cause, Status.OFF_BOARD)
        return names.index(cell.strip().lower())


AnyGame = Union[Game, str, AnyRules]


def _read(data: bytes, keys: dict[str, object], kit: Any, catalog: Catalog | None) -> Any:
    if catalog is not None:
        return catalog.open(lib.bk_catalog_open_game, data, option_text(**keys, kit=kit) or None)
    # The library would take a lone file name for the title of a kit with nothing in it.
    if isinstance(kit, os.PathLike) or (isinstance(kit, str) and re.fullmatch(r".*\.txt", kit)):
        raise TypeError("Game.loads() takes the text of a kit; Game.load() takes its path")
    kit = None if kit is None else document(kit)
    arguments = data, len(data), option_text(**keys) or None, kit, len(kit or b"")
    return opened(data, lib.bk_game_load_with_kit, *arguments)


def levels() -> list[Game]:
    """A new game of each built-in match-3 level, in order."""
    count = lib.bk_match3_level_count()
    return [Game("match3", level=number) for number in range(1, count + 1)]


def private_copy(game: AnyGame) -> Game:
    """A game that nothing else can change or close, from a game, a setup or rules."""
    if isinstance(game, Game):
        return Game._wrap(game._raw(lib.bk_game_clone), game._catalog)
    if not (isinstance(game, str) or are_rules(game)):
        raise TypeError(f"expected a Game or a setup, not {type(game).__name__}")
    return Game(game)


def long_call(game: AnyGame, function: Any, *arguments: object) -> Any:
    """Calls a function on a :func:`private_copy` of a game, in a way that Ctrl-C stops."""
    copy = private_copy(game)
    if copy._calls_back:  # Python sees signals in every callback
        return copy._raw(function, *arguments)
    return interruptible(
        lambda: copy._raw(function, *arguments), lambda: copy._raw(lib.bk_game_interrupt, 1)
    )
