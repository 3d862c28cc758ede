"""Games between the library's bots and Python functions."""

from __future__ import annotations

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Callable, NamedTuple, Union

from .._errors import ArgumentError, IllegalMove, WrongGameError
from .._io.progress import Progress, listener
from .._native.arguments import UINT64_MAX, integer
from .._native.constants import Outcome
from .._native.status import Status
from .._play.bot import Bot
from .._play.game import AnyGame, Game, private_copy
from .._play.moves import Move
from .simulate import seated, simulate
from .standings import Result, Standings, Tally

Player = Union[str, Callable[[Game], Move]]

_OPENING_TRIES = 100
_PROBES = 8  # so many games alike show that two bots make no use of their seeds


def _name(player: Player) -> str:
    if isinstance(player, (str, Bot)):
        return str(player)
    return getattr(player, "__name__", type(player).__name__)


def _callable(player: Player) -> Callable[[Game], Move]:
    if isinstance(player, str):
        return Bot(player)
    if not callable(player):
        raise TypeError(f"a player is a bot's setup or a callable, not {type(player).__name__}")
    return player


def _shown_to_the_mover(game: Game) -> Game:
    """If only the future is hidden, one that follows from the position lets a player try moves."""
    seen = game.seen_by(game.player)
    if seen.viewer is None or seen.has_secrets:
        return seen
    return seen.copy(_derived(seen.position if seen.rules is None else seen._state_bytes))


def play(
    game: AnyGame, first: Player | Sequence[Player], second: Player | None = None, *others: Player
) -> Game:
    """Plays a copy of a game to its end, and returns it. What a seen game hides is made up.

    A player is a bot, a bot's setup, or any callable from a game to a move. Give one for each seat,
    one by one or in a list. Or else ``second`` plays for all but the first player, and defaults to
    ``first``.

    A callable gets what :meth:`Game.seen_by` gives. Unless the game has secrets it may try moves on
    that, with other refills and dice than the real ones.
    """
    game = private_copy(game)
    if game.viewer is not None:
        game = game.copy(_derived(game.key))
    if game.players == 1 and second is not None:
        raise WrongGameError("a solo game has no second player", Status.WRONG_GAME)
    players = [_callable(player) for player in seated(game, first, second, others)]
    while not game.is_over:
        player = players[min(game.player, len(players) - 1)]
        move = player(game if type(player) is Bot else _shown_to_the_mover(game))
        try:
            # As a number, since text could also be a booster.
            game.play(game._number(move))
        except IllegalMove as error:
            error.message = f"{_name(player)} chose {error.message}"
            raise
    return game


def _derived(*parts: object) -> int:
    return int.from_bytes(hashlib.sha256(repr(parts).encode()).digest()[:8], "big")


def _reseeded(player: Player, seed: int) -> Player:
    """A bot chooses from its seed and the position alone, so each game needs another seed."""
    if type(player) is not Bot:
        return player
    setup, count = re.subn(
        r"(?i)\bseed\s*=[^,)]*", lambda old: f"seed={_derived(old[0], seed)}", player.setup
    )
    return Bot(setup, weights=player.weights, seed=None if count else seed)


class _Openings(NamedTuple):
    start: Game
    moves: int
    seed: int

    def game(self, number: int) -> Game:
        """The position from which game ``number`` of every seating starts."""
        for attempt in range(_OPENING_TRIES):
            seed = _derived(self.seed, "opening", number, attempt)
            game, bot = self.start.copy(seed), Bot("random", seed=seed)
            for _ in range(self.moves):
                if game.is_over:
                    break
                game.play(bot.choose(game))
            if not game.is_over:
                return game
        raise ArgumentError(f"games do not last for {self.moves} random moves: lower opening_moves")


def _games(openings: _Openings, players: list[Player], games: int, seed: int) -> Iterator[Game]:
    for number in range(games):
        start = openings.game(number) if openings.moves else openings.start
        table = [_reseeded(one, _derived(seed, number, seat)) for seat, one in enumerate(players)]
        yield play(start.copy(_derived(seed, number)), table)


def _course(game: Game) -> object:
    """Equal for two games that went the same way, whatever their seeds."""
    return game.position, game.scores, [entry.move for entry in game.history]


def _results_of(outcome: Outcome, seats: int) -> tuple[Result, ...]:
    signs = (
        outcome is not Outcome.DRAW and (1 if outcome.winner == seat else -1)
        for seat in range(seats)
    )
    return tuple(Result(int(sign), int(sign)) for sign in signs)


def _results_in(game: Game) -> tuple[Result, ...]:
    payoffs = game.payoffs or ()
    if game.outcome is not Outcome.OVER:
        return tuple(
            Result(one.verdict, payoff)
            for one, payoff in zip(_results_of(game.outcome, game.players), payoffs)
        )
    least, most = min(payoffs), max(payoffs)
    return tuple(Result(0 if least == most else 1 if one == most else -1, one) for one in payoffs)


