// k in a row and Taiji, in Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  ANIMATED,
  PHONE,
  SLOW,
  assertBoardEqualsLibrary,
  button,
  cell,
  clickCells,
  goTo,
  match,
  positionOnScreen,
  reload,
  savedGame,
  shows,
  tallies,
  visit,
} from "../support/browser.js";
import { Bot, Game } from "../support/library.js";

const ALMOST_WON = ["a1", "a2", "b1", "b2"];

function cellsWith(page, look) {
  return page
    .locator(`.cell.${look}`)
    .evaluateAll((cells) => cells.map((element) => element.ariaLabel.split(",")[0]));
}

test("both sides report, play tic-tac-toe to its end, and the loser starts the next game", async (t) => {
  const page = await visit(t, "");
  await page.getByRole("link", { name: /In a row/ }).click();
  const name = "<img src=x> & <b>Ada";
  await page.getByLabel("Name").first().fill(name);
  await page.getByLabel("Name").last().fill("  ");
  await page.getByLabel("Played by").last().selectOption("person");
  await button(page, "Start").click();
  await shows(page, ".problem", `${name} has not reported ready`);
  await button(page, "Report ready").first().click();
  await button(page, "Start").click();
  await shows(page, ".problem", "Side 2 needs a name");
  await page.getByLabel("Name").last().fill(name.toUpperCase().replace(" ", "  "));
  await button(page, "Report ready").click();
  await button(page, "Start").click();
  await shows(page, ".problem", "The two sides need different names.");
  await page.getByLabel("Name").last().fill("Bo");
  await button(page, "Start").click();

  await shows(page, ".status", `${name}’s turn`);
  await clickCells(page, "a1 a1");
  await shows(page, ".status", "Bo’s turn");
  await clickCells(page, "a2 b1 b2 c1");
  await shows(page, ".status", `${name} wins!`);
  assert.equal(await page.locator("img").count(), 0);
  assert.deepEqual(await cellsWith(page, "winning"), ["a1", "b1", "c1"]);
  assert.deepEqual(await tallies(page), ["1", "0", "0", "0"]);
  await clickCells(page, "c2");
  assert.equal(await positionOnScreen(page), "XXX/OO./...");

  await button(page, "Next game").click();
  await shows(page, ".status", "Bo’s turn");
  await clickCells(page, "a1 b1 c1 b2 a2 a3 b3 c2 c3");
  await shows(page, ".terms", "1 draw");
  await button(page, "End series").click();
  await button(page, "End it").click();
  await shows(page, ".status", `${name} wins the series!`);
  assert.ok(await button(page, "Undo").isDisabled());
  await button(page, "New series").click();
  assert.deepEqual(await tallies(page), ["0", "1", "0", "0"]);
});

test("undoing the move that won a series takes back the point and the series win", async (t) => {
  const records = match("row", "tictactoe", { moves: [...ALMOST_WON, "c1"], options: "target=1" });
  const page = await visit(t, "row", { records });
  await shows(page, ".status", "Ada wins the series!");
  assert.deepEqual(await tallies(page), ["1", "1", "0", "0"]);
  await button(page, "Undo").click();
  assert.deepEqual(await tallies(page), ["0", "0", "0", "0"]);
});

test("Restart asks before it takes a game and its point", async (t) => {
  const records = match("row", "tictactoe", { moves: [...ALMOST_WON, "c1"] });
  const page = await visit(t, "row", { records });
  await button(page, "Restart").click();
  await button(page, "Cancel").click();
  assert.equal((await assertBoardEqualsLibrary(page, "row")).cursor, 5);
  assert.deepEqual(await tallies(page), ["1", "0", "0", "0"]);
});

test(
  "a new match asks first, and series wins stay only with the names that won them",
  SLOW,
  async (t) => {
    const sides = ["Ada", "Bo"].map((name) => ({ name, seat: "person" }));
    const records = {
      ...match("row", "tictactoe", { moves: [...ALMOST_WON, "c1"] }),
      "row.lobby": { sides },
    };
    const page = await visit(t, "row", { records });
    const startAs = async (name, answer) => {
      await goTo(page, "row/new");
      await page.getByLabel("Name").first().fill(name);
      await button(page, "Report ready").first().click();
      await button(page, "Report ready").click();
      await button(page, "Start").press("Enter");
      await button(page, answer).click();
      await shows(page, ".status", `${name}’s turn`);
      return tallies(page);
    };
    assert.deepEqual(await startAs("Ada", "New series"), ["0", "1", "0", "0"]);
    await clickCells(page, [...ALMOST_WON, "c1"].join(" "));
    assert.deepEqual(await startAs("Cy", "New match"), ["0", "0", "0", "0"]);
  },
);

