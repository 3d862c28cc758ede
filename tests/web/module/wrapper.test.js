// The ES module in Node, with no browser.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import * as namers from "../../../bindings/js/boardkit/names.js";
import * as records from "../../../bindings/js/boardkit/records.js";
import { TERRAIN } from "../support/levels.js";
import * as boardkit from "../support/library.js";

const { BoardkitError, Bot, Game, Series, cellParts, levelCount, version } = boardkit;

function read(path) {
  return readFileSync(new URL(path, import.meta.url), "utf8");
}

function refuses(code, call) {
  assert.throws(call, (error) => error instanceof BoardkitError && error.code === code);
}

function after(setup, moves) {
  const game = new Game(setup);
  moves.split(" ").forEach((move) => game.play(move));
  return game;
}

/** The members of a C enum that begin with `prefix`, in camel case, with their numbers. */
function constants(header, prefix) {
  const found = read(`../../../include/boardkit/${header}`).matchAll(
    new RegExp(`${prefix}(\\w+) = (-?\\d+)`, "g"),
  );
  return [...found].map(([, name, number]) => [
    name.toLowerCase().replace(/_(.)/g, (_, letter) => letter.toUpperCase()),
    Number(number),
  ]);
}

test("the public names are those of public-names.txt", () => {
  const members = (object) =>
    Object.getOwnPropertyNames(object ?? {}).filter(
      (name) => !["constructor", "length", "name", "prototype"].includes(name),
    );
  const names = Object.entries(boardkit).flatMap(([name, value]) => [
    name,
    ...members(value).map((member) => `${name}.${member}`),
    ...members(value.prototype).map((member) => `${name}#${member}`),
    ...(name === "Game" ? members(Object.getPrototypeOf(value.prototype)) : []).map(
      (member) => `Game#${member}`,
    ),
  ]);
  assert.deepEqual(names.sort(), read("public-names.txt").trim().split("\n"));
});

test("every constant of the C headers has its name, and any other number reads unknown", () => {
  const groups = [
    ["base.h", "BK_ERROR_", namers.codeOf],
    ["events.h", "BK_BLAST_", namers.blastAreaOf],
    ["tabletop.h", "BK_ENDING_", namers.endingOf],
    ["events.h", "BK_EVENT_", namers.eventKindOf],
    ["verify.h", "BK_FINDING_", namers.findingOf],
    ["mnk.h", "BK_FORBIDDEN_", namers.forbiddenReasonOf],
    ["match3.h", "BK_GOAL_", namers.goalKindOf],
    ["game.h", "BK_(?!WAY_)", namers.outcomeOf],
    ["cell.h", "BK_SPECIAL_", namers.specialOf],
    ["match3.h", "BK_STARS_BY_", namers.starsByOf],
    ["cell.h", "BK_THING_", namers.thingOf],
    ["look.h", "BK_GRID_", namers.gridOf],
    ["look.h", "BK_SHAPE_", namers.shapeOf],
    ["look.h", "BK_ZONE_", namers.zoneKindOf],
    ["motion.h", "BK_DEPTH_", namers.depthOf],
    ["motion.h", "BK_EFFECT_", namers.effectKindOf],
    ["motion.h", "BK_STAGE_", namers.stageOf],
    ["tuner.h", "BK_TUNING_", namers.verdictOf],
    ["level.h", "BK_WARNING_", namers.warningCodeOf],
    ["game.h", "BK_WAY_", namers.wayOf],
  ];
  // Levels declare kinds under numbers that the headers do not name.
  const lastUnnamed = new Map([
    [namers.goalKindOf, 31],
    [namers.specialOf, 13],
    [namers.thingOf, 16],
    [namers.blastAreaOf, Infinity],
  ]);
  assert.equal(groups.length, Object.keys(namers).length);
  for (const [header, prefix, nameOf] of groups) {
    const expected = constants(header, prefix);
    assert.ok(expected.length > 1, prefix);
    assert.deepEqual(
      expected.map(([, number]) => [nameOf(number), number]),
      expected,
    );
    const numbers = expected.map(([, number]) => number);
    const last = lastUnnamed.get(nameOf) ?? Math.max(0, ...numbers);
    assert.deepEqual([last + 1, Math.min(...numbers) - 1].map(nameOf), ["unknown", "unknown"]);
  }
});

