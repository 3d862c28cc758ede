// The page's own allowance of boosters for an attempt. The library sets none.
import { BoardkitError } from "../../boardkit/index.js";

/** @import { Game } from "../../boardkit/index.js" */

export const EXTRA_MOVES = 5;

// By the word that begins a booster's entry in the history.
const ALLOWANCES = { hit: 3, shuffle: 2, moves: 1 };

/** @typedef {keyof typeof ALLOWANCES} Booster */

/** @param {Game} game @param {Booster} booster */
export function boostersLeft({ history, cursor }, booster) {
  const used = history.slice(0, cursor).filter((entry) => entry.split(" ")[0] === booster);
  return Math.max(0, ALLOWANCES[booster] - used.length);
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
  return booster === "hit"
    ? !game.isOver
    : accepts(game, booster === "moves" ? `moves +${EXTRA_MOVES}` : booster);
}
