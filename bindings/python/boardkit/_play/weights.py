"""What training has learned."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from typing import Union

from .._errors import SetupError
from .._io import files
from .._native.calls import explained
from .._native.constants import TrainingVerdict
from .._native.library import lib
from .._types import Rate

_FILE_LIMIT = 64 << 20


@dataclass(frozen=True, repr=False)
class Weights:
    """Trained weights for one game, as :func:`train` gives them. ``data`` is their file's bytes.

    The other fields tell of the match with which that training ended, and are not in the file:
    ``share`` is the trained bot's share of the points, and ``summary`` says it all in words.
    """

    data: bytes
    verdict: TrainingVerdict | None = field(default=None, compare=False)
    share: Rate | None = field(default=None, compare=False)
    summary: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        if isinstance(self.data, (str, os.PathLike)):
            raise TypeError("expected the bytes of weights: Weights.load reads a file")
        object.__setattr__(self, "data", bytes(memoryview(self.data)))
        bot = explained(lib.bk_bot_new, b"hard")
        explained(lib.bk_bot_set_weights, bot, self.data, len(self.data), kind=SetupError)

    @classmethod
    def load(cls, path: files.AnyPath) -> Weights:
        """Reads a file of weights."""
        return files.read(path, cls, _FILE_LIMIT)

    def save(self, path: files.AnyPath) -> None:
        """Writes them to a file, whole or not at all."""
        files.write(path, self.data)

    def __bytes__(self) -> bytes:
        return self.data

    def __repr__(self) -> str:
        return f"<Weights of {len(self.data):,} bytes{': ' * bool(self.summary)}{self.summary}>"


AnyWeights = Union[Weights, files.AnyPath]


def as_weights(weights: AnyWeights) -> Weights:
    """Bytes are the weights themselves, and text or a path names their file."""
    if isinstance(weights, Weights):
        return weights
    if isinstance(weights, (bytes, bytearray, memoryview)):
        return Weights(weights)
    if isinstance(weights, str) or hasattr(weights, "__fspath__"):
        return Weights.load(weights)
    raise TypeError(f"expected Weights, their bytes or a path, not {type(weights).__name__}")
