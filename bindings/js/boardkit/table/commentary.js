// What the table says: how things stand, a notice, the last moves, and all of that aloud.
import { h } from "./dom.js";

const MOST_LINES = 12;

export class Commentary {
  #state = h("p", { class: "state" });
  #notice = h("p", { class: "notice" });
  status = h("div", { class: "status" }, this.#state, this.#notice);
  log = h("ol", {
    class: "log",
    part: "log",
    tabindex: 0,
    "aria-label": "Last moves, newest first",
  });
  voice = h("div", { class: "unseen", role: "log", "aria-live": "polite" });

  /** @param {string} text @param {"waiting" | "asking" | "over"} phase */
  state(text, phase) {
    this.#state.textContent = text;
    this.#state.dataset.phase = phase;
    if (phase !== "waiting") {
      this.say(text);
    }
  }

  /** @param {string} text */
  notice(text) {
    this.#notice.textContent = text;
    this.say(text);
  }

  /** @param {string} line */
  record(line) {
    this.log.prepend(h("li", {}, line));
    this.log.children[MOST_LINES]?.remove();
    this.say(line);
  }

  clear() {
    [this.#notice, this.log, this.voice].forEach((part) => part.replaceChildren());
  }

  /** @param {string} text */
  say(text) {
    if (text) {
      this.voice.append(h("p", {}, text));
      this.voice.children[this.voice.children.length - 1 - MOST_LINES]?.remove();
    }
  }
}
