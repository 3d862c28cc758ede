"""Exact analysis: move counts and game values."""

from __future__ import annotations

from ctypes import byref, c_int32
from typing import NamedTuple

from ._arguments import integer, options, utf8
from ._errors import checked, refusal
from ._game import AnyGame, interruptibly, private_copy
from ._handles import ErrorRecord
from ._library import lib
from ._values import Outcome, unless_negative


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
    return checked(interruptibly(private_copy(game), lambda start: lib.bk_perft(start, depth)))


def solve(
    game: AnyGame,
    *,
    distance: bool = False,
    nodes: int | None = None,
    ms: int | None = None,
    memory: int | None = None,
) -> Solution:
    """Finds the outcome under perfect play, or the shortest win of a puzzle with ``refill=off``.

    ``distance`` also finds how soon, which takes longer. ``memory`` is in MiB. If ``nodes`` or
    ``ms`` run out it raises :class:`LimitError`, for it never guesses.
    """
    keys = utf8(options({"nodes": nodes, "ms": ms, "memory": memory}), "an option")
    outcome, move, moves, error = c_int32(), c_int32(), c_int32(-1), ErrorRecord()
    function = lib.bk_solve_distance if distance else lib.bk_solve
    results = (outcome, move, moves, error) if distance else (outcome, move, error)
    pointers = [byref(result) for result in results]
    if interruptibly(private_copy(game), lambda start: function(start, keys, *pointers)) < 0:
        raise refusal(error)
    return Solution(
        Outcome(outcome.value), unless_negative(move.value), unless_negative(moves.value)
    )
