// A row for each of the level's goals, and a menu that adds one.
import { gemName } from "../../shell/art.js";
import { button, select } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { goalPicture } from "../hud.js";
import { numberInput, showValue } from "./inputs.js";
import { LETTERS } from "./layout.js";

/** @import { Goal } from "../../../boardkit/index.js" */

/**
 * @typedef {object} GoalItem
 * @property {"collect" | "clear" | "target"} key
 * @property {string} what A colour's letter, or a kind of goal.
 * @property {string} [count]
 */

const CLEARED = ["ice", "jelly", "lock", "shell", "crate", "moss", "nut"];
const SPECIALS = ["striped", "wrapped", "bomb", "seeker"];

/** Every goal, with the count that it starts from. @type {GoalItem[]} */
const OFFERED = [
  ...CLEARED.map((what) => ({ key: /** @type {const} */ ("clear"), what })),
  ...[...LETTERS, ...SPECIALS, ...CLEARED, "fruit", "carpet"].map((what) => ({
    key: /** @type {const} */ ("collect"),
    what,
    count: LETTERS.includes(what) ? "20" : [...SPECIALS, "nut"].includes(what) ? "3" : "10",
  })),
  { key: "target", what: "score", count: "10000" },
];

/** @type {Record<string, string>} */
const PLURALS = {
  striped: "striped pieces",
  wrapped: "wrapped pieces",
  ...Object.fromEntries(
    ["bomb", "seeker", "lock", "shell", "crate", "nut"].map((what) => [what, `${what}s`]),
  ),
};

/** @param {GoalItem} goal */
function labelOf({ key, what }) {
  const color = LETTERS.indexOf(what) + 1;
  const things = color > 0 ? `${gemName(color)}s`.replace("leafs", "leaves") : PLURALS[what];
  return `${{ collect: "Collect", clear: "Clear all", target: "Reach a" }[key]} ${things ?? what}`;
}

/** @param {import("./layout.js").Keys} keys @returns {GoalItem[]} */
function goalsOf(keys) {
  return /** @type {const} */ (["collect", "clear", "target"]).flatMap((key) =>
    (keys[key] === "none" ? [] : keys[key].split(" ")).map((item) => {
      const [what, count] = key === "target" ? ["score", item] : item.split(":");
      return { key, what, count };
    }),
  );
}

export class GoalFields {
  /** @type {GoalItem[]} */
  #goals = [];
  /** @type {HTMLInputElement[]} */
  #counts = [];
  #rows = h("div", { class: "goal-rows" });
  #adder;
  #change;

  /** @param {(changes: import("./draft.js").Changes, source?: string) => void} change */
  constructor(change) {
    this.#change = change;
    const labels = Object.fromEntries(OFFERED.map((goal) => [labelOf(goal), labelOf(goal)]));
    this.#adder = select({ "": "Add a goal…", ...labels }, "", (label) => {
      this.#adder.value = "";
      const added = OFFERED.filter((goal) => labelOf(goal) === label);
      added.forEach((goal) => this.#write(goal.key, [...this.#goals, goal]));
    });
    this.#adder.setAttribute("aria-label", "Add a goal");
    const adder = h("div", { class: "field" }, this.#adder);
    this.element = h("fieldset", {}, h("legend", {}, "Goals"), this.#rows, adder);
  }

  /** @param {import("./layout.js").Keys} keys */
  show(keys) {
    const goals = goalsOf(keys);
    const labels = goals.map(labelOf);
    if (String(labels) !== String(this.#goals.map(labelOf))) {
      this.#goals = goals;
      this.#counts = [];
      this.#rows.replaceChildren(...goals.map((goal, at) => this.#row(goal, at)));
    }
    this.#goals = goals;
    this.#counts.forEach((input, at) => showValue(input, goals[at].count ?? ""));
    for (const option of this.#adder.options) {
      option.disabled = labels.includes(option.value);
    }
  }

  /** @param {GoalItem["key"]} key @param {GoalItem[]} goals @param {string} [source] */
  #write(key, goals, source) {
    const items = goals
      .filter((goal) => goal.key === key)
      .map(({ what, count }) => ({ clear: what, collect: `${what}:${count}`, target: count })[key]);
    this.#change({ [key]: items.join(" ") || null }, source);
  }

  /** @param {GoalItem} goal @param {number} at */
  #row(goal, at) {
    const label = labelOf(goal);
    const color = LETTERS.indexOf(goal.what) + 1;
    const kind = /** @type {Goal["kind"]} */ (color > 0 ? "collect" : goal.what);
    if (goal.count) {
      this.#counts[at] = numberInput(1, 1e18, (count) => {
        const goals = this.#goals.map((each, place) => (place === at ? { ...each, count } : each));
        this.#write(goal.key, goals, label);
      });
    }
    const remove = () => {
      this.#adder.focus();
      this.#write(
        goal.key,
        this.#goals.filter((_, place) => place !== at),
      );
    };
    return h(
      "div",
      { class: "goal-row" },
      goalPicture({ kind, color }),
      h("label", {}, h("span", {}, label), this.#counts[at] ?? ""),
      button(`Remove: ${label}`, "close", remove, "round"),
    );
  }
}