test("the records of a later release read unknown wherever they hold a constant", () => {
  const decode = ({ size, read: fields }, ...numbers) =>
    fields(new DataView(Int32Array.of(...numbers, ...Array(size).fill(0)).buffer));
  const event = (kind) => decode(records.EVENT, kind, 0, 0, 0, 0, 0, 0, 0, 99, 99);
  const { flow, walls } = decode(records.TERRAIN, 4, 0b10001);
  assert.deepEqual(walls, ["right", "unknown"]);
  assert.deepEqual(
    [
      ...[event(99).kind, event(18).thing, event(20).way, event(21).way, flow],
      ...[decode(records.WARNING, 99).code],
      ...[decode(records.HINT, 0, 99).outcome, decode(records.FORBIDDEN_CELL, 0, 99).reason],
      cellParts(1 + 16 * 14).special,
    ],
    Array(9).fill("unknown"),
  );
});

test("the version is the project's", () => {
  assert.ok(read("../../../CMakeLists.txt").includes(`VERSION ${version()} `));
});

test("k in a row is played, taken back and saved", () => {
  const game = after("tictactoe", "a1 a2 b1 b2 c1");
  assert.deepEqual(
    [game.kind, game.position, game.outcome, game.scores],
    ["mnk", "XXX/OO./...", "firstWins", [1, 0]],
  );
  assert.deepEqual(game.winningLine, [0, 1, 2]);
  game.undo();
  const copy = Game.load(game.save());
  assert.deepEqual(
    [copy.history, copy.cursor, copy.legalMoves],
    [["a1", "a2", "b1", "b2", "c1"], 4, [2, 5, 6, 7, 8]],
  );
  copy.redo();
  assert.deepEqual([copy.isOver, game.isOver], [true, false]);
});

test("renju lists its forbidden cells, and says why one is refused", () => {
  const game = after("renju", "g8 a1 i8 a3 h7 a5 h9 a7");
  assert.deepEqual(game.forbidden, [{ cell: game.parseMove("h8"), reason: "doubleThree" }]);
  assert.equal(game.checkMove(game.parseMove("h8")), "forbidden");
  assert.throws(() => game.play("h8"), { code: "forbidden", message: /three/ });
  game.play("o15");
  assert.deepEqual(game.forbidden, []);
  refuses("wrongGame", () => new Game("taiji").forbidden);
});

test("a list of moves is played whole or not at all", () => {
  const game = new Game("gomoku");
  assert.equal(game.playMoves("1. h8 i9 2. j10"), 3);
  assert.throws(() => game.playMoves("a1h8"), { code: "occupied", message: /h8/ });
  assert.deepEqual(game.history, ["h8", "i9", "j10"]);
  refuses("argument", () => new Series("gomoku").game.playMoves("h8"));
});

test("a game is written as .psq and as SGF, and opens again", () => {
  const game = after("renju", "h8 i9 j10");
  for (const format of ["save", "psq", "sgf"]) {
    assert.equal(Game.load(game.saveAs(format)).position, game.position);
  }
  assert.match(game.saveAs("sgf"), /GM\[4\]/);
  refuses("wrongGame", () => new Game("taiji").saveAs("sgf"));
  refuses("argument", () => game.saveAs("pgn"));
});

test("Taiji's groups come with their cells", () => {
  assert.deepEqual(after("taiji(size=3)", "a1-b1 a2-a3").groups, [
    { player: 0, counted: true, cells: [0, 3] },
    { player: 1, counted: true, cells: [1] },
    { player: 1, counted: false, cells: [6] },
  ]);
});

test("match-3 gives goals, stars and events that lead to the new position", () => {
  const game = new Game(
    "match3(seed=5,moves=10,collect=B:99,target=50000,stars=score 60000 70000)",
  );
  const cells = game.cells;
  game.play(game.legalMoves[0]);
  for (const { source, sourceAfter, cell, after: contents } of game.events) {
    [
      [source, sourceAfter],
      [cell, contents],
    ]
      .filter(([at]) => at >= 0)
      .forEach(([at, value]) => (cells[at] = value));
  }
  assert.deepEqual(cells, game.cells);
  assert.deepEqual(game.goals[1], {
    kind: "score",
    color: 0,
    target: 50000,
    progress: game.scores[0],
  });
  assert.deepEqual(
    [game.goals[0].kind, game.goals[0].color, game.movesLeft, game.movesPlayed],
    ["collect", 2, 9, 1],
  );
  assert.deepEqual(game.starThresholds, { by: "score", two: 60000, three: 70000 });
  assert.deepEqual(cellParts(2 + 16 * 3 + 4096), {
    hole: false,
    color: 2,
    dealt: false,
    special: "wrapped",
    ice: 0,
    jelly: 1,
    carpet: false,
    thing: "none",
    amount: 0,
    only: 0,
  });
  assert.equal(
    levelCount(),
    readdirSync(new URL("../../../lib/games/match3/levels", import.meta.url)).length,
  );
});