test(
  "a series given up short of its target has no winner, and earlier wins stay",
  SLOW,
  async (t) => {
    const records = {
      ...match("row", "tictactoe", {
        moves: [...ALMOST_WON, "c1"],
        options: "target=5,side-1-wins=2",
      }),
      "row.lobby": {
        options: { target: "5" },
        sides: ["Ada", "Bo"].map((name) => ({ name, seat: "easy" })),
      },
    };
    const page = await visit(t, "row/new", { records });
    await button(page, "Start").click();
    await shows(page, "dialog", "no winner");
    await button(page, "New series").press("Enter");
    await page.locator(".board").waitFor();
    assert.deepEqual(await tallies(page), ["0", "0", "0", "2"]);
  },
);

test("a board of any size is set up, and a bad one is explained", SLOW, async (t) => {
  const page = await visit(t, "row/new");
  await page.getByLabel("Any size").check();
  await page.getByLabel("Rows").fill("40");
  await button(page, "Report ready").click();
  await button(page, "Start").click();
  await shows(page, ".problem", "“Rows” must be a whole number from 1 to 32.");
  await page.getByLabel("Rows").fill("2");
  await page.getByLabel("In a row", { exact: true }).fill("7");
  await button(page, "Start").click();
  await shows(page, ".problem", "“In a row” must be a whole number from 1 to 6.");
  await page.getByLabel("In a row", { exact: true }).fill("4");
  await page.getByLabel("Stones drop").check();
  await button(page, "Start").click();
  await clickCells(page, "c1");
  assert.equal((await savedGame(page, "row")).history[0], "c2");
});

test("a reset during the celebration ends it for good", SLOW, async (t) => {
  const page = await visit(t, "row", {
    ...ANIMATED,
    records: match("row", "tictactoe", { moves: ALMOST_WON }),
  });
  // Held still, the confetti cannot leave by falling.
  await page.evaluate(() =>
    new MutationObserver(() =>
      document
        .querySelector(".confetti")
        ?.getAnimations({ subtree: true })
        .forEach((flight) => flight.pause()),
    ).observe(document.body, { childList: true }),
  );
  await clickCells(page, "c1");
  await button(page, "Reset scores").click();
  assert.equal(await page.locator(".confetti").count(), 1);
  await button(page, "Reset").click();
  const assertQuiet = async () => {
    assert.equal(await page.locator(".confetti, .strike, .winning, .result").count(), 0);
    assert.deepEqual(await tallies(page), ["0", "0", "0", "0"]);
  };
  await assertQuiet();
  await clickCells(page, "b2");
  await assertQuiet();
  await reload(page);
  await assertQuiet();
});

test("four in a row takes moves while stones fall, and survives a reload", SLOW, async (t) => {
  const page = await visit(t, "row", { ...ANIMATED, records: match("row", "connect4") });
  await clickCells(page, "d1 d1 e3");
  await page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)));
  assert.deepEqual((await assertBoardEqualsLibrary(page, "row")).history, ["d6", "d5", "e6"]);
  await reload(page);
  await shows(page, ".status", "Bo’s turn");
  await button(page, "Undo").click();
  assert.equal((await assertBoardEqualsLibrary(page, "row")).cursor, 2);
  await button(page, "Restart").click();
  await button(page, "Start again").click();
  assert.equal((await assertBoardEqualsLibrary(page, "row")).cursor, 0);
});

test("a bot replies, undo returns to the person's turn, and a hint finds the win", async (t) => {
  const page = await visit(t, "row", {
    records: match("row", "gomoku", {
      moves: "e8 a1 f8 c1 g8 e1 h8 d8".split(" "),
      seats: ["person", "hard"],
    }),
  });
  await button(page, "Hint").click();
  await page.locator(".hinted").waitFor();
  assert.deepEqual(await cellsWith(page, "hinted"), ["i8"]);
  await clickCells(page, "o15");
  await cell(page, "i8").and(page.getByLabel("i8, O")).waitFor();
  await button(page, "Undo").click();
  assert.equal((await assertBoardEqualsLibrary(page, "row")).cursor, 8);
});

test("a bot's move never lands after a restart", async (t) => {
  const page = await visit(t, "row", {
    records: match("row", "gomoku", { seats: ["person", "easy"] }),
  });
  await page.evaluate(() => {
    const press = (selector, text) =>
      [...document.querySelectorAll(selector)]
        .find((element) => element.textContent === text)
        .click();
    press(".cell", "");
    press(".cell:last-child", "");
    press("button", "Restart");
    press("button", "Start again");
  });
  await page.waitForTimeout(900);
  assert.equal((await assertBoardEqualsLibrary(page, "row")).cursor, 0);
});

test("two bots stay paused until they are resumed, and then play to the end", SLOW, async (t) => {
  const page = await visit(t, "row", {
    records: match("row", "tictactoe", { moves: ["b2", "a1"], seats: ["hard", "hard"] }),
  });
  await button(page, "Pause").click();
  await goTo(page, "settings");
  await page.getByRole("link", { name: "Back" }).click();
  await shows(page, ".status", "Paused");
  await reload(page);
  await shows(page, ".status", "Paused");
  await button(page, "Resume").click();
  await shows(page, ".status", "It’s a draw");
  await assertBoardEqualsLibrary(page, "row");
});

