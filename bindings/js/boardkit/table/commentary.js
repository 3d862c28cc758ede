// What the table says: how things stand, a notice, the last moves, and all of that aloud.
import { h } from "./dom.js";

const MOST_LINES = 12;

/** @param {Element} list @param {Element} line */
function addLine(list, line) {
  list.append(line);
  if (list.children.length > MOST_LINES) {
    list.firstElementChild?.remove();
  }
}

export class Commentary {
  #state = h("p", { class: "state" });
  #notice = h("p", { class: "notice" });
  status = h("div", { class: "status" }, this.#state, this.#notice);
  log = h("ol", { class: "log", part: "log", "aria-label": "Last moves" });
  voice = h("div", { class: "unseen", role: "log", "aria-live": "polite" });

  /** @param {string} text @param {"waiting" | "asking" | "over"} phase */
  state(text, phase) {
    this.#state.textContent = text;
    this.#state.dataset.phase = phase;
    if (phase !== "waiting") {
      this.#say(text);
    }
  }

  /** @param {string} text */
  notice(text) {
    this.#notice.textContent = text;
    this.#say(text);
  }

  /** @param {string} line */
  record(line) {
    addLine(this.log, h("li", {}, line));
    this.#say(line);
  }

  clear() {
    [this.#notice, this.log, this.voice].forEach((part) => part.replaceChildren());
  }

  /** @param {string} text */
  #say(text) {
    if (text) {
      addLine(this.voice, h("p", {}, text));
    }
  }
}