test("a cell's parts name its thing, and `put` places one", () => {
  const game = new Game("match3(refill=off,editable=on,input=tap,position=AA..)");
  const partsAfter = (contents) => {
    game.put(3, contents);
    const { color, special, ice, jelly, carpet, thing, amount, only } = cellParts(game.cells[3]);
    return [color, special, ice, jelly, carpet, thing, amount, only];
  };
  assert.deepEqual(partsAfter("B^~[shell:4 only:C carpet]"), [
    2,
    "seeker",
    0,
    1,
    true,
    "shell",
    4,
    3,
  ]);
  assert.deepEqual(partsAfter("3"), [0, "none", 3, 0, false, "ice", 3, 0]);
  assert.deepEqual(partsAfter("C[fuse:97]"), [3, "none", 0, 0, false, "fuse", 97, 0]);
  game.lengthenFuses(1);
  assert.deepEqual(
    [game.position, game.history.slice(-2)],
    ["AA.C[fuse:98]", ["put d1 C[fuse:97]", "fuses +1"]],
  );
  refuses("syntax", () => game.put(3, "?"));
  refuses("argument", () => game.put(3, 7));
  refuses("notEditable", () => new Game("match3").put(0, "X"));
});

test("a position is read into parts, and parts are written as text", () => {
  const game = new Game("match3");
  const { rows, cols, cells } = boardkit.parsePosition(game, "a a a / _ ?|~[lock:2] 3[only:b]");
  const written = cells.map((each) => boardkit.cellContents(game, cellParts(each)));
  assert.deepEqual(
    [rows, cols, written.map((each) => game.formatContents(each)).join(" ")],
    [2, 3, "A A A _ ?|~[lock:2] 3[only:B]"],
  );
  assert.throws(() => boardkit.parsePosition(game, "AQ"), { message: /'Q' in row 1/ });
  refuses("argument", () => boardkit.cellContents(game, { color: 1, thing: "crate" }));
  assert.throws(() => boardkit.cellContents(game, { thing: "hat" }), { message: /hat/ });
  refuses("wrongGame", () => boardkit.parsePosition(new Game("taiji"), "A"));
});

test("a game tells its level's cells, its inventory, its last move and its boosters", () => {
  const game = new Game("match3(specials=bomb,drops=N,input=tap,position=A A/?~ _)");
  const texts = (cells) => cells.map((each) => game.formatContents(each));
  assert.deepEqual(texts(game.levelCells), ["A", "A", "?~", "_"]);
  assert.deepEqual(texts(game.inventory).slice(-2), ["N", "?~"]);
  assert.equal(game.lastMove, -1);
  game.addMoves(2);
  assert.equal(game.lastMove, -1);
  game.play(0);
  assert.equal(game.lastMove, 0);
  assert.deepEqual(game.boostersUsed, {
    hit: 0,
    shuffle: 0,
    moves: 1,
    fuses: 0,
    put: 0,
    fire: 0,
    weights: 0,
  });
});

test("the terrain describes each cell", () => {
  const { terrain } = Game.load(TERRAIN);
  const plain = {
    flow: "down",
    walls: [],
    isPortal: false,
    isSource: false,
    isExit: false,
    belt: -1,
  };
  assert.deepEqual(terrain[2], { ...plain, next: 9, isSource: true, belt: 3 });
  assert.deepEqual(terrain[8], { ...plain, next: 15, walls: ["right"] });
  assert.deepEqual(terrain[21], { ...plain, next: 4, isPortal: true });
  assert.deepEqual(terrain[42], { ...plain, next: -1, flow: "left", isExit: true });
  refuses("wrongGame", () => new Game("taiji").terrain);
});

test("a tap is the move from one cell, and events name their thing and their way", () => {
  const game = new Game("match3(input=tap,flow=left,position=AANB/X[layers:2]CCB)");
  const move = game.moveFromCells(1);
  assert.deepEqual([game.formatMove(move), game.moveCells(move)], ["b1", [1]]);
  game.play(move);
  const first = (kind) => game.events.find((event) => event.kind === kind);
  assert.deepEqual(
    [first("tap").cell, first("layer").thing, first("enter").way, first("exit").way],
    [1, "crate", "left", "left"],
  );
});

