// A mistake in the rules as plain data, which the tester can send to the page.
import { BoardkitError } from "boardkit";

/**
 * @typedef {object} Finding
 * @property {string} message
 * @property {string} stack
 * @property {boolean} isVague Whether it says only that the rules are at fault.
 * @property {string[]} [moves] Those that led to it, if they are known.
 * @property {boolean} [isLater] Whether it came in a move, or a bot's search, after those.
 * @property {string} [seed] That of their game, if it has one.
 */

/** @param {import("boardkit").Game} game */
export function movesOf(game) {
  return game.history.slice(0, game.cursor);
}

/** @param {unknown} error @param {string[]} [moves] @param {string} [seed] @returns {Finding} */
export function findingOf(error, moves, seed) {
  const isPlain =
    error instanceof BoardkitError || (error instanceof Error && error.name === "Error");
  const message = isPlain ? error.message : String(error);
  const isWrongResult = error instanceof BoardkitError && error.code === "rules";
  const isVague = isWrongResult && !message.includes("()");
  return {
    message,
    isVague,
    // The library finds a wrong result only after the author's method has returned.
    stack: error instanceof Error && !isWrongResult ? (error.stack ?? "") : "",
    moves,
    seed,
  };
}
