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

/** Whether a player's pieces start at the top, so that the board is better turned. @param {Game} game @param {number} player */
export function isUpsideDown(game, player) {
  const { grid, players } = game.look;
  const { color } = players[player];
  if (players.length !== 2 || !color || !["squares", "checkered"].includes(grid)) {
    return false;
  }
  const start = game.hasSecrets ? game.seenBy(player) : game.clone();
  start.seek(0);
  const { cells, rows, cols } = start;
  const own = cells.flatMap((contents, cell) =>
    contents > 0 && start.face(contents).color === color ? [Math.floor(cell / cols)] : [],
  );
  start.free();
  return own.length > 2 && own.every((row) => row < (rows - 1) / 2);
}
