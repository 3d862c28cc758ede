// How the page presents the mechanics of match-3, and lets a player use them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { MECHANICS, survey } from "../../../build/web/plain/js/match3/mechanics.js";
import {
  ANIMATED,
  PHONE,
  SLOW,
  VETERAN,
  assertAtRest,
  attempt,
  button,
  cell,
  centre,
  clickCells,
  enabledTools,
  goTo,
  levelText,
  reload,
  seek,
  setSpeed,
  shows,
  visit,
} from "../support/browser.js";
import { TAPPING, TERRAIN, THINGS } from "../support/levels.js";
import { Game, levelCount } from "../support/library.js";

function play(t, level, options) {
  return visit(t, "match3/play", {
    records: { ...VETERAN, ...attempt(Game.load(level)) },
    ...options,
  });
}

function mechanicsOf(game) {
  const level = survey(game);
  return MECHANICS.filter(({ isIn }) => isIn(level))
    .map(({ id }) => id)
    .join(" ");
}

function namesInDialog(page) {
  return page.locator("dialog .legend b").allTextContents();
}

async function drag(page, from, to) {
  await page.mouse.move(...(await centre(cell(page, from))));
  await page.mouse.down();
  await page.mouse.move(...(await centre(cell(page, to))), { steps: 3 });
  await page.mouse.up();
}

test("a level's mechanics are those that it holds, held or will be given", () => {
  for (const [level, expected] of [
    ["match3(level=1)", ""],
    [THINGS, "jelly ice seeker lock shell crate only nut exit moss tree fuse carpet"],
    [TERRAIN, "nut exit wall flow source portal belt"],
    [TAPPING, "tap lock shell crate finale"],
    [
      "match3(script=a1:N,drops=X[only:A] ?^,tap-specials=on)",
      "tap-specials seeker crate only nut exit",
    ],
    ["match3(drops=?[fuse:9],sources=a1:c1)", "fuse source"],
    ["match3(flow=up,refill=off)", "flow"],
    ["match3(position=_???/????/?_??/????)", ""],
  ]) {
    assert.equal(mechanicsOf(Game.load(level)), expected, level);
  }
  const emptied = new Game("match3(position=X???/????/????/????)");
  emptied.hit(0);
  assert.equal(mechanicsOf(emptied), "crate");
});

test("the built-in levels show nothing that the rules leave out", () => {
  for (let level = 1; level <= levelCount(); level++) {
    const game = new Game(`match3(level=${level})`);
    const ids = mechanicsOf(game).split(" ");
    const things = survey(game).cells.map(({ thing }) => thing);
    assert.deepEqual(
      things.filter((thing) => thing !== "none" && !ids.includes(thing)),
      [],
      `level ${level}`,
    );
  }
});

test("a mechanic is introduced once, and stays in the rules", SLOW, async (t) => {
  const records = attempt("match3(walls=a1-b1,position=X???/????/????/????)");
  const page = await visit(t, "match3/play", { records });
  assert.deepEqual(await namesInDialog(page), ["Crate. ", "Wall. "]);
  await button(page, "Got it").click();
  await page.locator("dialog").waitFor({ state: "detached" });
  await reload(page);
  await assertAtRest(page);
  assert.equal(await page.locator("dialog").count(), 0);
  await button(page, "Rules").click();
  const listed = await namesInDialog(page);
  assert.deepEqual([listed.slice(0, 2), listed.length], [["Crate. ", "Wall. "], MECHANICS.length]);

  await goTo(page, "match3/workshop");
  await levelText(page).fill("match3(position=XM??/????/????/????)");
  await button(page, "Play it").click();
  await shows(page, "dialog", "New in this level");
  assert.deepEqual(await namesInDialog(page), ["Moss. "]);
});

test("every thing, piece of terrain and goal has a name and a picture", async (t) => {
  const labels = async (page, names) => {
    const missing = await page
      .locator("use")
      .evaluateAll((uses) =>
        uses.map((use) => use.href.baseVal).filter((id) => !document.querySelector(id)),
      );
    assert.deepEqual(missing, []);
    const found = await Promise.all(
      names.split(" ").map((name) => cell(page, name).getAttribute("aria-label")),
    );
    return found.map((label) => label.replace(/, (red|orange|yellow|green|blue) \w+/, ", piece"));
  };
  const things = await play(t, THINGS);
  await button(things, "Rules").click();
  assert.deepEqual(await labels(things, "c1 g1 d2 f2 e4 g4 c5 c6 a8 f8"), [
    "c1, nut",
    "g1, piece, seeker",
    "d2, piece, wrapped, in a lock of 3 layers",
    "f2, piece, with a fuse of 42 moves",
    "e4, piece, in a shell of 1 layer, yields only to the blue drop",
    "g4, tree",
    "c5, piece, on 1 layer of jelly, on carpet",
    "c6, crate of 3 layers, on 1 layer of jelly",
    "a8, moss, exit",
    "f8, 2 layers of ice, yields only to the green leaf, exit",
  ]);
  const goals = await things
    .locator(".goal")
    .evaluateAll((badges) =>
      badges.map((badge) => `${badge.ariaLabel} ${badge.querySelector("use").href.baseVal}`),
    );
  assert.deepEqual(goals, [
    "striped pieces: 2 to go #gem-2-row",
    "seekers: 3 to go #gem-2-seeker",
    "fruit: 40 to go #fruit",
    "carpet: 30 to go #carpet",
    "locks: 6 to go #padlock",
    "shells: 9 to go #shell-3",
    "crates: 12 to go #crate-1",
    "moss: 2 to go #moss",
    "nuts: 2 to go #nut",
  ]);

  const terrain = await play(t, TERRAIN);
  assert.deepEqual(await labels(terrain, "c1 f1 b2 b4 g6"), [
    "c1, piece, falls down, new pieces enter here, belt going right",
    "f1, piece, falls down, portal from b4",
    "b2, piece, wall on the right, falls down",
    "b4, piece, falls down, portal to f1",
    "g6, piece, falls right, exit, belt going to a6",
  ]);
  // The gates of e1, f1, a4, b4, a6 and g6.
  assert.equal(await terrain.locator(".edges").textContent(), "1212AA");
});

