"""Starting a game, playing it, and copying it."""

from __future__ import annotations

import os
from ctypes import sizeof
from typing import Any, Callable, TypeVar, Union

from . import _drawing, _files, _text
from ._arguments import UINT64_MAX, document, integer, options, utf8
from ._aside import aside
from ._errors import IllegalMove, SetupError, Status, checked, failure
from ._handles import EventRecord, Handle
from ._library import lean, lib
from ._reading import Move, Reading
from ._resource import parse

Self = TypeVar("Self", bound="Game")
T = TypeVar("T")


def _read(data: bytes, keys: dict[str, object]) -> Handle:
    if not keys:
        return parse(lib.bk_game_load, data, len(data), kind=SetupError)
    overrides = utf8(options(keys), "a value")
    return parse(lib.bk_game_load_with, data, len(data), overrides, kind=SetupError)


class GameView(Reading):
    """A game that can be read but not changed: the base of :class:`Game`, and a series' game.

    Cells are numbered ``row * cols + column`` from 0 at the top left.
    """

    def copy(self, seed: int | None = None) -> Game:
        """An independent game with the same history and the same future refills.

        With a ``seed`` it gets another future, and before the first move another deal.
        """
        kind = self._copy_type()
        if seed is None:
            handle = lean.bk_game_clone(self._game)
            return kind._wrap(handle or self._raw(lib.bk_game_clone))
        seed = integer(seed, "the seed", 0, UINT64_MAX)
        handle = self._raw(lib.bk_game_clone_with_seed, seed)
        if not handle:
            # NULL has no cause with it. Dealing again in a plain copy gives one.
            checked(self.copy()._raw(lib.bk_game_restart_with_seed, seed))
        return kind._wrap(handle)

    def _copy_type(self) -> type[Game]:
        return Game

    def dumps(self) -> str:
        """The text of a save, which :meth:`Game.loads` opens."""
        return self._text(lib.bk_game_save)

    def save(self, path: _files.AnyPath) -> None:
        """Writes a save. If that fails, an older file at ``path`` is left whole."""
        _files.write(path, self.dumps().encode())

    def svg(self) -> str:
        """A picture of the board."""
        return _drawing.game_svg(self.copy())

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        with self._lock:
            return repr(self) if self.closed else _text.game_text(self)

    def _summary(self) -> str:
        return f"{self.kind} {self.rows}x{self.cols}: {_text.standing(self)}"

    def __eq__(self, other: object) -> bool:
        """Games are equal when their setups, histories and cursors are."""
        if not isinstance(other, GameView):
            return NotImplemented
        return self is other or self.dumps() == other.dumps()

    __hash__ = None  # type: ignore[assignment]

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, _memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        with self._lock:
            has_events = self._call(lib.bk_game_events, None, 0, sizeof(EventRecord)) > 0
            return self._copy_type()._unpickle, (self.dumps(), has_events)


