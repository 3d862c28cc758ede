// The cells of a board as an ARIA grid: one tab stop, arrow keys to move, Enter or Space to act.
import { h } from "./dom.js";

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowRight: [0, 1], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowUp: [-1, 0] };

/**
 * @typedef {object} GridHandlers
 * @property {(cell: number, touched: boolean) => void} activate A click, a tap, Enter or Space.
 * @property {(cell: number) => void} [point] The mouse or the focus reached a cell, or left: -1.
 * @property {(from: number, to: number, shifted: boolean) => void} [arrow] Before the focus moves.
 */

/** @param {number} col */
function columnName(col) {
  return `${col >= 26 ? "a" : ""}${String.fromCharCode(97 + (col % 26))}`;
}

/** As in a spreadsheet, and in the library's moves. @param {number} cell @param {number} cols */
export function cellName(cell, cols) {
  return `${columnName(cell % cols)}${Math.floor(cell / cols) + 1}`;
}

export class Grid {
  #focused = 0;
  #touched = false;

  /** Marks the focus from above the pieces. A cell lifted to show its outline would hide them. */
  focusRing = h("div", { class: "focus-ring" });

  /** @param {{ rows: number, cols: number }} size @param {GridHandlers} handlers */
  constructor({ rows, cols }, handlers) {
    this.rows = rows;
    this.cols = cols;
    this.cells = Array.from({ length: rows * cols }, (_, cell) => this.#makeCell(cell, handlers));
    const lines = Array.from({ length: rows }, (_, row) =>
      h("div", { role: "row" }, ...this.cells.slice(row * cols, (row + 1) * cols)),
    );
    this.element = h("div", { role: "grid", class: "grid", "aria-label": "Board" }, ...lines);
    this.element.addEventListener("keydown", (event) => this.#onKey(event, handlers));
    this.element.addEventListener("pointerdown", (event) => {
      this.#touched = event.pointerType === "touch";
    });
    this.element.addEventListener("pointerleave", (event) => {
      if (event.pointerType !== "touch") {
        handlers.point?.(-1);
      }
    });
  }

  /** Even with touch-action off, Chromium takes a quick swipe for a fling and swallows the next tap. */
  keepSwipes() {
    this.element.addEventListener(
      "touchmove",
      (event) => event.cancelable && event.preventDefault(),
      { passive: false },
    );
  }

  /** @param {number} cell */
  rowOf(cell) {
    return Math.floor(cell / this.cols);
  }

  /** @param {number} cell */
  colOf(cell) {
    return cell % this.cols;
  }

  /**
   * The cell so many rows and columns away, or -1.
   *
   *
   * @param {number} cell
   *
   * @param {number} down
   *
   * @param {number} across
   */
  step(cell, down, across) {
    const [row, col] = [this.rowOf(cell) + down, this.colOf(cell) + across];
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols ? row * this.cols + col : -1;
  }

  /** @param {number} cell */
  nameOf(cell) {
    return cellName(cell, this.cols);
  }

  /** @param {number} cell @param {string} contents */
  describe(cell, contents) {
    this.cells[cell].setAttribute("aria-label", `${this.nameOf(cell)}, ${contents}`);
  }

  /** Gives a class to these cells and to no other. @param {string} name @param {number[]} cells */
  highlight(name, cells) {
    this.cells.forEach((element, cell) => element.classList.toggle(name, cells.includes(cell)));
  }

  focus() {
    this.cells[this.#focused].focus({ preventScroll: true });
  }

  /** @param {number} cell @param {GridHandlers} handlers */
  #makeCell(cell, { activate, point }) {
    const element = h("div", { role: "gridcell", class: "cell", tabindex: cell === 0 ? 0 : -1 });
    element.addEventListener("click", () => activate(cell, this.#touched));
    element.addEventListener("pointerenter", (event) => {
      if (event.pointerType !== "touch") {
        point?.(cell);
      }
    });
    element.addEventListener("focus", () => {
      this.cells[this.#focused].tabIndex = -1;
      this.#focused = cell;
      element.tabIndex = 0;
      this.focusRing.style.translate = `${100 * this.colOf(cell)}% ${100 * this.rowOf(cell)}%`;
      if (element.matches(":focus-visible")) {
        point?.(cell);
      }
    });
    return element;
  }

  /** @param {KeyboardEvent} event @param {GridHandlers} handlers */
  #onKey(event, { activate, arrow }) {
    const way = ARROWS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) {
      return;
    }
    if (way) {
      event.preventDefault();
      const next = this.step(this.#focused, ...way);
      if (next >= 0) {
        arrow?.(this.#focused, next, event.shiftKey);
        this.cells[next].focus();
      }
    } else if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      // A key that is still held from pressing a button must not play a move.
      if (!event.repeat) {
        activate(this.#focused, false);
      }
    }
  }
}

/** Screen readers have these from each cell's name. @param {string} look @param {string[]} names */
function coordinates(look, names) {
  return h(
    "div",
    { class: `coordinates ${look}`, "aria-hidden": "true" },
    ...names.map((name) => h("span", {}, h("small", {}, name))),
  );
}

/**
 * The box that holds a board's layers, in its proportions, with the coordinates on its rim.
 *
 * @param {Grid} grid
 * @param {string} look
 * @param {Element[]} layers
 */
export function boardFrame({ rows, cols, focusRing }, look, ...layers) {
  const letters = Array.from({ length: cols }, (_, col) => columnName(col));
  const figures = Array.from({ length: rows }, (_, row) => String(row + 1));
  return h(
    "div",
    { class: `board ${look}`, "--rows": rows, "--cols": cols },
    coordinates("of-columns", letters),
    coordinates("of-rows", figures),
    h("div", { class: "layers" }, ...layers, focusRing),
  );
}
