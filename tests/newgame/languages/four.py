"""The game and the transcript of four.c."""

from __future__ import annotations

from typing import Any

import boardkit as bk

WAYS = (0, 1), (1, 0), (1, 1), (1, -1)


class Four(bk.Rules):
    """A state is the cells, the mover, the winner's stone or 0, and whether a throw is due."""

    name = "test.four"

    def __init__(self, width: int = 7, height: int = 6) -> None:
        self.rows, self.cols, self.move_space = height, width, width

    def start(self) -> Any:
        return bytes(self.rows * self.cols), 0, 0, False

    def cells(self, state: Any) -> bytes:
        return state[0]

    def player(self, state: Any) -> int:
        return state[1]

    def moves(self, state: Any) -> list[int]:
        return [col for col in range(self.cols) if not state[0][col]]

    def run(self, cells: bytearray, cell: int, down: int, right: int) -> int:
        row, col, length = cell // self.cols + down, cell % self.cols + right, 0
        while 0 <= row < self.rows and 0 <= col < self.cols:
            if cells[row * self.cols + col] != cells[cell]:
                break
            row, col, length = row + down, col + right, length + 1
        return length

    def apply(self, state: Any, move: int) -> Any:
        cells, mover = bytearray(state[0]), state[1]
        cell = max(cell for cell in range(move, len(cells), self.cols) if not cells[cell])
        cells[cell] = 1 + mover
        has_won = any(
            self.run(cells, cell, down, right) + self.run(cells, cell, -down, -right) >= 3
            for down, right in WAYS
        )
        return bytes(cells), 1 - mover, has_won and 1 + mover, False

    def outcome(self, state: Any) -> bk.Outcome:
        if state[2]:
            return bk.Outcome.won_by(state[2] - 1)
        return bk.Outcome.DRAW if all(state[0]) else bk.Outcome.ONGOING


class JudgedFour(Four):
    name = "test.judged-four"

    def evaluate(self, state: Any) -> int:
        return sum(
            min(cell % self.cols, self.cols - 1 - cell % self.cols)
            * (1 if stone == 1 + state[1] else -1)
            for cell, stone in enumerate(state[0])
            if stone
        )


class LuckyFour(Four):
    name = "test.lucky-four"

    def apply(self, state: Any, move: int) -> Any:
        return (*super().apply(state, move)[:3], True)

    def dice(self, state: Any) -> tuple[int, int] | None:
        return (3, 1) if state[3] else None

    def roll(self, state: Any, result: int) -> Any:
        return state[0], state[1] ^ result, state[2], False


def transcribe(rules: type[Four], bot_setup: str, **keys: int) -> None:
    game, bot = bk.Game(rules(5, 4), **keys), bk.Bot(bot_setup)
    while not game.is_over:
        game.play(bot.choose(game))
    game.seek(game.cursor // 2)
    print(bot_setup, game.dumps(), sep="\n")


if __name__ == "__main__":
    for setup in "random", "easy", "mcts(nodes=40)", "alphabeta(nodes=200)", "hard(nodes=80)":
        transcribe(Four, setup)
    for setup in "mcts(nodes=40)", "alphabeta(nodes=200)", "hard(nodes=200,seed=5)":
        transcribe(JudgedFour, setup)
    transcribe(LuckyFour, "hard(nodes=40)", seed=7)
