// The tutorial's client on PixiJS, read off its canvas while a twin of its game plays alongside.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { SLOW, newPage } from "../support/browser.js";
import { path } from "../support/hosts.js";
import { Game, Motion, cellParts } from "../support/library.js";

const SITE = `${process.env.SERVER_URL}pixi/`;
const CELL = 64;
const [BACKDROP, THING] = ["181b2e", "b58a58"];
const PAINTS = ["ebebfa", "eb4858", "4294fa", "46c46e", "facc3a"];

const KEYS = "seed=1,colors=4,collect=A:99,clear=jelly";
const BARN = 6;
const LEVELS = [
  `match3(${KEYS},specials=none,portals=a4>e2,belts=b4>c4>d4,position=????_/?_???/?????/?????~)`,
  `match3(${KEYS},thing-barn=size:2x2 layers:9,position=` +
    "?????/?@[barn]@[barn]??/?@[barn]@[barn]??/?????/?????~)",
];

const isCut = (sprite) => sprite.clipLeft + sprite.clipTop + sprite.clipRight + sprite.clipBottom;
const isBetween = (number) => Math.abs((number % 1) - 0.5) < 0.2;
const isHalfSeen = (sprite) => isBetween(isCut(sprite));

/** The moments that are worth a look. */
const SIGHTS = {
  portal: (sprite) => sprite.id < 0 && sprite.stage === "falling" && isHalfSeen(sprite),
  belt: (sprite) => sprite.id < 0 && sprite.stage === "moving" && isHalfSeen(sprite),
  hole: (sprite) => sprite.x === 1 && sprite.y > 0 && sprite.y < 2 && isHalfSeen(sprite),
  slide: (sprite) => isBetween(sprite.x) && isBetween(sprite.y) && sprite.stage === "falling",
  large: (sprite) => sprite.cols > 1 && sprite.stage === "changing",
  bounce: (sprite) => sprite.stage === "refusing" && isBetween(sprite.x),
};

/** Runs in the page first. Frames come only when asked for, and give the colours at some points. */
function holdTheClock() {
  let waiting = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.frameAt = async ([ms, points]) => {
    const due = waiting;
    waiting = [];
    due.forEach((callback) => callback(ms));
    // Within this task, since a WebGL canvas is cleared once it has been shown.
    for (let turn = 0; turn < 20; turn++) {
      await null;
    }
    const canvas = document.querySelector("canvas");
    const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    pen.drawImage(canvas, 0, 0);
    const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new DataView(data.buffer);
    return points.map(([x, y]) =>
      (pixels.getUint32(4 * (y * canvas.width + x)) >>> 8).toString(16),
    );
  };
}

/** Points of a scene, in cells, each with the colour that it must have. */
function expectationsOf(game, { sprites, effects }) {
  const expected = [];
  for (const sprite of sprites) {
    const { color, special, thing } = cellParts(sprite.contents);
    const isPlain = color > 0 && special === "none" && thing === "none";
    const isCrossed = [...sprites.filter(({ depth }) => depth === "air"), ...effects].some(
      (over) => over !== sprite && Math.hypot(over.x - sprite.x, over.y - sprite.y) < 1.6,
    );
    if (isPlain && !isCrossed && sprite.scale > 0.5 && isCut(sprite) < 0.45) {
      expected.push([sprite.x + 0.5, sprite.y + 0.5, PAINTS[color]]);
    } else if (sprite.cols > 1 && effects.length === 0) {
      expected.push([sprite.x + 1, sprite.y + 1.5, THING]);
    }
  }
  game.cells.forEach((contents, cell) => {
    const [x, y] = [cell % game.cols, Math.floor(cell / game.cols)];
    for (const down of cellParts(contents).hole && effects.length === 0 ? [0.1, 0.5, 0.9] : []) {
      expected.push([x + 0.5, y + down, BACKDROP]);
    }
  });
  return expected.filter(([x, y]) => x >= 0 && x < game.cols && y >= 0 && y < game.rows);
}

