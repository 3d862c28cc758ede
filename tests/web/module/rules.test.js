// Rules in JavaScript: what they can say, and all that works with them.
import assert from "node:assert/strict";
import { test } from "node:test";

import { run } from "../support/hosts.js";
import {
  Bot,
  Everything,
  Game,
  Graph,
  Motion,
  Nim,
  Rules,
  Series,
  linkedGames,
  nim,
  perft,
  simulate,
  solve,
  verify,
} from "../support/rules.js";

test("five methods give history, saves, bots and analysis", async () => {
  const rules = new Nim();
  const game = new Game(rules);
  game.testRules();
  assert.deepEqual([game.kind, game.state, game.legalMoves], ["demo.nim", [21, 0], [0, 1, 2]]);
  assert.deepEqual(solve(game), { outcome: "firstWins", move: 0 });
  assert.equal(perft(game, 5), 243);
  assert.equal((await simulate(game, ["random", "random"], { games: 20 })).games, 20);
  game.play(1);
  assert.equal(new Bot("hard(nodes=5000)").choose(game), 2);
  assert.equal((await new Bot("hard(nodes=5000)").hints(game, 2))[0].outcome, "secondWins");
  const graph = new Graph(game);
  assert.deepEqual(graph.game(1).state, [18, 0]);
  assert.equal(verify(new Game(rules), game.save()).isHonest, true);
  for (const copy of [game.clone(), Game.load(game.save(), new Nim())]) {
    assert.deepEqual(copy.state, [19, 1]);
    copy.undo();
    assert.deepEqual(copy.state, [21, 0]);
  }
  assert.equal(game.clone().rules, rules);
  assert.throws(() => Game.load(game.save()), { message: /demo\.nim/ });
  assert.equal(Game.load("tictactoe", rules).kind, "mnk");
});

test("a series has such rules, and so has its save", () => {
  const series = new Series(new Nim(), "target=1");
  series.setName(0, "Ann");
  series.setName(1, "Bob");
  while (!series.game.isOver) {
    series.play(new Bot("hard(nodes=5000)").choose(series.game));
  }
  const again = Series.load(series.save(), new Nim());
  assert.deepEqual([again.outcome, again.game.state], ["firstWins", [0, 1]]);
});

test("every optional method is used", () => {
  const game = new Game(new Everything(), "position=X..... KJ");
  game.testRules({ games: 20 });
  assert.equal(game.description, "Cards: K J ♠");
  assert.throws(() => game.play("leap"), { code: "illegal", message: "nobody leaps so far" });
  game.play("stride");
  assert.deepEqual([game.isMidTurn, game.position, game.scores], [true, "..X...", [2, -2]]);
  const [{ kind, source, cell }] = game.events;
  assert.deepEqual([kind, source, cell], ["move", 0, 2]);
  assert.ok(new Motion(game).length > 0);
  game.play("s");
  assert.deepEqual([game.history, game.turns.length], [["stride", "step"], 1]);

  const seen = Game.load(game.seenBy(1).save(), new Everything());
  assert.deepEqual([seen.description, seen.legalMoves], ["Cards: ? J ♠", [0, 1]]);
  const items = seen.zones.map((zone) => zone.items.map(({ value }) => value));
  assert.deepEqual([seen.look.title, items], ["Étapes", [[-1], [0], [3]]]);
  const guesses = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => seen.clone(seed).state[0][0]);
  assert.deepEqual(new Set(guesses), new Set([1, 2]));

  game.resign(0);
  assert.deepEqual(game.payoffs, [-3, 3]);
  game.undo();
  game.playMoves("step step");
  assert.deepEqual([game.outcome, game.payoffs], ["over", [3, -3]]);
  assert.throws(() => new Game(new Everything(), "position=X..... K"), /give two cards/);

  const real = new Game(new Everything(), "throws=entered");
  real.throw(2);
  assert.deepEqual(real.dice, [1, 1, 0]);
});

test("attributes set the board, its moves, the players and the draws", () => {
  const board = { rows: 2, cols: 2, moveSpace: undefined, cells: () => [0, 1, -1, 2] };
  const texts = ["cell", "pair", "fromTo"].map((boardMoves) =>
    new Game(nim({ ...board, boardMoves })).formatMove(1),
  );
  assert.deepEqual(texts, ["b1", "a1-a2", "a1-b1"]);
  assert.equal(new Game(nim({ ...board, moveSpace: 3, symbols: "-ab" })).position, "-a/_b");
  assert.equal(new Game(nim({ moveNames: ["one", "two"] })).parseMove("two"), 1);
  assert.equal(new Game(nim({ players: 5, outcome: () => "fifthWins" })).outcome, "fifthWins");
  for (const [members, ending] of [
    [{ longestGame: 2 }, "length"],
    [{ repetitions: 3, apply: (state) => state }, "repetition"],
  ]) {
    const game = new Game(nim(members));
    game.playMoves("0 0");
    assert.equal(game.ending, ending);
  }
  class Getters extends Rules {
    get name() {
      return "test.getters";
    }
  }
  assert.equal(new Getters().name, "test.getters");
});

