// Hidden hands, on one screen and over the manual's network.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { SLOW, button, centre, newPage } from "../support/browser.js";
import { path } from "../support/hosts.js";
import {
  blocksOf,
  heard,
  historyOf,
  lay,
  markupOf,
  openTable,
  playable,
  says,
} from "../support/table.js";

const labelsOf = (cards) => cards.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
const handOf = (page) => labelsOf(page.locator(".own button"));

test("people who share a screen find nothing of each other's cards in it", async (t) => {
  const page = await openTable(t);
  await lay(page, "example.hearts(pass=across)", "person person random random");
  const hands = await page.evaluate(() =>
    window.table.game.zones
      .filter(({ kind }) => kind === "hand")
      .map(({ items }) =>
        items.map(({ value, face }) => [face.name, window.table.game.formatMove(value)]),
      ),
  );
  async function assertShowsOnly(viewer) {
    const markup = await markupOf(page);
    const found = hands.map((hand) =>
      hand.flat().filter((word) => new RegExp(`\\b${word}\\b`).test(markup)),
    );
    found.forEach((words, seat) => assert.equal(words.length > 0, seat === viewer, `${words}`));
  }
  await assertShowsOnly(-1);
  await button(page, "I am Player 1").press("Enter");
  await assertShowsOnly(0);
  await button(page, "Hint").press("Enter");
  await says(page, "Hint:");
  await playable(page).first().focus();
  for (let card = 0; card < 3; card++) {
    await page.keyboard.press("Enter");
  }
  await says(page, "Pass the screen to Player 2.");
  await assertShowsOnly(-1);
  assert.equal(await button(page, "Film").getAttribute("aria-disabled"), "true");

  await page.keyboard.press("Enter");
  await says(page, "Player 2’s turn.");
  assert.deepEqual(
    await page.locator(".log li").allTextContents(),
    Array(3).fill("Player 1 moved."),
  );
  await assertShowsOnly(1);
  assert.deepEqual(await heard(page), Array(3).fill("move "));
  assert.equal(await button(page, "Undo").count(), 0);
  await button(page, "Film").press("Enter");
  await says(page, "Film: move 3.");
  await assertShowsOnly(1);
  await button(page, "Close").press("Enter");
  await button(page, "New game").press("Enter");
  assert.deepEqual(await page.locator("dialog button").allTextContents(), [
    "Start a new game",
    "Cancel",
  ]);
});

test(
  "a card is dragged out or refused, and the end shows payoffs behind the curtain",
  SLOW,
  async (t) => {
    const page = await openTable(t, { viewport: { width: 900, height: 900 } });
    await lay(page, "example.hearts(pass=none)", "person random random random");
    await says(page, "Your turn.");
    const before = await historyOf(page);
    await page.locator(".own .barred").first().press("Enter");
    await says(page, /must/);
    const [x, y] = await centre(playable(page).first());
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x, y - 120, { steps: 3 });
    await page.mouse.up();
    assert.notEqual(await historyOf(page), before);

    await page.evaluate(() => {
      const { table } = window;
      const { game } = table;
      while (!game.isOver) {
        game.play(game.legalMoves[0]);
      }
      Object.assign(table, { game, seats: "person person person person" });
    });
    await says(page, /win/);
    const payoffs = await page.evaluate(() =>
      window.table.game.payoffs.map((each) => `Payoff ${each}`),
    );
    assert.deepEqual(await page.locator(".payoff").allTextContents(), payoffs);
    assert.equal(await page.locator(".card").count(), 0);
  },
);

/** Starts the manual's server, and gives the address of each seat. */
async function serve(t) {
  const folder = mkdtempSync(join(tmpdir(), "boardkit-"));
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(path("build/web/with-games"), join(folder, "node_modules/boardkit"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  for (const code of [...blocksOf("network.md", "js"), ...blocksOf("network.md", "html")]) {
    writeFileSync(join(folder, code.match(/\w+\.\w+/)[0]), code);
  }
  const server = spawn("node", ["server.js", "0"], {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(server, "exit");
  // The pages close first, or they would complain of the lost connection.
  const stop = async () => {
    server.kill();
    await ended;
    rmSync(folder, { recursive: true });
  };
  const addresses = [];
  for await (const line of createInterface(server.stdout)) {
    if (addresses.push(new URL(line.match(/http\S+/)[0])) === 2) {
      break;
    }
  }
  const pages = [];
  try {
    for (const { origin } of addresses) {
      pages.push(await newPage(t, origin));
    }
  } finally {
    t.after(stop);
  }
  assert.equal(addresses.length, 2);
  return { addresses, pages };
}

test("two pages play through the manual's server, which refuses all else", async (t) => {
  const { addresses, pages } = await serve(t);
  await Promise.all(pages.map((page, seat) => page.goto(addresses[seat].href)));
  await says(pages[0], "Your turn.");
  await says(pages[1], "Waiting for Player 1");
  const hands = await Promise.all(pages.map(handOf));
  assert.equal(new Set(hands.flat()).size, 10);

  const { origin, hostname } = addresses[0];
  const tokens = addresses.map(({ hash }) => hash.slice(1));
  const post = async (token, body) =>
    (await fetch(`${origin}/game?token=${token}`, { method: "POST", body })).status;
  const values = await Promise.all(
    pages.map((page) =>
      page.evaluate(() => {
        const { game } = document.querySelector("boardkit-table");
        return {
          held: game.zones.flatMap(({ items }) => items.map(({ value }) => value)),
          save: game.save(),
        };
      }),
    ),
  );
  const [own, others] = values.map(({ held }) => held.filter((value) => value >= 0));
  assert.deepEqual([hostname, own.length, others.length], ["127.0.0.1", 5, 5]);
  assert.doesNotMatch(values[0].save, /^seed = [1-9]/m);
  const refusals = [
    post("", `${own[0]}`),
    post(tokens[1], `${own[0]}`),
    post(tokens[0], `${others[0]}`),
    post(tokens[0], "resign second"),
    post(tokens[0], "1".repeat(65)),
    fetch(`${origin}/server.js`).then(({ status }) => status),
  ];
  assert.deepEqual(await Promise.all(refusals), [404, 409, 400, 400, 413, 404]);

  await playable(pages[0]).first().press("Enter");
  await says(pages[1], "Your turn.");
  assert.deepEqual(await labelsOf(pages[1].locator(".shared .item")), [hands[0][0]]);
  await pages[1].reload();
  await says(pages[1], "Your turn.");
  assert.deepEqual(await handOf(pages[1]), hands[1]);

  for (const page of pages) {
    await page.locator("boardkit-table").evaluate((table) => table.setAttribute("delay", "0"));
  }
  for (const seat of [1, 1, 0, 0, 1, 1, 0, 0, 1]) {
    await playable(pages[seat]).first().press("Enter");
  }
  const winner = own.filter((card, trick) => card > others[trick]).length > 2 ? 1 : 2;
  await Promise.all(pages.map((page) => says(page, `Player ${winner} wins!`)));
});
