// Asks who is to sit where, before a game is replaced.
import { tool } from "./button.js";
import { h } from "./dom.js";
import { PERSON, PRESETS } from "./seating.js";
import { sitterName } from "./words.js";

export class NewGameDialog {
  element = h("dialog", { "aria-label": "New game" });
  #onChoice;
  /** @type {string[]} */
  #names = [];
  /** @type {string[]} */
  #seats = [];

  /** @param {(seats: string[], isNewGame: boolean) => void} onChoice */
  constructor(onChoice) {
    this.#onChoice = onChoice;
  }

  /** @param {string[]} names @param {string[]} seats */
  setUp(names, seats) {
    this.#names = names;
    this.#seats = seats;
  }

  /** @param {boolean} canReseat Whether the seats may change in the game that is under way. */
  open(canReseat) {
    const sitters = [...new Set([PERSON, ...PRESETS, ...this.#seats])];
    const fields = this.#seats.map((seated) =>
      h(
        "select",
        {},
        ...sitters.map((value) =>
          h("option", { value, selected: value === seated }, sitterName(value)),
        ),
      ),
    );
    /** @param {boolean} isNewGame */
    const choose = (isNewGame) => {
      this.element.close();
      this.#onChoice(
        fields.map(({ value }) => value),
        isNewGame,
      );
    };
    const start = tool("Start a new game", () => choose(true));
    start.className = "main";
    this.element.replaceChildren(
      h("h3", {}, "Who plays?"),
      ...fields.map((field, player) => h("label", {}, h("span", {}, this.#names[player]), field)),
      h(
        "div",
        { class: "row" },
        start,
        canReseat && tool("Go on with this game", () => choose(false)),
        tool("Cancel", () => this.element.close()),
      ),
    );
    this.element.showModal();
  }
}
