// Drives the built site in Chromium as a player would, and reads the screen back.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { LESSONS } from "../../../build/web/plain/js/match3/lessons.js";
import { MECHANICS } from "../../../build/web/plain/js/match3/mechanics.js";
import { Game, Series } from "./library.js";

/** Where tests/web/run is serving the site. */
export const SITE = `${process.env.SERVER_URL}site/`;
/** The options of a test that imports the page's modules, which the site has bundled. */
export const UNBUNDLED = { site: `${process.env.SERVER_URL}plain/` };
export const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
export const ANIMATED = { reducedMotion: "no-preference" };
/** Storage for a player who needs no introductions. */
export const VETERAN = {
  "match3.introduced": { ids: [...MECHANICS.map(({ id }) => id), ...Object.keys(LESSONS)] },
};
/** The options of a test whose breadth is too slow for every run. */
export const SLOW = { skip: !process.env.BOARDKIT_SLOW_TESTS && "runs with --all" };

let browser;
after(() => browser?.close());

/** Where a program is on the PATH. */
export function findProgram(name) {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

function launch() {
  return chromium.launch({
    // The whole browser takes twice as long, since it builds a window for each test.
    executablePath: findProgram("chromium-headless-shell"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}

/** Runs in the page before its own scripts. */
function prepare(records) {
  let state = 1;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  // Firefox runs this on the blank page of a new tab too.
  if (location.protocol === "http:" && !sessionStorage.prepared) {
    sessionStorage.prepared = true;
    for (const [key, data] of Object.entries(records)) {
      localStorage[`boardkit.${key}`] =
        typeof data === "string" ? data : JSON.stringify({ version: 1, data });
    }
  }
}

/**
 * A browser with nothing stored. The test fails on any console error or warning, and on any request
 * that leaves the site. Motion is reduced, for speed, unless the options say otherwise.
 */
async function newContext(t, site, options) {
  browser ??= await launch();
  const context = await browser.newContext({
    viewport: { width: 900, height: 640 },
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(30_000);
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on(
    "console",
    (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()),
  );
  context.on("request", (request) => request.url().startsWith(site) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}

/** A blank tab, for a site other than the games'. */
export async function newPage(t, site, options) {
  return (await newContext(t, site, options)).newPage();
}

/** Opens a route with `records` in storage. */
export async function visit(t, route, { records = {}, script, site = SITE, ...options } = {}) {
  return openTab(await newContext(t, site, options), route, { records, script, site });
}

/** Opens a route in a new tab, which shares the storage of the context's other tabs. */
export async function openTab(context, route, { records = {}, script, site = SITE } = {}) {
  const page = await context.newPage();
  await page.addInitScript(prepare, records);
  if (script) {
    await page.addInitScript(script);
  }
  await page.goto(`${site}#${route}`);
  await page.locator("h1").waitFor();
  return page;
}

export async function goTo(page, route) {
  await page.goto(`${SITE}#${route}`);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.locator("#screen:not([inert])").waitFor();
}

export async function upload(page, name, text) {
  const chooser = page.waitForEvent("filechooser");
  // A second click so soon, on a screen that the first has replaced, would pass for a double tap.
  await button(page, "Open a file").press("Enter");
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

export async function download(page, label = "Save to file") {
  const file = page.waitForEvent("download");
  await button(page, label).press("Enter");
  return readFileSync(await (await file).path(), "utf8");
}

/** Each side's figures, from left to right. */
export function tallies(page) {
  return page.locator(".side dd").allTextContents();
}

export function firstMove(game) {
  return game.formatMove(game.legalMoves[0]);
}

export async function reload(page) {
  await page.reload();
  await page.locator("h1").waitFor();
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: typeof name === "string" });
}

/** The Workshop's text box. */
export function levelText(page) {
  return page.getByLabel("Level text");
}

/** The cell with a name such as `b2`. */
export function cell(page, name) {
  return page.locator(`[role=gridcell][aria-label^="${name},"]`);
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Clicks where the cells are, whether or not the board is ready for it. */
export async function clickCells(page, names) {
  for (const name of names.split(/[ -]/)) {
    // A key in between keeps two clicks on one place from passing for a double click.
    await page.keyboard.press("Control");
    await page.mouse.click(...(await centre(cell(page, name))));
  }
}

/**
 * Taps, or with `mouse` clicks, a point after each of these pauses, in seconds. The taps carry their
 * own times, so the speed of the machine does not matter.
 */
export async function tapper(page, { mouse = false } = {}) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const send = (kind, event) => session.send(`Input.dispatch${kind}Event`, { ...event, timestamp });
  return async ([x, y], ...pauses) => {
    for (const pause of pauses) {
      timestamp += pause;
      if (mouse) {
        for (const type of ["mousePressed", "mouseReleased"]) {
          await send("Mouse", { type, x, y, button: "left", clickCount: 1 });
        }
      } else {
        await send("Touch", { type: "touchStart", touchPoints: [{ x, y }] });
        await send("Touch", { type: "touchEnd", touchPoints: [] });
      }
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  };
}

/** Swipes a finger from one point to another, within three frames however slow the machine. */
export async function flick(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const halfway = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  const touches = [["touchStart", from], ["touchMove", halfway], ["touchMove", to], ["touchEnd"]];
  let timestamp = Date.now() / 1000;
  for (const [type, ...points] of touches) {
    timestamp += 0.016;
    const touchPoints = points.map(([x, y]) => ({ x, y }));
    await session.send("Input.dispatchTouchEvent", { type, timestamp, touchPoints });
  }
}

/** Waits for an element to show some text. */
export function shows(page, selector, text) {
  return page.locator(selector, { hasText: text }).waitFor();
}

export async function stored(page, key) {
  return JSON.parse(await page.evaluate((name) => localStorage.getItem(`boardkit.${name}`), key))
    ?.data;
}

/** The page's game, as a separate copy of the library reads it from the page's save. */
export async function savedGame(page, kind) {
  const level = (await page.evaluate(() => location.hash)).split("/").at(-1);
  return kind === "match3"
    ? Game.load((await stored(page, `match3.attempt.${level}`)).save)
    : Series.load((await stored(page, `${kind}.match`)).save).game;
}

/** Storage for a game of two, with some moves played, which may run on into further games. */
export function match(kind, setup, { moves = [], seats = ["person", "person"], options } = {}) {
  const series = new Series(setup, options);
  ["Ada", "Bo"].forEach((name, side) => series.setName(side, name));
  for (const move of moves) {
    if (series.game.isOver) {
      series.nextGame();
    }
    series.play(move);
  }
  return { [`${kind}.match`]: { save: series.save(), seats } };
}

/** Storage for a match-3 game. */
export function attempt(setup, level = 0) {
  const game = typeof setup === "string" ? new Game(setup) : setup;
  return { [`match3.attempt.${level}`]: { save: game.save(), fixedSeed: true } };
}

/** Waits for the match-3 board to come to rest. */
export function atRest(page) {
  return page.locator('.board[aria-busy="false"]').waitFor();
}

/**
 * The position as a player sees it, in the library's notation: each sprite counts for the cell over
 * which it is drawn, so one that is misplaced, doubled or left behind shows up. A count is left out
 * if it is the most that one of the level's `kinds` has.
 */
export function positionOnScreen(page, kinds = []) {
  const declared = kinds.filter(({ traits }) => traits.declared);
  return page.evaluate((own) => {
    const suffixes = { none: "", row: "-", column: "|", wrapped: "+", seeker: "^" };
    const partsOf = (use) => use.href.baseVal.slice(1).split("-");
    const symbolOf = ([sprite, number, special]) =>
      sprite === "gem"
        ? "ABCDEFGH"[number - 1] + suffixes[special]
        : ({ bomb: "*", mark: "XO"[number], stone: "XO"[number], dot: "LD"[number] }[sprite] ??
          { ice: number, crate: "X", nut: "N", moss: "M", tree: "T" }[sprite]);
    const figureOn = (piece) => piece.querySelector("text:not(.art-monogram)")?.textContent ?? "";
    const declaredTags = (piece) =>
      [...piece.querySelectorAll("[data-kind]")].map(({ dataset }) => {
        const { name, layers } = own.find((kind) => kind.name === dataset.kind);
        const count = Number(figureOn(piece) || 1);
        return layers === 0 || count === layers ? name : `${name}:${count}`;
      });
    const isBadge = (use) => use.previousElementSibling?.matches("circle.art-tag");
    // What is drawn over the first symbol: a cover, a fuse, or the badge of a colour.
    const tagsOf = (piece, uses) => {
      const figure = figureOn(piece);
      return uses.flatMap((use) => {
        const [sprite, number] = partsOf(use);
        if (["lock", "shell", "crate", "ice"].includes(sprite) && number !== (figure || "1")) {
          return `${number} layers marked "${figure}"`;
        }
        if (["lock", "shell", "fuse"].includes(sprite)) {
          return figure ? `${sprite}:${figure}` : sprite;
        }
        if (sprite === "crate" && figure) {
          return `layers:${figure}`;
        }
        return isBadge(use) ? `only:${"ABCDEFGH"[number - 1]}` : [];
      });
    };
    const middleOf = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const isWithin = ({ x, y }, element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      return x > left && x < right && y > top && y < bottom;
    };
    const middles = [...document.querySelectorAll(".board .cell")].map(middleOf);
    const pieces = [...document.querySelectorAll(".board :is(.piece, :is(.stone, .group) use)")]
      // The other cells of a large thing draw nothing.
      .filter((element) => !element.querySelector(".sprite:empty"))
      .flatMap((element) => {
        const uses = element.matches("use")
          ? [element]
          : [...element.querySelectorAll('use:not([href^="#kit-"])')];
        const first = uses.find((use) => !isBadge(use));
        const symbol = (first && symbolOf(partsOf(first))) ?? "@";
        const tags = [...declaredTags(element), ...tagsOf(element, uses)];
        const large = element.querySelector('.sprite:not([viewBox="0 0 100 100"])');
        const places = large ? middles.filter((at) => isWithin(at, large)) : [middleOf(element)];
        return places.map((place) => ({ ...place, symbol, tags }));
      });
    const rows = [...document.querySelectorAll(".board [role=row]")].map((row) =>
      [...row.children]
        .map((element) => {
          const here = pieces.filter((piece) => isWithin(piece, element));
          here.forEach((piece) => pieces.splice(pieces.indexOf(piece), 1));
          const floor = Object.fromEntries([...element.querySelectorAll("use")].map(partsOf));
          const ground = element.classList.contains("hole") ? "_" : "";
          const tags = [
            ...here.flatMap((piece) => piece.tags),
            ...("carpet" in floor ? ["carpet"] : []),
          ];
          return (
            (ground + here.map(({ symbol }) => symbol).join("") || ".") +
            "~".repeat(floor.jelly ?? 0) +
            (tags.length > 0 ? `[${tags.join("")}]` : "")
          );
        })
        .join(""),
    );
    return rows.join("/") + pieces.map(({ symbol }) => ` and a stray ${symbol}`).join("");
  }, declared);
}

export async function assertBoardEqualsLibrary(page, kind) {
  const game = await savedGame(page, kind);
  const kinds = kind === "match3" ? game.kinds : [];
  assert.equal(await positionOnScreen(page, kinds), game.position.replaceAll(" ", ""));
  return game;
}

/** Waits for match-3 to come to rest, with the board and the figures that the library has. */
export async function assertAtRest(page) {
  await atRest(page);
  const game = await assertBoardEqualsLibrary(page, "match3");
  const figures = await page.locator(".moves b, .score b").allTextContents();
  assert.deepEqual(figures, [String(game.movesLeft), game.scores[0].toLocaleString("en")]);
  return game;
}

/** Stops the page's timers, and with them any search, until the test runs them on. */
export async function holdClock(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
}

/** Runs the page's animations faster, or holds them at 0. */
export async function setSpeed(page, playbackRate) {
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.enable");
  await session.send("Animation.setPlaybackRate", { playbackRate });
  return (rate) => session.send("Animation.setPlaybackRate", { playbackRate: rate });
}

/** Draws a moment of the move that `setSpeed` is holding, or with none given, ends it. */
export function seek(page, ms) {
  return page.evaluate(async (moment) => {
    const clock = document.getAnimations().find(({ id }) => id === "move");
    if (moment === undefined) {
      clock.finish();
    } else {
      // The clock keeps it a little inexactly, and a scene drops the fraction.
      clock.currentTime = moment + 0.5;
    }
    await new Promise(requestAnimationFrame);
  }, ms);
}

export function enabledTools(page) {
  return page.locator('.tool:visible:not([aria-disabled="true"])').allTextContents();
}
