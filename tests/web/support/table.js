// Opens <boardkit-table> on a page of its own, with the example games, and reads it back.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { newPage } from "./browser.js";
import { path } from "./hosts.js";

const SERVER = process.env.SERVER_URL;
const PAGE = `${SERVER}table.html`;

const BARE = `<!doctype html><html lang="en"><title>Table</title><link rel="icon" href="data:,">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <script type="importmap">
    { "imports": { "boardkit": "./with-games/index.js", "boardkit/table": "./with-games/table/index.js" } }
  </script>
  <boardkit-table></boardkit-table>`;

/** The blocks of a language in a page of the manual. */
export function blocksOf(file, language) {
  const text = readFileSync(path(`docs/${file}`), "utf8");
  return [...text.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(
    ([, code]) => code,
  );
}

export async function openPage(t, { body = BARE, ...options } = {}) {
  const page = await newPage(t, SERVER, options);
  await page.route(PAGE, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(PAGE);
  return page;
}

/** A page whose globals are the library's names, `table`, and `heard`, a list of its events. */
export async function openTable(t, options) {
  const page = await openPage(t, options);
  await page.evaluate(async () => {
    Object.assign(window, ...(await Promise.all([import("boardkit"), import("boardkit/table")])));
    await window.init();
    window.table = document.querySelector("boardkit-table");
    window.table.setAttribute("delay", "0");
    window.heard = [];
    for (const type of ["move", "request", "error"]) {
      window.table.addEventListener(type, ({ detail, message }) =>
        window.heard.push(`${type} ${detail?.text ?? message}`),
      );
    }
  });
  return page;
}

export function lay(page, setup, seats = "person person", moves = "") {
  return page.evaluate(
    ([text, sitters, list]) => {
      const game = new window.Game(text);
      game.playMoves(list);
      Object.assign(window.table, { game, seats: sitters });
    },
    [setup, seats, moves],
  );
}

export function historyOf(page) {
  return page.evaluate(() => {
    const { history, cursor } = document.querySelector("boardkit-table").game;
    return history.slice(0, cursor).join(" ");
  });
}

export function says(page, text) {
  return page.locator("boardkit-table .status", { hasText: text }).waitFor();
}

/** The cards that can be played. */
export function playable(page) {
  return page.locator('.own button[aria-disabled="false"]');
}

/** Everything in the table that a curious player could read. */
export function markupOf(page) {
  return page.evaluate(() =>
    new XMLSerializer().serializeToString(document.querySelector("boardkit-table").shadowRoot),
  );
}

/** Checks that each piece is drawn over its own cell, and that no cell lacks one. */
export async function assertPiecesMatch(page) {
  const [drawn, expected] = await page.evaluate(() => {
    const { shadowRoot: root, game } = document.querySelector("boardkit-table");
    const cells = [...root.querySelectorAll(".cell")];
    const found = [...root.querySelectorAll(".piece")].map((piece) => {
      const { x, y, width, height } = piece.getBoundingClientRect();
      const { style } = piece.firstChild;
      const cell = cells.indexOf(root.elementFromPoint(x + width / 2, y + height / 2));
      return `${cell} ${style.getPropertyValue("--color")}`;
    });
    const all = game.cells.flatMap((contents, cell) =>
      contents > 0 ? [`${cell} ${game.face(contents).color}`] : [],
    );
    return [found.sort(), all.sort()];
  });
  assert.deepEqual(drawn, expected);
}

/** The events since this was last asked. */
export const heard = (page) => page.evaluate(() => window.heard.splice(0));
