import { BoardkitError } from "../../boardkit/index.js";

/** @import { Game } from "../../boardkit/index.js" */

/** The legal move that these cells make, or -1. @param {Game} game @param {number} first */
export function legalMoveAt(game, first, second = -1) {
  try {
    const move = game.moveFromCells(first, second);
    return game.checkMove(move) === null ? move : -1;
  } catch (error) {
    if (error instanceof BoardkitError) {
      return -1;
    }
    throw error;
  }
}

/** The cells of the last move in effect. @param {Game} game */
export function lastCells(game) {
  return game.cursor === 0 ? [] : game.moveCells(game.parseMove(game.history[game.cursor - 1]));
}
