import { gem, logo, sprite } from "../shell/art.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { beginLevel, loadAttempt, loadProgress } from "./store.js";

/** @returns {import("../shell/router.js").Screen} */
export function startScreen() {
  const progress = loadProgress();
  const stars = progress.reduce((sum, level) => sum + level.stars, 0);
  const furthest = progress.findLastIndex((level) => level.open) + 1;
  const resuming = loadAttempt()?.game.isOver === false;

  function play() {
    if (!resuming) {
      beginLevel(furthest);
    }
    go("match3/play");
  }

  return {
    title: "Match three",
    back: "",
    element: h(
      "div",
      { class: "start" },
      h(
        "div",
        { class: "parade" },
        ...[5, 1, 3, 4, 6].map((color, index) => h("span", { "--order": index }, gem(color))),
      ),
      logo("Match", "Three"),
      h(
        "p",
        { class: "tagline" },
        sprite("star", "star lit"),
        `${stars} of ${3 * progress.length} stars`,
      ),
      h(
        "div",
        { class: "menu" },
        button(resuming ? "Continue" : `Play level ${furthest}`, "play", play, "primary large"),
        button("Levels", "levels", () => go("match3/levels")),
        button("Workshop", "pencil", () => go("match3/workshop")),
      ),
    ),
  };
}
