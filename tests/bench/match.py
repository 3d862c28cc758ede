"""Plays a bot of the working tree against a rival, which may come from any commit.

Each opening is played from both sides. An `ms` budget counts processor time, unless a bot
has `threads`: then it counts time on the clock, and the machine should be quiet.
"""

from __future__ import annotations

import argparse
import ctypes
import os
import random
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from commits import ROOT, build, load, new_game
from games import standing_of, start

import boardkit as bk

CLOCK = ROOT / "build/processor_clock.so"


@dataclass
class Player:
    """A bot in one library, and the time that it has used."""

    library: ctypes.CDLL
    setup: str
    moves: int = 0
    seconds: float = 0
    longest: float = 0

    def new_bot(self, seed: int) -> int:
        """A handle to the bot, with this seed."""
        name, _, keys = self.setup.rstrip(")").partition("(")
        setup = f"{name}(seed={seed}{',' * bool(keys)}{keys})"
        bot: int | None = self.library.bk_bot_new(setup.encode(), None)
        return bot or sys.exit(f"cannot make the bot {setup}")

    def choose(self, bot: int, game: int) -> int:
        """The bot's move, which is timed."""
        move = ctypes.c_int32()
        began = time.thread_time()
        if self.library.bk_bot_choose(bot, game, ctypes.byref(move)) < 0:
            sys.exit(f"{self.setup} cannot play this game")
        took = time.thread_time() - began
        self.moves += 1
        self.seconds += took
        self.longest = max(self.longest, took)
        return move.value


def play(setup: str, opening: Sequence[int], players: Sequence[Player], seed: int) -> bk.Outcome:
    """Plays one game. Each player follows it in a game of its own library."""
    with ExitStack() as stack:
        games, bots = [], []
        for side, player in enumerate(players):
            library = player.library
            games.append(new_game(library, setup))
            library.bk_game_restart_with_seed(games[-1], seed)
            bots.append(player.new_bot(2 * seed + side))
            stack.callback(library.bk_game_free, games[-1])
            stack.callback(library.bk_bot_free, bots[-1])
        referee, given = players[0].library, list(opening)
        while not (outcome := referee.bk_game_outcome(games[0])):
            side = referee.bk_game_player(games[0])
            move = given.pop(0) if given else players[side].choose(bots[side], games[side])
            for player, game in zip(players, games):
                if player.library.bk_game_play(game, move) < 0:
                    sys.exit(f"the library of {player.setup} refuses move {move} of {setup}")
        return bk.Outcome(outcome)


def read_openings(setup: str, path: Path) -> list[list[int]]:
    """The moves on each line of a file."""
    game = start(setup)
    lines = [line.split() for line in path.read_text().splitlines() if line.strip()]
    return [[game.parse_move(word) for word in line] for line in lines]


def draw_opening(setup: str, length: int, dice: random.Random) -> list[int]:
    """Random moves from the start."""
    game, moves = start(setup), list[int]()
    while len(moves) < length and not game.is_over:
        moves.append(dice.choice(game.legal_moves))
        game.play(moves[-1])
    return moves


def describe(name: str, results: Counter[str]) -> str:
    """The wins, draws and losses, and the share of the points with its interval."""
    standing = standing_of(name, results["wins"], results["draws"], results["losses"])
    share, low, high = standing.score
    record = f"+{standing.wins} ={standing.draws} -{standing.losses}"
    return f"{name:10}{record:18}{share:.1%} (95%: {low:.1%} to {high:.1%})"


def restart_with_processor_clock() -> None:
    """Runs this script again with the clock preloaded, unless it already is."""
    if os.environ.get("LD_PRELOAD") != str(CLOCK):
        source = Path(__file__).with_name("processor_clock.c")
        subprocess.run(["cc", "-O2", "-shared", "-fPIC", source, "-o", CLOCK], check=True)
        os.environ["LD_PRELOAD"] = str(CLOCK)
        os.execv(sys.executable, [sys.executable, *sys.argv])


def main() -> None:
    """Plays the match, and prints the result for the first bot."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", help="a setup, such as gomoku or example.pig")
    parser.add_argument("bot", help="such as 'hard(ms=50)'")
    parser.add_argument("rival", nargs="?", help="default: the same bot")
    parser.add_argument("--commit", help="take the rival from this commit, or library file")
    parser.add_argument("--games", type=int, default=200, help="default: 200")
    parser.add_argument("--seed", type=int, default=1)
    starts = parser.add_mutually_exclusive_group()
    starts.add_argument("--openings", type=Path, help="a file with the moves of one on each line")
    starts.add_argument("--random-moves", type=int, default=0, help="open with so many")
    options = parser.parse_args()
    if options.games < 2 or options.games % 2:
        parser.error("--games must be even and at least 2")
    ours = theirs = Path(os.environ["BOARDKIT_LIBRARY"])
    if options.commit:
        theirs = Path(options.commit) if os.path.isfile(options.commit) else build(options.commit)
    if "threads" not in f"{options.bot}{options.rival}":
        restart_with_processor_clock()

    dice = random.Random(options.seed)
    try:
        if start(options.game).players != 2:
            parser.error("a match needs a game for two players")
        openings = read_openings(options.game, options.openings) if options.openings else []
    except (bk.Error, OSError) as error:
        parser.error(str(error))
    bot = Player(load(ours), options.bot)
    rival = Player(load(theirs.resolve()), options.rival or options.bot)
    results: list[Counter[str]] = [Counter(), Counter()]
    for pair in range(options.games // 2):
        opening = draw_opening(options.game, options.random_moves, dice)
        opening = openings[pair % len(openings)] if openings else opening
        for side, players in enumerate([(bot, rival), (rival, bot)]):
            outcome = play(options.game, opening, players, dice.getrandbits(62))
            has_won = outcome == bk.Outcome.FIRST_WINS + side
            kind = "draws" if outcome == bk.Outcome.DRAW else "wins" if has_won else "losses"
            results[side][kind] += 1

    print(describe("in all", results[0] + results[1]))
    print(describe("as first", results[0]))
    print(describe("as second", results[1]))
    for name, player in (("bot", bot), ("rival", rival)):
        mean = 1000 * player.seconds / max(player.moves, 1)
        print(f"{name:10}{mean:.1f} ms a move, and {1000 * player.longest:.1f} at most")


if __name__ == "__main__":
    main()
