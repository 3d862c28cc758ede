// The games of examples/games that are written in JavaScript.
import assert from "node:assert/strict";
import { test } from "node:test";

import { projectFrom } from "../support/project.js";
import { Bot, Game, solve } from "../support/rules.js";

const project = projectFrom("examples/games");
const { default: Hare } = await import(`${project}/hare.js`);
const { default: ShutTheBox } = await import(`${project}/shut-the-box.js`);

test("the hounds can force a win, and never go back", () => {
  const game = new Game(new Hare());
  game.testRules({ games: 10 });
  assert.equal(game.position, "_D.._/D...H/_D.._");
  assert.equal(solve(game).outcome, "firstWins");
  game.playMoves("b1-c1 e2-d2");
  assert.throws(() => game.play("c1-b1"), { message: "a hound never goes back" });
});

test("tiles are shut only so that they add up to the dice", () => {
  const game = new Game(new ShutTheBox(), "throws=entered");
  game.throw(0);
  game.throw(2);
  assert.deepEqual(game.legalMoves, [1, 3, 4]);
  game.play("1");
  assert.deepEqual([game.isMidTurn, game.legalMoves], [true, [3]]);

  const race = new Game(new ShutTheBox(5), "seed=3");
  race.testRules({ games: 10 });
  while (!race.isOver) {
    race.play(new Bot("easy").choose(race));
  }
  assert.deepEqual(race.state[0][race.payoffs.indexOf(1)], []);
});