test("the film plays, pauses and steps without touching the game", SLOW, async (t) => {
  const page = await visit(t, "row", {
    records: match("row", "tictactoe", { moves: [...ALMOST_WON, "c1"] }),
  });
  await button(page, "Film").click();
  await shows(page, ".status", /Move [1-4] of 5/);
  await button(page, "Pause").click();
  await button(page, "To the start").click();
  for (const step of ["forward", "forward", "forward", "back"]) {
    await button(page, `Step ${step}`).click();
  }
  await clickCells(page, "c3");
  assert.equal(await positionOnScreen(page), "X../O../...");
  await button(page, "Play").click();
  await shows(page, ".status", "Move 5 of 5");
  await button(page, "Close the film").click();
  assert.deepEqual(await tallies(page), ["1", "0", "0", "0"]);
  assert.equal((await assertBoardEqualsLibrary(page, "row")).cursor, 5);
});

test("the keyboard plays, and a screen reader is told", async (t) => {
  const page = await visit(t, "row", { records: match("row", "tictactoe") });
  for (const key of ["Tab", "Tab", "Tab", "Tab", "ArrowRight", "ArrowDown", "Enter"]) {
    await page.keyboard.press(key);
  }
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "b2, X");
  await shows(page, "[aria-live]", "Ada played b2. Bo’s turn");
});

test(
  "Taiji is played to its end, with live scores and the counted groups outlined",
  SLOW,
  async (t) => {
    const page = await visit(t, "taiji/new");
    await page.getByLabel("7 × 7").check();
    await page.getByLabel("Played by").last().selectOption("person");
    await button(page, "Report ready").first().click();
    await button(page, "Report ready").click();
    await button(page, "Start").click();
    await button(page, "Rules").click();
    await shows(page, "dialog", "Néstor Romeral Andrés");
    await page.keyboard.press("Escape");

    const game = new Game("taiji(size=7,groups=2)");
    const bot = new Bot("greedy");
    while (!game.isOver) {
      const move = game.formatMove(bot.choose(game));
      const [light, dark] = move.split("-");
      await cell(page, light).focus();
      for (
        let turns = 0;
        turns < 5 &&
        (await page.locator("#announcer").textContent()) !==
          `Light half on ${light}, dark half on ${dark}`;
        turns++
      ) {
        await page.keyboard.press("r");
      }
      await page.keyboard.press("Enter");
      game.play(move);
      assert.equal(await positionOnScreen(page), game.position);
      const [lightScore, , , darkScore] = await tallies(page);
      assert.deepEqual([lightScore, darkScore].map(Number), game.scores);
    }
    assert.equal(await page.locator(".group.counted").count(), 4);
    await shows(page, ".status", game.outcome === "firstWins" ? "Robin wins!" : "Pip wins!");
  },
);

test("a Taiji hint stays under the mouse, and a click on either half plays it", SLOW, async (t) => {
  const page = await visit(t, "taiji", { records: match("taiji", "taiji(size=4)") });
  const halves = (layer) =>
    page
      .locator(`${layer} use`)
      .evaluateAll((uses) =>
        uses.map(({ x, y }) => "abcd"[x.baseVal.value] + (y.baseVal.value + 1)),
      );
  await button(page, "Hint").click();
  await shows(page, "#announcer", "Hint: Light half");
  const [light, dark] = await halves(".suggestion");
  await page.locator(".cell:not(.hinted)").first().hover();
  await cell(page, dark).hover();
  assert.deepEqual([await halves(".suggestion"), await halves(".preview")], [[light, dark], []]);
  await clickCells(page, dark);
  assert.deepEqual((await savedGame(page, "taiji")).history, [`${light}-${dark}`]);
  assert.deepEqual(await halves(".suggestion"), []);
});

test(
  "on a phone, a tap tries a Taiji piece, Turn turns it and a second tap plays it",
  SLOW,
  async (t) => {
    const page = await visit(t, "taiji", { ...PHONE, records: match("taiji", "taiji(size=11)") });
    await cell(page, "c3").tap();
    assert.equal(await page.locator(".preview use").count(), 2);
    await button(page, "Turn").tap();
    assert.equal((await savedGame(page, "taiji")).cursor, 0);
    await cell(page, "c3").tap();
    assert.deepEqual((await assertBoardEqualsLibrary(page, "taiji")).history, ["c3-c4"]);
    await button(page, "Hint").tap();
    await page.locator(".cell.hinted").first().tap();
    assert.equal((await assertBoardEqualsLibrary(page, "taiji")).cursor, 2);
  },
);
