"""The examples' bit tricks, against the same rules said slowly."""

import random
from itertools import product
from pathlib import Path

import pytest

import boardkit as bk

LIBRARIES = Path(__file__).resolve().parents[2] / "build/release/games"


def start(name, **keys):
    return bk.Game(bk.CompiledRules(LIBRARIES / f"{name}.so"), **keys)


def positions(name, games, **keys):
    """Every position of some random games, with its pieces by row and column."""
    dice = random.Random(1)
    for _ in range(games):
        game = start(name, **keys)
        while True:
            yield game, {divmod(cell, game.cols): piece for cell, piece in enumerate(game.cells)}
            if game.is_over:
                break
            game.play(dice.choice(game.legal_moves))


def trapped(board, row, col, player):
    found = set()
    for down, right in product((-1, 0, 1), repeat=2):
        line, place = set(), (row + down, col + right)
        while board.get(place) == 2 - player:
            line.add(place)
            place = (place[0] + down, place[1] + right)
        if board.get(place) == 1 + player:
            found |= line
    return found


def test_reversi():
    passes, before = 0, {}
    for game, board in positions("reversi", 15):
        choices = [
            [
                8 * row + col
                for row, col in board
                if not board[row, col] and trapped(board, row, col, player)
            ]
            for player in (0, 1)
        ]
        assert list(game.legal_moves) == (choices[game.player] or [64] if any(choices) else [])
        if game.history and game.history[-1].text == "pass":
            passes += 1
        elif game.history:
            (disc,) = (place for place in board if board[place] and not before[place])
            changed = {place for place in board if board[place] != before[place]}
            assert changed == {disc} | trapped(before, *disc, board[disc] - 1)
        before = board
    assert passes > 0


def joins_edges(board, player, size):
    stones = {place for place, piece in board.items() if piece == 1 + player}
    reached = [place for place in stones if place[player] == 0]
    for row, col in reached:
        for down, right in (0, 1), (0, -1), (1, 0), (-1, 0), (-1, 1), (1, -1):
            if (place := (row + down, col + right)) in stones and place not in reached:
                reached.append(place)
    return any(place[player] == size - 1 for place in reached)


@pytest.mark.parametrize(("size", "games"), [(5, 100), (11, 10), (19, 1)])
def test_hex(size, games):
    for game, board in positions("hex", games, size=size):
        winners = [player for player in (0, 1) if joins_edges(board, player, size)]
        assert winners == ([game.winner] if game.is_over else [])


def test_breakthrough():
    for game, board in positions("breakthrough", 20):
        arrived = [
            player
            for player in (0, 1)
            for col in range(8)
            if board[7 - 7 * player, col] == 1 + player
        ]
        assert arrived == ([game.winner] if game.is_over else [])
        mine, forward = 1 + game.player, 1 - 2 * game.player
        steps = [
            64 * (8 * row + col) + 8 * (row + forward) + col + right
            for (row, col), right in product(board, (-1, 0, 1))
            if board[row, col] == mine
            and board.get((row + forward, col + right)) in ((0, 3 - mine) if right else (0,))
        ]
        assert list(game.legal_moves) == ([] if arrived else steps)


def test_pig():
    banked, at_stake, player = [0, 0, 0], 0, 0
    for game, _ in positions("pig", 1, players=3, seed=4):
        if game.history:
            pips = sum(event.value for event in game.events if event.kind is bk.EventKind.DICE)
            at_stake = 0 if pips == 1 else at_stake + pips
            if pips <= 1 or banked[player] + at_stake >= 100:
                banked[player] += at_stake
                at_stake, player = 0, (player + 1) % 3
        assert (list(game.scores), game.zones[1].items[0].value) == (banked, at_stake)
        if max(banked) < 100:
            assert game.player == player
    assert game.winner == banked.index(max(banked))
