"""Exact analysis: move counts and game values."""

from __future__ import annotations

from ctypes import byref, c_int32
from typing import NamedTuple

from .._errors import failure
from .._native.arguments import integer, option_text
from .._native.calls import explained
from .._native.constants import Outcome
from .._native.library import lib
from .._play.game import AnyGame, long_call
from .._types import unless_negative


class Solution(NamedTuple):
    """How a game ends under perfect play.

    ``move`` keeps that outcome, and is None for a finished game. ``distance`` is the number of
    moves to the end, or None unless it was asked for.
    """

    outcome: Outcome
    move: int | None
    distance: int | None


def perft(game: AnyGame, depth: int) -> int:
    """Counts the sequences of exactly ``depth`` legal moves."""
    depth = integer(depth, "the depth", 0)
    count: int = long_call(game, lib.bk_perft, depth)
    if count < 0:
        raise failure(count)
    return count


def solve(
    game: AnyGame,
    *,
    distance: bool = False,
    nodes: int | None = None,
    ms: int | None = None,
    memory: int | None = None,
    threads: int | None = None,
) -> Solution:
    """Finds the outcome under perfect play, or the shortest win of a puzzle with ``refill=off``.

    ``distance`` also finds how soon, which takes longer. ``memory`` is in MiB. If ``nodes`` or
    ``ms`` run out it raises :class:`LimitError`, for it never guesses. ``threads`` is 1 by default.
    """
    keys = option_text(nodes=nodes, ms=ms, memory=memory, threads=threads)
    outcome, move, moves = c_int32(), c_int32(), c_int32(-1)
    function = lib.bk_solve_distance if distance else lib.bk_solve
    results = (outcome, move, moves) if distance else (outcome, move)
    explained(long_call, game, function, keys, *map(byref, results))
    return Solution(
        Outcome(outcome.value), unless_negative(move.value), unless_negative(moves.value)
    )
