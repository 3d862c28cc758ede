// Keeps the game in play across reloads, as its moves, since a save opens only under the same rules.
import { BoardkitError } from "boardkit";

/** @import { Game } from "boardkit" */
/** @typedef {{ history: string[], cursor: number, seed?: string, seats: string[] }} Kept */

/** A tab has its own game, and a new tab starts from the last one played. */
const STORES = /** @type {const} */ (["sessionStorage", "localStorage"]);

/** @param {string} key @param {Game} game @param {string[]} seats @returns {boolean} Whether it is kept. */
export function keep(key, game, seats) {
  const { history, cursor, settings } = game;
  const text = JSON.stringify({ history, cursor, seed: settings.seed, seats });
  try {
    STORES.forEach((store) => window[store].setItem(key, text));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key @returns {Kept | undefined} */
export function recall(key) {
  try {
    const text = STORES.map((store) => window[store].getItem(key)).find(Boolean);
    if (text) {
      sessionStorage.setItem(key, text);
      return JSON.parse(text);
    }
  } catch {
    return undefined;
  }
}

/**
 * Makes the kept moves, as far as the rules now take them.
 *
 * @param {Game} game
 * @param {Kept} kept
 * @returns {{ index: number, error: unknown, isMistake: boolean } | undefined} What stopped it.
 */
export function replay(game, { history, cursor }) {
  let stop;
  for (let index = 0; index < history.length && !stop; index++) {
    try {
      game.enter(history[index]);
    } catch (error) {
      const isMistake = !(error instanceof BoardkitError) || error.code === "rules";
      stop = { index, error, isMistake };
    }
  }
  game.seek(Math.min(cursor, game.cursor));
  return stop && stop.index < cursor ? stop : undefined;
}
