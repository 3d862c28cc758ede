"""What :func:`balance` and :func:`review` share: running a study, and showing its answer."""

from __future__ import annotations

import json
import math
from collections.abc import Sequence
from functools import partial
from typing import Any, TypeVar

from .._io.progress import Progress, listener
from .._native.arguments import option_text
from .._native.calls import explained
from .._native.ctrl_c import interruptible
from .._native.library import lib
from .._native.resource import Resource
from .._pictures.charts import answer_svg
from .._play.game import Game
from .._types import Mean, Rate
from .simulate import cores

Figure = TypeVar("Figure", Rate, Mean)

_SLICE_MS = 250
_ALL_DONE = 1000
# A move of rules in Python takes about a hundred times as long as one in C.
_WORK_IN_PYTHON = 10_000


def study_options(games_of_study: Sequence[Game], threads: int | None, **keys: object) -> bytes:
    """The options of a study, with the defaults that only Python can know."""
    if any(game._calls_back for game in games_of_study):
        return option_text(threads=1, work=_WORK_IN_PYTHON, **keys)
    return option_text(threads=cores() if threads is None else threads, **keys)


def finish(study: Resource, progress: Progress) -> tuple[str, str]:
    """Runs a study to its end, in a way that Ctrl-C stops. Gives its text and its JSON."""
    think = partial(explained, study._raw, lib.bk_study_think, _SLICE_MS)
    stop = partial(lib.bk_study_interrupt, study._open(), 1)
    with listener(progress, "done") as tell:
        # Python sees signals in every callback.
        while think() if study._calls_back else interruptible(think, stop):
            tell(study._call(lib.bk_study_progress), _ALL_DONE)
        tell(_ALL_DONE, _ALL_DONE)
    return study._text(lib.bk_study_text), study._text(lib.bk_study_json)


def figure(kind: type[Figure], estimate: dict[str, Any]) -> Figure:
    """An estimate of the JSON, in which an interval has no ends if it rests on one sample."""
    low, high = estimate["low"], estimate["high"]
    return kind(
        estimate["value"], -math.inf if low is None else low, math.inf if high is None else high
    )


def result(unit: str, estimate: dict[str, Any]) -> Rate | Mean:
    """A share, or else a payoff or a score."""
    return figure(Rate, estimate) if unit == "share" else figure(Mean, estimate)


class Answer:
    """It prints as sentences, and draws itself in a notebook.

    ``bot`` played its games. The same ``games``, ``nodes`` and ``seed`` give it again.
    """

    def __init__(self, text: str, json_text: str) -> None:
        self._text, self._json = text, json_text
        keys = self.to_dict()
        self.games: int = keys["games"]
        self.nodes: int = keys["nodes"]
        self.seed: int = keys["seed"]
        self.bot: str = keys["bot"]

    def __str__(self) -> str:
        return self._text.rstrip("\n")

    __repr__ = __str__

    def __eq__(self, other: object) -> bool:
        return self._json == other._json if isinstance(other, Answer) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._json)

    def to_json(self) -> str:
        """What ``--json`` prints."""
        return self._json

    def to_dict(self) -> dict[str, Any]:
        """The same as plain lists and dicts."""
        keys: dict[str, Any] = json.loads(self._json)
        return keys

    def svg(self) -> str:
        """The sentences and the charts, as a picture."""
        keys = self.to_dict()
        return answer_svg(keys["paragraphs"], keys["charts"])

    def _repr_svg_(self) -> str:
        return self.svg()
