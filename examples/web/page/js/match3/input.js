// Turns drags, swipes, taps and keys into moves.
import { Grid } from "../shell/grid.js";
import { announce } from "../shell/messages.js";
import { sound } from "../shell/sound.js";

// How far, in cells, a press must travel to be a drag.
const DRAG_DISTANCE = 0.35;

export class MoveInput {
  #selected = -1;
  /** The id of what is selected. */
  #piece = 0;
  /** @type {Element | undefined} */
  #held;
  /** @type {{ cell: number, pointer: number, x: number, y: number } | undefined} */
  #press;
  #dragged = false;
  #host;

  /**
   * @param {{ rows: number, cols: number }} size
   * @param {object} host
   * @param {() => import("./sprites.js").Sprites} host.sprites
   * @param {(cell: number) => boolean} host.movable Whether a swap can start here now.
   * @param {(cell: number) => boolean} host.claim Offered every tap first; true if it took it.
   * @param {(cell: number) => boolean} host.tap Offered a tap that ends no swap; true if it took it.
   * @param {(first: number, second: number) => void} host.swap
   */
  constructor(size, host) {
    this.#host = host;
    this.grid = new Grid(size, {
      activate: (cell) => this.#tap(cell),
      arrow: (from, to, shifted) => {
        if (shifted || from === this.#selected) {
          this.#swap(from, to);
        }
      },
    });
    const { element, cells } = this.grid;
    cells.forEach((target, cell) =>
      target.addEventListener("pointerdown", (event) => this.#onPress(event, cell)),
    );
    element.addEventListener("pointermove", (event) => this.#onMove(event));
    this.grid.keepSwipes();
    element.addEventListener(
      "keydown",
      (event) => {
        this.#dragged = false;
        if (event.key === "Escape") {
          this.select(-1);
        }
      },
      { capture: true },
    );
  }

  /** Keeps the selection on its piece while that moves. */
  followSelected() {
    const { sprites } = this.#host;
    const isLeft = this.#selected >= 0 && sprites().idAt(this.#selected) !== this.#piece;
    if (isLeft) {
      this.#mark(sprites().cellOf(this.#piece));
    }
  }

  /** @param {number} cell */
  select(cell) {
    this.#piece = cell >= 0 ? this.#host.sprites().idAt(cell) : 0;
    this.#mark(cell);
  }

  /** @param {number} cell */
  #mark(cell) {
    this.#selected = cell;
    const sprites = this.#host.sprites();
    this.#held?.classList.remove("held");
    this.#held = cell >= 0 ? sprites.elementOf(this.#piece) : undefined;
    this.#held?.classList.add("held");
    this.grid.cells.forEach((element, index) =>
      element.setAttribute("aria-selected", String(index === cell)),
    );
  }

  /** @param {number} first @param {number} second */
  #swap(first, second) {
    if (this.#host.movable(first)) {
      this.select(-1);
      this.#host.swap(first, second);
    }
  }

  /** @param {number} cell */
  #tap(cell) {
    // A short drag ends in a click on the cell where it began.
    if (this.#dragged || this.#host.claim(cell)) {
      this.#dragged = false;
      return;
    }
    const { grid } = this;
    const from = this.#selected;
    const distance =
      Math.abs(grid.rowOf(from) - grid.rowOf(cell)) + Math.abs(grid.colOf(from) - grid.colOf(cell));
    if (from >= 0 && distance === 1) {
      this.#swap(from, cell);
    } else if (this.#host.tap(cell)) {
      this.select(-1);
    } else if (cell !== from && this.#host.movable(cell)) {
      this.select(cell);
      sound("select");
      announce(`${grid.nameOf(cell)} picked up. An arrow key swaps it.`);
    } else {
      this.select(-1);
    }
  }

  /** @param {PointerEvent} event @param {number} cell */
  #onPress(event, cell) {
    this.#dragged = false;
    const usable = event.button === 0 && this.#host.movable(cell);
    this.#press = usable
      ? { cell, pointer: event.pointerId, x: event.clientX, y: event.clientY }
      : undefined;
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    const press = this.#press;
    if (press?.pointer !== event.pointerId) {
      return;
    }
    if (event.buttons === 0) {
      this.#press = undefined;
      return;
    }
    const [across, down] = [event.clientX - press.x, event.clientY - press.y];
    if (Math.hypot(across, down) < DRAG_DISTANCE * this.grid.cells[press.cell].offsetWidth) {
      return;
    }
    this.#press = undefined;
    this.#dragged = true;
    const sideways = Math.abs(across) > Math.abs(down);
    const target = this.grid.step(
      press.cell,
      sideways ? 0 : Math.sign(down),
      sideways ? Math.sign(across) : 0,
    );
    if (target >= 0) {
      this.#swap(press.cell, target);
    }
  }
}
