"""The library's bots."""

from __future__ import annotations

import math
import time
from collections.abc import Sequence
from typing import Any, Union

from .._errors import ArgumentError, SetupError
from .._native.arguments import INT64_MAX, integer, real, utf8, with_options
from .._native.calls import explained
from .._native.constants import Outcome
from .._native.handle import Handle
from .._native.library import lib
from .._native.resource import Resource
from .._native.structures import HintRecord
from .._types import Hint
from .game import Game, private_copy
from .weights import AnyWeights, Weights, as_weights

# Python looks for Ctrl-C between slices of this length.
_SLICE_MS = 50.0


def _new_handle(setup: str, weights: Weights | None) -> Handle:
    handle: Handle = explained(lib.bk_bot_new, utf8(setup, "the setup"), kind=SetupError)
    if weights is not None:
        explained(lib.bk_bot_set_weights, handle, weights.data, len(weights.data))
    return handle


def _trained(kind: type[Bot], setup: str, weights: Weights) -> Bot:
    """For pickle, which passes no keywords."""
    return kind(setup, weights=weights)


class Bot(Resource):
    """A player of any game: ``Bot("hard")``, ``Bot("mcts", ms=100, seed=7)``.

    A bot is also a callable from a game to a move. With ``weights``, which are those of
    :func:`train`, their bytes or the path of their file, it plays only the game that they are for.
    """

    _setup = ""
    _weights: Weights | None = None

    def __init__(self, setup: str, /, *, weights: AnyWeights | None = None, **keys: object) -> None:
        setup = with_options(setup, keys)
        trained = None if weights is None else as_weights(weights)
        self._adopt(_new_handle(setup, trained))
        self._setup, self._weights = setup, trained

    def _open(self) -> Handle:
        if self._is_half_changed() and self._handle:
            # A bot remembers nothing that it needs, so a new one takes its place.
            self._adopt(_new_handle(self._setup, self._weights))
            self._busy_in = None
        return super()._open()

    @property
    def setup(self) -> str:
        """The bot as one line of text."""
        return self._setup

    @property
    def weights(self) -> Weights | None:
        """What it was trained to judge by, if anything. :attr:`setup` does not show them."""
        return self._weights

    def choose(self, game: Game) -> int:
        """Thinks for the whole budget and returns a move, without playing it."""
        with self._lock:
            self.start(game)
            self._think(None, math.inf)
            return self.best

    def __call__(self, game: Game) -> int:
        """The same as :meth:`choose`."""
        return self.choose(game)

    def analyze(self, game: Game, hints: int = 3) -> list[Hint]:
        """Thinks for the whole budget and returns the best few moves, best first."""
        with self._lock:
            self.start(game, hints)
            self.think()
            return self.hints

    def start(self, game: Game, hints: int = 1) -> None:
        """Takes a copy of a position to :meth:`think` about, valuing the best ``hints`` moves."""
        if not isinstance(game, Game):
            raise TypeError(f"expected a Game, not {type(game).__name__}")
        hints = integer(hints, "hints", 1)
        if game._calls_back:
            game = private_copy(game)  # which the methods of its rules cannot reach
        with self._lock:
            self._open()
            if self._catalog is not game._catalog:
                self.cancel()  # before the last game's rules are let go
                self._keep(game._catalog)
            if self._weights is not None:
                explained(self._raw, lib.bk_bot_check, game._open())
            self._call(lib.bk_bot_start, game._open(), hints)

    def think(self, *, nodes: int | None = None, ms: float | None = None) -> bool:
        """Thinks for about so many nodes or milliseconds, or else to the end of the budget.

        Returns whether there is more to think about. Slices add up to the move of :meth:`choose`.
        """
        if nodes is not None:
            nodes = integer(nodes, "nodes", 1, INT64_MAX)
        ms_left = math.inf if ms is None else real(ms, "ms", 1e-6, 1e15)
        with self._lock:
            return self._think(nodes, ms_left)

    def _think(self, nodes: int | None, ms_left: float) -> bool:
        deadline = time.perf_counter() * 1000 + ms_left
        spent_before, nodes_left = self.nodes if nodes else 0, nodes or 0
        while self._call(lib.bk_bot_think, nodes_left, min(ms_left, _SLICE_MS)):
            ms_left = deadline - time.perf_counter() * 1000
            if nodes is not None:
                nodes_left = nodes - (self.nodes - spent_before)
            if ms_left <= 0 or (nodes is not None and nodes_left <= 0):
                return True
        return False

    @property
    def best(self) -> int:
        """The best move so far, which is always legal."""
        return self._out(lib.bk_bot_best)

    @property
    def hints(self) -> list[Hint]:
        """The best moves so far, best first."""
        return [
            Hint(hint.move, hint.value, Outcome(hint.outcome))
            for hint in self._list(lib.bk_bot_hints, kind=HintRecord)
        ]

    @property
    def nodes(self) -> int:
        """The nodes spent on this position; for ``mcts``, the simulations."""
        return self._call(lib.bk_bot_nodes)

    def cancel(self) -> None:
        """Forgets the position and frees the memory of its search."""
        self._call(lib.bk_bot_cancel)

    def __str__(self) -> str:
        return self._setup if self._weights is None else f"trained {self._setup}"

    def _summary(self) -> str:
        return str(self)

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy has the same setup and weights, and no search in progress."""
        if self._weights is not None:
            return _trained, (type(self), self._setup, self._weights)
        return type(self), (self._setup,)


AnyBot = Union[Bot, str]


def weights_of(bots: Sequence[AnyBot]) -> dict[int, bytes]:
    """Those of the bots that have any, by their places."""
    found = (bot.weights if isinstance(bot, Bot) else None for bot in bots)
    return {place: weights.data for place, weights in enumerate(found) if weights is not None}


def bot_setup(bot: AnyBot | None, *, passes_weights: bool = False) -> bytes | None:
    """A bot as the C calls take it. Its weights must not be lost on the way."""
    if bot is None:
        return None
    if weights_of([bot]) and not passes_weights:
        raise ArgumentError("only simulate(), tournament() and play() take a bot with weights")
    if isinstance(bot, (Bot, str)):
        return utf8(bot.setup if isinstance(bot, Bot) else bot, "the bot")
    advice = "; tournament() and play() take Python functions" if callable(bot) else ""
    raise TypeError(f"expected a Bot or its setup, not {type(bot).__name__}{advice}")
