// The page's own allowance of boosters for an attempt. The library sets none.
import { BoardkitError, cellParts } from "../../boardkit/index.js";

/** @import { Game } from "../../boardkit/index.js" */

export const EXTRA_MOVES = 5;

// By the word that begins a booster's entry in the history.
const ALLOWANCES = { hit: 3, shuffle: 2, moves: 1, fuses: 1 };

/** @typedef {keyof typeof ALLOWANCES} Booster */

/** @param {Game} game @param {Booster} booster */
export function boostersLeft({ history, cursor }, booster) {
  const used = history.slice(0, cursor).filter((entry) => entry.split(" ")[0] === booster);
  return Math.max(0, ALLOWANCES[booster] - used.length);
}

/** @param {Game} game */
export function isLostToFuse({ outcome, cells }) {
  return (
    outcome === "lost" &&
    cells.map(cellParts).some(({ thing, amount }) => thing === "fuse" && amount === 0)
  );
}

/** Asks the rules by trying it on a copy. @param {Game} game @param {string} entry */
function accepts(game, entry) {
  const copy = game.clone();
  try {
    copy.play(entry);
    return true;
  } catch (error) {
    if (error instanceof BoardkitError) {
      return false;
    }
    throw error;
  } finally {
    copy.free();
  }
}

/** Whether a press on the booster would do anything. @param {Game} game @param {Booster} booster */
export function canBoost(game, booster) {
  if (boostersLeft(game, booster) === 0) {
    return false;
  }
  switch (booster) {
    case "hit":
      return !game.isOver;
    case "shuffle":
      return accepts(game, booster);
    case "moves":
      return accepts(game, `moves +${EXTRA_MOVES}`);
    default:
      // Longer fuses are no use to a game that could then have no move.
      return isLostToFuse(game) && (game.movesLeft > 0 || boostersLeft(game, "moves") > 0);
  }
}
