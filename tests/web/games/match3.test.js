// Match-3, in Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";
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
  firstMove,
  flick,
  goTo,
  reload,
  savedGame,
  setSpeed,
  shows,
  visit,
} from "../support/browser.js";
import { Bot, Game } from "../support/library.js";

const PLAIN = "match3(seed=3,rows=6,cols=6)";

function ends(page, move) {
  return Promise.all(move.split("-").map((name) => centre(cell(page, name))));
}

test("level 1 is won from the start screen, which earns stars and opens level 2", async (t) => {
  const page = await visit(t, "match3");
  await button(page, "Levels").click();
  await button(page, /^Level 2,.*locked/).click({ force: true });
  await shows(page, ".toast", "Win level 1");
  await button(page, /^Level 1,/).click();
  let game = await assertAtRest(page);
  while (!game.isOver) {
    await clickCells(page, game.formatMove(new Bot("greedy").choose(game)));
    game = await assertAtRest(page);
  }
  await shows(page, "dialog", "Level complete!");
  assert.equal(await page.locator("dialog .stars .lit").count(), game.stars);
  await button(page, "Next level").click();
  await shows(page, "h1", "2. ");
  await page.getByRole("link", { name: "Back" }).click();
  await reload(page);
  const labels = await page
    .locator(".level")
    .evaluateAll((cards) => cards.map((card) => card.ariaLabel.split(", ").at(-1)));
  assert.deepEqual(labels.slice(0, 3), [`${game.stars} of 3 stars`, "0 of 3 stars", "locked"]);
});

test("after every animated move, the board on screen equals the library's", SLOW, async (t) => {
  const levels = [
    "colors = 4\nposition =\n* A- ? ? ? ? _\n? ? B+ C| ? ? ?\n? 2 ? 1~ ? 3 ?\n?~ ?~~ ? ? _ ? ?\n? 1 1 1 ? ? ?\n_ ? ? ?~ ? * *",
    // So cramped that it has to be shuffled.
    "colors = 6\nrows = 4\ncols = 4",
  ];
  const seen = new Set();
  for (const level of levels) {
    let game = Game.load(`game = match3\nseed = 2\nmoves = 9\n${level}`);
    const page = await visit(t, "match3/play", {
      ...ANIMATED,
      viewport: { width: 360, height: 640 },
      records: { ...VETERAN, ...attempt(game) },
    });
    await setSpeed(page, 8);
    while (!game.isOver) {
      const move = firstMove(game);
      game.play(move);
      game.events.forEach(({ kind, cell: to, source }) =>
        seen.add(kind === "fall" && (to - source) % game.cols ? "slide" : kind),
      );
      await clickCells(page, move);
      const { position } = game;
      game = await assertAtRest(page);
      assert.equal(game.position, position);
    }
  }
  const kinds = "blast create fall ice jelly match remove score shuffle slide spawn swap transform";
  assert.equal([...seen].sort().join(" "), kinds);
});

test("a mouse drag swaps, and a reload in mid-animation loses nothing", async (t) => {
  const move = firstMove(new Game(PLAIN));
  const page = await visit(t, "match3/play", { ...ANIMATED, records: attempt(PLAIN) });
  const speed = await setSpeed(page, 0);
  const [from, to] = await ends(page, move);
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
  assert.equal(await page.locator(".board").getAttribute("aria-busy"), "true");
  await reload(page);
  await speed(1);
  assert.deepEqual((await assertAtRest(page)).history, [move]);
});

test("a touch swipe swaps, and so do two taps", async (t) => {
  const move = firstMove(new Game(PLAIN));
  const page = await visit(t, "match3/play", { ...PHONE, records: attempt(PLAIN) });
  const [to, from] = await ends(page, move);
  await flick(page, from, to);
  const second = firstMove(await assertAtRest(page));
  for (const name of second.split("-")) {
    await cell(page, name).tap();
  }
  assert.deepEqual((await assertAtRest(page)).history, [move, second]);
});

test("the keyboard swaps the pieces that the hint shows", async (t) => {
  const page = await visit(t, "match3/play", { records: attempt(PLAIN) });
  for (const keys of [(arrow) => ["Enter", arrow], (arrow) => [`Shift+${arrow}`]]) {
    await button(page, "Hint").press("Enter");
    await page.locator(".hinted").first().focus();
    const [first, second] = await page
      .locator(".hinted")
      .evaluateAll((cells) => cells.map((element) => element.ariaLabel));
    for (const key of keys(first[0] === second[0] ? "ArrowDown" : "ArrowRight")) {
      await page.keyboard.press(key);
    }
    assert.equal(
      (await assertAtRest(page)).history.at(-1),
      `${first.slice(0, 2)}-${second.slice(0, 2)}`,
    );
  }
});

test("boosters cost no move and run out, and more moves reopen a lost game", async (t) => {
  const page = await visit(t, "match3/play", {
    records: attempt("match3(seed=3,moves=1,target=900000)"),
  });
  await button(page, "Mallet, 3 left").click();
  await clickCells(page, "c3");
  await assertAtRest(page);
  for (const left of [2, 1, 0]) {
    await button(page, `Shuffle, ${left} left`).press("Enter");
    await assertAtRest(page);
  }
  const game = await savedGame(page, "match3");
  assert.deepEqual([game.history, game.movesLeft], [["hit c3", "shuffle", "shuffle"], 1]);
  await clickCells(page, firstMove(game));
  await shows(page, "dialog", "Out of moves");
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  assert.deepEqual(await enabledTools(page), ["5 more moves", "Try again", "Workshop"]);
  await clickCells(page, "a8");
  await button(page.locator("dialog"), "5 more moves").click();
  assert.equal((await assertAtRest(page)).movesLeft, 5);
  assert.deepEqual(await enabledTools(page), ["Mallet", "Hint", "Restart"]);
});

