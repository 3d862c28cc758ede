"""What a simulation of match-3 counts on request."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import Callable

from ._constants import Detail, Special


@dataclass(frozen=True)
class Details:
    """Why match-3 games were lost, added up over ``games`` games. A ``Counter`` omits its zeros.

    By place in :attr:`Game.goals`: the losses with that goal ``unmet``, and their ``shortfall``.
    By extra moves, 1 to 5: the losses that just so many would have ``rescued``.
    By cell: the losses that ``left`` there what an unmet goal wanted, and the pieces ``removed``.
    By :class:`Special`: the pieces that matches ``made``, and those that ``fired``.
    The rest count ``shuffles``, losses to ``fuses``, and games ``stuck`` with no move to play.
    """

    games: int
    unmet: Counter[int]
    shortfall: Counter[int]
    rescued: Counter[int]
    left: Counter[int]
    removed: Counter[int]
    made: Counter[Special]
    fired: Counter[Special]
    shuffles: int
    fuses: int
    stuck: int


def gather(read: Callable[[Detail], list[int]]) -> Details | None:
    """The details of a report, from its lists. None if it has none."""

    def counter(detail: Detail, first: int = 0) -> Counter[int]:
        return Counter({key: count for key, count in enumerate(read(detail), first) if count})

    def by_special(detail: Detail) -> Counter[Special]:
        return Counter({Special(key): count for key, count in counter(detail).items()})

    games = sum(read(Detail.GAMES))
    if not games:
        return None
    return Details(
        games=games,
        unmet=counter(Detail.UNMET),
        shortfall=counter(Detail.SHORTFALL),
        rescued=counter(Detail.RESCUED, first=1),
        left=counter(Detail.LEFT),
        removed=counter(Detail.REMOVED),
        made=by_special(Detail.MADE),
        fired=by_special(Detail.FIRED),
        shuffles=sum(read(Detail.SHUFFLES)),
        fuses=sum(read(Detail.FUSES)),
        stuck=sum(read(Detail.STUCK)),
    )
