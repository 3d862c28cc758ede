// What a level's text says. The library does all the reading, even of a level that it refuses.
import { BoardkitError, Game, setLevelKey } from "../../../boardkit/index.js";
import { expectKind } from "../../shell/games.js";
import { CELL_TEXT, keysOf } from "./layout.js";

/** @import { Keys, Layout } from "./layout.js" */

const BOARD_KEYS = ["position", "dealt", "rows", "cols"];
const TERRAIN_KEYS = ["flow", "walls", "portals", "belts", "sources", "exits"];
const PLAY_KEYS =
  "name colors moves collect clear target stars specials finish refill seed input tap-specials finale";
const UNSHOWN_KEYS = ["points", "weights", "script", "drops", "editable"];
const ALL_KEYS = [...BOARD_KEYS, ...TERRAIN_KEYS, ...PLAY_KEYS.split(" "), ...UNSHOWN_KEYS];

/** A position on which any goal can be set. */
const EVERY_THING = "1 A~ B[lock] C[shell] X M N";

/**
 * The result of a call, or the library's refusal.
 *
 * @template T
 * @param {() => T} call
 */
export function orRefusal(call) {
  try {
    return call();
  } catch (error) {
    if (error instanceof BoardkitError) {
      return error;
    }
    throw error;
  }
}

/**
 * Reads something from a match-3 level, if it opens.
 *
 * @template T
 * @param {string} text
 * @param {(game: Game) => T} read
 */
export function fromLevel(text, read, overrides = "") {
  return orRefusal(() => {
    const game = Game.load(text, overrides);
    try {
      return read(expectKind("match3", game));
    } finally {
      game.free();
    }
  });
}

/** @param {Game} game */
export function isSave(game) {
  return game.isGiven("format");
}

/** A game's keys, with `?` again where a piece was dealt. @param {Game} game @returns {Keys} */
export function levelKeys(game) {
  const { dealt, seed, ...keys } = game.settings;
  const marks = [...dealt.replaceAll("/", "")];
  return {
    ...keys,
    ...(game.isGiven("seed") && { seed }),
    position: keys.position.replace(CELL_TEXT, (cell) =>
      marks.shift() === "X" ? `?${cell.slice(1)}` : cell,
    ),
  };
}

/** @param {string} position */
function emptied(position) {
  return position.replace(CELL_TEXT, (cell) => (cell === "_" ? "_" : "."));
}

/**
 * The keys of a level that does not open, each read by itself. One that cannot be read even so is
 * left at its default. Without the board there is nothing to show.
 *
 * @param {string} text
 */
function salvage(text) {
  /** @param {string[]} wanted @param {string} overrides */
  const readOnly = (wanted, overrides) => {
    const others = ALL_KEYS.filter((key) => !wanted.includes(key));
    const part = orRefusal(() => others.reduce((rest, key) => setLevelKey(rest, key, null), text));
    const found = part instanceof Error ? part : fromLevel(part, levelKeys, overrides);
    return found instanceof Error ? undefined : found;
  };
  // A level that is played by tapping may hold runs.
  const board = readOnly(BOARD_KEYS, "input=tap");
  if (!board) {
    return undefined;
  }
  /** @type {Keys} */
  const keys = { ...board };
  delete keys.input;
  const ground = `position=${emptied(keys.position)}`;
  /** @param {string} key @param {Keys | undefined} found */
  const take = (key, found) => found?.[key] !== undefined && (keys[key] = found[key]);
  for (const key of TERRAIN_KEYS) {
    take(key, readOnly([key, "flow", "portals", "sources"], ground) ?? readOnly([key], ground));
  }
  for (const key of PLAY_KEYS.split(" ")) {
    take(key, readOnly(key === "stars" ? [key, "moves"] : [key], `position=${EVERY_THING}`));
  }
  return keys;
}

/** As much of a level as can be read, whether it opens or not. @param {string} text */
export function readKeys(text) {
  const keys = fromLevel(text, levelKeys);
  return keys instanceof Error ? salvage(text) : keys;
}

/**
 * A layout's sources and exits: its own, or else those that the library gives such lanes.
 *
 * @param {Layout} layout
 */
export function endsOf(layout) {
  const { position, flow, portals, sources } = keysOf(layout);
  const lanes = Object.entries({ position: emptied(position), flow, portals, sources });
  const setup = lanes.flatMap(([key, value]) => (value === null ? [] : `${key}=${value}`));
  const found = fromLevel(`match3(${setup.join()})`, (game) => game.terrain);
  /** @param {"isSource" | "isExit"} role */
  const usual = (role) =>
    found instanceof Error ? [] : found.flatMap((place, cell) => (place[role] ? [cell] : []));
  return { sources: layout.sources ?? usual("isSource"), exits: layout.exits ?? usual("isExit") };
}
