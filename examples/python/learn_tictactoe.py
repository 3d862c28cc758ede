"""A small network learns tic-tac-toe by playing itself, until no opponent can beat it.

It needs NumPy alone, and takes a few seconds:  python examples/python/learn_tictactoe.py
"""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

import boardkit as bk
from boardkit.forest import Forest

Array = NDArray[Any]

GAME = bk.Game("tictactoe")
TREES, ROUNDS, MOVES, HIDDEN = 128, 40, 18, 128


class Network:
    """One hidden layer from the 27 floats of a position to 9 priors and a value."""

    def __init__(self, rng: np.random.Generator) -> None:
        self.inner = rng.normal(0, 0.3, (27, HIDDEN)).astype(np.float32)
        self.outer = np.zeros((HIDDEN, 10), np.float32)
        self.bias = np.full(HIDDEN, 0.1, np.float32)

    def evaluate(self, planes: Array, masks: Array) -> tuple[Array, Array]:
        self.hidden = np.maximum(planes.reshape(-1, 27) @ self.inner + self.bias, 0)
        output = self.hidden @ self.outer
        logits = np.where(masks, output[:, :9], -np.inf)
        priors = np.exp(logits - logits.max(axis=1, keepdims=True))
        return priors / priors.sum(axis=1, keepdims=True), np.tanh(output[:, 9])

    def train(self, planes: Array, masks: Array, policies: Array, results: Array) -> None:
        """One step of gradient descent, towards the search's policies and the games' results."""
        priors, values = self.evaluate(planes, masks)
        errors = np.column_stack([priors - policies, (values - results) * (1 - values**2) / 4])
        errors = errors.astype(np.float32) * (0.3 / len(planes))
        back = errors @ self.outer.T * (self.hidden > 0)
        self.outer -= self.hidden.T @ errors
        self.inner -= planes.reshape(-1, 27).T @ back
        self.bias -= back.sum(axis=0)


def self_play(forest: Forest, network: Network, rng: np.random.Generator) -> list[Array]:
    """Planes, masks, policies and results, for the positions of the games that have ended."""
    steps = []
    for _ in range(MOVES):
        forest.search(network.evaluate, ROUNDS)
        (planes, masks), visits, players = forest.roots(), forest.visits, forest.players
        # Random moves early on lead to the positions that only a poor opponent would.
        is_random = forest.moves_played < rng.integers(0, 7, TREES)
        random_actions = (masks * rng.random(masks.shape)).argmax(axis=1)
        results, ended = forest.play(np.where(is_random, random_actions, forest.choose()))
        steps.append((planes, masks, visits / visits.sum(axis=1)[:, None], players, results, ended))
    samples, final = [], np.full(TREES, np.nan)
    for planes, masks, policies, players, results, ended in reversed(steps):
        final = np.where(ended, results, final)
        columns = planes, masks, policies, np.where(players == 0, final, -final)
        samples.append([column[~np.isnan(final)] for column in columns])
    return [np.concatenate(column) for column in zip(*samples)]


def count_losses(network: Network) -> int:
    """Tries every line of play against the network's first choice, on both sides."""
    planes, mask = np.empty((1, *GAME.plane_shape), np.float32), np.empty((1, 9), bool)
    losses = 0
    for side in (0, 1):
        games, seen = [GAME], set()
        while games:
            game = games.pop()
            losses += game.winner == 1 - side
            moves = game.legal_moves
            if moves and game.player == side:
                game.planes_into(planes)
                game.action_mask_into(mask)
                moves = [int(network.evaluate(planes, mask)[0].argmax())]
            for move in moves:
                child = game.copy()
                child.play(move)
                if child.key not in seen:
                    seen.add(child.key)
                    games.append(child)
    return losses


def learn(seed: int = 1) -> Network:
    rng = np.random.default_rng(seed)
    network, forest = Network(rng), Forest(GAME, TREES, noise=0.25, alpha=1, seed=seed)
    symmetries = GAME.symmetries
    for generation in range(1, 101):
        planes, masks, policies, results = self_play(forest, network, rng)
        for step in range(200):
            rows = rng.integers(len(planes), size=64)
            cells, _, actions = symmetries[step % len(symmetries)]
            turned = planes[rows].reshape(-1, 3, 9)[:, :, cells]
            network.train(
                turned, masks[rows][:, actions], policies[rows][:, actions], results[rows]
            )
        losses = count_losses(network)
        print(f"generation {generation}: it can lose in {losses} ways")
        if not losses:
            return network
    raise RuntimeError("the network has not learnt")


if __name__ == "__main__":
    learn()
