"""Scales the counts of a level's goals, so that it has a wanted win rate at a given move limit."""

from __future__ import annotations

import math
from functools import cache

from .._errors import Error
from .._values import WarningCode
from .rating import Level, Trial

_PILOT_GAMES = 200
_WIDEST_SCALE = 4096
# Beside a goal to clear, smaller counts soon stop making a level easier, and only spoil it.
_LEAST_SCALE_BESIDE_CLEAR = 0.5
_FINEST_STEP = 1.004
_SCORE = "target"

# Pairs of what is collected, or _SCORE, and how much.
_Counts = tuple[tuple[str, int], ...]


def _counts(level: Level) -> _Counts:
    keys = level.game.settings
    items = [] if keys["collect"] == "none" else keys["collect"].split()
    if keys[_SCORE] != "none":
        items.append(f"{_SCORE}:{keys[_SCORE]}")
    return tuple((name, int(count)) for name, count in (item.split(":") for item in items))


def _keys(counts: _Counts) -> dict[str, str]:
    collect = " ".join(f"{name}:{count}" for name, count in counts if name != _SCORE)
    keys = {"collect": collect} if collect else {}
    return keys | {name: str(count) for name, count in counts if name == _SCORE}


def has_counts(level: Level) -> bool:
    """Whether it has a goal to collect or a score to reach."""
    return bool(_counts(level))


def _is_possible(level: Level, name: str, count: int) -> bool:
    """Whether the library sees a way to meet this one goal."""
    alone = {"collect": "none", "clear": "none", _SCORE: "none", **_keys(((name, count),))}
    try:
        warnings = level.changed(**alone).warnings
    except Error:
        return False
    return all(warning.code is not WarningCode.IMPOSSIBLE_GOAL for warning in warnings)


def _scaled(level: Level, name: str, count: int, scale: float) -> int:
    """The count times the scale, but never more than the level can supply."""
    wanted = max(1, round(count * scale))
    if name == _SCORE and wanted != count:
        wanted = round(wanted, min(0, 3 - len(str(wanted))))
    if _is_possible(level, name, wanted):
        return wanted
    low, high = 1, wanted
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if _is_possible(level, name, middle) else (low, middle)
    return low if _is_possible(level, name, low) else count


def nearest(level: Level, moves: int, target: float, trial: Trial) -> dict[str, str]:
    """The keys to change. All counts are scaled alike, so the goals keep their proportions."""
    level = level.with_keys(moves=str(moves), stars="moves 1 1")
    given = _counts(level)

    def counts(scale: float) -> _Counts:
        return tuple((name, _scaled(level, name, count, scale)) for name, count in given)

    @cache
    def win_rate(goals: _Counts) -> float:
        game = level.changed(**_keys(goals))
        pilot = trial._replace(games=min(_PILOT_GAMES, trial.games)).run(game).rate()
        is_far = abs(pilot.value - target) > pilot.high - pilot.low
        return pilot.value if is_far else trial.run(game).win_rate

    has_clear = level.game.settings["clear"] != "none"
    least = _LEAST_SCALE_BESIDE_CLEAR if has_clear else 1 / _WIDEST_SCALE
    easy = hard = 1.0
    while win_rate(counts(easy)) < target and easy > least:
        easy, hard = easy / 2, easy
    while win_rate(counts(hard)) > target and hard < _WIDEST_SCALE:
        easy, hard = hard, hard * 2
    while hard / easy > _FINEST_STEP:
        middle = math.sqrt(easy * hard)
        easy, hard = (middle, hard) if win_rate(counts(middle)) >= target else (easy, middle)

    # Counts that already suit, or that make no difference, stay as they are.
    best = min(map(counts, (1, easy, hard)), key=lambda goals: abs(win_rate(goals) - target))
    before = _keys(given)
    return {key: value for key, value in _keys(best).items() if value != before[key]}
