// Turns the mouse, a finger and the keyboard into strokes on a grid.

/** @import { Grid } from "../../shell/grid.js" */

/** A place on the board, in columns and rows. @typedef {[number, number]} Point */

/**
 * @typedef {object} StrokeHandlers
 * @property {() => boolean} wantsEdges Whether a stroke is of edges, each a pair of cells.
 * @property {(path: number[], erases: boolean) => void} preview
 * @property {(path: number[], erases: boolean) => void} finish An empty path is called off.
 * @property {(place: number[]) => void} hover
 */

const RIGHT_BUTTON = 2;
/** A fast pointer is followed in steps this long, in cells, so that it skips nothing. */
const STRIDE = 0.1;
/** A drag takes an edge only this near its middle, and so not those that it passes at a corner. */
const EDGE_REACH = 0.3;

export class Gestures {
  /** @type {{ path: number[], erases: boolean, pointer?: number, at: Point } | undefined} */
  #stroke;
  #grid;
  #handlers;

  /** @param {Grid} grid @param {StrokeHandlers} handlers */
  constructor(grid, handlers) {
    this.#grid = grid;
    this.#handlers = handlers;
    grid.keepSwipes();
    const { element } = grid;
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    element.addEventListener("pointerdown", (event) => this.#press(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerleave", () => handlers.hover([]));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      element.addEventListener(type, ({ pointerId }) => {
        if (pointerId === this.#stroke?.pointer) {
          this.#finish();
        }
      });
    }
    element.addEventListener("keydown", (event) => this.#onKey(event));
    element.addEventListener("keyup", ({ key }) => key === "Shift" && this.#finishByKeyboard());
    element.addEventListener("focusout", ({ relatedTarget }) => {
      if (!(relatedTarget instanceof Node && element.contains(relatedTarget))) {
        this.#finishByKeyboard();
      }
    });
  }

  /** With Shift held, the arrow keys drag. @param {number} from @param {number} to @param {boolean} shifted */
  arrow(from, to, shifted) {
    if (shifted && this.#stroke?.pointer === undefined) {
      const stroke = (this.#stroke ??= { path: [], erases: false, at: [0, 0] });
      const takesBoth = this.#handlers.wantsEdges() || stroke.path.length === 0;
      stroke.path.push(...(takesBoth ? [from, to] : [to]));
      this.#handlers.preview(stroke.path, false);
    }
  }

  /** Paints or erases one cell, or the edge below it. @param {number} cell */
  tap(cell, erases = false) {
    const [x, y] = [this.#grid.colOf(cell) + 0.5, this.#grid.rowOf(cell) + 0.9];
    this.#handlers.finish(this.#placeAt([x, y], Infinity), erases);
  }

  /** @param {KeyboardEvent} event */
  #onKey({ key, target }) {
    if (key === "Delete" || key === "Backspace") {
      this.tap(this.#grid.cells.indexOf(/** @type {HTMLDivElement} */ (target)), true);
    } else if (key === "Escape") {
      this.#stroke = undefined;
      this.#handlers.finish([], false);
    }
  }

  #finishByKeyboard() {
    if (this.#stroke?.pointer === undefined) {
      this.#finish();
    }
  }

  #finish() {
    const stroke = this.#stroke;
    this.#stroke = undefined;
    if (stroke) {
      this.#handlers.finish(stroke.path, stroke.erases);
    }
  }

  /** @param {PointerEvent} event @returns {Point} */
  #pointOf({ clientX, clientY }) {
    const { element, rows, cols } = this.#grid;
    const { x, y, width, height } = element.getBoundingClientRect();
    return [((clientX - x) / width) * cols, ((clientY - y) / height) * rows];
  }

  /** The cell at a point, or the two that the nearest edge parts. @param {Point} point @param {number} reach */
  #placeAt([x, y], reach) {
    const grid = this.#grid;
    const [col, row] = [Math.floor(x), Math.floor(y)];
    const cell = grid.step(0, row, col);
    if (cell < 0 || !this.#handlers.wantsEdges()) {
      return cell < 0 ? [] : [cell];
    }
    const [nearest] = [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ]
      .map(([down, across]) => ({
        other: grid.step(cell, down, across),
        distance: Math.hypot(col + (1 + across) / 2 - x, row + (1 + down) / 2 - y),
      }))
      .filter(({ other, distance }) => other >= 0 && distance < reach)
      .sort((first, second) => first.distance - second.distance);
    return nearest ? [Math.min(cell, nearest.other), Math.max(cell, nearest.other)] : [];
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const erases = event.button === RIGHT_BUTTON;
    if (!this.#stroke && (event.button === 0 || erases)) {
      const at = this.#pointOf(event);
      // A drag may start on a corner, where no edge is meant yet.
      this.#stroke = { path: this.#placeAt(at, 0.48), erases, pointer: event.pointerId, at };
      this.#grid.element.setPointerCapture(event.pointerId);
      this.#handlers.hover([]);
      this.#handlers.preview(this.#stroke.path, erases);
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const stroke = this.#stroke;
    const [x, y] = this.#pointOf(event);
    if (!stroke) {
      this.#handlers.hover(event.pointerType === "touch" ? [] : this.#placeAt([x, y], 0.48));
    }
    if (stroke?.pointer !== event.pointerId) {
      return;
    }
    const { path, at } = stroke;
    const { length } = path;
    const steps = Math.ceil(Math.hypot(x - at[0], y - at[1]) / STRIDE);
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      const place = this.#placeAt(
        [at[0] + share * (x - at[0]), at[1] + share * (y - at[1])],
        EDGE_REACH,
      );
      if (String(path.slice(-place.length)) !== String(place)) {
        path.push(...place);
      }
    }
    stroke.at = [x, y];
    if (path.length > length) {
      this.#handlers.preview(path, stroke.erases);
    }
  }
}
