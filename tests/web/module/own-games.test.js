// The module with the games of examples/games linked in.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { Bot, Game, Series, init, simulate } from "../../../build/web/with-games/index.js";
import * as site from "../support/library.js";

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

test("the site has none of these games", () => {
  assert.throws(() => site.Game.load(new Game("example.hex").save()), { message: /example\.hex/ });
  assert.equal(new site.Game("tictactoe").description, "");
});

/** For each `bk_game_` function that examples/web/build lists, how a script would come to call it. */
const NOT_ON_THE_SITE = {
  clone_with_seed: "\\.clone\\([^)]",
  dice: "\\.dice\\b",
  end: "\\.(resign|timeOut|agreeDraw)\\(",
  enter: "game\\.enter\\(",
  face: "game\\.face\\(",
  has_payoffs: "hasPayoffs",
  has_secrets: "hasSecrets",
  items: "game\\.zones",
  lines: "game\\.look\\b",
  look: "game\\.look\\b",
  mid_turn: "isMidTurn",
  payoffs: "game\\.payoffs",
  player_count: "game\\.players",
  player_faces: "game\\.look\\b",
  seen_by: "seenBy",
  state: "game\\.state\\b",
  test_rules: "testRules",
  throw: "\\.throw\\(",
  turn_text: "game\\.turns",
  zones: "game\\.zones",
};

const OF_WEIGHTS = ["bk_bot_check", "bk_bot_set_weights", "bk_simulate_with_weights"];

/** The C functions that a built folder's WebAssembly lacks, and those that no script there calls. */
function oddExports(folder) {
  const home = new URL(`../../../build/web/${folder}/`, import.meta.url);
  const read = (name) => readFileSync(new URL(name, home));
  const scripts = readdirSync(home).filter((name) => name.endsWith(".js"));
  const called = scripts.flatMap((name) => String(read(name)).match(/(?<=\.)bk_\w+/g) ?? []);
  const exports = WebAssembly.Module.exports(new WebAssembly.Module(read("boardkit.wasm")));
  const exported = exports.map(({ name }) => name).filter((name) => name.startsWith("bk_"));
  return {
    missing: [...new Set(called)].filter((name) => !exported.includes(name)),
    unused: exported.filter((name) => !called.includes(name)),
  };
}

test("the WebAssembly exports the functions that its scripts call, and no others", () => {
  // bindings/generator/javascript.py lists those to leave out, and examples/web/build some more.
  assert.deepEqual(oddExports("with-games"), { missing: [], unused: [] });
  const { missing, unused } = oddExports("site");
  const members = Object.keys(NOT_ON_THE_SITE).map((name) => `bk_game_${name}`);
  assert.deepEqual(missing.sort(), [...members, ...OF_WEIGHTS, "bk_linked_catalog"].sort());
  assert.deepEqual(unused, ["bk_version"]);
});

test("the page uses no member whose function the site leaves out", () => {
  const home = new URL("../../../examples/web/page/js/", import.meta.url);
  const use = new RegExp([...Object.values(NOT_ON_THE_SITE), "new Weights"].join("|"));
  const scripts = readdirSync(home, { recursive: true }).filter((name) => name.endsWith(".js"));
  assert.ok(scripts.length > 0);
  for (const name of scripts) {
    assert.equal(readFileSync(new URL(name, home), "utf8").match(use)?.[0], undefined, name);
  }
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
  assert.equal(pig.zones[1].items[0].value, value === 1 ? 0 : value);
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
