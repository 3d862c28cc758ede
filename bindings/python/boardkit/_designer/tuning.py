"""Finds the move limit and the star thresholds for a wanted win rate."""

from __future__ import annotations

import math
from functools import cache
from typing import NamedTuple

from .._errors import Error, LimitError, SetupError, Status
from .._game import Game
from .._report import Report
from .._text import counted
from .._values import Measure, Outcome, Rate, StarsBy
from . import goal_counts
from .calibration import Calibration, predicted
from .rating import Level, Rating, Trial, rating

# The shares of wins that are to earn at least two stars, and three.
_STAR_SHARES = (0.6, 0.25)
_PILOT_GAMES = 200
# How far from the aim a win rate may be, at the most and at the least.
_WIDEST_MISS, _NARROWEST_MISS = 0.05, 0.01

# The limit, the curve, and how many wins took each number of moves.
_Found = tuple[int, list[Rate], dict[int, int]]


class Tuning(NamedTuple):
    """A proposal. ``curve[n - 1]`` is the win rate with a limit of n moves.

    With a ``calibration``, the target and the curve are the players', and the check is the bot's.
    """

    target: float
    moves: int
    stars: str
    curve: list[Rate]
    check: Rating
    goals: dict[str, str]
    calibration: Calibration | None

    @property
    def keys(self) -> dict[str, str]:
        """The lines for the level file."""
        return {"moves": str(self.moves), "stars": self.stars, **self.goals}

    @property
    def reached(self) -> Rate:
        """The win rate on fresh seeds, to compare with the target."""
        return predicted(self.calibration, self.check.rate)

    @property
    def is_missed(self) -> bool:
        """Whether even the nearest limit is far from the aim, and not just by chance."""
        # Near 0% and 100%, five points would be a very different level.
        allowed = min(_WIDEST_MISS, max(_NARROWEST_MISS, min(self.target, 1 - self.target) / 2))
        return not self.reached.low - allowed <= self.target <= self.reached.high + allowed


def tune(
    level: Level,
    target: float,
    most_moves: int,
    trial: Trial,
    *,
    least_moves: int = 1,
    changes_goals: bool = False,
    calibration: Calibration | None = None,
) -> Tuning:
    """Finds every limit's win rate, and checks the nearest on other seeds.

    With ``changes_goals``, the counts of goals are first fitted to the level's own limit.
    """
    if not level.game.goals and not has_fuses(level.game):
        raise _fault(SetupError, level, "it has no goals, so every move limit wins")
    if level.game.history:
        raise _fault(SetupError, level, "a game in progress cannot be tuned, only a level")
    aim = calibration.bot_rate(target) if calibration else target
    own = min(max(level.game.moves_left, least_moves), most_moves)
    goals = {}
    if changes_goals and goal_counts.has_counts(level):
        goals = goal_counts.nearest(level, own, aim, trial)
        level = level.with_keys(**goals)
    search = _try_each_limit if _limit_changes_play(level.game) else _read_limits_off_one_run
    moves, curve, wins = search(level, aim, least_moves, most_moves, trial)
    if changes_goals and own <= len(curve):
        # Another limit that is nearer only by chance is no reason to leave the level's own.
        rate = curve[own - 1]
        moves = own if rate.value and abs(rate.value - aim) <= rate.high - rate.low else moves
    stars = _stars(level, moves, wins, trial)
    game = level.changed(moves=moves, stars=stars)
    check = rating(level, game, trial.run(game, offset=trial.games))
    curve = [predicted(calibration, rate) for rate in curve]
    return Tuning(target, moves, stars, curve, check, goals, calibration)


def _plays_every_move(game: Game) -> bool:
    return game.settings["finish"] == "moves" or not game.goals


def has_fuses(game: Game) -> bool:
    """Whether any is on the board, or can drop in."""
    return "fuse" in game.position + game.settings.get("drops", "")


def _limit_changes_play(game: Game) -> bool:
    """Whether a win within n moves can differ from a win with a limit of n.

    If play goes on past the goals, a fuse can still run out, and a drop can undo a goal to clear
    its kind.
    """
    keys = game.settings
    refills_a_goal = "drops" in keys and ("crate" in keys["clear"] or "nut" in keys["clear"])
    return _plays_every_move(game) and (has_fuses(game) or refills_a_goal)


