// Why a move was refused, in the game's own words where it has any.
import { BoardkitError } from "./error.js";
import { readable } from "./handle.js";
import { codeOf } from "./names.js";
import { c, check, errorOf, lend, lendText, lending, readText } from "./native.js";
import { STATUS } from "./raw.js";

/** @import { Game } from "./game.js" */

/**
 * Passes on the status of a call that read a move, unless it could not be read: that error shows
 * what a move of this game looks like.
 *
 * @param {Game} game
 * @param {string} text
 * @param {number} status
 */
export function checkReadable(game, text, status) {
  if (status !== STATUS.syntax) {
    return status;
  }
  // A finished game has no legal move, but it can still write one.
  const example = [...game.legalMoves.slice(0, 1), 0, 1].find(
    (move) => c.bk_game_format_move(readable(game), move, 0, 0) > 0,
  );
  throw example === undefined
    ? errorOf(status)
    : new BoardkitError(
        "syntax",
        `${JSON.stringify(text)} is not a move such as ${game.formatMove(example)}`,
      );
}

/**
 * Throws if a move that was played is refused, in the game's own words where it has any.
 *
 * @param {number} game
 * @param {number} move
 * @param {number} status
 */
export function checkLegal(game, move, status) {
  if (status === STATUS.illegal || status === STATUS.forbidden) {
    const why = readText((...buffer) => c.bk_game_why_illegal(game, move, ...buffer));
    throw new BoardkitError(codeOf(status), why);
  }
  check(status);
}

/**
 * Likewise for text. The rules can give a reason only for a single move, not for a turn or a throw.
 *
 * @param {Game} game
 * @param {string} text
 * @param {number} status
 */
export function checkPlayed(game, text, status) {
  if (checkReadable(game, text, status) < 0) {
    const pointer = readable(game);
    const isMove = lending(() => c.bk_game_parse_move(pointer, lendText(text), lend(4))) === 0;
    if (isMove) {
      checkLegal(pointer, game.parseMove(text), status);
    }
    check(status);
  }
}
