// What every screen shares: size, storage, settings, sound and motion.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import {
  ANIMATED,
  SITE,
  SLOW,
  attempt,
  button,
  clickCells,
  goTo,
  levelText,
  match,
  positionOnScreen,
  reload,
  shows,
  stored,
  tallies,
  visit,
} from "../support/browser.js";
import { levelCount } from "../support/library.js";

const MOST_KIB = 420;

const FOLDER = fileURLToPath(new URL("../../../build/web/site", import.meta.url));

function kibOf(files) {
  const sizes = files.map((file) => gzipSync(readFileSync(join(FOLDER, file))).length);
  return sizes.reduce((sum, size) => sum + size) / 1024;
}

test(`the first screen and the library are under ${MOST_KIB} KiB, gzipped file by file`, async (t) => {
  const page = await visit(t, "");
  const fetched = async () => {
    const entries = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    return [...new Set(["index.html", "icon.svg", ...entries.map((url) => url.replace(SITE, ""))])];
  };
  const first = await fetched();
  assert.ok(first.includes("boardkit.wasm"));
  await goTo(page, "match3/levels");
  const match3 = await fetched();
  assert.doesNotMatch(match3.join(), /kit\//);
  const all = readdirSync(FOLDER, { recursive: true }).filter((name) => name.includes("."));
  const sizes = [first, match3, all].map((files) => kibOf(files).toFixed(1));
  t.diagnostic(`KiB at first, with match-3, and in all: ${sizes.join(", ")}`);
  assert.ok(kibOf(first) < MOST_KIB);
});

test("pressing things at random raises no error", SLOW, async (t) => {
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
    "match3.attempt.1": newer,
    "match3.progress": { levels: [{ stars: 2, score: 10 }, { stars: 99 }, "x"] },
  };
  const page = await visit(t, "taiji", { records });
  await shows(page, ".toast", "set aside");
  await button(page, "Start").waitFor();
  await goTo(page, "row/new");
  await goTo(page, "match3/play");
  await shows(page, ".tagline", `2 of ${3 * levelCount()} stars`);
  await goTo(page, "row");
  assert.equal(await positionOnScreen(page), ".../.X./...");
  assert.equal(await page.locator("html").getAttribute("data-theme"), "lantern");
  assert.equal(
    await page.evaluate(() => localStorage["boardkit.match3.attempt.1.unreadable"]),
    newer,
  );
});

test("storage that the first release wrote opens whole", async (t) => {
  const written = JSON.parse(readFileSync(new URL("released-storage.json", import.meta.url)));
  const records = Object.fromEntries(
    Object.entries(written).map(([key, text]) => [key.replace("boardkit.", ""), text]),
  );
  const page = await visit(t, "match3/play", { records });
  const level2 = "EEAFDACB/FFDDEEDA/FCEEAECC/ADCAADAA/CEABBDBE/FDBEACAE/DCECABCD/AADCEAFD";
  assert.equal(await positionOnScreen(page), level2);
  assert.deepEqual(await page.locator(".moves b, .score b").allTextContents(), ["17", "1,200"]);
  assert.equal(await button(page, /^Shuffle/).getAttribute("aria-label"), "Shuffle, 1 left");
  await reload(page);
  await goTo(page, "match3/levels");
  assert.deepEqual((await page.locator(".level small").allTextContents()).slice(0, 2), [
    "Best 14,420",
    "17 moves left",
  ]);
  assert.equal(await page.locator(".level .lit").count(), 1);
  await goTo(page, "match3/workshop");
  assert.match(await levelText(page).inputValue(), /name = My pond/);

  await goTo(page, "row");
  assert.equal(await positionOnScreen(page), "O../.X./...");
  assert.deepEqual(await tallies(page), ["1", "1", "0", "0"]);
  await shows(page, ".status", "Bo’s turn");
  await goTo(page, "row/new");
  assert.equal(await page.getByLabel("Name").first().inputValue(), 'Zoë "Z"');
  assert.ok(await page.getByLabel("First to 2").isChecked());
  await goTo(page, "taiji");
  assert.match(await positionOnScreen(page), /^\.{6}D\/\.{6}L\/\.\.LD[./]+$/);
  await shows(page, ".side", "Easy bot");

  await goTo(page, "settings");
  assert.ok(await page.getByLabel("Lantern").isChecked());
  assert.ok(!(await page.getByLabel("Music").isChecked()));
  assert.equal(await button(page, "Mute").getAttribute("aria-pressed"), "true");
  assert.doesNotMatch(await page.evaluate(() => Object.keys(localStorage).join()), /unreadable/);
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
    await button(page, "Continue").press("Enter");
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
  const notesDuring = async (step) => {
    await page.evaluate(() => (window.notes = 0));
    await step();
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

test("the dark theme is there before the scripts have loaded", SLOW, async (t) => {
  for (const options of [
    { colorScheme: "dark" },
    { records: { settings: { theme: "lantern" } } },
  ]) {
    const page = await visit(t, "", options);
    const background = () => getComputedStyle(document.documentElement).backgroundColor;
    const loaded = await page.evaluate(background);
    await page.route("**/main.js", (route) => route.fulfill({ contentType: "text/javascript" }));
    await page.reload();
    await shows(page, "main", "Loading");
    assert.equal(await page.evaluate(background), loaded);
  }
});

test("Hint shows that it is busy, and searches once for a position", SLOW, async (t) => {
  const records = {
    ...match("row", "tictactoe"),
    ...attempt("match3(rows=4,cols=4,colors=4,moves=1)"),
  };
  const page = await visit(t, "", { records });
  // Each search draws a seed.
  await page.evaluate(() => (Math.random = () => 1 / ++window.searches));
  for (const route of ["row", "match3/play"]) {
    await goTo(page, route);
    const busy = await button(page, "Hint").evaluate((hint) => {
      window.searches = 0;
      hint.click();
      hint.click();
      return hint.ariaBusy;
    });
    assert.equal(busy, "true");
    await shows(page, "#announcer", "Hint:");
    await button(page, "Hint").click();
    assert.equal(await button(page, "Hint").getAttribute("aria-busy"), "false");
    assert.equal(await page.evaluate(() => window.searches), 1);
  }
});

test("nothing moves when the system or the setting asks for less motion", SLOW, async (t) => {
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