@dataclass
class _Seating:
    """The games of some players in one order."""

    results: Counter[tuple[Result, ...]] = field(default_factory=Counter)  # by seat
    repeats: bool = False  # they were all the same game

    def play(
        self, openings: _Openings, players: list[Player], games: int, seed: int
    ) -> Iterator[int]:
        """Plays them, and yields how many more are done."""
        bots = [player for player in players if type(player) is Bot]
        if len(bots) == len(players) and not openings.moves and not openings.start.has_payoffs:
            report = simulate(openings.start, bots, games=games, seed=seed, progress=False)
            for outcome, count in report.outcomes.items():
                self.results[_results_of(outcome, len(bots))] += count
            # A report keeps no moves, so if its games all ended alike, a few more are watched.
            if games > 1 and games in self.results.values() and len(report.histogram("moves")) < 2:
                courses = map(_course, _games(openings, players, min(games, _PROBES), seed))
                first = next(courses)
                self.repeats = all(course == first for course in courses)
            yield games
            return
        first = None
        for game in _games(openings, players, games, seed):
            self.results[_results_in(game)] += 1
            if first is None:
                first, self.repeats = _course(game), True
            self.repeats = self.repeats and _course(game) == first
            yield 1

    def of_seat(self, seat: int) -> Counter[Result]:
        """The results of one player."""
        own = Counter[Result]()
        for results, count in self.results.items():
            own[results[seat]] += count
        return own


def _tables(names: list[str], seats: int) -> list[tuple[str, ...]]:
    """Too few players take several seats in turn. If that is uneven, each gets to begin."""
    if len(names) >= seats:
        return list(combinations(names, seats))
    beginners = range(len(names) if seats % len(names) else 1)
    return [tuple(names[(one + seat) % len(names)] for seat in range(seats)) for one in beginners]


def _named(players: Mapping[str, Player] | Iterable[Player]) -> dict[str, Player]:
    if isinstance(players, str):
        raise TypeError("the players must be a list or a dict")
    if isinstance(players, Mapping):
        return {str(name): _callable(player) for name, player in players.items()}
    named: dict[str, Player] = {}
    for player in players:
        name, number = _name(player), 1
        while name in named:
            number += 1
            name = f"{_name(player)} #{number}"
        named[name] = _callable(player)
    return named


def tournament(
    game: AnyGame,
    players: Mapping[str, Player] | Iterable[Player],
    *,
    games: int = 100,
    seed: int = 1,
    opening_moves: int = 0,
    progress: Progress = None,
) -> Standings:
    """Plays a round robin: an even number of ``games`` for each pair, half with sides swapped.

    Players are as for :func:`play`, in a list or in a dict by name. In a solo game, each plays
    ``games`` games alone. ``progress`` is as for :func:`simulate`.

    With more than two seats, each group that fills them plays ``games`` games, rounded up so that
    everyone has every seat equally often. Fewer players than seats take several in turn, so two are
    partners across a table of four. A game counts once for each player.

    Players that use no chance play the same game each time, and the intervals count it once. With
    ``opening_moves``, each game starts with so many random moves, the same for both sides.
    """
    start, named = private_copy(game), _named(players)
    games, seed = integer(games, "games", 1), integer(seed, "the seed", 0, UINT64_MAX)
    opening_moves = integer(opening_moves, "opening_moves", 0)
    seats = start.players
    if len(named) < min(seats, 2):
        raise ArgumentError("a tournament needs more players")
    if seats == 2 and games % 2:
        raise ArgumentError("games must be even, so that each player starts half of them")
    seatings = [(table, turn) for table in _tables(list(named), seats) for turn in range(seats)]
    each, done = -(-games // seats), 0
    openings = _Openings(start, opening_moves, seed)
    totals = {name: Tally() for name in named}
    pairs: dict[tuple[str, str], Tally] = defaultdict(Tally)
    with listener(progress) as tell:
        for index, (table, turn) in enumerate(seatings):
            seating, stream = _Seating(), _derived(seed, index if seats > 1 else 0)
            order = [named[table[seat - turn]] for seat in range(seats)]
            for played in seating.play(openings, order, each, stream):
                done += played
                tell(done, each * len(seatings))
            for name in dict.fromkeys(table):
                results = seating.of_seat((table.index(name) + turn) % seats)
                others = (pairs[name, other] for other in dict.fromkeys(table) if other != name)
                for tally in (totals[name], *others):
                    tally.add(results, seating.repeats)
    payoffs = {name: tally.payoff() for name, tally in totals.items() if start.has_payoffs}
    rows = [tally.standing(name) for name, tally in totals.items()]
    rows.sort(key=lambda row: -(payoffs[row.name] if payoffs else row.score).value)
    against = {pair: tally.standing(pair[0]) for pair, tally in pairs.items()}
    return Standings(tuple(rows), against, payoffs)
