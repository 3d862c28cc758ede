"""How episodes start, and the options that the environments share."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from .._errors import ArgumentError, StateError, WrongGameError, failure
from .._native.arguments import integer
from .._native.status import Status
from .._play.game import AnyGame, Game, private_copy


def starting_game(game: AnyGame, *, is_solo: bool) -> Game:
    """The position that each episode starts from."""
    start = private_copy(game)
    if (start.players == 1) != is_solo:
        other = "TurnBasedEnv" if is_solo else "SoloEnv"
        raise WrongGameError(f"use {other} for {start.kind}", Status.WRONG_GAME)
    if start.is_over:
        raise failure(Status.GAME_OVER)
    if start.settings.get("throws") == "entered":
        raise WrongGameError(
            "an environment throws its own dice: leave out throws=entered", Status.WRONG_GAME
        )
    return start


def known_to(game: Game, player: int) -> Game:
    """A game to read what a player sees from."""
    return game.seen_by(player) if game.has_secrets else game


def deal(start: Game, seed: int) -> Game:
    """The game of an episode."""
    with suppress(StateError):
        game = start.copy(seed)
        if not game.is_over:
            return game
    # This seed finds no deal with a move in it, so it decides only the refills or the dice.
    game = start.copy()
    game.enter(f"seed {seed}")
    return game


def choice(value: Any, name: str, allowed: list[Any]) -> Any:
    """Refuses a misspelled option."""
    if value not in allowed:
        raise ArgumentError(f"{name} must be one of {allowed}, not {value!r}")
    return value


def limit(value: int | None, name: str) -> int | None:
    """A number of steps, or None for no limit."""
    return None if value is None else integer(value, name, 1)
