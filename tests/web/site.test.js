// What every screen shares: size, storage, settings, sound, motion and layout.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import {
  ANIMATED,
  PHONE,
  SITE,
  attempt,
  button,
  clickCells,
  match,
  positionOnScreen,
  reload,
  shows,
  stored,
  visit,
} from "./browser.js";

const MOST_KIB = 300;

function gzippedSize(folder) {
  return readdirSync(folder, { withFileTypes: true }).reduce((sum, entry) => {
    const path = join(folder, entry.name);
    return sum + (entry.isDirectory() ? gzippedSize(path) : gzipSync(readFileSync(path)).length);
  }, 0);
}

async function goTo(page, route) {
  await page.goto(`${SITE}#${route}`);
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

test(`the site is under ${MOST_KIB} KiB, gzipped file by file`, (t) => {
  const kib = gzippedSize(fileURLToPath(new URL("../../build/web/site", import.meta.url))) / 1024;
  t.diagnostic(`${kib.toFixed(0)} KiB`);
  assert.ok(kib < MOST_KIB);
});

test("every screen fits a 320 px phone, and every control has a name", async (t) => {
  const records = {
    ...match("row", "mnk(rows=32,cols=32,k=5)"),
    ...match("taiji", "taiji(size=11)"),
    ...attempt("match3(level=9)", 9),
  };
  const page = await visit(t, "", { ...PHONE, records });
  for (const route of [
    "",
    "settings",
    "row/new",
    "row",
    "taiji/new",
    "taiji",
    "match3",
    "match3/levels",
    "match3/play",
    "match3/workshop",
  ]) {
    await goTo(page, route);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, route);
    assert.doesNotMatch(
      await page.locator("body").ariaSnapshot(),
      /- (button|link|textbox|radio|switch|combobox|gridcell|img)(?! ")/,
      route,
    );
  }
});

test("pressing things at random raises no error", async (t) => {
  const records = {
    ...match("row", "mnk(rows=2,cols=3,k=2)", { seats: ["easy", "person"], options: "target=2" }),
    ...match("taiji", "taiji(size=3)"),
    ...attempt("match3(rows=4,cols=4,colors=4,moves=2,collect=A:9)", 1),
  };
  const page = await visit(t, "", { records });
  for (const route of ["row", "taiji", "match3/play"]) {
    await goTo(page, route);
    const pressed = await page.evaluate(async () => {
      const labels = new Set();
      for (let presses = 0; presses < 150; presses++) {
        const scope = document.querySelector("dialog[open]") ?? document.querySelector("main");
        const targets = [...scope.querySelectorAll("button, .cell")].filter(
          (target) =>
            target.checkVisibility() && !/file|New match|Level|Rules/.test(target.textContent),
        );
        const target = targets[Math.floor(Math.random() * targets.length)];
        labels.add(target.textContent);
        target.click();
        await new Promise((resolve) => setTimeout(resolve));
      }
      return labels.size;
    });
    assert.ok(pressed > 5, route);
  }
});

test("a damaged or newer record is set aside, and the others are kept", async (t) => {
  const cutShort = match("taiji", "taiji");
  cutShort["taiji.match"].save = cutShort["taiji.match"].save.slice(0, -9);
  const newer = JSON.stringify({ version: 2, data: {} });
  const records = {
    ...match("row", "tictactoe", { moves: ["b2"] }),
    ...cutShort,
    settings: { theme: "lantern", muted: "maybe" },
    "row.lobby": "{not JSON",
    "taiji.lobby": { options: 7, sides: [null, { name: 5, seat: "constructor" }] },
    "match3.attempt": newer,
    "match3.progress": { levels: [{ stars: 2, score: 10 }, { stars: 99 }, "x"] },
  };
  const page = await visit(t, "taiji", { records });
  await shows(page, ".toast", "set aside");
  await button(page, "Start").waitFor();
  await goTo(page, "row/new");
  await goTo(page, "match3/play");
  await shows(page, ".tagline", "2 of 27 stars");
  await goTo(page, "row");
  assert.equal(await positionOnScreen(page), ".../.X./...");
  assert.equal(await page.locator("html").getAttribute("data-theme"), "lantern");
  assert.equal(
    await page.evaluate(() => localStorage["boardkit.match3.attempt.unreadable"]),
    newer,
  );
});

for (const [fault, script] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
})) {
  test(`with storage ${fault}, the page says so and plays on`, async (t) => {
    const page = await visit(t, "match3", { script });
    await button(page, "Play level 1").click();
    await shows(page, ".toast", "not keeping");
    await page.locator(".board").waitFor();
    const position = await positionOnScreen(page);
    await goTo(page, "match3");
    await button(page, "Continue").click();
    await page.locator(".board").waitFor();
    assert.equal(await positionOnScreen(page), position);
  });
}

test("settings last, and the mute button silences effects and music", async (t) => {
  const script = () => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  };
  const page = await visit(t, "settings", { script, records: match("row", "tictactoe") });
  const notesDuring = async (action) => {
    await page.evaluate(() => (window.notes = 0));
    await action();
    return page.evaluate(() => window.notes);
  };
  await page.getByLabel("Lantern").check();
  while ((await page.evaluate(() => window.notes)) === 0) {
    await page.waitForTimeout(100);
  }
  await page.getByLabel("Music").uncheck();
  await goTo(page, "row");
  assert.equal(await notesDuring(() => clickCells(page, "a1")), 1);
  await goTo(page, "settings");
  await page.getByLabel("Music").check();
  await button(page, "Mute").click();
  await goTo(page, "row");
  assert.equal(
    await notesDuring(() => clickCells(page, "a2").then(() => page.waitForTimeout(900))),
    0,
  );
  await reload(page);
  assert.equal(await button(page, "Mute").getAttribute("aria-pressed"), "true");
  assert.equal((await stored(page, "settings")).theme, "lantern");
  assert.equal(await page.locator("html").getAttribute("data-theme"), "lantern");
});

test("nothing moves when the system or the setting asks for less motion", async (t) => {
  const records = match("row", "tictactoe", { moves: ["a1", "a2", "b1", "b2"] });
  const animationsOfAWin = async (options) => {
    const page = await visit(t, "row", { records, ...options });
    return page.evaluate(() => {
      document.querySelectorAll(".cell")[2].click();
      return document.getAnimations().length;
    });
  };
  assert.ok((await animationsOfAWin(ANIMATED)) > 0);
  assert.equal(await animationsOfAWin({ reducedMotion: "reduce" }), 0);
  assert.equal(
    await animationsOfAWin({ ...ANIMATED, records: { ...records, settings: { calm: true } } }),
    0,
  );
});
