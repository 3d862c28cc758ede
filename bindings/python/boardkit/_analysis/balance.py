"""Whether a game is fair, which openings are strong, and how much skill counts."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, Callable, NamedTuple

from .._errors import ArgumentError
from .._io.progress import Progress
from .._native.arguments import key_name, utf8, value_text
from .._native.calls import explained
from .._native.library import lib
from .._native.resource import Resource
from .._own_games.catalog import CompiledRules
from .._play.bot import AnyBot, bot_setup
from .._play.game import AnyGame, Game, private_copy
from .._types import Mean, Rate
from .study import Answer, figure, finish, result, study_options

_LONGEST_LABEL = 40


class Seat(NamedTuple):
    """How a seat fares between equal bots.

    ``verdict`` is ``"strong"``, ``"weak"``, or None if chance could explain the difference.
    ``proved`` is what perfect play brings it: ``"win"``, ``"draw"``, ``"loss"``, or None.
    """

    wins: Rate
    payoff: Mean
    verdict: str | None
    proved: str | None


class Opening(NamedTuple):
    """A first move, and its ``result`` for its player: a share, or a payoff.

    ``same_as`` lists its images under a symmetry. The intervals of all the openings hold together.
    Only one that was ``judged`` can have a ``verdict``. That and ``proved`` are as for a seat.
    """

    move: str
    same_as: tuple[str, ...]
    games: int
    result: Rate | Mean | None
    judged: bool
    verdict: str | None
    proved: str | None


class Rung(NamedTuple):
    """A budget, its ``result`` against half of it, and the nodes really ``spent`` on a move."""

    nodes: int
    result: Rate | Mean
    wins: Rate
    spent: Mean


class Variant(NamedTuple):
    """The figures of one game.

    ``skill`` is ``"climbs"``, ``"levels off"``, ``"flat"`` or ``"unclear"``. ``doubling`` is the
    result of all the rungs together, and ``par`` that of a bot which is no better than the rest.
    """

    label: str
    seats: tuple[Seat, ...]
    draws: Rate
    length: Mean
    choices: Mean
    score: Mean | None
    different_games: int
    openings: tuple[Opening, ...]
    average_opening: Rate | Mean | None
    ladder: tuple[Rung, ...]
    doubling: Rate | Mean
    against_random: Rate | Mean
    par: float
    skill: str


def _variant(keys: dict[str, Any]) -> Variant:
    def rated(estimate: Any) -> Any:
        return estimate and result(keys["unit"], estimate)

    def seat(wins: Any, payoff: Any, **verdicts: Any) -> Seat:
        return Seat(figure(Rate, wins), figure(Mean, payoff), **verdicts)

    def opening(same_as: list[str], result: Any, **rest: Any) -> Opening:
        return Opening(same_as=tuple(same_as), result=rated(result), **rest)

    def rung(nodes: int, result: Any, wins: Any, spent: Any) -> Rung:
        return Rung(nodes, rated(result), figure(Rate, wins), figure(Mean, spent))

    return Variant(
        keys["label"],
        tuple(seat(**each) for each in keys["seats"]),
        figure(Rate, keys["draws"]),
        figure(Mean, keys["length"]),
        figure(Mean, keys["choices"]),
        keys["score"] and figure(Mean, keys["score"]),
        keys["different_games"],
        tuple(opening(**each) for each in keys["openings"]),
        rated(keys["average_opening"]),
        tuple(rung(**each) for each in keys["ladder"]),
        rated(keys["doubling"]),
        rated(keys["against_random"]),
        keys["par"],
        keys["skill"],
    )


class Balance(Answer):
    """What :func:`balance` found. It prints as sentences and bars, and draws itself in a notebook.

    ``variants`` has the figures of each game, by its label. With a single game they are attributes
    here too, as in ``balance.seats[0].wins``.
    """

    def __init__(self, text: str, json_text: str) -> None:
        super().__init__(text, json_text)
        self.variants = {each["label"]: _variant(each) for each in self.to_dict()["variants"]}

    def __getattr__(self, name: str) -> Any:
        if name not in Variant._fields:
            raise AttributeError(f"a Balance has no attribute {name!r}")
        first, *others = self.variants.values()
        if others:
            raise AttributeError(f"each game has its own, as in variants[{first.label!r}].{name}")
        return getattr(first, name)


def label_for(name: str) -> str:
    """What to call a game that is studied by itself."""
    fits = name.isprintable() and len(name.encode()) <= _LONGEST_LABEL
    return name if fits else "The game"


def _changed(game: Any, key: str, value: object) -> AnyGame:
    keys: dict[str, Any] = {key: value}
    if isinstance(game, (str, CompiledRules)):
        return Game(game, **keys)
    if not callable(game):
        raise TypeError(
            f"to vary a key, give a setup or the class of the rules, not a {type(game).__name__}"
        )
    made: AnyGame = game(**keys)
    return made


def _labelled(game: Any, vary: Mapping[str, Iterable[object]] | None) -> dict[str, Game]:
    if vary is not None:
        if not isinstance(vary, Mapping) or len(vary) != 1:
            raise ArgumentError('vary takes one key and its values, such as {"size": [5, 7]}')
        ((key, values),) = vary.items()
        if isinstance(values, str) or not isinstance(values, Iterable):
            raise TypeError(f"the values of {key} must be a list, not {type(values).__name__}")
        game = {f"{key_name(key)}={value_text(v, key)}": _changed(game, key, v) for v in values}
    if isinstance(game, Mapping):
        return {label: private_copy(each) for label, each in game.items()}
    copy = private_copy(game)
    return {label_for(game if isinstance(game, str) else copy.kind): copy}


def balance(
    game: AnyGame | Mapping[str, AnyGame] | Callable[..., AnyGame],
    bot: AnyBot = "mcts",
    *,
    vary: Mapping[str, Iterable[object]] | None = None,
    games: int | None = None,
    seconds: int | None = None,
    nodes: int | None = None,
    rungs: int | None = None,
    random_moves: int | None = None,
    proof: int | None = None,
    seed: int = 1,
    keep_seed: bool | None = None,
    threads: int | None = None,
    progress: Progress = None,
) -> Balance:
    """Measures each seat's share, draws, length, choices, the openings and how much skill counts.

    ``vary={"size": [5, 7]}`` sets up to 8 values of a key side by side. Then ``game`` is a setup,
    compiled rules, or a class of rules whose ``__init__`` takes that key. ``game`` may also be a
    dict of any games, by labels of up to 40 bytes.

    Each figure gets ``games`` games; by default, as many of 1,000 as fit in ``seconds``, which is
    20. ``nodes`` is the budget of ``bot`` and the top of the ladder, which has so many ``rungs``.
    Each game starts with ``random_moves``. ``proof`` is the solver's budget in nodes. ``progress``
    is as for :func:`simulate`, and counts in thousandths.
    """
    labelled = _labelled(game, vary)
    keys = study_options(
        list(labelled.values()),
        threads,
        games=games,
        seconds=seconds,
        nodes=nodes,
        rungs=rungs,
        random_moves=random_moves,
        proof=proof,
        seed=seed,
        keep_seed=keep_seed,
    )
    study = Resource._wrap(explained(lib.bk_study_new_balance, bot_setup(bot), keys))
    # The study plays by all their rules, and may outlive this call after a Ctrl-C.
    vars(study)["_games"] = labelled
    study._calls_back = any(each._calls_back for each in labelled.values())
    for label, each in labelled.items():
        explained(study._raw, lib.bk_study_add_game, each._open(), utf8(label, "a label"))
    return Balance(*finish(study, progress))
