// Bots and simulations with trained weights.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { path, run } from "../support/hosts.js";
import { Bot, Game, Weights, simulate } from "../support/rules.js";

const FOUR = "connect4(rows=4,cols=5)";
const GLANCE = "alphabeta(depth=1,knowledge=off)";
const name = path("tests/golden/weights-1/four.weights");
const file = readFileSync(name);

const IN_PYTHON = `import sys, boardkit as bk
game = bk.play("${FOUR}", bk.Bot("hard(nodes=300)", weights=sys.argv[1]))
print([entry.move for entry in game.history])`;

test("a bot with weights plays the game that it plays natively", async () => {
  const game = new Game(FOUR);
  const bot = new Bot("hard(nodes=300)", { weights: new Weights(file) });
  const moves = [];
  while (game.outcome === "ongoing") {
    moves.push(bot.choose(game));
    assert.equal(await bot.think(game), moves.at(-1));
    game.play(moves.at(-1));
  }
  assert.deepEqual(moves, JSON.parse(run("python3", ["-c", IN_PYTHON, name])));
});

test("a simulation gives each bot its own weights", async () => {
  const weights = new Weights(file);
  const play = (listed) => simulate(new Game(FOUR), [GLANCE, GLANCE], { games: 100, ...listed });
  assert.ok((await play({ weights: [weights] })).outcomes.firstWins > 60);
  assert.ok((await play({ weights: [null, weights] })).outcomes.secondWins > 60);
  assert.equal((await play({ weights: [weights, weights] })).games, 100);
  await assert.rejects(play({ weights }), /an array of Weights/);
});

test("wrong weights are refused with the cause", () => {
  assert.throws(() => new Weights(file.subarray(0, 99)), /cut short/);
  assert.throws(() => new Weights("four.weights"), /an ArrayBuffer/);
  assert.throws(() => new Bot("hard", { weights: file }), /an instance of Weights/);
  const weights = new Weights(file);
  assert.throws(() => new Bot("easy", { weights }), /only a bot that searches/);
  assert.throws(() => new Bot("hard", { weights }).choose(new Game("gomoku")), /weights are for/);
});
