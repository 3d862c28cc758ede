// Undo and redo, over whole drafts, so that every kind of edit is undone in the same way.

/** @import { Draft } from "./draft.js" */

const MOST_STEPS = 500;
const TYPING_PAUSE_MS = 1000;

export class History {
  #steps;
  #cursor = 0;
  #last = { source: "", time: 0 };

  /** @param {Draft} draft */
  constructor(draft) {
    this.#steps = [draft];
  }

  get draft() {
    return this.#steps[this.#cursor];
  }

  /** @param {Draft} draft @param {string} source Of typing, which is one step until it pauses. */
  add(draft, source = "") {
    const time = performance.now();
    const goesOn =
      source !== "" && source === this.#last.source && time - this.#last.time < TYPING_PAUSE_MS;
    const kept = this.#steps.slice(0, this.#cursor + (goesOn ? 0 : 1));
    this.#steps = [...kept, draft].slice(-MOST_STEPS);
    this.#cursor = this.#steps.length - 1;
    this.#last = { source, time };
  }

  /** @param {number} step -1 to undo, or 1 to redo. */
  canMove(step) {
    return this.#cursor + step in this.#steps;
  }

  /** @param {number} step */
  move(step) {
    this.#cursor += this.canMove(step) ? step : 0;
    this.#last.source = "";
  }
}