test("evaluate guides the bots", () => {
  const evaluate = ([sticks]) => (sticks === 18 ? -1e9 : 0);
  assert.equal(new Bot("alphabeta(depth=1)").choose(new Game(nim({ evaluate }))), 2);
});

test("a state comes back as it was, and a method may change its copy", () => {
  const bytes = Uint8Array.of(0, 255);
  const states = [
    [],
    bytes,
    [-(2 ** 31), 2 ** 31, -Number.MAX_SAFE_INTEGER, [[], [bytes, 0n, 1n - 2n ** 70n]]],
  ];
  const holding = (state) => nim({ start: () => state, player: () => 0, outcome: () => "ongoing" });
  for (const state of states) {
    assert.deepEqual(new Game(holding(state)).state, state);
  }
  assert.deepEqual(new Game(holding([true, false, -0])).state, [1, 0, 0]);

  const game = new Game(
    nim({
      player: (state) => state.reverse()[0],
      apply: (state, move) => Object.assign(state, [state[0] - move - 1, 1 - state[1]]),
      *moves([sticks]) {
        yield* [2, 1, 0].filter((move) => move < sticks);
      },
    }),
  );
  game.testRules({ games: 5 });
  game.play(2);
  game.state.fill(7);
  assert.deepEqual(game.state, [18, 1]);
});

test("a seen game has the bytes that Python gives it", () => {
  const script = `
import boardkit as bk
class Nim(bk.Rules):
    name, move_space = "demo.nim", 3
    start = lambda self: (21, (b"ab", -2**40, 2**31, ()))
    player = lambda self, state: 0
    moves = lambda self, state: [0]
    apply = roll = lambda self, state, move: state
    outcome = lambda self, state: bk.Outcome.ONGOING
    dice = lambda self, state: None
print(bk.Game(Nim()).seen_by(0).dumps(), end="")`;
  const state = [21, [Uint8Array.of(97, 98), -(2 ** 40), 2 ** 31, []]];
  const rules = nim({ start: () => state, player: () => 0, dice() {}, roll() {} });
  const seen = run("python3", ["-c", script]);
  assert.equal(new Game(rules).seenBy(0).save(), seen);
  assert.deepEqual(Game.load(seen, rules).state, state);
});

test("a game in C gives its state as bytes, and a built-in one has none", () => {
  assert.ok(linkedGames().includes("example.hex"));
  const hex = new Game("example.hex", "size=2");
  hex.play("b1");
  assert.deepEqual(hex.state.slice(-4), Uint8Array.of(0, 1, 0, 0));
  hex.testRules({ games: 2 });
  assert.throws(() => new Game("gomoku").state, { code: "wrongGame" });
});

test("a save opens only under its own parameters and version", () => {
  const parameters = { pileSize: 4, isShort: true, deck: { b: [1.5, "x"], a: null } };
  const made = (changes) => new Nim({ ...parameters, ...changes });
  const series = new Series(made());
  for (const [save, load] of [
    [new Game(made()).save(), Game.load],
    [series.save(), Series.load],
  ]) {
    assert.match(save, /^pile-size = 4\nis-short = 1\ndeck = \d+$/m);
    load(save, made({ deck: { a: null, b: [1.5, "x"] } }));
    const refused = (rules, message) => assert.throws(() => load(save, rules), { message });
    refused(made({ pileSize: 5 }), "this needs rules made by Nim() with pileSize=4, not 5");
    refused(made({ deck: { b: ["1.5", "x"], a: null } }), /another value of deck/);
    refused(made({ extra: 0 }), /with no parameter extra/);
    refused(new Nim(), /pile-size/);
    refused(Object.assign(made(), { version: 2 }), /needs version 1/);
  }
  assert.equal(Game.load("game = demo.nim", made()).settings["pile-size"], "4");
  assert.throws(() => new Game(made(), "pile-size=9"), { code: "setup" });
});

test("a save notices rules that play differently, even without parameters", () => {
  const save = new Game(new Nim()).save();
  assert.throws(() => Game.load(save, nim({ start: () => [20, 0] })), /the rules have changed/);
});
