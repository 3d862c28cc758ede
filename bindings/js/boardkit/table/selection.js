// Turns the cells that a player chooses, one after another, into a move.
import { cellName, sentence } from "./words.js";

/** @import { Choices } from "./choices.js" */
/** @import { Picture } from "./picture.js" */

export const NONE = -1;

/** Where more of the empty cells than this can be played, marking them tells nothing. */
const MOST_MARKED = 0.7;

export class Selection {
  #choices;
  #picture;
  #listener;
  #cell = NONE;
  #marksFirstCells;

  /** @param {Choices} choices @param {Picture} picture @param {import("./board.js").Listener} listener */
  constructor(choices, picture, listener) {
    this.#choices = choices;
    this.#picture = picture;
    this.#listener = listener;
    const { singles, pairs, view } = choices;
    const firsts = [...singles.keys(), ...pairs.keys()];
    const empty = picture.cells.filter((contents) => contents === 0).length;
    const playable = firsts.filter((cell) => picture.cells[cell] === 0).length;
    // In match-3, finding a move is the game.
    this.#marksFirstCells = view.kind !== "match3" && playable <= MOST_MARKED * empty;
    if (picture.isMidTurn && pairs.size === 1 && singles.size === 0) {
      [this.#cell] = firsts;
    }
  }

  /** @param {number} cell */
  roleOf(cell) {
    const { singles, pairs } = this.#choices;
    if (cell === this.#cell) {
      return "selected";
    }
    if (this.#cell !== NONE && pairs.size > 0) {
      return pairs.get(this.#cell)?.has(cell) ? "target" : "";
    }
    if (!this.#marksFirstCells) {
      return "";
    }
    return singles.has(cell) ? "target" : pairs.has(cell) ? "source" : "";
  }

  /** Whether a move of two cells could be tried from here. @param {number} cell */
  canPick(cell) {
    const { pairs, singles } = this.#choices;
    return (
      pairs.has(cell) || (pairs.size > 0 && !singles.has(cell) && this.#picture.cells[cell] > 0)
    );
  }

  /** @param {number} cell */
  pick(cell) {
    const { pairs, singles } = this.#choices;
    const name = this.#nameOf(cell);
    const targets = [...(pairs.get(cell)?.keys() ?? [])].map((target) => this.#nameOf(target));
    const where = targets.length > 4 ? "a marked cell" : targets.join(" or ");
    const again = singles.has(cell) ? `, or ${name} again` : "";
    this.#cell = cell;
    this.#listener.tell(
      where ? `From ${name}, choose ${where}${again}.` : `No move starts at ${name}.`,
    );
  }

  drop() {
    this.#cell = NONE;
    this.#listener.tell("");
  }

  /** @param {number} cell @param {boolean} isUnsure Whether a move of one cell needs a second tap. */
  choose(cell, isUnsure) {
    const { pairs, singles } = this.#choices;
    const first = this.#cell;
    if (first === cell) {
      const move = pairs.get(cell)?.get(cell) ?? singles.get(cell);
      return move === undefined && pairs.size > 0
        ? this.drop()
        : this.#try(move ?? this.#choices.moveOf(cell));
    }
    if (first !== NONE && this.canPick(first) && !this.#isChangeOfMind(cell)) {
      return this.#try(this.#choices.moveOf(first, cell));
    }
    if (this.canPick(cell)) {
      return this.pick(cell);
    }
    if (isUnsure && singles.has(cell)) {
      this.#cell = cell;
      return this.#listener.tell(`Tap ${this.#nameOf(cell)} again to play it.`);
    }
    const move = this.#choices.moveOf(cell);
    return typeof move !== "number" && pairs.size > 0
      ? this.#listener.tell(`No move starts at ${this.#nameOf(cell)}.`)
      : this.#try(move);
  }

  /** Ends a drag. @param {number} cell Under the pointer. @param {number} neighbour The first on the way there. */
  release(cell, neighbour) {
    if (cell === this.#cell) {
      return;
    }
    const move = cell === NONE ? undefined : this.#choices.moveOf(this.#cell, cell);
    // A swipe between neighbours may overshoot.
    if (typeof move === "object" && move.code === "notAdjacent" && neighbour !== NONE) {
      this.#try(this.#choices.moveOf(this.#cell, neighbour));
    } else if (move === undefined) {
      this.drop();
    } else {
      this.#try(move);
    }
  }

  /** Whether a second cell is meant as another first one. @param {number} cell */
  #isChangeOfMind(cell) {
    const { pairs, singles, view } = this.#choices;
    if (pairs.get(this.#cell)?.has(cell)) {
      return false;
    }
    return view.kind === "match3"
      ? typeof this.#choices.moveOf(this.#cell, cell) !== "number"
      : pairs.has(cell) || singles.has(cell);
  }

  /** @param {number | Error} move */
  #try(move) {
    this.#cell = NONE;
    if (typeof move === "number") {
      this.#listener.play(move);
    } else {
      this.#listener.tell(sentence(move.message));
    }
  }

  /** @param {number} cell */
  #nameOf(cell) {
    return cellName(cell, this.#picture.cols);
  }
}
