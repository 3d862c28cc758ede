// Moves, score, goals and what the stars take.
import { gem, gemName, sprite } from "../shell/art.js";
import { h, plural } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { bump } from "../shell/motion.js";

/** @import { Game, Goal } from "../../boardkit/index.js" */

/** @param {Goal} goal */
export function goalInWords({ kind, color, target, progress }) {
  const what = kind === "collect" ? gemName(color) : kind;
  return `${what}: ${progress >= target ? "done" : `${target - progress} to go`}`;
}

/** @param {Goal} goal */
function goalBadge(goal) {
  const { kind, color, target, progress } = goal;
  const picture =
    kind === "collect"
      ? gem(color)
      : kind === "score"
        ? icon("chart")
        : h("i", { class: `swatch ${kind}` });
  const words = goalInWords(goal);
  return h(
    "span",
    { class: "goal", role: "img", "aria-label": words, title: words, "--share": progress / target },
    picture,
    h("b", {}, progress >= target ? icon("check") : (target - progress).toLocaleString("en")),
  );
}

/** @param {Game} game */
export function goalBadges({ goals }) {
  return goals.length > 0 ? goals.map(goalBadge) : [h("span", {}, "Score all you can")];
}

/** @param {Game} game */
export function starTerms({ starThresholds: { by, two, three } }) {
  const terms = [two, three].map((threshold, index) =>
    h(
      "span",
      {},
      h(
        "span",
        { role: "img", "aria-label": `${index + 2} stars` },
        ...Array.from({ length: index + 2 }, () => sprite("star", "star lit")),
      ),
      by === "moves" ? `in ${plural(threshold, "move")}` : `from ${threshold.toLocaleString("en")}`,
    ),
  );
  return h("p", { class: "star-terms" }, ...terms);
}

/** The styles shrink a long figure to fit. @param {HTMLElement} element @param {string} figure */
function showFigure(element, figure) {
  element.textContent = figure;
  element.style.setProperty("--length", String(figure.length));
}

export class Hud {
  #points = 0;
  #moves = h("b");
  #score = h("b");
  #goals = h("div", { class: "goals" });

  /** @param {Game} game */
  constructor(game) {
    this.element = h(
      "div",
      { class: "card hud" },
      h("p", { class: "moves" }, h("small", {}, "Moves"), this.#moves),
      h("div", { class: "aims" }, h("small", {}, "Goals"), this.#goals),
      h("p", { class: "score" }, h("small", {}, "Score"), this.#score),
      starTerms(game),
    );
  }

  /** @param {Game} game */
  show(game) {
    const before = [...this.#goals.children].map((badge) => badge.textContent);
    const badges = goalBadges(game);
    this.#goals.replaceChildren(...badges);
    badges
      .filter((badge, index) => before.length > 0 && badge.textContent !== before[index])
      .forEach(bump);
    this.showMoves(game);
    this.#points = 0;
    this.addPoints(game.scores[0]);
  }

  /** @param {Game} game */
  showMoves({ movesLeft }) {
    showFigure(this.#moves, String(movesLeft));
    this.#moves.classList.toggle("few", movesLeft <= 3);
  }

  /** @param {number} points */
  addPoints(points) {
    this.#points += points;
    showFigure(this.#score, this.#points.toLocaleString("en"));
  }
}
