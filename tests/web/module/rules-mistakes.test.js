// Rules in JavaScript that go wrong, call back into the library, or outlive their games.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

import { bindings } from "../../../build/web/with-games/callbacks.js";
import { c, memory } from "../../../build/web/with-games/native.js";
import {
  Bot,
  Everything,
  Game,
  Graph,
  Motion,
  Nim,
  Rules,
  Series,
  nim,
  perft,
  simulate,
  solve,
} from "../support/rules.js";

const CYCLE = [];
CYCLE.push(CYCLE);
const BOARD = { rows: 1, cols: 2, cells: () => [0, 0] };
const DICE = { roll: (state) => state };

function* forever() {
  for (;;) {
    yield 0;
  }
}

const MISTAKES = [
  [{ name: "" }, /^Nim\.name must be set/],
  [{ name: "Nim" }, /a name such as acme\.reversi/],
  [{ players: 9 }, /^Nim\.players must be a whole number from 1 to 8, not 9$/],
  [{ rows: 3 }, /^Nim\.cols must be/],
  [{ boardMoves: "cell" }, /^Nim\.boardMoves must be/],
  [{ moveSpace: undefined }, /^Nim\.moveSpace, moveNames or boardMoves must/],
  [{ moveNames: ["One"] }, /^Nim\.moveNames must be .*, not \["One"\]$/],
  [{ parameters: 21 }, /^Nim\.parameters must be an object/],
  [{ parameters: { pick() {} } }, /^Nim\.parameters\.pick can hold only .*, not a Function$/],
  [{ parameters: { loop: CYCLE } }, /^Nim\.parameters\.loop can hold only/],
  [{ parameters: { seed: 1 } }, /its key 'seed' has a name that is already taken/],
  [{ apply: undefined }, /^Nim\.apply\(\) is missing/],
  [{ dice() {} }, /^Nim\.dice\(\) needs roll\(\) too$/],
  [{ start: () => 21 }, /^Nim\.start\(\) must return a nested array .*, not 21$/],
  [{ start: () => ({}) }, /^Nim\.start\(\) .*, not an Object$/],
  [{ start: () => CYCLE }, /^Nim\.start\(\) must return/],
  [{ apply() {} }, /^Nim\.apply\(\) .*, not undefined$/],
  [{ apply: async (state) => state }, /^Nim\.apply\(\) .*, not a Promise$/],
  [{ apply: () => [1, [0.5]] }, /^Nim\.apply\(\) .*, not one that holds 0\.5$/],
  [{ apply: () => Array(2) }, /^Nim\.apply\(\) .*, not one that holds undefined$/],
  [
    { apply: () => new Uint8Array(2000) },
    /2005 bytes, but there is room for 1024: raise stateSize/,
  ],
  [{ player: () => 2 }, /^Nim\.player\(\) must return a whole number from 0 to 1, not 2$/],
  [{ moves: () => 3 }, /^Nim\.moves\(\) must return an array, not 3$/],
  [{ moves: () => [] }, /^Nim\.moves\(\) gave no move/],
  [{ moves: () => ["0"] }, /^Nim\.moves\(\) must return whole numbers from 0 to 2, not "0"$/],
  [{ moves: () => [0, 0] }, /moves\(\) listed a move twice/],
  [{ moves: forever }, /^Nim\.moves\(\) must return at most 4096/],
  [
    { outcome: () => "lost" },
    /^Nim\.outcome\(\) must return one of "ongoing", .*"draw", not "lost"$/,
  ],
  [{ ...BOARD, cells: undefined }, /^Nim\.cells\(\) is needed/],
  [{ ...BOARD, cells: () => [0] }, /^Nim\.cells\(\) must return rows \* cols = 2 numbers, not 1$/],
  [{ ...BOARD, events: () => [{ kind: "jump" }] }, /^Nim\.events\(\) .*, not "jump"$/],
  [{ look: {} }, /^Nim\.look must be text/],
  [{ look: "zone-0 = Hand kind:hand", zones: () => [5] }, /each player in zone-0, not 5$/],
  [{ score: () => NaN }, /^Nim\.score\(\) .*, not NaN$/],
  [{ evaluate: () => 0.5 }, /^Nim\.evaluate\(\) .*, not 0\.5$/],
  [{ describe: () => 5 }, /^Nim\.describe\(\) must return a string, not 5$/],
  [{ formatMove: () => "a,b" }, /^Nim\.formatMove\(\) must return 1 to 63 bytes/],
  [{ formatMove: () => "é".repeat(32) }, /^Nim\.formatMove\(\) must return 1 to 63 bytes/],
  [{ formatMove: String, parseMove: () => 3 }, /^Nim\.parseMove\(\) .*, not 3$/],
  [{ ...DICE, dice: () => [0, 0] }, /^Nim\.dice\(\) must return weights that add up/],
  [
    { apply: () => [Math.floor(Math.random() * 1e9), 0] },
    /the same moves gave two different states/,
  ],
];

test("a wrong attribute or result is named", () => {
  for (const [members, message] of MISTAKES) {
    assert.throws(() => new Game(nim(members)).testRules(), { code: "rules", message });
  }
  assert.throws(() => new Game(new Rules()), /Rules\.name must be set/);
  for (const wrong of [Nim, {}, null, undefined]) {
    assert.throws(() => new Game(wrong), { code: "argument", message: /an instance of Rules/ });
  }
});

/** Makes the rules throw `trap.error` at the call that `trap.calls` counts down to. */
function trapped(rules) {
  const trap = { calls: Infinity, error: undefined };
  for (const name of Object.getOwnPropertyNames(Object.getPrototypeOf(rules)).slice(1)) {
    const method = rules[name].bind(rules);
    rules[name] = (...parameters) => {
      if (trap.calls-- === 0) {
        throw trap.error;
      }
      return method(...parameters);
    };
  }
  return trap;
}

