"""Weights for a bot, learned by self-play."""

from __future__ import annotations

import os
from ctypes import byref, create_string_buffer, sizeof
from functools import partial

from .._io import files
from .._io.progress import Listener, Progress, listener
from .._native.arguments import integer, option_text
from .._native.calls import explained
from .._native.constants import TrainingVerdict
from .._native.library import lib
from .._native.resource import Resource
from .._native.structures import TrainingProgressRecord
from .._play.game import AnyGame, private_copy
from .._play.weights import AnyWeights, Weights, as_weights
from .._types import Rate
from .simulate import THREAD_LIMIT, cores

_SLICE_MS = 100
_STOPPED = "Training was stopped before its last match, so what it gained is not known."


def _best_so_far(trainer: Resource) -> bytes | None:
    length = trainer._raw(lib.bk_trainer_weights, None, 0)
    if length < 0:
        return None
    data = create_string_buffer(length)
    trainer._call(lib.bk_trainer_weights, data, length)
    return data.raw


def _first_weights(weights: AnyWeights | None, path: files.AnyPath | None) -> bytes | None:
    """The file is about to be replaced, so it must hold just what training goes on from."""
    given = None if weights is None else as_weights(weights).data
    if path is None or not os.path.isfile(path) or not os.path.getsize(path):
        return given
    stored = Weights.load(path).data
    if given not in (None, stored):
        raise FileExistsError(
            f"{os.fsdecode(path)} holds other weights: choose another path, or leave weights= out"
        )
    return stored


def _run(trainer: Resource, path: files.AnyPath | None, tell: Listener) -> TrainingProgressRecord:
    think, saved = partial(explained, trainer._raw, lib.bk_trainer_think, _SLICE_MS), -1
    while True:
        verdict = think()
        progress = TrainingProgressRecord()
        trainer._call(lib.bk_trainer_progress, byref(progress), sizeof(progress))
        # The first weights are saved too, so that a bad path shows at once.
        if path is not None and progress.kept > saved and (data := _best_so_far(trainer)):
            files.write(path, data)
            saved = progress.kept
        tell(int(100 * progress.done), 100)
        if verdict != TrainingVerdict.UNDER_WAY:
            return progress


def train(
    game: AnyGame,
    seconds: int | None = None,
    *,
    weights: AnyWeights | None = None,
    path: files.AnyPath | None = None,
    positions: int | None = None,
    seed: int = 1,
    threads: int | None = None,
    progress: Progress = None,
) -> Weights:
    """Learns to play a game from its rules, for ``Bot("hard", weights=...)``.

    It takes ``seconds``, 60 by default, and ends with a match against the untrained bot, which
    :attr:`Weights.summary` reports. A number of ``positions`` in their place makes it repeatable.

    It goes on from ``weights``, or else from the file at ``path`` if there is one, and keeps its
    best so far in that file, which must hold nothing else. Ctrl-C ends it early, and it then
    returns those, with no verdict.

    ``threads`` defaults to every core. Rules in Python use one whatever it says. ``progress`` is as
    for :func:`simulate`, and counts in percent.
    """
    start = private_copy(game)
    threads = cores() if threads is None else integer(threads, "threads", 1, THREAD_LIMIT)
    keys = option_text(
        seconds=seconds,
        positions=positions,
        seed=seed,
        threads=threads,
    )
    given = _first_weights(weights, path)
    handle = explained(start._raw, lib.bk_trainer_new, given, len(given or b""), keys)
    with Resource._wrap(handle, start._catalog) as trainer:
        try:
            with listener(progress, "percent") as tell:
                result = _run(trainer, path, tell)
        except KeyboardInterrupt:
            if (data := _best_so_far(trainer)) is None:
                raise
            if path is not None:
                files.write(path, data)
            return Weights(data, summary=_STOPPED)
        return Weights(
            _best_so_far(trainer) or b"",
            TrainingVerdict(result.verdict),
            Rate(result.share, result.low, result.high),
            trainer._text(lib.bk_trainer_describe),
        )
