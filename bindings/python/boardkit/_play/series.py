"""Several games between two named sides."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .._errors import ArgumentError, failure
from .._io import files
from .._io.files import AnyPath
from .._io.wording import counted, printable
from .._native.arguments import document, integer, option_text, utf8, with_options
from .._native.callbacks import saving
from .._native.calls import opened
from .._native.constants import Outcome
from .._native.handle import Handle
from .._native.library import lib
from .._native.resource import Resource
from .._native.status import Status
from .._own_games.catalog import Catalog
from .._own_games.rules import AnyRules, catalog_of, setup_text
from .game import Game
from .moves import Move


class Series(Resource):
    """Two sides, 0 and 1, who play games of one setup. Whoever starts a game is its player 0.

    No move is accepted until both sides have a name. ``target`` is the points that end a series.
    ``keys`` are added to a one-line setup, or to rules, as for :class:`Game`.
    """

    def __init__(
        self,
        setup: str | AnyRules,
        names: Sequence[str] | None = None,
        *,
        target: int | None = None,
        **keys: object,
    ) -> None:
        own = option_text(target=target)
        text, catalog = setup_text(setup)
        if keys:
            text = utf8(with_options(text.decode(), keys), "a value")
        if catalog is None:
            self._adopt(opened(text, lib.bk_series_new, text, own))
        else:
            self._adopt(catalog.open(lib.bk_catalog_open_series, text, own), catalog)
        if names is not None:
            if isinstance(names, str) or len(names) != 2:
                raise ArgumentError("a series needs two names")
            for side, name in enumerate(names):
                self.set_name(side, name)

    @classmethod
    def loads(cls, text: str | bytes, /, rules: AnyRules | None = None) -> Series:
        """Opens what :meth:`dumps` wrote. A game of your own needs its ``rules``."""
        data = document(text)
        if rules is None:
            return cls._wrap(opened(data, lib.bk_series_load, data, len(data)))
        catalog = catalog_of(rules)
        handle = catalog.open(lib.bk_catalog_open_series, data, None)
        return cls._wrap(handle, catalog.if_it_made(lib.bk_series_game(handle)))

    @classmethod
    def load(cls, path: AnyPath, /, rules: AnyRules | None = None) -> Series:
        """Opens what :meth:`save` wrote."""
        return files.read(path, lambda data: cls.loads(data, rules))

    def dumps(self) -> str:
        """The text of a save, with the game in progress."""
        return self._text(saving(lib.bk_series_save))

    def save(self, path: AnyPath) -> None:
        """Writes a save. If that fails, an older file at ``path`` is left whole."""
        files.write(path, self.dumps().encode())

    @property
    def game(self) -> GameView:
        """The current game, to read and to show to bots. It follows the series."""
        return GameView(self)

    @property
    def names(self) -> tuple[str, str]:
        """The name of each side, which is empty until it is set."""
        with self._lock:
            return self._text(lib.bk_series_name, 0), self._text(lib.bk_series_name, 1)

    def set_name(self, side: int, name: str) -> None:
        """Names a side, before the first move of a series."""
        side = integer(side, "the side", 0, 1)
        status = self._raw(lib.bk_series_set_name, side, utf8(name, "the name"))
        if status == Status.ARGUMENT:
            raise ArgumentError(
                "a name must be 1 to 255 bytes, not all spaces, with no control character"
            )
        if status < 0:
            raise failure(status)

    def side(self, player: int) -> int:
        """The side that is ``player`` in the current game."""
        return self._call(lib.bk_series_side, integer(player, "the player", 0, 1))

    def play(self, move: Move) -> None:
        """As :meth:`Game.play`, for moves alone."""
        with self._lock:
            game = self.game.copy()
            number = game._number(move)
            status = self._raw(lib.bk_series_play, number)
            if status < 0:
                raise game._illegal(status, number)

    def enter(self, entry: str) -> None:
        """Makes any entry of a history, such as ``resign first`` or ``throw 5``."""
        with self._lock:
            status = self._raw(lib.bk_series_enter, utf8(entry, "the entry"))
            if status < 0:
                raise self.game.copy()._refused_text(status, entry)

    def undo(self) -> None:
        """Takes back a move, and with it any point that it won."""
        self._call(lib.bk_series_undo)

    def redo(self) -> None:
        """Plays the next undone move again."""
        self._call(lib.bk_series_redo)

    def restart_game(self) -> None:
        """Starts the current game again with the same sides."""
        self._call(lib.bk_series_restart_game)

    def next_game(self) -> None:
        """Starts the next game. The loser begins; after a draw, the side that did not begin."""
        self._call(lib.bk_series_next_game)

    def end(self) -> None:
        """Ends the series. A side that is ahead wins it."""
        self._call(lib.bk_series_end)

    def next_series(self) -> None:
        """Starts a new series, ending this one if need be. Series wins are kept."""
        self._call(lib.bk_series_next_series)

    def reset(self) -> None:
        """As :meth:`next_series`, and clears the series wins too."""
        self._call(lib.bk_series_reset)

    def _pair(self, function: Any) -> tuple[int, int]:
        with self._lock:
            return self._call(function, 0), self._call(function, 1)

    @property
    def points(self) -> tuple[int, int]:
        """The games that each side has won in this series."""
        return self._pair(lib.bk_series_points)

    @property
    def draws(self) -> int:
        """The drawn games of this series."""
        return self._call(lib.bk_series_draws)

    @property
    def wins(self) -> tuple[int, int]:
        """The series that each side has won since the last reset."""
        return self._pair(lib.bk_series_wins)

    @property
    def target(self) -> int | None:
        """The points that end the series, if any."""
        return self._call(lib.bk_series_target) or None

    @property
    def outcome(self) -> Outcome:
        """``ONGOING``, ``FIRST_WINS`` for side 0, ``SECOND_WINS`` for side 1, or ``DRAW``."""
        return Outcome(self._call(lib.bk_series_outcome))

    @property
    def is_over(self) -> bool:
        """Whether the series has ended."""
        return self.outcome is not Outcome.ONGOING

    @property
    def winner(self) -> int | None:
        """The side that has won the series: 0, 1 or None."""
        return self.outcome.winner

    def _summary(self) -> str:
        first, second = (printable(name) or "?" for name in self.names)
        points = self.points
        return f"{first} {points[0]}, {second} {points[1]}, {counted(self.draws, 'draw')}"

    def __str__(self) -> str:
        with self._lock:
            return repr(self) if self.closed else f"{self.game}\n{self._summary()}"

    def _repr_svg_(self) -> str:
        return self.game.svg()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Series):
            return NotImplemented
        return self is other or self.dumps() == other.dumps()

    def __reduce__(self) -> tuple[Any, ...]:
        return self.loads, (self.dumps(), self.game.rules)


def _copy_of_game(series: Handle) -> Any:
    return lib.bk_game_clone(lib.bk_series_game(series))


class GameView(Game):
    """The current game of a series. It has all that reads a :class:`Game`; play on the series."""

    def __init__(self, series: Series) -> None:
        self._series, self._handle = series, series._open()
        self._keep(series._catalog)

    def _open(self) -> Any:
        """Each call gets a copy, so that none can change the series."""
        super()._open()
        return self._series._raw(_copy_of_game)

    @classmethod
    def _wrap(cls, handle: Handle, catalog: Catalog | None = None) -> Any:
        return Game._wrap(handle, catalog)

    @property
    def _unchangeable(self) -> Any:
        raise AttributeError("the game of a series is changed only through the series")

    play = play_moves = undo = redo = seek = restart = _unchangeable
    enter = resign = time_out = agree_draw = throw = _unchangeable
    hit = shuffle = add_moves = lengthen_fuses = put = fire = set_weights = _unchangeable
