// Hare and hounds, on a figure of eleven points. Try it with `examples/run web examples/games/hare.js`.
//
// It shows points and lines, holes, moves from one cell to another, and reasons for refusing one.
import { Rules } from "boardkit";

/** @typedef {[hounds: number[], hare: number, mover: number, idleMoves: number]} State */

const [ROWS, COLS, CELLS] = [3, 5, 15];
const [HOLE, EMPTY, HOUND, HARE] = [-1, 0, 1, 2];
const MOST_IDLE_MOVES = 10;
const PATHS = ["a2-b1-c1-d1-e2-d3-c3-b3-a2-b2-c2-d2-e2", "b1-b2-b3-c2-d1-d2-d3-c2-b1", "c1-c2-c3"];

/** For each cell, those that a line joins it to. @type {number[][]} */
const NEIGHBOURS = Array.from({ length: CELLS }, () => []);
for (const path of PATHS) {
  const cells = path
    .split("-")
    .map(([col, row]) => (Number(row) - 1) * COLS + "abcde".indexOf(col));
  cells.slice(1).forEach((cell, index) => {
    NEIGHBOURS[cell].push(cells[index]);
    NEIGHBOURS[cells[index]].push(cell);
  });
}

/** @extends {Rules<State>} */
export default class HareAndHounds extends Rules {
  name = "example.hare";
  rows = ROWS;
  cols = COLS;
  symbols = ".DH";
  boardMoves = "fromTo";
  look = `
    title = Hare and hounds
    about = Move one step along a line. The hounds never go back to the left, and win by trapping
      the hare. The hare wins by getting past them, or if they make no headway in ten moves.
    grid = points
    lines = ${PATHS.join(" ")}
    player-0 = Hounds color:brown
    player-1 = Hare color:white
    piece-1 = hound color:brown
    piece-2 = hare color:white`;

  /** @returns {State} */
  start() {
    return [[1, 5, 11], 9, 0, 0];
  }

  /** @param {State} state */
  cells([hounds, hare]) {
    return NEIGHBOURS.map((others, cell) => {
      const piece = cell === hare ? HARE : hounds.includes(cell) ? HOUND : EMPTY;
      return others.length > 0 ? piece : HOLE;
    });
  }

  /** @param {State} state */
  player([, , mover]) {
    return mover;
  }

  /** @param {State} state */
  moves([hounds, hare, mover]) {
    return (mover ? [hare] : hounds).flatMap((from) =>
      NEIGHBOURS[from]
        .filter((to) => to !== hare && !hounds.includes(to) && (mover || to % COLS >= from % COLS))
        .map((to) => from * CELLS + to),
    );
  }

  /** @param {State} state @param {number} move @returns {State} */
  apply([hounds, hare, mover, idleMoves], move) {
    const [from, to] = [Math.floor(move / CELLS), move % CELLS];
    if (mover) {
      return [hounds, to, 0, idleMoves];
    }
    // In order, so that one position is one state.
    const pack = hounds.map((cell) => (cell === from ? to : cell)).sort((a, b) => a - b);
    return [pack, hare, 1, to % COLS > from % COLS ? 0 : idleMoves + 1];
  }

  /** @param {State} state */
  outcome(state) {
    const [hounds, hare, mover, idleMoves] = state;
    if (this.moves(state).length === 0) {
      return mover ? "firstWins" : "secondWins";
    }
    const isPast = hounds.every((cell) => cell % COLS >= hare % COLS);
    return isPast || idleMoves === MOST_IDLE_MOVES ? "secondWins" : "ongoing";
  }

  /** @param {State} state @param {number} move */
  whyIllegal([hounds, , mover], move) {
    const [from, to] = [Math.floor(move / CELLS), move % CELLS];
    if (!NEIGHBOURS[from].includes(to)) {
      return "a move is one step along a line";
    }
    return !mover && hounds.includes(from) && to % COLS < from % COLS
      ? "a hound never goes back"
      : null;
  }
}
