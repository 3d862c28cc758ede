// The level's name, size, moves, goals and ways to play, as a form.
import { checkbox, field, select } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { GoalFields } from "./goal-fields.js";
import { keysOf, layoutOf, resized } from "./layout.js";
import { numberInput, showValue } from "./inputs.js";

/** @import { Changes } from "./draft.js" */
/** @import { Keys } from "./layout.js" */

const SPECIALS = { striped: "Striped", wrapped: "Wrapped", bomb: "Bomb", seeker: "Seeker" };

/** A label, a key, and its values for on and for off. @type {[string, string, string, string | null][]} */
const SWITCHES = [
  ["Tap groups, with no swaps", "input", "tap", null],
  ["Tap special pieces to fire them", "tap-specials", "on", null],
  ["New pieces fall in", "refill", "on", "off"],
  ["Play every move", "finish", "moves", "goals"],
  ["Finale after a win", "finale", "on", null],
];

export class Fields {
  /** @type {Keys} */
  #keys = {};
  /** Each shows its part of the keys. @type {((keys: Keys) => void)[]} */
  #views = [];
  #change;

  /** @param {(changes: Changes, source?: string) => void} change Typing names its source. */
  constructor(change) {
    this.#change = change;
    const goals = new GoalFields(change);
    this.#views.push((keys) => goals.show(keys));
    this.element = h(
      "fieldset",
      { class: "card form fields", "aria-label": "Level" },
      this.#text("Name", "name", {}),
      h(
        "div",
        { class: "numbers" },
        this.#number("Moves", "moves", 1, 100_000),
        this.#number("Colours", "colors", 3, 8),
        this.#side("Rows", "rows"),
        this.#side("Columns", "cols"),
      ),
      goals.element,
      this.#stars(),
      h(
        "details",
        {},
        h("summary", {}, "Ways to play"),
        h(
          "div",
          { class: "form" },
          ...SWITCHES.map((each) => this.#switch(...each)),
          this.#specials(),
          this.#text("Seed", "seed", { inputmode: "numeric", placeholder: "New for each game" }),
        ),
      ),
    );
    // A field that was left empty or out of range goes back to what the level says.
    this.element.addEventListener("focusout", () => queueMicrotask(() => this.show(this.#keys)));
  }

  /** @param {Keys} keys */
  show(keys) {
    this.#keys = keys;
    if (keys.position) {
      this.#views.forEach((view) => view(keys));
    }
  }

  /** @param {string} label @param {string} key @param {import("../../shell/dom.js").Attributes} attributes */
  #text(label, key, attributes) {
    const input = h("input", { type: "text", autocomplete: "off", ...attributes });
    input.addEventListener("input", () => this.#change({ [key]: input.value.trim() || null }, key));
    this.#views.push((keys) => showValue(input, keys[key] ?? ""));
    return field(label, input);
  }

  /** @param {string} label @param {string} key @param {number} least @param {number} most */
  #number(label, key, least, most) {
    const input = numberInput(least, most, (value) => this.#change({ [key]: value }, key));
    this.#views.push((keys) => showValue(input, keys[key]));
    return field(label, input);
  }

  /** Half-typed, 12 would be 1 and cut the board down, so this waits. @param {string} label @param {"rows" | "cols"} side */
  #side(label, side) {
    /** @param {string} value */
    const resize = (value) => {
      const layout = layoutOf(this.#keys);
      const [rows, cols] =
        side === "rows" ? [Number(value), layout.cols] : [layout.rows, Number(value)];
      this.#change(keysOf(resized(layout, rows, cols)));
    };
    const input = numberInput(1, 32, resize, "change");
    this.#views.push((keys) => showValue(input, String(layoutOf(keys)[side])));
    return field(label, input);
  }

  #stars() {
    /** @param {number} at @param {string} value */
    const set = (at, value) => {
      const words = this.#keys.stars.split(" ");
      words[at] = value;
      this.#change({ stars: words.join(" ") }, "stars");
    };
    const by = select({ moves: "Moves", score: "Score" }, "moves", (value) =>
      this.#change({ stars: value === "moves" ? null : "score 2500 4000" }),
    );
    const thresholds = [1, 2].map((at) => numberInput(0, 1e18, (value) => set(at, value)));
    this.#views.push(({ stars }) =>
      [by, ...thresholds].forEach((input, at) => showValue(input, stars.split(" ")[at])),
    );
    return h(
      "div",
      { class: "numbers three" },
      field("Stars by", by),
      field("Two stars", thresholds[0]),
      field("Three stars", thresholds[1]),
    );
  }

  /** @param {string} label @param {string} key @param {string} on @param {string | null} off */
  #switch(label, key, on, off) {
    const element = checkbox(label, false, (isOn) => this.#change({ [key]: isOn ? on : off }));
    const input = /** @type {HTMLInputElement} */ (element.lastChild);
    this.#views.push((keys) => (input.checked = keys[key] === on));
    return element;
  }

  #specials() {
    const chips = Object.entries(SPECIALS).map(([kind, label]) => {
      const input = h("input", { type: "checkbox" });
      input.addEventListener("change", () => {
        const kinds = Object.keys(SPECIALS).filter((each) =>
          each === kind ? input.checked : this.#keys.specials.includes(each),
        );
        this.#change({ specials: kinds.join(" ") || "none" });
      });
      this.#views.push((keys) => (input.checked = keys.specials.includes(kind)));
      return h("label", { class: "chip" }, input, h("span", {}, label));
    });
    const legend = h("legend", {}, "Special pieces that matches make");
    return h("fieldset", {}, legend, h("div", { class: "chips" }, ...chips));
  }
}
