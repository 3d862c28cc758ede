"""The methods of the generated enums, whose module imports this one."""

from __future__ import annotations

from enum import IntEnum
from functools import cache
from typing import TYPE_CHECKING

from ._library import lib

if TYPE_CHECKING:
    from ._constants import Outcome


@cache
def _winners() -> dict[int, int]:
    from ._constants import Outcome

    wins = [outcome for outcome in Outcome if outcome.name.endswith("_WINS")]
    return {outcome: player for player, outcome in enumerate(wins)}


class StatusMethods(IntEnum):
    """What a status can tell."""

    @property
    def message(self) -> str:
        """A short English phrase."""
        return str(lib.bk_status_message(self).decode())


class OutcomeMethods(IntEnum):
    """From outcomes to their winners, and back."""

    @staticmethod
    def won_by(player: int) -> Outcome:
        """The outcome in which a player, from 0 to 7, has won."""
        from ._arguments import integer
        from ._constants import Outcome

        wins = list(_winners())
        return Outcome(wins[integer(player, "the player", 0, len(wins) - 1)])

    @property
    def winner(self) -> int | None:
        """The player who has won, if any."""
        return _winners().get(self)
