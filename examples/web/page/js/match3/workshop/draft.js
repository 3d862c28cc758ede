// A level in the editor: its text, and the keys that the canvas and the fields show.
import { Game, setLevelKey } from "../../../boardkit/index.js";
import { CELL_TEXT, keysOf, layoutOf } from "./layout.js";
import { fromLevel, isSave, levelKeys, readKeys } from "./reading.js";

/** @import { Keys } from "./layout.js" */

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {Keys} [keys] Missing if not even the board can be read.
 */

/** New values, with null for a key to take out. @typedef {Record<string, string | null>} Changes */

/** For a key that a level may leave out, the value that it then has. @type {Keys} */
const UNWRITTEN = { name: "", collect: "none", clear: "none", target: "none" };

/** @param {string} text @returns {Draft} */
export function draftOf(text) {
  return { text, keys: readKeys(text) };
}

/** A grid with a line for each row, and its columns lined up. @param {string} grid @param {RegExp} cellText */
function linedUp(grid, cellText) {
  const rows = grid.split("/").map((row) => [...row.matchAll(cellText)].map(([cell]) => cell));
  const widths = rows[0].map((_, col) => Math.max(...rows.map((row) => row[col].length)));
  const lines = rows.map((row) => row.map((cell, col) => cell.padEnd(widths[col])).join(" "));
  return lines.map((line) => line.trimEnd()).join("\n");
}

/** @param {string} text @param {Changes} changes */
function written(text, changes) {
  return Object.entries(changes).reduce((result, [key, value]) => {
    const isGrid = key === "position" || (key === "flow" && /[v^<>]/.test(value ?? ""));
    const cellText = key === "flow" ? /./g : CELL_TEXT;
    return setLevelKey(result, key, isGrid && value ? linedUp(value, cellText) : value);
  }, text);
}

/** Adds to `start` every key of a game's level that is not at its default. @param {Game} game @param {string} start */
function spelledOut(game, start) {
  const { position, ...keys } = levelKeys(game);
  // An editable game lists the points of every mechanic, and a plain one only the basic ones.
  const defaults = ["match3", "match3(editable=on)"].map((setup) => {
    const plain = new Game(setup);
    const { settings } = plain;
    plain.free();
    return settings;
  });
  const implied = ["rows", "cols", ...(isSave(game) ? ["seed"] : [])];
  const needed = Object.entries(keys).filter(
    ([key, value]) =>
      !implied.includes(key) &&
      (key === "stars" || key === "seed" || value !== defaults[0][key]) &&
      (key !== "points" || value !== defaults[1].points),
  );
  return written(start, { ...Object.fromEntries(needed), position });
}

/**
 * The level that a game was started from, as a file of its own. A save always holds a seed, which
 * would fix every deal, so that becomes a comment.
 *
 * @param {Game} game
 */
export function levelText(game) {
  const note = isSave(game) ? `# From a saved game, which had seed = ${game.settings.seed}\n` : "";
  return spelledOut(game, `${note}game = match3\n`);
}

/** A save takes no changes, and `level = 4` would bring back a key that was taken out. @param {string} text */
function editable(text) {
  const result = fromLevel(text, (game) => {
    if (isSave(game)) {
      return levelText(game);
    }
    return game.isGiven("level") ? spelledOut(game, setLevelKey(text, "level", null)) : text;
  });
  return result instanceof Error ? text : result;
}

/** The keys that must agree with a new position, if the text has them. @param {string} text @param {Keys} keys */
function sizeChanges(text, keys) {
  const { rows, cols } = layoutOf(keys);
  const given = Object.entries({ rows: String(rows), cols: String(cols), dealt: null }).filter(
    ([key]) => setLevelKey(text, key, null) !== text,
  );
  return Object.fromEntries(given);
}

/**
 * Writes the keys that differ, and leaves every other line as it was typed.
 *
 * @param {Required<Draft>} draft
 * @param {Changes} wanted
 * @returns {Draft} Its keys hold the changes even if the library refuses the level.
 */
export function changed(draft, wanted) {
  /** @type {Changes} */
  const before = { ...draft.keys, ...keysOf(layoutOf(draft.keys)) };
  const changes = Object.entries(wanted).filter(
    ([key, value]) => (value ?? UNWRITTEN[key]) !== (before[key] ?? undefined),
  );
  if (changes.length === 0) {
    return draft;
  }
  const keys = { ...draft.keys };
  for (const [key, value] of changes) {
    keys[key] = value ?? UNWRITTEN[key];
    if (keys[key] === undefined) {
      delete keys[key];
    }
  }
  let text = written(editable(draft.text), Object.fromEntries(changes));
  if (keys.position !== draft.keys.position) {
    text = written(text, sizeChanges(text, keys));
  }
  const { belts } = keys;
  const read = fromLevel(text, levelKeys);
  // The library may start a belt at another cell, but it is painted on from the end that was drawn.
  return { text, keys: read instanceof Error ? keys : { ...read, ...(belts && { belts }) } };
}