class Game(GameView):
    """A game of k in a row, Taiji or match-3, with its history.

    ``Game("taiji", size=9)`` and ``Game("taiji(size=9)")`` are the same. A value may be text, a
    number, a bool, a list, or a dict such as ``collect={"A": 10}``. ``tap_specials`` is the key
    ``tap-specials``, and ``x_music`` is ``x-music``. A wall, a portal or a belt may be a tuple of
    cells: ``walls=[("c3", "d3")]``.
    """

    def __init__(self, setup: str, /, **keys: object) -> None:
        if isinstance(setup, os.PathLike):
            raise TypeError("Game() takes a setup; Game.load() opens a file")
        text = utf8(setup, "the setup")
        if keys:
            self._adopt(_read(document(text), keys))
        else:
            self._adopt(parse(lib.bk_game_new, text, kind=SetupError))

    @classmethod
    def loads(cls: type[Self], text: str | bytes, /, **keys: object) -> Self:
        """Opens the contents of a level file or a save. ``keys`` replace those of a level."""
        return cls._wrap(_read(document(text), keys))

    @classmethod
    def load(cls: type[Self], path: _files.AnyPath, /, **keys: object) -> Self:
        """Opens a level file or a save. ``keys`` replace those of a level."""
        return _files.read(path, lambda data: cls.loads(data, **keys))

    @classmethod
    def _unpickle(cls: type[Self], save: str, has_events: bool) -> Self:
        game = cls.loads(save)
        if has_events:
            game.undo()
            game.redo()
        return game

    def _copy_type(self) -> type[Game]:
        return type(self)

    def play(self, move: Move) -> None:
        """Plays a move, as a number or as text, and forgets any moves that were undone.

        Text may also be an action such as ``hit c3``. Raises :class:`IllegalMove` with the cause.
        """
        if type(move) is not int or not 0 <= move < 0x80000000:
            if isinstance(move, str):
                self._act(lib.bk_game_play_text, repr(move[:40]), utf8(move, "the move"))
                return
            move = self._number(move)
        with self._lock:
            status = lean.bk_game_play(self._game, move)
        if status:
            raise self._illegal(status, move)

    def _act(self, function: Any, subject: str, *arguments: object) -> None:
        status = self._raw(function, *arguments)
        if status < 0:
            raise self._refused(status, subject)

    def undo(self) -> None:
        """Takes back one entry of the history."""
        self._call(lib.bk_game_undo)

    def redo(self) -> None:
        """Plays the next undone entry again, with its events."""
        self._call(lib.bk_game_redo)

    def seek(self, cursor: int) -> None:
        """Goes to the position after the first ``cursor`` entries of the history."""
        with self._lock:
            entries = self._call(lib.bk_game_entry_count)
            self._call(lib.bk_game_seek, integer(cursor, "the cursor", 0, entries))

    def restart(self, seed: int | None = None) -> None:
        """Returns to the start and clears the history. A ``seed`` gives a new deal and refills."""
        if seed is None:
            self._call(lib.bk_game_restart)
        else:
            self._call(lib.bk_game_restart_with_seed, integer(seed, "the seed", 0, UINT64_MAX))

    def hit(self, cell: int | str) -> None:
        """Match-3 booster: hits one cell, given as a number or as text such as ``c3``."""
        if isinstance(cell, str):
            self._call(lib.bk_match3_moves_left)  # any other game is the wrong one
            self.play(f"hit {cell}")
        else:
            self._act(lib.bk_match3_hit, "hit", integer(cell, "the cell"))

    def shuffle(self) -> None:
        """Match-3 booster: shuffles the plain pieces."""
        self._act(lib.bk_match3_shuffle, "shuffle")

    def add_moves(self, moves: int) -> None:
        """Match-3 booster: adds moves, which reopens a game that was lost for lack of them."""
        moves = integer(moves, "moves", 1)
        self._act(lib.bk_match3_add_moves, f"moves +{moves}", moves)

    def lengthen_fuses(self, moves: int) -> None:
        """Match-3 booster: lengthens every fuse, which reopens a game that was lost to one."""
        moves = integer(moves, "moves", 1)
        self._act(lib.bk_match3_lengthen_fuses, f"fuses +{moves}", moves)

    def put(self, cell: int | str, contents: str) -> None:
        """Match-3 booster: replaces all that a cell holds, as in ``put("c3", "A+[lock]")``.

        The board then settles. Seekers, tags and things other than ice need ``editable=True``.
        """
        text = utf8(contents, "the contents")
        number = self._cell_named(cell) if isinstance(cell, str) else integer(cell, "the cell")
        status = self._raw(lib.bk_match3_put, number, text)
        if status == Status.SYNTAX:
            cause = f"{contents[:40]!r} is not what a cell can be given, such as A+~ or B[lock:2]"
            raise IllegalMove(cause, Status.SYNTAX)
        if status < 0:
            raise failure(status, f"put {contents[:40]!r}", IllegalMove)

    def _cell_named(self, name: str) -> int:
        self._call(lib.bk_match3_moves_left)  # any other game is the wrong one
        names = [_text.cell_name(cell, self.cols) for cell in range(self.rows * self.cols)]
        if name.strip().lower() not in names:
            cause = f"{name[:40]!r} is not a cell from a1 to {names[-1]}"
            raise IllegalMove(cause, Status.OFF_BOARD)
        return names.index(name.strip().lower())


AnyGame = Union[GameView, str]


def levels() -> list[Game]:
    """A new game of each built-in match-3 level, in order."""
    count = lib.bk_match3_level_count()
    return [Game("match3", level=number) for number in range(1, count + 1)]


def private_copy(game: AnyGame) -> Game:
    """A game that nothing else can change or close, from a game or a setup."""
    if isinstance(game, str):
        return Game(game)
    if not isinstance(game, GameView):
        raise TypeError(f"expected a Game or a setup, not {type(game).__name__}")
    return Game._wrap(game._raw(lib.bk_game_clone))


def interruptibly(game: Game, call: Callable[[Handle | None], T]) -> T:
    """Makes a long call on the handle of a :func:`private_copy`, in a way that Ctrl-C stops."""
    handle = game._game
    return aside(lambda: call(handle), lambda: lib.bk_game_interrupt(handle, 1))
