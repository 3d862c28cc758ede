// A button for each move that neither the board nor a card plays.
import { fewMovesAround } from "./choices.js";
import { h } from "./dom.js";
import { roving, setStop } from "./roving.js";
import { capital } from "./words.js";

/** @import { Choices } from "./choices.js" */

/** With more buttons than this, there is a field to find one. */
const MANY = 12;
/** @type {Map<string, string>} */
const ARROWS = new Map(Object.entries({ left: "←", up: "↑", down: "↓", right: "→" }));

export class MoveButtons {
  #play;
  #list = h("div", { class: "move-list", role: "toolbar", "aria-label": "Moves" });
  #finder = h("input", { type: "search", "aria-label": "Find a move", placeholder: "Find a move" });
  element = h("div", { class: "moves", hidden: true }, this.#finder, this.#list);
  /** @type {{ move: number, text: string, button: HTMLButtonElement }[]} */
  #entries = [];
  /** The moves whose buttons keep their places, even while they are illegal. @type {number[]} */
  #lasting = [];
  #isOpen = false;

  /** @param {(move: number) => void} play */
  constructor(play) {
    this.#play = play;
    // Where the arrows are moves, they must pass the list by.
    this.#list.addEventListener("keydown", (event) => {
      if (this.hasWays && event.key.startsWith("Arrow") && !event.shiftKey) {
        event.stopImmediatePropagation();
        event.preventDefault();
        this.press(event.key.slice("Arrow".length).toLowerCase());
      }
    });
    roving(this.#list);
    this.#finder.addEventListener("input", () => this.#filter());
    this.#finder.addEventListener("keydown", ({ key }) => key === "Enter" && this.#pressFound());
  }

  /** Whether some moves are named for the arrow keys. */
  get hasWays() {
    return this.#entries.some(({ text }) => ARROWS.has(text.toLowerCase()));
  }

  reset() {
    this.#lasting = [];
  }

  clear() {
    this.#entries = [];
    this.#finder.value = "";
    this.#list.replaceChildren();
    this.element.hidden = true;
  }

  withdraw() {
    this.#isOpen = false;
    for (const { button } of this.#entries) {
      button.ariaDisabled = "true";
      button.classList.remove("hinted");
    }
  }

  /** @param {Choices} choices @param {import("./picture.js").Picture} picture */
  offer({ view, others }, { zones }) {
    const hasCards = zones.some(({ kind }) => kind === "hand" || kind === "pile");
    if (others.length > 0 && !hasCards && this.#lasting.length === 0) {
      this.#lasting = fewMovesAround(view, others[0]);
    }
    // A lone one, such as a pass, shows only when it can be played.
    const moves = this.#lasting.length > 1 ? this.#lasting : others;
    const texts = moves.map((move) => view.formatMove(move));
    if (
      `${moves}${texts}` !==
      `${this.#entries.map(({ move }) => move)}${this.#entries.map(({ text }) => text)}`
    ) {
      this.#build(moves, texts);
    }
    const legal = new Set(others);
    this.#entries.forEach(({ move, button }) => (button.ariaDisabled = String(!legal.has(move))));
    this.#isOpen = true;
  }

  /** @param {number} move */
  suggest(move) {
    const button = this.#entries.find((entry) => entry.move === move)?.button;
    if (button) {
      this.#finder.value = "";
      this.#filter();
      button.classList.add("hinted");
      this.#list.scrollTop = button.offsetTop - this.#list.clientHeight / 2;
    }
  }

  /** Plays the move of this name, and says whether there is one. @param {string} name */
  press(name) {
    const entry = this.#entries.find(({ text }) => text.toLowerCase() === name);
    entry?.button.click();
    return entry !== undefined;
  }

  /** @param {number[]} moves @param {string[]} texts */
  #build(moves, texts) {
    this.#entries = moves.map((move, index) => {
      const text = texts[index];
      const arrow = ARROWS.get(text.toLowerCase());
      const onclick = () => this.#isOpen && this.#play(move);
      const label = /^\p{Ll}{2,}\b/u.test(text) ? capital(text) : text;
      const button = h(
        "button",
        { class: "main", "aria-label": arrow && label, onclick },
        arrow ?? label,
      );
      return { move, text, button };
    });
    const ways = [...ARROWS.keys()];
    const ordered = [...this.#entries].sort(
      (one, other) => ways.indexOf(one.text.toLowerCase()) - ways.indexOf(other.text.toLowerCase()),
    );
    this.#list.replaceChildren(...ordered.map(({ button }) => button));
    this.#list.classList.toggle("many", moves.length > MANY);
    this.#finder.hidden = moves.length <= MANY;
    this.#finder.value = "";
    this.element.hidden = moves.length === 0;
    setStop(this.#list);
  }

  #filter() {
    const wanted = this.#finder.value.trim().toLowerCase();
    this.#entries.forEach(
      ({ text, button }) => (button.hidden = !text.toLowerCase().includes(wanted)),
    );
    setStop(this.#list);
  }

  #pressFound() {
    const found = this.#entries.filter(({ button }) => !button.hidden);
    if (!this.press(this.#finder.value.trim().toLowerCase()) && found.length === 1) {
      found[0].button.click();
    }
  }
}
