// What bots choose owes nothing to the language of the rules, or to the layout of their state.
import assert from "node:assert/strict";
import { test } from "node:test";

import { path, run } from "../support/hosts.js";
import { projectFrom } from "../support/project.js";
import { Bot, Game, nim } from "../support/rules.js";

const project = projectFrom("tests/newgame/languages");
const { Four, JudgedFour, LuckyFour } = await import(`${project}/four-rules.js`);

test("JavaScript gives the transcript of C", () => {
  const inC = run(path("tests/newgame/languages/transcript"), []);
  assert.equal(run("node", [`${project}/four.js`]), inC);
});

/** The same rules, with a number after each state and with little room for it. */
function relaid(rules) {
  const other = Object.create(rules, { stateSize: { value: 180 } });
  for (const name of ["start", "apply", ...(rules instanceof LuckyFour ? ["roll"] : [])]) {
    other[name] = (...parameters) => [...rules[name](...parameters), 12345];
  }
  return other;
}

/** For one player, with a number that takes a search to reach. */
const puzzle = nim({
  players: 1,
  start: () => [1, 0],
  player: () => 0,
  moves: () => [0, 1, 2],
  apply: ([sum, made], move) => [[sum + 1, sum * 2, sum + 5][move] % 211, made + 1],
  outcome: ([sum, made]) => (sum === 199 ? "firstWins" : made < 12 ? "ongoing" : "lost"),
});

test("hints and their values are the same for any layout, even when a table overflows", async () => {
  for (const [rules, setup] of [
    [new Four(5, 4), "alphabeta(nodes=800)"],
    [new Four(5, 4), "hard(nodes=300)"],
    [new JudgedFour(5, 4), "alphabeta(nodes=800)"],
    [new LuckyFour(5, 4), "mcts(nodes=100)"],
    [puzzle, "hard(nodes=2000)"],
  ]) {
    const [bot, games] = [new Bot(setup), [new Game(rules), new Game(relaid(rules))]];
    while (!games[0].isOver) {
      const [hints, others] = await Promise.all(games.map((game) => bot.hints(game, 3)));
      assert.deepEqual(hints, others, `${rules.name}, ${setup}, ${games[0].history}`);
      games.forEach((game) => game.play(hints[0].move));
    }
  }
});
