// Where the cells of a look lie, in cells.

/** @import { Game } from "../game.js" */
/** @typedef {ReturnType<typeof geometryOf>} Geometry */

/** @param {Game} game @param {boolean} isTurned By half a turn. */
export function geometryOf({ look, rows, cols }, isTurned) {
  const { width, height, slant, pitch } = look;
  /** The middle of a cell, or of a place between cells. @param {number} row @param {number} col */
  const at = (row, col) => {
    const x = col + 0.5 + slant * row;
    const y = height / 2 + pitch * (row - (rows - 1) / 2);
    return isTurned ? [width - x, height - y] : [x, y];
  };
  /** @param {number} cell */
  const middleOf = (cell) => at(Math.floor(cell / cols), cell % cols);
  return { look, rows, cols, isTurned, at, middleOf };
}

/** Whether a player's pieces set out from the top, so that the board is better turned. @param {Game} game @param {number} player */
export function isUpsideDown(game, player) {
  const { players } = game.look;
  const { color } = players[player];
  // With secrets, the turn of the board would tell the others where the pieces are.
  if (game.hasSecrets || players.length !== 2) {
    return false;
  }
  const start = game.clone();
  start.seek(0);
  const { cells, rows, cols } = start;
  const kinds = [...new Set(cells)].filter((kind) => kind > 0 && start.face(kind).color === color);
  const own = cells.flatMap((kind, cell) =>
    kinds.includes(kind) ? [Math.floor(cell / cols)] : [],
  );
  const travels = start.legalMoves.some((move) => start.moveCells(move).length === 2);
  start.free();
  return (
    travels && game.kind !== "taiji" && own.length > 2 && own.every((row) => row < (rows - 1) / 2)
  );
}
