// The Workshop's reading and writing of levels, without a browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { changed, draftOf, levelText } from "../../build/web/plain/js/match3/workshop/draft.js";
import { keysOf, layoutOf } from "../../build/web/plain/js/match3/workshop/layout.js";
import { tune } from "../../build/web/plain/js/match3/workshop/tuning.js";
import { Game, levelCount, setLevelKey, simulate } from "./library.js";

test("every built-in level is the same game after it has been through the editor", () => {
  for (let level = 1; level <= levelCount(); level++) {
    const game = new Game(`match3(level=${level})`);
    for (const text of [levelText(game), levelText(Game.load(game.save()))]) {
      const painted = Object.entries(keysOf(layoutOf(draftOf(text).keys)));
      const rewritten = painted.reduce((rest, [key, value]) => setLevelKey(rest, key, value), text);
      assert.equal(Game.load(rewritten).save(), game.save(), `level ${level}`);
      assert.ok(!Game.load(rewritten).isGiven("seed"));
    }
  }
});

test("a level that does not open still gives every key but the faulty one", () => {
  const { keys } = draftOf(
    "game = match3\nname = Odd\nmoves = lots\nclear = ice\nflow = left\nwalls = a1-z9\n" +
      "belts = a2>b2\nposition =\n A A A\n 1 ? ?",
  );
  const { name, moves, clear, flow, walls, belts, position } = keys;
  assert.deepEqual(
    [name, moves, clear, flow, walls, belts, position],
    ["Odd", "20", "ice", "left", undefined, "a2>b2", "AAA/1??"],
  );
});

test("a key is taken out of a level that starts from a built-in one, and a save can be edited", () => {
  const walled = draftOf("# Mine\ngame = match3\nlevel = 14\n");
  const { text } = changed(walled, { walls: null });
  assert.match(text, /^# Mine/);
  assert.deepEqual(
    [walled.keys.walls.length > 0, Game.load(text).settings.walls],
    [true, undefined],
  );
  const saved = draftOf(new Game("match3(level=5)").save());
  assert.equal(Game.load(changed(saved, { moves: "3" }).text).movesLeft, 3);
});

test("setLevelKey changes one key, and refuses what it cannot", () => {
  const text = "# Zoë\ngame = match3\nmoves = 9 # few\n";
  assert.equal(setLevelKey(text, "moves", "12"), text.replace("9", "12"));
  assert.equal(setLevelKey(text, "moves", null), "# Zoë\ngame = match3\n# few\n");
  assert.throws(() => setLevelKey(new Game("match3").save(), "moves", "1"), /save/);
  assert.throws(() => setLevelKey(text, "moves", 12), { code: "argument" });
  assert.throws(() => setLevelKey(new Uint8Array(4), "moves", "1"), { code: "argument" });
});

test("a game lists its level's warnings", () => {
  assert.deepEqual(new Game("match3(level=1)").warnings, []);
  const [warning, ...others] = new Game("match3(colors=4,collect=H:5)").warnings;
  assert.deepEqual([warning.code, warning.cell, others], ["impossibleGoal", -1, []]);
  assert.match(warning.message, /\bH\b/);
});

test("a report's details and histograms add up", async () => {
  const level = "match3(colors=4,moves=3,clear=jelly,position=?????/?????/??~?~??/?????/?????)";
  const game = new Game(level);
  const { details, ...report } = await simulate(game, ["greedy"], { games: 100, details: true });
  assert.deepEqual(report, await simulate(game, ["greedy"], { games: 100 }));
  const sum = (counts) => [...counts].reduce((total, count) => total + count, 0);
  const { firstWins, lost } = report.outcomes;
  assert.ok(firstWins > 0 && lost > 0);
  assert.deepEqual(details.unmet, [lost]);
  assert.equal(sum(report.winsByMoves.values()), firstWins);
  assert.equal(sum(report.winsByScore.values()), firstWins);
  assert.equal(sum(details.left), details.shortfall[0]);
  assert.ok(details.made.row > 0 && details.made.seeker === 0);
  const longer = await simulate(Game.load(level, "moves=8"), ["greedy"], { games: 100 });
  assert.equal(sum(details.rescued), longer.outcomes.firstWins - firstWins);
});

test("tuning gives stars by score where every move is played, and owns up to a miss", async () => {
  const job = { bot: "greedy", games: 300, keepSeed: false, aim: 0.5 };
  const played = await tune({ ...job, text: "match3(rows=6,cols=6,collect=A:25,finish=moves)" });
  assert.match(played.stars, /^score \d+ \d+$/);
  assert.ok(!played.isMissed);
  const easy = await tune({ ...job, aim: 0.1, text: "match3(colors=3,collect=A:1)" });
  assert.deepEqual([easy.moves, easy.isMissed], [1, true]);
});
