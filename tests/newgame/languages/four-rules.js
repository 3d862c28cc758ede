// The game of four.c. tests/bench measures it too.
import { Rules } from "boardkit";

const WAYS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

/** @typedef {{ rows: number, cols: number }} Size */

/** @type {(size: Size, cells: number[], cell: number, down: number, right: number) => number} */
function run({ rows, cols }, cells, cell, down, right) {
  let [row, col, length] = [Math.floor(cell / cols) + down, (cell % cols) + right, 0];
  while (row >= 0 && row < rows && col >= 0 && col < cols) {
    if (cells[row * cols + col] !== cells[cell]) {
      break;
    }
    row += down;
    col += right;
    length++;
  }
  return length;
}

/** The columns that are not full. @param {Size} size @param {number[]} cells */
export function openColumns({ cols }, cells) {
  const open = [];
  for (let col = 0; col < cols; col++) {
    if (!cells[col]) {
      open.push(col);
    }
  }
  return open;
}

/**
 * Drops a stone, and tells whether it makes four.
 *
 * @type {(size: Size, cells: number[], col: number, stone: number) => boolean}
 */
export function drop(size, cells, col, stone) {
  let cell = (size.rows - 1) * size.cols + col;
  while (cells[cell]) {
    cell -= size.cols;
  }
  cells[cell] = stone;
  return WAYS.some(
    ([down, right]) =>
      run(size, cells, cell, down, right) + run(size, cells, cell, -down, -right) >= 3,
  );
}

/** A state is the cells, the mover, the winner's stone or 0, and whether a throw is due. */
export class Four extends Rules {
  name = "test.four";

  constructor(width = 7, height = 6) {
    super({ width, height });
    this.rows = height;
    this.cols = this.moveSpace = width;
  }

  start() {
    return [Array(this.rows * this.cols).fill(0), 0, 0, false];
  }

  cells([cells]) {
    return cells;
  }

  player([, mover]) {
    return mover;
  }

  moves([cells]) {
    return openColumns(this, cells);
  }

  apply([cells, mover], move) {
    const hasWon = drop(this, cells, move, 1 + mover);
    return [cells, 1 - mover, hasWon ? 1 + mover : 0, false];
  }

  outcome([cells, , winner]) {
    if (winner) {
      return winner === 1 ? "firstWins" : "secondWins";
    }
    return cells.includes(0) ? "ongoing" : "draw";
  }
}

export class JudgedFour extends Four {
  name = "test.judged-four";

  evaluate([cells, mover]) {
    return cells.reduce((lead, stone, cell) => {
      const worth = stone && Math.min(cell % this.cols, this.cols - 1 - (cell % this.cols));
      return stone === 1 + mover ? lead + worth : lead - worth;
    }, 0);
  }
}

export class LuckyFour extends Four {
  name = "test.lucky-four";

  apply(state, move) {
    return [...super.apply(state, move).slice(0, 3), true];
  }

  dice([, , , isThrowDue]) {
    return isThrowDue ? [3, 1] : null;
  }

  roll([cells, mover, winner], result) {
    return [cells, mover ^ result, winner, false];
  }
}
