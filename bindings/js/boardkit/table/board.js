// The board: a grid of cells to read and to choose, over the ground and the pieces.
import { orRefusal } from "./choices.js";
import { h } from "./dom.js";
import { watchDrags, wayOf } from "./dragging.js";
import { geometryOf } from "./geometry.js";
import { groundOf } from "./ground.js";
import { faceOf } from "./level-faces.js";
import { Pieces } from "./pieces.js";
import { NONE, Selection } from "./selection.js";
import { cellName } from "./words.js";

/** @import { Game } from "../game.js" */
/** @import { Choices } from "./choices.js" */
/** @import { Geometry } from "./geometry.js" */
/** @import { Picture } from "./picture.js" */

/**
 * @typedef {object} Listener
 * @property {(move: number) => void} play Legal or not.
 * @property {(way: string) => void} slide
 * @property {(text: string) => void} tell
 * @property {(act: () => void) => void} guard Runs whatever calls the rules.
 */

/** A finger cannot be sure of a smaller cell, so it taps twice. */
const SURE_CELL_PX = 26;
const SWIPE_PX = 24;
/** @type {Record<string, number[]>} */
const STEPS = { left: [0, -1], right: [0, 1], up: [-1, 0], down: [1, 0] };

export class Board {
  element = h("div", { class: "board", part: "board" });
  #listener;
  #grid = h("div", { class: "grid", role: "grid", "aria-label": "Board" });
  #geometry = /** @type {Geometry} */ ({});
  #game = /** @type {Game} */ ({});
  /** @type {Pieces | undefined} */
  #pieces;
  /** @type {HTMLElement[]} */
  #cells = [];
  #layout = "";
  #holes = "";
  /** @type {Picture | undefined} */
  #picture;
  /** @type {Selection | undefined} */
  #selection;
  /** @type {number[]} */
  #hinted = [];
  #takesCells = false;
  #slides = false;
  #isTouched = false;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#grid.addEventListener(
      "pointerdown",
      ({ pointerType }) => (this.#isTouched = pointerType === "touch"),
    );
    this.#grid.addEventListener("click", (event) => this.#onClick(event));
    this.#grid.addEventListener("keydown", (event) => this.#onKey(event));
    this.#grid.addEventListener("focusin", ({ target }) =>
      this.#cells.forEach((cell) => (cell.tabIndex = cell === target ? 0 : -1)),
    );
    watchDrags(this.#grid, (press) => this.#beginDrag(press));
  }

  /** @param {Game} game @param {boolean} isTurned */
  setUp(game, isTurned) {
    const { look, rows, cols, kind } = game;
    const layout = JSON.stringify([
      kind,
      look,
      rows,
      cols,
      isTurned,
      { ...game.settings, seed: 0 },
    ]);
    this.#game = game;
    this.#holes = "";
    if (layout === this.#layout) {
      return;
    }
    this.#layout = layout;
    this.#takesCells = rows > 0 && orRefusal(() => game.moveCells(0).length) !== 0;
    this.#geometry = geometryOf(game, isTurned);
    this.#pieces?.clear();
    this.#pieces = new Pieces(this.#geometry, (contents) => faceOf(this.#game, contents));
    this.#cells = Array.from({ length: rows * cols }, (_, cell) => {
      const [x, y] = this.#geometry.middleOf(cell);
      return h("div", {
        class: "cell",
        role: "gridcell",
        tabindex: cell ? -1 : 0,
        "--x": x,
        "--y": y,
      });
    });
    this.#grid.replaceChildren(
      ...Array.from({ length: rows }, (_, row) =>
        h("div", { role: "row" }, ...this.#cells.slice(row * cols, (row + 1) * cols)),
      ),
    );
    const margin = this.#takesCells ? (look.grid === "hexagons" ? 0.8 : 0.55) : 0.1;
    const sizes = { width: look.width, height: look.height, pitch: look.pitch, margin };
    Object.entries(sizes).forEach(([name, size]) =>
      this.element.style.setProperty(`--${name}`, String(size)),
    );
    this.element.style.setProperty("--wood", look.color);
    this.element.dataset.grid = look.grid;
    this.element.classList.toggle("turned", isTurned);
    this.element.hidden = rows === 0;
    this.element.replaceChildren(
      h("div", { class: "layers" }, h("div"), this.#pieces.element, this.#grid),
    );
  }

  clear() {
    this.#picture = undefined;
    this.#holes = "";
    this.#pieces?.clear();
    this.element.querySelector(".ground")?.replaceChildren();
    for (const cell of this.#cells) {
      cell.className = "cell";
      cell.ariaLabel = cell.ariaSelected = null;
      // Even the stop of the Tab key tells where a player has been.
      cell.tabIndex = cell === this.#cells[0] ? 0 : -1;
    }
  }

  /** @param {Picture} picture */
  draw(picture) {
    const solid = picture.cells.flatMap((contents, cell) => (contents < 0 ? [] : [cell]));
    if (solid.join() !== this.#holes) {
      this.#holes = solid.join();
      const ground = groundOf(this.#geometry, this.#game, solid, this.#takesCells);
      this.element.querySelector(".layers > *")?.replaceWith(ground);
    }
    this.#picture = picture;
    this.#mark();
  }

  /** @param {Game} view */
  rest(view) {
    if (this.#cells.length > 0) {
      this.#pieces?.rest(view);
    }
  }

  /** @param {Game} view @param {Picture} before */
  async animate(view, before) {
    if (this.#cells.length > 0) {
      await this.#pieces?.animate(view, before.cells);
    }
  }

  /** @param {Game} view @param {number[]} cells */
  shake(view, cells) {
    if (cells.length > 0) {
      this.#pieces?.shake(view, cells);
    }
  }

  /** @param {Choices | undefined} choices @param {boolean} slides Whether a swipe is a move. */
  offer(choices, slides) {
    const picture = this.#picture;
    this.#selection =
      choices && picture && this.#takesCells
        ? new Selection(choices, picture, this.#listener)
        : undefined;
    this.#slides = slides;
    this.#hinted = [];
    this.#pieces?.carry(NONE);
    this.#grid.classList.toggle("draggable", slides || (choices?.pairs.size ?? 0) > 0);
    this.#grid.classList.toggle("open", this.#selection !== undefined);
    this.#mark();
  }

  /** @param {number[]} cells */
  suggest(cells) {
    this.#hinted = cells;
    this.#mark();
  }

  #mark() {
    const picture = this.#picture;
    picture?.cells.forEach((contents, cell) => {
      const role = this.#selection?.roleOf(cell) ?? "";
      const marks = {
        hole: contents < 0,
        last: picture.lastCells.includes(cell),
        winning: picture.winningCells.includes(cell),
        hinted: this.#hinted.includes(cell),
      };
      const words = [
        cellName(cell, picture.cols),
        picture.faces[cell]?.name ?? (marks.hole ? "no cell" : "empty"),
        role === "source" && "can move",
        role === "target" && "legal move",
        marks.last && "last move",
        marks.hinted && "hint",
      ];
      const classes = Object.entries(marks).flatMap(([name, isSet]) => (isSet ? [name] : []));
      const element = this.#cells[cell];
      element.className = ["cell", role, ...classes, contents > 0 ? "full" : ""].join(" ");
      element.ariaLabel = words.filter(Boolean).join(", ");
      element.ariaSelected = role === "selected" ? "true" : null;
    });
  }

  /** @param {(selection: Selection) => void} act */
  #select(act) {
    const selection = this.#selection;
    if (selection) {
      this.#listener.guard(() => act(selection));
      this.#mark();
    }
  }

  /** @param {EventTarget | null} target */
  #cellOf(target) {
    return this.#cells.indexOf(/** @type {HTMLElement} */ (target));
  }

  /** The next cell that way on the screen, or NONE. @param {number} cell @param {string} way */
  #beside(cell, way) {
    const { rows, cols, isTurned } = this.#geometry;
    const [down, right] = STEPS[way].map((step) => (isTurned ? -step : step));
    const [row, col] = [Math.floor(cell / cols) + down, (cell % cols) + right];
    return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : NONE;
  }

  /** @param {MouseEvent} event */
  #onClick({ target, detail }) {
    const cell = this.#cellOf(target);
    if (cell !== NONE) {
      const isUnsure =
        detail > 0 && this.#isTouched && this.#cells[cell].offsetWidth < SURE_CELL_PX;
      this.#select((selection) => selection.choose(cell, isUnsure));
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const cell = this.#cellOf(event.target);
    const way = event.key.match(/^Arrow(.*)/)?.[1].toLowerCase();
    const { cols } = this.#geometry;
    if (event.altKey || event.ctrlKey || event.metaKey) {
      return;
    }
    // Where the arrows are moves, they go from cell to cell only with Shift.
    if (way && (!this.#slides || event.shiftKey)) {
      this.#cells[this.#beside(cell, way)]?.focus();
    } else if (event.key === "Home" || event.key === "End") {
      this.#cells[cell - (cell % cols) + (event.key === "End" ? cols - 1 : 0)].focus();
    } else if (event.key === "Enter" || event.key === " ") {
      this.#select((selection) => event.repeat || selection.choose(cell, false));
    } else if (event.key === "Escape") {
      this.#select((selection) => selection.drop());
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {{ target: Element, x: number, y: number }} press @returns {import("./dragging.js").Drag | undefined} */
  #beginDrag({ target, x, y }) {
    const from = this.#cellOf(target);
    const selection = this.#selection;
    if (from === NONE || !selection?.canPick(from)) {
      const end = (/** @type {number[] | undefined} */ offset) =>
        offset && Math.hypot(...offset) > SWIPE_PX && this.#listener.slide(wayOf(offset));
      return this.#slides ? { move() {}, end } : undefined;
    }
    this.#select(() => selection.pick(from));
    return {
      move: (offset) => selection === this.#selection && this.#pieces?.carry(from, offset),
      end: (offset) => {
        this.#pieces?.carry(NONE);
        if (offset && selection === this.#selection) {
          const root = /** @type {ShadowRoot} */ (this.element.getRootNode());
          const to = this.#cellOf(root.elementFromPoint(x + offset[0], y + offset[1]));
          this.#select(() => selection.release(to, this.#beside(from, wayOf(offset))));
        }
      },
    };
  }
}