const CALLS = {
  open: (game) => new Game(game.rules).free(),
  load: (game, save) => Game.load(save, game.rules).free(),
  play: (game) => game.play(0),
  playText: (game) => game.play(game.formatMove(0)),
  playMoves: (game) => game.playMoves(game.formatMove(0)),
  undo: (game) => game.undo(),
  seek: (game) => game.seek(0),
  restart: (game) => game.restart(),
  resign: (game) => game.resign(),
  read: (game) => [game.legalMoves, game.cells, game.scores, game.description, game.history],
  zones: (game) => game.zones,
  seenBy: (game) => game.seenBy(0).clone(1).free(),
  motion: (game) => new Motion(game).free(),
  choose: (game) => new Bot("mcts(nodes=3)").choose(game),
  think: (game) => new Bot("greedy").think(game),
  simulate: (game) => simulate(game, ["random", "random"], { games: 1 }),
  perft: (game) => perft(game, 1),
  solve: (game) => game.hasSecrets || solve(game),
  graph: (game) => game.hasSecrets || new Graph(game).game(1).free(),
  testRules: (game) => game.testRules({ games: 1 }),
};

test("an exception in any method comes out of its call, and the game is unchanged", async () => {
  for (const rules of [new Nim(), new Everything()]) {
    const trap = trapped(rules);
    for (const [name, call] of Object.entries(CALLS)) {
      const game = new Game(rules);
      game.play(0);
      const look = () => [game.save(), game.state, game.events];
      const before = look();
      for (let calls = 0; ; calls += 1 + (calls >> 3)) {
        Object.assign(trap, { calls, error: calls % 2 ? new Error(name) : undefined });
        const thrown = await (async () => void (await call(game, before[0])))().catch((e) => [e]);
        const wasReached = trap.calls < 0;
        trap.calls = Infinity;
        assert.equal(Boolean(thrown), wasReached, `${name} at call ${calls}: ${thrown}`);
        if (!thrown) {
          break;
        }
        assert.equal(thrown[0], trap.error, name);
        assert.deepEqual(look(), before, name);
      }
    }
  }
});

test("exceptions leave WebAssembly's stack as it was", () => {
  const game = new Game(nim({ apply: () => assert.fail("no") }));
  const left = c.bk_bridge_stack_left();
  assert.throws(() => new Bot("hard(nodes=5000)").choose(game), /no/);
  assert.equal(c.bk_bridge_stack_left(), left);
});

test("a mistake that lies ahead does not stop a save", () => {
  const rules = nim({ outcome: ([sticks]) => (sticks < 9 ? assert.fail() : "ongoing") });
  const game = new Game(rules);
  game.play(0);
  assert.deepEqual(Game.load(game.save(), rules).state, [20, 1]);
});

test("a method may use the library, even if that makes the memory grow", () => {
  const kept = [];
  const broken = new Game(nim({ apply: () => assert.fail("inner") }));
  const game = new Game(
    nim({
      apply([sticks, mover]) {
        for (const size = memory.buffer.byteLength; memory.buffer.byteLength === size;) {
          kept.push(new Game(nim({ stateSize: 65536 })));
        }
        assert.throws(() => broken.play(0), /inner/);
        assert.equal(game.kind, "demo.nim");
        return [sticks - perft(new Game("tictactoe"), 1), 1 - mover];
      },
    }),
  );
  game.play(0);
  assert.deepEqual(game.state, [12, 1]);
  kept.forEach((each) => each.free());
});

test("a method cannot change or free its own game, or call back without end", () => {
  let meddle = () => {};
  const rules = nim({ moves: () => (meddle(), [0]) });
  const [game, series] = [new Game(rules), new Series(rules)];
  for (const [table, action, message] of [
    [game, () => game.play(0), /cannot change or free/],
    [game, () => game.free(), /cannot change or free/],
    [game, () => game.legalMoves, /call each other too deeply/],
    [game, () => new Bot("mcts(nodes=1)").choose(new Game(rules)), /call each other too deeply/],
    [series.game, () => series.reset(), /cannot change or free/],
    [series.game, () => series.free(), /cannot change or free/],
  ]) {
    meddle = action;
    assert.throws(() => table.legalMoves, { code: "rules", message });
    meddle = () => {};
    assert.deepEqual([table.legalMoves, table.state], [[0], [21, 0]]);
  }
});

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");

async function collectUntil(isDone) {
  for (let round = 0; round < 50 && !isDone(); round++) {
    await setTimeout(1);
    collect();
  }
}

test("rules last as long as anything needs them, and no longer", async () => {
  const game = new Game(new Nim());
  const id = Math.max(...bindings.keys());
  const [graph, thought] = [new Graph(game), new Bot("hard(nodes=5000)").think(game)];
  game.free();
  const copy = graph.game(1);
  graph.free();
  assert.deepEqual([copy.kind, copy.legalMoves], ["demo.nim", [0, 1, 2]]);
  copy.free();
  collect();
  assert.equal(await thought, 0);
  assert.equal(bindings.has(id), false);

  assert.throws(() => new Game(nim({ name: "Bad" })));
  assert.throws(() => Game.load("game = demo.nim\nversion = 1", new Nim({ size: 1 })));
  assert.equal([...bindings.keys()].filter((each) => each > id).length, 0);
});

test("games that are dropped free their rules, even those that refer back", async () => {
  (() => {
    const rules = new Nim();
    rules.game = new Game(rules);
    rules.game.play(0);
  })();
  const id = Math.max(...bindings.keys());
  await collectUntil(() => !bindings.has(id));
  assert.equal(bindings.has(id), false);
});
