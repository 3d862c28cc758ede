// The controls of the film.
import { tool } from "./button.js";
import { h } from "./dom.js";

export class FilmBar {
  #show;
  #slider = h("input", { type: "range", min: 0, "aria-label": "Move" });
  #isPlaying = false;
  #back = tool("Back", () => this.#show(this.#cursor - 1, false));
  #next = tool("Next", () => this.#show(this.#cursor + 1, false));
  #play = tool("Play", () => {
    const from = this.#cursor < Number(this.#slider.max) ? this.#cursor + 1 : 0;
    this.#show(this.#isPlaying ? this.#cursor : from, !this.#isPlaying);
  });

  /** @param {(cursor: number, plays: boolean) => void} show @param {() => void} close */
  constructor(show, close) {
    this.#show = show;
    this.#slider.addEventListener("input", () => show(this.#cursor, false));
    this.element = h(
      "div",
      { class: "row", role: "group", "aria-label": "Film", hidden: true },
      this.#slider,
      this.#back,
      this.#play,
      this.#next,
      tool("Close", close),
    );
  }

  /** @param {number} length */
  start(length) {
    this.#slider.max = String(length);
    this.#play.focus();
    this.#show(0, true);
  }

  /** @param {number} cursor @param {boolean} isPlaying */
  mark(cursor, isPlaying) {
    this.#slider.value = String(cursor);
    this.#isPlaying = isPlaying;
    this.#play.textContent = isPlaying ? "Pause" : "Play";
    this.#back.ariaDisabled = String(cursor === 0);
    this.#next.ariaDisabled = String(cursor === Number(this.#slider.max));
  }

  get #cursor() {
    return Number(this.#slider.value);
  }
}
