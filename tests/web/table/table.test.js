// <boardkit-table>: moves of every kind, its tools, and its mistakes.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  ANIMATED,
  PHONE,
  SLOW,
  button,
  cell,
  centre,
  flick,
  holdClock,
  tapper,
} from "../support/browser.js";
import {
  assertPiecesMatch,
  blocksOf,
  heard,
  historyOf,
  lay,
  openPage,
  openTable,
  says,
} from "../support/table.js";

const EXAMPLES = ["breakthrough", "draughts", "hearts", "hex", "pig", "reversi", "twenty48"];

async function drag(page, [x, y], [toX, toY]) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(toX, toY, { steps: 2 });
  await page.mouse.up();
}

const middle = (page, name) => centre(cell(page, name));
const click = async (page, name) => page.mouse.click(...(await middle(page, name)));
const press = (page, name) => button(page, name).press("Enter");

test("clicks, drags, swipes and keys make each kind of move", async (t) => {
  const page = await openTable(t);
  await lay(page, "connect4");
  await click(page, "c1");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  assert.deepEqual(await heard(page), ["move c6", "move d6"]);
  await assertPiecesMatch(page);

  await lay(page, "taiji(size=5)");
  await click(page, "b2");
  await click(page, "a2");
  await click(page, "a2");
  await says(page, "No move starts at a2");
  assert.equal(await historyOf(page), "b2-a2");

  await lay(page, "match3(refill=off,position=BCD/CDA/AAB)");
  await drag(page, await middle(page, "c3"), await middle(page, "c1"));
  assert.match(await historyOf(page), /^c[23]-c[23]$/);

  await lay(
    page,
    "example.draughts(position=.x....../..o...../......../....o.../......../......../......../o.......)",
  );
  await drag(page, await middle(page, "b1"), await middle(page, "a2"));
  await says(page, /not (a )?legal|not allow/i);
  await drag(page, await middle(page, "b1"), await middle(page, "d3"));
  await says(page, "turn goes on");
  assert.match(await cell(page, "f5").getAttribute("aria-label"), /legal move/);
  await click(page, "f5");
  assert.equal(await historyOf(page), "b1-d3 d3-f5");
  await assertPiecesMatch(page);

  await lay(page, "example.twenty48(position=..../.1../..../....)");
  await drag(page, await middle(page, "b2"), await middle(page, "d2"));
  await page.keyboard.press("ArrowLeft");
  assert.equal(await historyOf(page), "right left");
});

test("a bot answers, and hint, undo, the film and a new game lose nothing", async (t) => {
  const page = await openTable(t);
  await lay(page, "tictactoe", "person hard", "a1 b1 a2 b2");
  await press(page, "Hint");
  await says(page, "Hint: a3.");
  await click(page, "c1");
  await says(page, "O wins!");
  await press(page, "Undo");
  assert.equal(await historyOf(page), "a1 b1 a2 b2");

  await press(page, "Film");
  await says(page, "Film: move 4.");
  await page.getByRole("slider").fill("1");
  assert.equal(await page.locator(".piece").count(), 1);
  await press(page, "Close");
  await says(page, "Your turn.");

  await press(page, "New game");
  await page.getByRole("combobox", { name: "O", exact: true }).selectOption("person");
  await press(page, "Start a new game");
  await says(page, "X’s turn.");
  assert.equal(await historyOf(page), "");
  await press(page, "Back to the last game");
  await says(page, "Your turn.");
  assert.equal(await historyOf(page), "a1 b1 a2 b2");
});

test("rules with no look are playable, their text stays text, and their error is shown", async (t) => {
  const page = await openTable(t);
  await page.evaluate(() => {
    class Bids extends window.Rules {
      name = "test.bids";
      players = 8;
      moveSpace = 400;
      start = () => [0];
      player = ([made]) => made;
      moves = () => Array(400).keys();
      outcome = ([made]) => (made < 7 ? "ongoing" : "draw");
      describe = () => "<img src=x>";
      formatMove = (move) => `<b>${move}</b>`;
      apply([made], move) {
        if (move === 13) {
          throw new Error("<i>unlucky</i>");
        }
        return [made + 1];
      }
    }
    Object.assign(window.table, {
      game: new window.Game(new Bids()),
      seats: Array(8).fill("person"),
    });
  });
  const finder = page.getByRole("searchbox");
  await finder.fill("321");
  await finder.press("Enter");
  await says(page, "Player 2’s turn.");
  await finder.fill(">13<");
  await finder.press("Enter");
  assert.match(await page.getByRole("alert").textContent(), /<i>unlucky<\/i>/);
  assert.deepEqual(await heard(page), ["move <b>321</b>", "error <i>unlucky</i>"]);
  assert.equal(await page.locator(".description").textContent(), "<img src=x>");
  assert.equal(await page.locator("boardkit-table :is(img, i, button b, .log b)").count(), 0);

  await page.evaluate(() => window.table.setAttribute("setup", "gomoku(sise=3)"));
  await page.getByRole("alert").getByText(/sise/).waitFor();
});

test("the manual's examples play", async (t) => {
  const body = blocksOf("table.md", "html")[0].replace("node_modules/boardkit", "with-games");
  const whole = await openPage(t, { body });
  await cell(whole, "d1").click();
  await cell(whole, "d6").and(whole.locator(".full")).waitFor();

  const page = await openPage(t);
  const start = () => page.addScriptTag({ type: "module", content: blocksOf("table.md", "js")[0] });
  await start();
  await cell(page, "b2").click();
  await page.reload();
  await start();
  await says(page, "O’s turn.");
  assert.equal(await historyOf(page), "b2");
});

