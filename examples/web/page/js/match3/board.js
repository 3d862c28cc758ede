// The match-3 board on screen: a grid of cells with their jelly and ice, and loose pieces above it.
import { cellParts } from "../../boardkit/index.js";
import { gem, gemName } from "../shell/art.js";
import { h, plural } from "../shell/dom.js";
import { boardFrame } from "../shell/grid.js";

/** @import { CellParts } from "../../boardkit/index.js" */

const SPECIALS = {
  none: "",
  row: ", striped across",
  column: ", striped down",
  wrapped: ", wrapped",
};

/** @param {CellParts} parts */
export function holdsPiece({ color, special }) {
  return color > 0 || special === "bomb";
}

/** @param {CellParts} parts */
function inWords({ hole, color, special, ice, jelly }) {
  if (hole) {
    return "gap";
  }
  const piece =
    special === "bomb" ? "colour bomb" : color > 0 ? gemName(color) + SPECIALS[special] : "empty";
  return (
    (ice > 0 ? `${plural(ice, "layer")} of ice` : piece) +
    (jelly > 0 ? `, on ${plural(jelly, "layer")} of jelly` : "")
  );
}

export class Board {
  /** The piece on each cell. @type {(HTMLElement | undefined)[]} */
  pieces = [];
  effects = h("div", { class: "effects", "aria-hidden": "true" });
  #layer = h("div", { class: "pieces", "aria-hidden": "true" });

  /** @param {import("../shell/grid.js").Grid} grid */
  constructor(grid) {
    this.grid = grid;
    this.element = boardFrame(grid, "patch", grid.element, this.#layer, this.effects);
    grid.cells.forEach((element, cell) =>
      element.classList.toggle("odd", (grid.rowOf(cell) + grid.colOf(cell)) % 2 === 1),
    );
  }

  /** Draws a position from scratch, dropping any animation. @param {number[]} cells */
  reset(cells) {
    this.pieces = [];
    this.#layer.replaceChildren();
    this.effects.replaceChildren();
    cells.forEach((contents, cell) => this.paint(cell, contents));
  }

  /**
   * Makes a cell show `contents`, keeping the piece's element if it has one.
   *
   *
   * @param {number} cell
   *
   * @param {number} contents
   */
  paint(cell, contents) {
    const parts = cellParts(contents);
    const element = this.grid.cells[cell];
    element.classList.toggle("hole", parts.hole);
    Object.assign(element.dataset, { ice: parts.ice, jelly: parts.jelly });
    this.grid.describe(cell, inWords(parts));
    if (!holdsPiece(parts)) {
      this.lift(cell)?.remove();
      return;
    }
    const piece = this.pieces[cell] ?? this.#layer.appendChild(h("div", { class: "piece" }));
    const look = `${parts.special} color-${parts.color}`;
    if (piece.dataset.look !== look) {
      piece.dataset.look = look;
      piece.replaceChildren(gem(parts.color, parts.special));
    }
    this.put(cell, piece);
  }

  /** Takes a piece off its cell, and leaves it on screen. @param {number} cell */
  lift(cell) {
    const piece = this.pieces[cell];
    this.pieces[cell] = undefined;
    return piece;
  }

  /** @param {number} cell @param {HTMLElement | undefined} piece */
  put(cell, piece) {
    this.pieces[cell] = piece;
    piece?.style.setProperty("translate", this.placeOf(cell));
  }

  /**
   * The CSS translation that takes a piece to a cell, or to a row of the cell's column.
   *
   *
   * @param {number} cell
   */
  placeOf(cell, row = this.grid.rowOf(cell)) {
    return `${100 * this.grid.colOf(cell)}% ${100 * row}%`;
  }
}
