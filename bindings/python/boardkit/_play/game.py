"""A game: starting it, reading it, playing it, and keeping it."""

from __future__ import annotations

import operator
import os
import re
from ctypes import byref, c_float, c_int8, c_int32, c_int64, c_uint64
from gc import is_finalized
from typing import Any, SupportsIndex, TypeVar, Union

from .._errors import ArgumentError, IllegalMove
from .._io import files
from .._io.files import AnyPath
from .._look import Face, Look, Zone, face_of, look_of, zones_of
from .._native.arguments import (
    INT32_MAX,
    UINT64_MAX,
    document,
    integer,
    option_text,
    shown,
    utf8,
    writable,
)
from .._native.callbacks import saving
from .._native.calls import explained, opened, written
from .._native.constants import (
    MOST_PLAYERS,
    Ending,
    EventKind,
    Outcome,
    WarningCode,
)
from .._native.ctrl_c import interruptible
from .._native.library import bind, lib
from .._native.status import Status
from .._native.structures import (
    EventRecord,
    WarningRecord,
)
from .._own_games.catalog import Catalog
from .._own_games.rules import AnyRules, are_rules, catalog_of, setup_text
from .._pictures.svg import game_svg
from .._pictures.text import game_text, standing
from .._types import (
    Entry,
    Event,
    LevelWarning,
    Symmetry,
    unless_negative,
)
from .moves import Move
from .typed import TypedCalls

Self = TypeVar("Self", bound="Game")

# A search in Python makes this call at every move.
_clone = bind("bk_game_clone", checks_arguments=False)


class Game(TypedCalls):
    """A game of k in a row, Taiji or match-3, or one of your own rules, with its history.

    ``Game("taiji", size=9)`` and ``Game("taiji(size=9)")`` are the same. A value may be text, a
    number, a bool, a list, or a dict such as ``collect={"A": 10}``. ``tap_specials`` is the key
    ``tap-specials``, and ``x_music`` is ``x-music``. A wall, a portal or a belt may be a tuple of
    cells: ``walls=[("c3", "d3")]``. ``kit`` is the path of a file of match-3 kinds.

    Cells are numbered ``row * cols + column`` from 0 at the top left.
    """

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
