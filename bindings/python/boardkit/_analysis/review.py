"""The mistakes in a game that has been played."""

from __future__ import annotations

from typing import Any, NamedTuple

from .._io.progress import Progress
from .._native.calls import explained
from .._native.library import lib
from .._native.resource import Resource
from .._play.game import Game, private_copy
from .._types import Mean, Rate
from .study import Answer, finish, result, study_options


class RatedMove(NamedTuple):
    """A move, and its ``result`` for its player: a share, a payoff or a score.

    ``proved`` is ``"win"``, ``"draw"``, ``"loss"``, or None if the solver did not get so far.
    """

    move: str
    result: Rate | Mean
    proved: str | None


class Mistake(NamedTuple):
    """Move ``number``, from 1. ``game.seek(mistake.entry)`` goes to the position before it.

    ``cost`` is the difference of the two results. Unless it ``is_proved``, it is an estimate.
    """

    number: int
    entry: int
    player: int
    played: RatedMove
    better: RatedMove
    cost: Rate | Mean
    is_proved: bool


def _mistake(unit: str, played: Any, better: Any, cost: Any, **rest: Any) -> Mistake:
    def rated(keys: dict[str, Any]) -> RatedMove:
        return RatedMove(keys["move"], result(unit, keys["result"]), keys["proved"])

    return Mistake(played=rated(played), better=rated(better), cost=result(unit, cost), **rest)


class Review(Answer):
    """What :func:`review` found. It prints as sentences, and draws itself in a notebook.

    ``mistakes`` are in the order of play. Of the ``choices``, which are the moves that were not
    forced, ``proved_choices`` were judged by proof.
    """

    def __init__(self, text: str, json_text: str) -> None:
        super().__init__(text, json_text)
        keys = self.to_dict()
        self.mistakes = tuple(_mistake(**each) for each in keys["mistakes"])
        self.choices: int = keys["choices"]
        self.proved_choices: int = keys["proved_choices"]


def review(
    game: Game,
    *,
    games: int | None = None,
    seconds: int | None = None,
    nodes: int | None = None,
    proof: int | None = None,
    seed: int = 1,
    threads: int | None = None,
    progress: Progress = None,
) -> Review:
    """Lists the mistakes among the moves played, each with a better move.

    A move is judged only by what its player could know. Where the solver cannot judge it within
    ``proof`` nodes, it is played out against a bot's choice, in ``games`` games by bots with a
    budget of ``nodes``. By default those are as many of 512 as fit in ``seconds``, which is 20.
    """
    copy = private_copy(game)
    keys = study_options(
        [copy], threads, games=games, seconds=seconds, nodes=nodes, proof=proof, seed=seed
    )
    study = Resource._wrap(explained(copy._raw, lib.bk_study_new_review, keys), copy._catalog)
    return Review(*finish(study, progress))
