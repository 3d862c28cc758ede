// The pieces on the board, drawn from scenes.
import { Motion } from "../motion.js";
import { h } from "./dom.js";
import { faceElement } from "./faces.js";
import { drawFrames } from "./timing.js";

/** @import { Game } from "../game.js" */
/** @import { Sprite } from "../records.js" */
/** @import { Geometry } from "./geometry.js" */
/** @import { Face } from "../look.js" */

/** @typedef {Pick<Sprite, "id" | "contents" | "cell" | "x" | "y" | "scale"> & Partial<Sprite>} Figure */

const PACE = { swap: 130, pop: 170 };
const GLIDE_MS = 280;

/**
 * A seen game that was loaded has no events, so this goes from one set of cells to the other.
 *
 * @param {number[]} before
 * @param {number[]} after
 * @param {number} cols
 * @returns {(progress: number) => Figure[]}
 */
function glide(before, after, cols) {
  const left = before.flatMap((contents, cell) =>
    contents > 0 && contents !== after[cell] ? [cell] : [],
  );
  /** @param {number} cell */
  const placeOf = (cell) => [cell % cols, Math.floor(cell / cols)];
  const stays = after.flatMap((contents, cell) => {
    const isNew = contents !== before[cell];
    const found = isNew
      ? left.findIndex((from) => before[from] === contents && after[from] === 0)
      : -1;
    const from = found < 0 ? cell : left.splice(found, 1)[0];
    return contents > 0 ? [{ contents, from, cell, sizes: [isNew && found < 0 ? 0 : 1, 1] }] : [];
  });
  const goes = left.map((cell) => ({ contents: before[cell], from: cell, cell, sizes: [1, 0] }));
  return (progress) =>
    [...goes, ...stays].map(({ contents, from, cell, sizes }, id) => {
      const mix = (/** @type {number[]} */ [start, end]) => start + (end - start) * progress;
      const [x, y] = [0, 1].map((axis) => mix([placeOf(from)[axis], placeOf(cell)[axis]]));
      return { id, contents, cell, x, y, scale: mix(sizes) };
    });
}

export class Pieces {
  element = h("div", { class: "pieces", "aria-hidden": "true" });
  #geometry;
  #faceOf;
  /** @type {Map<number, Face>} */
  #faces = new Map();
  /** @type {Map<number, { element: HTMLElement, figure: Figure }>} */
  #drawn = new Map();
  #playing = new AbortController();

  /** @param {Geometry} geometry @param {(contents: number) => Face} faceOf */
  constructor(geometry, faceOf) {
    this.#geometry = geometry;
    this.#faceOf = faceOf;
  }

  clear() {
    this.#playing.abort();
    this.#draw([]);
  }

  /** @param {Game} view */
  rest(view) {
    const motion = new Motion(view);
    this.#playing.abort();
    this.#draw(motion.at(motion.length).sprites);
    motion.free();
  }

  /** @param {Game} view @param {number[]} before The cells that were on show. */
  animate(view, before) {
    if (view.events.length > 0) {
      return this.#follow(new Motion(view, PACE));
    }
    const { cells, cols } = view;
    const motion = new Motion(view);
    const { sprites } = motion.at(0);
    const at = glide(before, cells, cols);
    motion.free();
    return this.#play(GLIDE_MS, (ms) => (ms < GLIDE_MS ? at(ms / GLIDE_MS) : sprites));
  }

  /** @param {Game} view @param {number[]} cells Of a move that was refused. */
  shake(view, [first, second]) {
    const motion = new Motion(view, PACE);
    motion.refuse(view, first, second);
    return this.#follow(motion);
  }

  /** Holds what is on a cell so many pixels from its place. @param {number} cell @param {number[]} [offset] */
  carry(cell, offset) {
    for (const { element, figure } of this.#drawn.values()) {
      const isHeld = offset !== undefined && figure.cell === cell && figure.depth !== "floor";
      element.style.translate = isHeld ? `${offset[0]}px ${offset[1]}px` : "";
      element.classList.toggle("held", isHeld);
    }
  }

  /** @param {number} contents */
  #face(contents) {
    const face = this.#faces.get(contents) ?? this.#faceOf(contents);
    this.#faces.set(contents, face);
    return face;
  }

  /** @param {Motion} motion */
  async #follow(motion) {
    await this.#play(motion.length, (ms) => motion.at(ms).sprites);
    motion.free();
  }

  /** Ends early if something else is to be drawn. @param {number} length @param {(ms: number) => Figure[]} figuresAt */
  async #play(length, figuresAt) {
    this.#playing.abort();
    this.#playing = new AbortController();
    const { signal } = this.#playing;
    try {
      await drawFrames(length, (ms) => this.#draw(figuresAt(ms)), signal);
    } catch (error) {
      if (!signal.aborted) {
        throw error;
      }
    }
  }

  /** @param {Figure[]} figures */
  #draw(figures) {
    const old = this.#drawn;
    this.#drawn = new Map();
    figures.forEach((figure, order) => {
      const known = old.get(figure.id);
      const element = known?.element ?? this.element.appendChild(h("div", { class: "piece" }));
      if (known?.figure.contents !== figure.contents) {
        element.replaceChildren(faceElement(this.#face(figure.contents)));
      }
      element.classList.toggle("floor", figure.depth === "floor");
      old.delete(figure.id);
      this.#drawn.set(figure.id, { element, figure });
      this.#place(element, figure, order);
    });
    old.forEach(({ element }) => element.remove());
  }

  /** @param {HTMLElement} element @param {Figure} figure @param {number} order */
  #place({ style }, { x, y, rows = 1, cols = 1, scale, ...rest }, order) {
    const [left, top] = this.#geometry.at(y + (rows - 1) / 2, x + (cols - 1) / 2);
    const clips = [rest.clipTop, rest.clipRight, rest.clipBottom, rest.clipLeft];
    style.setProperty("--x", String(left));
    style.setProperty("--y", String(top));
    style.setProperty("--wide", String(cols));
    style.setProperty("--high", String(rows));
    style.scale = String(scale);
    style.zIndex = String(order);
    style.clipPath = clips.some(Boolean)
      ? `inset(${clips.map((part = 0) => `${100 * part}%`).join(" ")})`
      : "";
  }
}
