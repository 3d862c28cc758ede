// The module with the games of examples/games linked in.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Bot, Game, Series, init, simulate } from "../../build/web/with-games/index.js";
import * as site from "./library.js";

await init();

function perft(game, depth) {
  if (depth === 0) {
    return 1;
  }
  return game.legalMoves.reduce((count, move) => {
    game.play(move);
    const below = perft(game, depth - 1);
    game.undo();
    return count + below;
  }, 0);
}

test("linked games open by name, beside those that are built in", () => {
  assert.equal(perft(new Game("example.reversi"), 5), 1396);
  assert.equal(perft(new Game("example.hex(size=3)"), 3), 504);
  assert.equal(perft(new Game("example.breakthrough"), 2), 484);
  assert.equal(perft(new Game("tictactoe"), 2), 72);
  assert.throws(() => new Game("example.chess"), { message: /example\.chess/ });
});

test("the site has neither the games nor any module that the page does not use", () => {
  assert.throws(() => site.Game.load(new Game("example.hex").save()), { message: /example\.hex/ });
  assert.equal(new site.Game("tictactoe").description, "");
  const bytes = readFileSync(new URL("../../build/web/site/boardkit.wasm", import.meta.url));
  const names = WebAssembly.Module.exports(new WebAssembly.Module(bytes)).map(({ name }) => name);
  assert.ok(names.includes("bk_game_new"));
  assert.deepEqual(
    names.filter((name) => /catalog|describe|bk_(board|graph|solve)/.test(name)),
    [],
  );
});

test("an illegal move has the game's own reason", () => {
  const series = new Series("example.reversi");
  series.setName(0, "Ann");
  series.setName(1, "Bob");
  for (const table of [new Game("example.reversi"), series]) {
    for (const move of ["a1", 0]) {
      assert.throws(() => table.play(move), {
        code: "illegal",
        message: "a disc there would turn none over",
      });
    }
  }
  series.play("d3");
  assert.deepEqual(Series.load(series.save()).game.scores, [4, 1]);
});

test("a piece that moves and a die that is thrown are events", () => {
  const race = new Game("example.breakthrough");
  race.play("a2-b3");
  assert.deepEqual(
    race.events.map(({ kind, source, cell }) => [kind, source, cell]),
    [["move", 8, 17]],
  );
  const pig = new Game("example.pig(seed=3)");
  pig.play("roll");
  const [{ kind, value }] = pig.events;
  assert.equal(kind, "dice");
  assert.equal(pig.description, `At stake: ${value === 1 ? 0 : value}`);
  assert.deepEqual([pig.rows, pig.cells, pig.position], [0, [], ""]);
});

test("any of eight players can win, and the save says so too", () => {
  const names = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
  const winners = new Set();
  for (let seed = 0; seed < 60; seed++) {
    const game = new Game(`example.pig(players=8,seed=${seed})`);
    while (!game.isOver) {
      game.play(/: \d\d/.test(game.description) ? "hold" : "roll");
    }
    const winner = game.scores.findIndex((score) => score >= 100);
    assert.equal(Game.load(game.save()).outcome, `${names[winner]}Wins`);
    winners.add(winner);
  }
  assert.equal(winners.size, 8);
});

test("bots and simulations play them", async () => {
  const hex = new Game("example.hex(size=2)");
  assert.ok(["b1", "a2"].includes(hex.formatMove(await new Bot("hard").think(hex))));
  const { outcomes } = await simulate(new Game("example.pig(players=3)"), ["random", "random"], {
    games: 90,
  });
  assert.ok(outcomes.thirdWins > 10);
  assert.equal(outcomes.firstWins + outcomes.secondWins + outcomes.thirdWins, 90);
});