test("a move that cannot be read is answered with one that can", () => {
  const series = new Series("connect4");
  series.setName(0, "Ann");
  series.setName(1, "Bob");
  for (const [call, message] of [
    [() => after("tictactoe", "a1 middle"), '"middle" is not a move such as b1'],
    [() => new Game("taiji").parseMove("e5"), '"e5" is not a move such as a1-b1'],
    [
      () => after("taiji(size=3)", "a1-b1 a2-b2 a3-b3 c1-c2").parseMove(""),
      '"" is not a move such as a1-b1',
    ],
    [() => series.play("?"), '"?" is not a move such as a6'],
    [() => after("match3(input=tap,position=ABB)", "x"), '"x" is not a move such as b1'],
  ]) {
    assert.throws(call, { code: "syntax", message });
  }
});

test("a refusal names its cause and changes nothing", () => {
  const game = after("tictactoe", "b2");
  const save = game.save();
  refuses("occupied", () => game.play("b2"));
  refuses("offBoard", () => game.play("d4"));
  refuses("wrongGame", () => game.goals);
  refuses("truncated", () => Game.load(save.slice(0, -4)));
  for (const bad of [2 ** 32, 0.5, NaN, null, undefined, {}, "a1\0", "\ud800"]) {
    refuses("argument", () => game.play(bad));
  }
  refuses("argument", () => game.restart(-1));
  refuses("argument", () => game.restart(2n ** 64n));
  assert.deepEqual([game.checkMove(4), game.checkMove(0), game.save()], ["occupied", null, save]);
  assert.throws(() => Game.load("game = match3\ncolors = 99"), {
    code: "setup",
    line: 2,
    message: /colors/,
  });
});

test("a level opens from UTF-16 bytes, with keys overridden", () => {
  const game = Game.load(Buffer.from("\ufeffgame = match3\nname = Été 🌱", "utf16le"), "moves=7");
  assert.deepEqual(
    [game.settings.name, game.movesLeft, game.isGiven("seed")],
    ["Été 🌱", 7, false],
  );
});

test("a series keeps the score, and lends its game only to be read", () => {
  const series = new Series("tictactoe", "target=2");
  refuses("unnamed", () => series.play("a1"));
  ["Ada", "Bo"].forEach((name, side) => series.setName(side, name));
  ["a1", "a2", "b1", "b2", "c1"].forEach((move) => series.play(move));
  series.nextGame();
  const { names, points, sides, target, outcome } = Series.load(series.save());
  assert.deepEqual(
    [names, points, sides, target, outcome],
    [["Ada", "Bo"], [1, 0], [1, 0], 2, "ongoing"],
  );
  const { game } = series;
  refuses("argument", () => game.play("a1"));
  game.free();
  assert.equal(game.position, ".../.../...");
  series.free();
  refuses("argument", () => game.position);
});

test("a freed or foreign object is refused", () => {
  const game = new Game("gomoku");
  game.free();
  game.free();
  refuses("argument", () => game.cells);
  refuses("argument", () => new Bot("random").choose(new Series("gomoku")));
  refuses("setup", () => new Bot("genius"));
});

test("a file may be a buffer or any view of one, from any realm", () => {
  const forms = `
    const padded = Uint8Array.from([1, 1, ...bytes, 1, 1]);
    const shared = new SharedArrayBuffer(bytes.length);
    new Uint8Array(shared).set(bytes);
    return [
      Uint8Array.from(bytes).buffer,
      shared,
      padded.subarray(2, -2),
      new DataView(padded.buffer, 2, bytes.length),
      new Uint16Array(padded.buffer, 2, bytes.length / 2),
    ];`;
  const makers = [new Function("bytes", forms), runInNewContext(`(bytes) => { ${forms} }`)];
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const each = (text) => makers.flatMap((make) => make(utf16(text)));
  const [game, series] = [after("tictactoe", "b2").save(), new Series("taiji").save()];
  each(game).forEach((file) => assert.equal(Game.load(file).save(), game));
  each(series).forEach((file) => assert.equal(Series.load(file).save(), series));
  for (const file of each("game = match3\nmoves = 5\n")) {
    const edited = boardkit.setLevelKey(file, "moves", "12");
    assert.deepEqual(edited, new Uint8Array(utf16("game = match3\nmoves = 12\n")));
  }
  for (const wrong of [null, 7, [103], new Blob([game]), Promise.resolve(game)]) {
    assert.throws(() => Game.load(wrong), { code: "argument", message: /an ArrayBuffer/ });
  }
});
