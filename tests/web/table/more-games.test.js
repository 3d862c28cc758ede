// The site's page of example games.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  SITE,
  SLOW,
  button,
  cell,
  openTab,
  reload,
  shows,
  stored,
  visit,
} from "../support/browser.js";
import { historyOf, says } from "../support/table.js";

const site = `${SITE}more.html`;

test("a game loads when it is chosen, and survives a reload and a second tab", async (t) => {
  const page = await visit(t, "");
  await page.getByRole("link", { name: /More games/ }).press("Enter");
  const reversi = page.getByRole("link", { name: /Reversi Trap/ });
  await reversi.waitFor();
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  assert.doesNotMatch(fetched.join(), /wasm|table/);
  await reversi.press("Enter");
  await button(page, "New game").press("Enter");
  await page.getByRole("combobox", { name: "White" }).selectOption("person");
  await button(page, "Go on with this game").press("Enter");
  await cell(page, "d3").press("Enter");

  const other = await openTab(page.context(), "reversi", { site });
  await says(other, "White’s turn.");
  await cell(other, "c3").press("Enter");
  await says(page, "Black’s turn.");
  await reload(page);
  await says(page, "Black’s turn.");
  assert.equal(await historyOf(page), "d3 c3");
});

test("only the tab that has moved plays the bots", SLOW, async (t) => {
  const page = await visit(t, "");
  const [first, second] = [
    await openTab(page.context(), "hex", { site }),
    await openTab(page.context(), "hex", { site }),
  ];
  await cell(first, "e5").press("Enter");
  for (const tab of [first, second]) {
    await tab.locator(".piece").nth(1).waitFor();
    await says(tab, "Your turn.");
    assert.equal(await tab.locator(".toast").count(), 0);
  }
  assert.equal(await historyOf(first), await historyOf(second));
});

test("each game opens on a phone, and a damaged one is set aside", SLOW, async (t) => {
  const page = await visit(t, "", { ...PHONE, records: { "table.pig": { save: "game = taiji" } } });
  await page.goto(`${site}#pig`);
  await shows(page, ".toast", "set aside");
  assert.equal((await stored(page, "table.pig.unreadable")).save, "game = taiji");
  for (const name of ["reversi", "hex", "breakthrough", "draughts", "hearts", "twenty48"]) {
    await page.goto(`${site}#${name}`);
    await page.waitForFunction(
      (kind) => document.querySelector("boardkit-table")?.game.kind === kind,
      `example.${name}`,
    );
    await says(page, "Your turn.");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, name);
  }
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowRight");
  assert.match(await historyOf(page), /right/);
  await page.getByRole("link", { name: "Back" }).press("Enter");
  await page.getByRole("link", { name: /Reversi/ }).waitFor();
  await page.getByRole("link", { name: "Back" }).press("Enter");
  await shows(page, ".tagline", "Three games");
});