def _read_limits_off_one_run(
    level: Level, target: float, least_moves: int, most_moves: int, trial: Trial
) -> _Found:
    def simulated(moves: int, games: int) -> Report:
        # The level is won once its goals are met, so a win within n moves is a win with a limit
        # of n, whenever the level judges it.
        game = level.changed(moves=moves, finish="goals", stars="moves 1 1")
        return trial._replace(games=games).run(game)

    # A few games show how far the curve goes, which spares the rest a needlessly long limit.
    pilot = simulated(most_moves, min(_PILOT_GAMES, trial.games))
    _expect_reachable(level, pilot, target, most_moves)
    slowest = pilot.quantile(Measure.MOVES, 1, Outcome.FIRST_WINS)
    reach = most_moves if slowest is None or target > 0.99 else min(most_moves, slowest * 3 // 2)
    reach = max(reach, least_moves)
    report = simulated(reach, trial.games)
    if report.win_rate < target and reach < most_moves:
        reach, report = most_moves, simulated(most_moves, trial.games)
    _expect_reachable(level, report, target, most_moves)

    wins = report.histogram(Measure.MOVES, Outcome.FIRST_WINS)
    if not wins:
        raise _fault(LimitError, level, f"no game is won within {counted(reach, 'move')}")
    limits = sorted({max(moves, least_moves) for moves in wins})
    curve = [report.rate(within=moves) for moves in range(1, limits[-1] + 1)]
    return min(limits, key=lambda limit: abs(curve[limit - 1].value - target)), curve, wins


def _try_each_limit(
    level: Level, target: float, least_moves: int, most_moves: int, trial: Trial
) -> _Found:
    """More moves can mean fewer wins here. The search ends where the rate first crosses the aim."""

    @cache
    def simulated(moves: int, games: int) -> Report:
        return trial._replace(games=games).run(level.changed(moves=moves, stars="moves 1 1"))

    def miss(moves: int) -> float:
        rate = curve[moves - 1].value
        return abs(rate - target) if rate else math.inf

    curve: list[Rate] = []
    for moves in range(1, most_moves + 1):
        report = simulated(moves, min(_PILOT_GAMES, trial.games))
        curve.append(report.rate())
        if moves < least_moves:
            continue
        starts_below = curve[least_moves - 1].value < target
        has_crossed = curve[-1].low > target if starts_below else curve[-1].high < target
        # No higher limit can win the games that end before this one.
        at_best = 1 - _share_lost_early(report, moves)
        best = max(rate.value for rate in curve[least_moves - 1 :])
        if has_crossed or (starts_below and at_best <= best):
            break

    # The few games of each limit only point the way: walk on with full runs while that helps.
    limits = range(least_moves, len(curve) + 1)
    moves = min(limits, key=miss)
    measured: set[int] = set()
    while moves not in measured:
        measured.add(moves)
        nearby = [limit for limit in limits if abs(limit - moves) <= 2]
        for limit in nearby:
            curve[limit - 1] = simulated(limit, trial.games).rate()
        moves = min(nearby, key=miss)
    wins = simulated(moves, trial.games).histogram(Measure.MOVES, Outcome.FIRST_WINS)
    if not wins:
        raise _fault(LimitError, level, f"no move limit up to {most_moves:,} wins enough games")
    return moves, curve, wins


def _fault(kind: type[Error], level: Level, cause: str) -> Error:
    return kind(cause, Status.LIMIT if kind is LimitError else Status.SETUP, path=level.source)


def _share_lost_early(report: Report, moves: int) -> float:
    losses = report.histogram(Measure.MOVES, Outcome.LOST)
    return sum(games for length, games in losses.items() if length < moves) / report.games


def _expect_reachable(level: Level, report: Report, target: float, moves: int) -> None:
    rate, early = report.rate(), _share_lost_early(report, moves)
    # The margin is twice the interval's, so that chance alone does not refuse a level.
    if rate.value + 2 * (rate.high - rate.value) >= target:
        return
    cause = f"only {rate.value:.1%} of games are won even with {counted(moves, 'move')}"
    advice = "ease the goals, or raise --max-moves"
    if 1 - early < target:
        sooner = "to a fuse" if has_fuses(level.game) else "on a board with no move"
        advice = f"{early:.1%} are lost sooner, {sooner}, so no limit will do"
    raise _fault(LimitError, level, f"{cause}: {advice}")


def stars_by_moves(wins: dict[int, int], moves: int) -> tuple[int, int]:
    """The thresholds of two and three stars, from how many wins took each number of moves."""
    best_first = [(length, games) for length, games in wins.items() if length <= moves]
    two, three = (_threshold(best_first or [(moves, 1)], share) for share in _STAR_SHARES)
    return two, three


def _stars(level: Level, moves: int, wins: dict[int, int], trial: Trial) -> str:
    if level.game.star_thresholds.by is StarsBy.MOVES and not _plays_every_move(level.game):
        two, three = stars_by_moves(wins, moves)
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
