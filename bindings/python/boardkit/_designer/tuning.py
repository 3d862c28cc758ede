"""Finds the move limit and the star thresholds for a wanted win rate."""

from __future__ import annotations

import json
from typing import NamedTuple

from .._drawing import counted, printable
from .._errors import Error, LimitError, SetupError, Status
from .._report import Report
from .._values import Measure, Outcome, Rate, StarsBy
from .rating import Level, Rating, Trial, as_table, rating

# The shares of wins that are to earn at least two stars, and three.
_STAR_SHARES = (0.6, 0.25)
_PILOT_GAMES = 200
# How far from the aim a win rate may be, at the most and at the least.
_WIDEST_MISS, _NARROWEST_MISS = 0.05, 0.01


class Tuning(NamedTuple):
    """A proposal. ``curve[n - 1]`` is the win rate with a limit of n moves."""

    target: float
    moves: int
    stars: str
    curve: list[Rate]
    check: Rating

    @property
    def is_missed(self) -> bool:
        """Whether even the nearest limit is far from the aim, and not just by chance."""
        # Near 0% and 100%, five points would be a very different level.
        allowed = min(_WIDEST_MISS, max(_NARROWEST_MISS, min(self.target, 1 - self.target) / 2))
        return not self.check.low - allowed <= self.target <= self.check.high + allowed


def tune(level: Level, target: float, most_moves: int, trial: Trial) -> Tuning:
    """Reads every limit's win rate from one simulation, and checks the nearest on other seeds."""
    if not level.game.goals:
        raise _fault(SetupError, level, "it has no goals, so every move limit wins")
    if level.game.history:
        raise _fault(SetupError, level, "a game in progress cannot be tuned, only a level")

    def simulated(moves: int, games: int) -> Report:
        # A goal that is met stays met, so a win within n moves is a win with a limit of n,
        # whenever the level judges it.
        game = level.changed(moves=moves, finish="goals", stars="moves 1 1")
        return trial._replace(games=games).run(game)

    # A few games show how far the curve goes, which spares the rest a needlessly long limit.
    pilot = simulated(most_moves, min(_PILOT_GAMES, trial.games))
    _expect_reachable(level, pilot.rate(), target, most_moves)
    slowest = pilot.quantile(Measure.MOVES, 1, Outcome.FIRST_WINS)
    reach = most_moves if slowest is None or target > 0.99 else min(most_moves, slowest * 3 // 2)
    report = simulated(reach, trial.games)
    if report.win_rate < target and reach < most_moves:
        reach, report = most_moves, simulated(most_moves, trial.games)
    _expect_reachable(level, report.rate(), target, most_moves)

    wins = report.histogram(Measure.MOVES, Outcome.FIRST_WINS)
    if not wins:
        raise _fault(LimitError, level, f"no game is won within {counted(reach, 'move')}")
    curve = [report.rate(within=moves) for moves in range(1, max(wins) + 1)]
    moves = min(wins, key=lambda limit: abs(curve[limit - 1].value - target))
    stars = _stars(level, moves, wins, trial)
    game = level.changed(moves=moves, stars=stars)
    check = rating(level, game, trial.run(game, offset=trial.games))
    return Tuning(target, moves, stars, curve, check)


def _fault(kind: type[Error], level: Level, cause: str) -> Error:
    return kind(cause, Status.LIMIT if kind is LimitError else Status.SETUP, path=level.source)


def _expect_reachable(level: Level, rate: Rate, target: float, moves: int) -> None:
    # The margin is twice the interval's, so that chance alone does not refuse a level.
    if rate.value + 2 * (rate.high - rate.value) < target:
        cause = f"only {rate.value:.1%} of games are won even with {counted(moves, 'move')}"
        raise _fault(LimitError, level, f"{cause}: ease the goals, or raise --max-moves")


def _stars(level: Level, moves: int, wins: dict[int, int], trial: Trial) -> str:
    plays_every_move = level.game.settings.get("finish") == "moves"
    if level.game.star_thresholds.by is StarsBy.MOVES and not plays_every_move:
        best_first = [(length, games) for length, games in wins.items() if length <= moves]
        two, three = (_threshold(best_first, share) for share in _STAR_SHARES)
        return f"moves {two} {three}"
    # Scores depend on the limit, so they need a simulation of their own.
    report = trial.run(level.changed(moves=moves, stars="moves 1 1"))
    best_first = list(report.histogram(Measure.FIRST_SCORE, Outcome.FIRST_WINS).items())[::-1]
    if not best_first:
        raise _fault(LimitError, level, f"no game is won within {counted(moves, 'move')}")
    two, three = (max(1, _threshold(best_first, share)) for share in _STAR_SHARES)
    return f"score {two} {three}"


def _threshold(best_first: list[tuple[int, int]], share: float) -> int:
    """The value that the share of games nearest to ``share`` equals or betters."""
    wanted, reached, misses = share * sum(games for _, games in best_first), 0, {}
    for value, games in best_first:
        reached += games
        misses[value] = abs(reached - wanted)
    return min(misses, key=misses.__getitem__)


def as_text(tuning: Tuning, bot: str) -> str:
    """The lines for the level file, then the evidence."""
    nearby = range(max(1, tuning.moves - 2), min(len(tuning.curve), tuning.moves + 2) + 1)
    aim, reached = f"{tuning.target * 100:g}%", f"{tuning.check.win_rate:.1%}"
    if tuning.is_missed:
        heading = f"no move limit makes {bot} win {aim}. The nearest gives {reached}:"
    else:
        heading = f"{bot} wins {reached}, for an aim of {aim}, with:"
    return "\n".join(
        [
            printable(f"{tuning.check.name}: {heading}"),
            "",
            f"moves = {tuning.moves}",
            f"stars = {tuning.stars}",
            "",
            "Nearby limits: "
            + ", ".join(f"{moves} wins {tuning.curve[moves - 1].value:.1%}" for moves in nearby),
            f"Checked on {counted(tuning.check.games, 'fresh game')}:",
            as_table([tuning.check]),
        ]
    )


def as_json(tuning: Tuning) -> str:
    """For a program."""
    curve = [
        {"moves": moves, "win_rate": rate.value, "low": rate.low, "high": rate.high}
        for moves, rate in enumerate(tuning.curve, 1)
    ]
    fields = {**tuning._asdict(), "check": tuning.check._asdict(), "curve": curve}
    fields["missed"] = tuning.is_missed
    return json.dumps(fields, indent=2) + "\n"