test("groups are tapped by mouse, by touch and by keyboard from a hint", async (t) => {
  const page = await play(t, TAPPING.replace("A:12", "A:300"), PHONE);
  for (const [name, why] of [
    ["a2", "two or more alike"],
    ["a6", "locked piece does not move"],
  ]) {
    await cell(page, name).tap();
    await shows(page, ".toast", why);
  }
  await drag(page, "a1", "a2");
  await shows(page, ".toast", "Nothing is swapped");
  await clickCells(page, "b1");
  const first = await assertAtRest(page);
  const second = first.formatMove(first.legalMoves[0]);
  await cell(page, second).tap();
  await assertAtRest(page);
  await button(page, "Hint").press("Enter");
  await page.locator(".hinted").focus();
  const [hinted] = (await page.locator(".hinted").getAttribute("aria-label")).split(",");
  await shows(page, "#announcer", `Hint: tap ${hinted}`);
  await page.keyboard.press("Enter");
  assert.deepEqual((await assertAtRest(page)).history, ["b1", second, hinted]);
});

test(
  "with tap-specials, a tap fires a special piece and a drag still swaps it",
  SLOW,
  async (t) => {
    const level = "match3(tap-specials=on,refill=off,position=A-BCD/CDAB/B|CD+A-)";
    const page = await play(t, level);
    await clickCells(page, "a1");
    await assertAtRest(page);
    await drag(page, "c3", "d3");
    assert.deepEqual((await assertAtRest(page)).history, ["a1", "c3-d3"]);
  },
);

test("a wall or a fixed thing refuses a swap, shakes and says why", SLOW, async (t) => {
  const level = "match3(refill=off,walls=c1-d1,position=AABA/CB[lock]MD/DT1C[shell]/EEFE)";
  const page = await play(t, level, ANIMATED);
  const speed = await setSpeed(page, 0);
  await clickCells(page, "c1-d1");
  await shows(page, ".toast", "A wall is in the way");
  await seek(page, 40);
  const shaking = await page.locator(".piece[data-stage=refusing]").all();
  assert.equal(shaking.length, 2);
  const [[shaken], [home]] = [await centre(shaking[0]), await centre(cell(page, "c1"))];
  assert.ok(Math.abs(shaken - home) > 1 && Math.abs(shaken - home) < 25, `${shaken - home}`);
  await speed(20);
  for (const [act, why] of [
    [() => drag(page, "b2", "b1"), "locked piece"],
    [() => clickCells(page, "d2-c2"), "Moss"],
    [() => clickCells(page, "b3"), "tree"],
    [() => cell(page, "d3").press("Shift+ArrowUp"), "shell"],
    [() => drag(page, "c4", "c3"), "Ice"],
  ]) {
    await assertAtRest(page);
    await act();
    await shows(page, ".toast", new RegExp(`${why} does not move`));
  }
  assert.equal((await assertAtRest(page)).cursor, 0);
});

test("a loss to a fuse says so, and longer fuses reopen the game once", SLOW, async (t) => {
  const page = await play(
    t,
    "match3(input=tap,refill=off,collect=A:99,position=AABBCCDDEEFFAABBC[fuse:1])",
  );
  await clickCells(page, "a1");
  await shows(page, "dialog", "A fuse ran out");
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  assert.deepEqual(await enabledTools(page), ["Fuses +5", "Try again", "Workshop"]);
  await button(page, "Fuses +5").click();
  assert.match((await assertAtRest(page)).position, /C\[fuse:5\]$/);
  await shows(page, "#announcer", "shortest fuse: 5 moves, on q1");
  for (const name of ["c1", "e1", "g1", "i1", "k1"]) {
    await clickCells(page, name);
    await assertAtRest(page);
  }
  await shows(page, "dialog", "A fuse ran out");
  assert.deepEqual(await page.locator("dialog button").allTextContents(), [
    "Try again",
    "Workshop",
  ]);
});

test(
  "on a phone, the map opens at the furthest level, with the way back in sight",
  SLOW,
  async (t) => {
    const levels = Array(levelCount() - 1).fill({ stars: 1, score: 10 });
    const page = await visit(t, "match3/levels", {
      ...PHONE,
      records: { "match3.progress": { levels } },
    });
    assert.equal(await page.locator(".level").count(), levelCount());
    for (const control of [
      page.getByRole("link", { name: "Back" }),
      page.locator(".level").last(),
    ]) {
      const { y, height } = await control.boundingBox();
      assert.ok(y >= 0 && y + height <= PHONE.viewport.height, `it is at ${y}`);
    }
  },
);
