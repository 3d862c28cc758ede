import { gem, logo, sprite } from "./shell/art.js";
import { choice } from "./shell/choice.js";
import { h } from "./shell/dom.js";
import { TITLES } from "./shell/games.js";

/** A little board. @param {string} look @param {(Element | null)[]} pieces */
function poster(look, pieces) {
  return h(
    "div",
    { class: `poster ${look}`, "aria-hidden": "true" },
    ...pieces.map((piece) => h("span", {}, piece)),
  );
}

/** @returns {import("./shell/router.js").Screen} */
export function homeScreen() {
  const marks = [..."100010221"].map((owner) =>
    owner === "0" ? null : sprite(`mark-${Number(owner) - 1}`),
  );
  const tiles = [..."001011101"].map((player) => sprite(`half-${player}`));
  return {
    title: "Boardkit Garden",
    element: h(
      "div",
      { class: "home" },
      logo("Boardkit", "Garden"),
      h("p", { class: "tagline" }, "Three games for one or two"),
      h(
        "nav",
        { class: "choices", "aria-label": "Games" },
        choice(
          "match3",
          TITLES.match3,
          "Swap, pop and set off cascades.",
          poster(
            "gems",
            [4, 3, 5, 1, 1, 1, 6, 2, 4].map((color) => gem(color)),
          ),
        ),
        choice(
          "row",
          TITLES.mnk,
          "Tic-tac-toe, four in a row, gomoku, renju or your own.",
          poster("marks", marks),
        ),
        choice(
          "taiji",
          TITLES.taiji,
          "Each piece is half yours. Grow the largest group.",
          poster("halves", tiles),
        ),
      ),
      h("a", { class: "button", href: "more.html" }, "More games: Reversi, Hearts, Hex and others"),
    ),
  };
}
