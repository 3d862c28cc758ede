// Seen games, payoffs, endings, entered throws and turns of several parts.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Bot, Game, Series, init, simulate } from "../../../build/web/with-games/index.js";

await init();

const JUMPS =
  "example.draughts(position=......../......../.x....../..o...../......../....o.../......../o.......)";

function playOut(game) {
  while (!game.isOver) {
    game.play(game.legalMoves[0]);
  }
  return game;
}

test("a seen game has one hand and no seed, and is played on only in a copy", async () => {
  const game = new Game("example.hearts(seed=987654321)");
  game.play(game.legalMoves[0]);
  assert.deepEqual([game.hasSecrets, game.hasPayoffs, game.viewer], [true, true, -1]);
  const save = game.seenBy(0).save();
  assert.doesNotMatch(save, /987654321/);
  const seen = Game.load(save);
  assert.deepEqual([seen.viewer, seen.history], [0, []]);
  const open = seen.zones.filter(({ items }) => items.some(({ value }) => value >= 0));
  assert.deepEqual(
    open.map(({ name, player }) => [name, player]),
    [["Hand", 0]],
  );
  assert.deepEqual(seen.legalMoves, game.legalMoves);
  assert.deepEqual(game.seenBy(1).legalMoves, []);
  const move = await new Bot("easy").think(seen);
  assert.equal(move, await new Bot("easy").think(game));
  assert.throws(() => seen.play(move), { code: "hidden" });
  assert.equal(playOut(seen.clone(5)).outcome, "over");
  assert.throws(() => game.seenBy(4), { code: "argument" });
});

test("a level can be seen without its refills, and a game with no chance is copied", () => {
  const level = new Game("match3(seed=987654321)");
  const seen = level.seenBy(0);
  assert.deepEqual([seen.cells, seen.viewer, seen.hasSecrets], [level.cells, 0, false]);
  assert.doesNotMatch(seen.save(), /987654321/);
  assert.equal(new Game("tictactoe").seenBy(1).viewer, -1);
});

test("every finished game has payoffs", () => {
  const hearts = new Game("example.hearts(seed=3)");
  assert.deepEqual([hearts.payoffs, hearts.ending], [[], "none"]);
  playOut(hearts);
  assert.deepEqual([hearts.outcome, hearts.ending, hearts.endedBy], ["over", "rules", -1]);
  assert.deepEqual(
    hearts.payoffs,
    hearts.scores.map((points) => 0 - points),
  );
  assert.deepEqual(playOut(new Game("tictactoe")).payoffs, [1, -1]);
});

test("an ending is an entry of the history, which records keep", () => {
  for (const [end, entry, ending, endedBy, outcome] of [
    [(game) => game.resign(), "resign second", "resign", 1, "firstWins"],
    [(game) => game.timeOut(0), "timeout first", "timeout", 0, "secondWins"],
    [(game) => game.agreeDraw(), "draw agreed", "agreed", -1, "draw"],
  ]) {
    const game = new Game("gomoku");
    game.play("h8");
    end(game);
    assert.throws(() => end(game), { code: "gameOver" });
    const again = Game.load(game.saveAs("sgf"));
    assert.deepEqual(
      [again.history, again.ending, again.endedBy, again.outcome, again.lastMove],
      [["h8", entry], ending, endedBy, outcome, -1],
    );
    again.undo();
    assert.equal(again.isOver, false);
  }
  assert.throws(() => new Game("gomoku").resign(2), { code: "argument" });
  assert.throws(() => new Game("match3").agreeDraw(), { code: "wrongGame" });
});

test("a series scores endings, and takes whole turns", () => {
  const series = new Series(JUMPS);
  series.setName(0, "Ann");
  series.setName(1, "Bob");
  assert.throws(() => series.game.resign(), { name: "BoardkitError" });
  assert.throws(() => series.play("what"), { message: /is not a move such as b3-d5/ });
  series.enter("b3-d5-f7");
  series.enter("resign second");
  series.nextGame();
  series.enter("draw agreed");
  assert.deepEqual([series.points, series.draws], [[1, 0], 1]);
});

test("a turn of several parts is read, written and undone as one", () => {
  const game = new Game(JUMPS);
  assert.throws(() => game.play("b3-d5-b7"), { code: "illegal" });
  game.play("b3-d5");
  assert.equal(game.isMidTurn, true);
  game.play("d5-f7");
  assert.deepEqual([game.isMidTurn, game.history.length, game.turns], [false, 2, ["b3-d5-f7"]]);
  game.undo();
  assert.equal(game.cursor, 0);
});

test("a game with entered throws waits for them", () => {
  const game = new Game("example.twenty48(throws=entered)");
  assert.deepEqual([game.dice.length, game.legalMoves], [32, []]);
  assert.throws(() => game.play("down"), { code: "throwDue" });
  game.throw(0);
  assert.throws(() => game.throw(1), { code: "illegal", message: "the throw cannot be 1" });
  assert.throws(() => game.enter("throw 1"), { code: "illegal" });
  game.enter("throw 3");
  assert.deepEqual([game.position, game.dice], ["12../..../..../....", []]);
  assert.throws(() => game.throw(5), { code: "illegal", message: /no throw is due/ });
});

test("a simulation takes a bot for each seat, and gives mean payoffs", async () => {
  const hearts = new Game("example.hearts");
  const bots = ["random", "random", "mcts(nodes=100)", "random"];
  const { outcomes, payoffs } = await simulate(hearts, bots, { games: 40 });
  assert.equal(outcomes.over, 40);
  const means = payoffs.map(({ mean }) => mean);
  assert.equal(means.indexOf(Math.max(...means)), 2);
  assert.ok(payoffs.every(({ mean, interval: [low, high] }) => low < mean && mean < high));
  await assert.rejects(simulate(hearts, bots.slice(1)), { code: "argument" });
  await assert.rejects(simulate(hearts, ["random", "random", 7, "random"]), { code: "argument" });
});