test("the accessibility tree has the look's names, and each move is spoken", SLOW, async (t) => {
  const page = await openTable(t);
  await lay(page, "example.reversi");
  await click(page, "d3");
  const tree = await page.locator("boardkit-table").ariaSnapshot();
  for (const line of [
    'region "Reversi"',
    'grid "Board"',
    'gridcell "d3, black disc, last move"',
    'gridcell "c3, empty, legal move"',
    'paragraph: "Black: d3. Black has 4, White has 1."',
    "paragraph: White’s turn.",
  ]) {
    assert.ok(tree.includes(line), `${line} is not in ${tree}`);
  }
});

test("a throw and a finished trick stay on show", SLOW, async (t) => {
  const page = await openTable(t);
  await holdClock(page);
  await page.evaluate(() => window.table.removeAttribute("delay"));
  /** How long each thing that `read` gives was on show. */
  async function spells(read, steps) {
    const found = [];
    for (let step = 0; step < steps; step++) {
      const now = await page.evaluate(read);
      if (found.length === 0 || found.at(-1).now !== now) {
        found.push({ now, ms: 0 });
      }
      found.at(-1).ms += 100;
      await page.clock.runFor(100);
    }
    return found.slice(0, -1);
  }
  await lay(page, "example.pig", "random random");
  const lines = await spells(
    () => window.table.shadowRoot.querySelector(".log").firstChild?.textContent,
    60,
  );
  const throws = lines.filter(({ now }) => /Die/.test(now));
  assert.ok(throws.length > 1 && throws.every(({ ms }) => ms >= 1400), JSON.stringify(lines));

  await lay(page, "example.hearts(pass=none)", "random random random random");
  const counts = await spells(
    () => window.table.shadowRoot.querySelectorAll(".shared .card").length,
    60,
  );
  assert.ok(counts.find(({ now }) => now === 4).ms >= 1400, JSON.stringify(counts));
});

test("a bot that is called off never moves", SLOW, async (t) => {
  const page = await openTable(t);
  await holdClock(page);
  await lay(page, "tictactoe", "person easy", "b2");
  await says(page, "O is thinking");
  await press(page, "Undo");
  await page.clock.runFor(2000);
  assert.equal(await historyOf(page), "");
  await click(page, "a1");
  await page.evaluate(() => window.table.remove());
  await page.clock.runFor(2000);
  assert.deepEqual(await heard(page), ["move a1"]);
  await page.evaluate(() => document.body.append(window.table));
  await page.clock.runFor(2000);
  assert.equal((await heard(page)).length, 1);
});

test("pieces travel, from a move and from one seen game to the next", SLOW, async (t) => {
  const page = await openTable(t, ANIMATED);
  await holdClock(page);
  const columns = () =>
    page
      .locator(".piece")
      .evaluateAll((all) => all.map(({ style }) => Number(style.getPropertyValue("--x"))));
  const travels = async () => {
    await page.clock.runFor(90);
    assert.ok((await columns()).some((x) => x % 1 !== 0.5));
    await page.clock.runFor(2000);
    await assertPiecesMatch(page);
  };
  await lay(page, "example.twenty48(position=..../1.../..../....)");
  await press(page, "Right");
  await travels();

  await page.evaluate(() => {
    const { Game, table } = window;
    const game = new Game("example.twenty48(position=..../3.../..../....)");
    const send = () => (table.game = Game.load(game.seenBy(0).save()));
    table.remoteSeat = 0;
    table.addEventListener("request", ({ detail }) =>
      detail.text === "up" ? table.refuse("not now") : (game.play(detail.move), send()),
    );
    send();
  });
  await press(page, "Up");
  await says(page, "Not now.");
  await press(page, "Right");
  await travels();
});

test("on a phone, a small cell takes two taps, and a double tap plays once", SLOW, async (t) => {
  const page = await openTable(t, PHONE);
  const tap = await tapper(page);
  await lay(page, "gomoku");
  await tap(await middle(page, "h8"), 1);
  await says(page, "Tap h8 again");
  await tap(await middle(page, "h8"), 1);
  assert.equal(await historyOf(page), "h8");
  await lay(page, "connect4");
  await tap(await middle(page, "d2"), 1, 0.1);
  assert.equal(await historyOf(page), "d6");
});

test("a finger swaps by a flick, and the tap straight after it counts", async (t) => {
  const page = await openTable(t, PHONE);
  await lay(page, "match3(refill=off,position=BCD/CDA/AAB)");
  await flick(page, await middle(page, "c3"), await middle(page, "c2"));
  assert.match(await historyOf(page), /^c[23]-c[23]$/);
  await lay(page, "match3(input=tap,refill=off,position=AAB/ABB/CCA)");
  await cell(page, "a1").tap();
  assert.equal(await historyOf(page), "a1");
});

test("bots play every game to its result, and none is wider than a phone", SLOW, async (t) => {
  const page = await openTable(t, PHONE);
  const others = [
    "renju(rows=9,cols=9)",
    "taiji",
    "match3(level=20,moves=5)",
    "example.pig(players=3,throws=entered)",
  ];
  for (const setup of [...EXAMPLES.map((name) => `example.${name}`), ...others]) {
    await lay(page, setup, "random random random random");
    await page.locator('.state[data-phase="over"]').waitFor({ timeout: 120_000 });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, setup);
    assert.deepEqual(
      (await heard(page)).filter((line) => !line.startsWith("move")),
      [],
    );
  }
});