async function checkFrame(page, game, motion, ms) {
  const expected = expectationsOf(game, motion.at(ms));
  const points = expected.map(([x, y]) => [Math.floor(x * CELL), Math.floor(y * CELL)]);
  const seen = await page.evaluate((asked) => window.frameAt(asked), [ms, points]);
  assert.ok(expected.length > 0);
  assert.deepEqual(
    expected.map(([x, y], index) => [x, y, seen[index]]),
    expected,
  );
}

async function drag(page, game, cells) {
  const { x, y } = await page.evaluate(() =>
    document.querySelector("canvas").getBoundingClientRect().toJSON(),
  );
  const [from, to] = cells.map((cell) => [
    x + ((cell % game.cols) + 0.5) * CELL,
    y + (Math.floor(cell / game.cols) + 0.5) * CELL,
  ]);
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to);
  await page.mouse.up();
  await page.evaluate(() => window.frameAt([0, []]));
}

/** Looks at the first moment of each sight that is still unseen, and at the end. */
async function watch(page, game, motion, unseen) {
  for (let ms = 10; ms < motion.length; ms += 10) {
    const { sprites } = motion.at(ms);
    const sights = [...unseen].filter((sight) => sprites.some(SIGHTS[sight]));
    if (sights.length > 0) {
      await checkFrame(page, game, motion, ms);
      sights.forEach((sight) => unseen.delete(sight));
    }
  }
  await checkFrame(page, game, motion, motion.length);
  const [red, jelly] = game.goals.map(({ progress }) => progress);
  assert.equal(
    await page.textContent("#status"),
    `red ${red}/99, jelly ${jelly}/1, ${game.scores[0]} points, moves left: ${game.movesLeft}`,
  );
}

/** Lists what the page complains of, in place of the usual watch, which knows nothing of WebGL. */
function complaintsOf(page) {
  const complaints = [];
  page.context().removeAllListeners("console");
  page.on("console", (message) => {
    // With no GPU, Chromium reads each frame back to show it, and its driver remarks on that.
    const isRemark = message.text().includes("GPU stall due to ReadPixels");
    if (["error", "warning"].includes(message.type()) && !isRemark) {
      complaints.push(message.text());
    }
  });
  return complaints;
}

test("the client's motion takes under 40 lines, comments and blank ones included", () => {
  const lines = readFileSync(path("examples/pixi/motion.js"), "utf8").trimEnd().split("\n");
  assert.ok(lines.length < 40, `${lines.length} lines`);
  assert.ok(lines.every((line) => line.length <= 100));
  // Nothing else in the client knows about time, or what a move did.
  for (const file of ["main.js", "art.js"]) {
    const source = readFileSync(path(`examples/pixi/${file}`), "utf8");
    assert.doesNotMatch(source, /\.events|\.ticker|AnimationFrame|setTimeout|\bclip[A-Z]/);
  }
});

test(
  "portals, belts, holes, slides, large things and refusals are drawn as their scenes say",
  SLOW,
  async (t) => {
    const page = await newPage(t, SITE);
    const complaints = complaintsOf(page);
    await page.addInitScript(holdTheClock);
    const unseen = new Set(Object.keys(SIGHTS));
    for (const setup of LEVELS) {
      await page.goto(`${SITE}?setup=${encodeURIComponent(setup)}`);
      await page.locator("canvas").waitFor();
      const game = new Game(setup);
      const motion = new Motion(game);
      if (unseen.has("bounce")) {
        const first = [0, 1, 2].find((cell) => game.checkMove(game.moveFromCells(cell, cell + 1)));
        await drag(page, game, [first, first + 1]);
        motion.refuse(game, first, first + 1);
        await watch(page, game, motion, unseen);
      }
      for (let moves = 0; moves < 3; moves++) {
        const harmsBarn = (move) => game.preview(move).harmed.includes(BARN);
        const move = game.legalMoves.find(harmsBarn) ?? game.legalMoves.at(-1);
        await drag(page, game, [...game.moveCells(move)]);
        game.play(move);
        motion.follow(game);
        await watch(page, game, motion, unseen);
      }
    }
    assert.deepEqual([...unseen], []);
    assert.deepEqual(complaints, []);
  },
);
