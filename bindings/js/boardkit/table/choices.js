// The legal moves, sorted by how a player makes them.
import { BoardkitError } from "../error.js";

/** @import { Game } from "../game.js" */

/** A game with no more moves off the board than this has a lasting button for each. */
const FEW = 6;

/**
 * Gives the library's answer, or its refusal. A fault in the rules is still thrown.
 *
 * @template T
 * @param {() => T} ask
 */
export function orRefusal(ask) {
  try {
    return ask();
  } catch (error) {
    if (error instanceof BoardkitError && !["rules", "memory"].includes(error.code)) {
      return error;
    }
    throw error;
  }
}

/** All the moves off the board, which are numbered in a row, if they are few. @param {Game} game @param {number} known */
export function fewMovesAround(game, known) {
  const near = Array.from({ length: 2 * FEW + 1 }, (_, index) => known - FEW + index);
  const moves = near.filter((move) => orRefusal(() => game.moveCells(move).length) === 0);
  return moves.length <= FEW ? moves : [];
}

export class Choices {
  /** The moves that take one cell, by that cell. @type {Map<number, number>} */
  singles = new Map();
  /** The moves that take two, by the first and then the second. @type {Map<number, Map<number, number>>} */
  pairs = new Map();
  /** Those that neither a cell nor a card plays. @type {number[]} */
  others = [];

  /** @param {Game} view @param {import("./picture.js").Picture} picture */
  constructor(view, { zones }) {
    this.view = view;
    const reachable = zones.flatMap(({ kind, items }) =>
      kind === "pile" ? items.slice(-1) : items,
    );
    const byItem = new Set(reachable.map(({ move }) => move));
    for (const move of view.legalMoves) {
      const [first, second] = view.moveCells(move);
      if (second !== undefined) {
        this.#addPair(first, second, move);
      } else if (first !== undefined) {
        this.singles.set(first, move);
      } else if (!byItem.has(move)) {
        this.others.push(move);
      }
    }
    if (view.kind === "match3") {
      this.#addSwapsBackward();
    }
  }

  /** The move that touching these cells means, legal or not. @param {number} first */
  moveOf(first, second = -1) {
    return orRefusal(() => this.view.moveFromCells(first, second));
  }

  /** Whether the rules know a move, and do not allow it now. @param {number} move */
  isRefused(move) {
    return ["illegal", "forbidden"].includes(this.view.checkMove(move) ?? "");
  }

  /** @param {number} first @param {number} second @param {number} move */
  #addPair(first, second, move) {
    this.pairs.set(first, (this.pairs.get(first) ?? new Map()).set(second, move));
  }

  /** A swap is listed in only one direction. */
  #addSwapsBackward() {
    const listed = [...this.pairs].flatMap(([first, to]) =>
      [...to.keys()].map((second) => [first, second]),
    );
    for (const [first, second] of listed) {
      const move = this.moveOf(second, first);
      if (typeof move === "number" && this.view.checkMove(move) === null) {
        this.#addPair(second, first, move);
      }
    }
  }
}