test("a puzzle offers no shuffle, nor more moves once it has no swap", SLOW, async (t) => {
  const records = attempt("match3(refill=off,moves=1,collect=C:3,position=AABA/CDCD)");
  const page = await visit(t, "match3/play", { records });
  assert.deepEqual(await enabledTools(page), ["Mallet", "+5 moves", "Hint"]);
  await clickCells(page, "c1-d1");
  await shows(page, "dialog", "Out of moves");
  assert.deepEqual(await page.locator("dialog button").allTextContents(), [
    "Try again",
    "Workshop",
  ]);
});

test("a shuffle that would move nothing is not offered", SLOW, async (t) => {
  const records = { ...VETERAN, ...attempt("match3(colors=3,position=A-A|XA+/XXXX)") };
  const page = await visit(t, "match3/play", { records });
  assert.deepEqual(await enabledTools(page), ["Mallet", "+5 moves", "Hint"]);
});

test("the mallet stays raised over a cell where it would do no good", SLOW, async (t) => {
  for (const [goal, history] of [
    ["A:90", "hit d4"],
    ["fruit:9", "hit c2"],
  ]) {
    const level = `match3(collect=${goal},position=N?_?/N~?T?/????/????)`;
    const page = await visit(t, "match3/play", { records: { ...VETERAN, ...attempt(level) } });
    await button(page, "Mallet, 3 left").click();
    await clickCells(page, "a1 a2 c1");
    await shows(page, ".toast", "no good");
    await clickCells(page, "c2");
    if ((await assertAtRest(page)).cursor === 0) {
      await clickCells(page, "d4");
    }
    assert.deepEqual((await assertAtRest(page)).history, [history]);
  }
});

test("a loss keeps its offer, by whichever way the player returns", SLOW, async (t) => {
  const lost = (keys) => {
    const game = new Game(`match3(input=tap,target=900000,${keys})`);
    game.play("a1");
    return game;
  };
  const outOfMoves = lost("moves=1,position=AABB/CCDD");
  const spent = outOfMoves.clone();
  spent.addMoves(1);
  spent.play(spent.legalMoves[0]);
  const records = {
    ...VETERAN,
    ...attempt(outOfMoves, 0),
    ...attempt(spent, 1),
    ...attempt(lost("position=AABB/CCDD[fuse:1]"), 2),
    ...attempt(outOfMoves, 3),
    "match3.progress": { levels: Array(2).fill({ stars: 1, score: 10 }) },
  };
  const page = await visit(t, "", { records });
  for (const [route, way, offer] of [
    ["match3", "Continue", "5 more moves"],
    ["match3/levels", /^Level 3,.*in play/, "5 more moves"],
    ["match3/levels", /^Level 2,.*in play/, "Fuses +5"],
    ["match3/workshop", "Continue", "5 more moves"],
  ]) {
    await goTo(page, route);
    await button(page, way).press("Enter");
    await shows(page, "dialog", offer);
  }
  await reload(page);
  await shows(page, "dialog", "5 more moves");
  await goTo(page, "match3/levels");
  await button(page, /^Level 1,/).press("Enter");
  assert.equal((await assertAtRest(page)).cursor, 0);
});

test(
  "each level keeps its game, marked on its card, until the player agrees to lose it",
  SLOW,
  async (t) => {
    const records = { "match3.progress": { levels: [{ stars: 1, score: 10 }] } };
    const page = await visit(t, "match3/levels", { records: { ...VETERAN, ...records } });
    const moveAfter = async (name) => {
      await button(page, name).press("Enter");
      await clickCells(page, firstMove(await assertAtRest(page)));
      return (await assertAtRest(page)).save();
    };
    const saveAfter = async (route, name) => {
      await goTo(page, route);
      await button(page, name).press("Enter");
      return (await assertAtRest(page)).save();
    };
    const second = await moveAfter(/^Level 2,/);
    await button(page, "Restart").click();
    await button(page, "Cancel").click();
    await goTo(page, "match3/workshop");
    const own = await moveAfter("Play it");
    await goTo(page, "match3/levels");
    const first = await moveAfter(/^Level 1,/);

    const card = new RegExp(`^Level 2,.*in play, ${Game.load(second).movesLeft} moves left`);
    assert.equal(await saveAfter("match3/levels", card), second);
    assert.equal(await saveAfter("match3", "Continue"), first);
    await goTo(page, "match3/workshop");
    await button(page, "Play it").click();
    await button(page, "Cancel").click();
    assert.equal(await saveAfter("match3/workshop", "Continue"), own);

    await goTo(page, "match3/levels");
    assert.equal(await page.getByText("In play").count(), 2);
    await goTo(page, "settings");
    await button(page, "Erase stars").press("Enter");
    await button(page, "Erase").click();
    await goTo(page, "match3/play/2");
    await shows(page, ".tagline", /^0 of \d+ stars/);
    assert.equal(await saveAfter("match3", "Continue"), own);
  },
);
