import { choice } from "../shell/choice.js";
import { h } from "../shell/dom.js";
import { GAMES } from "./games.js";

/** @param {import("./games.js").Listing} listing */
function poster({ ground, corner, pieces }) {
  return h(
    "div",
    { class: "poster", "aria-hidden": "true", "--ground": ground, "--corner": corner },
    ...pieces.map((piece) => {
      const [fill, glyph = "", ink] = piece.split(" ");
      return h("span", { "--fill": fill, "--glyph": ink }, glyph);
    }),
  );
}

/** @returns {import("../shell/router.js").Screen} */
export function shelfScreen() {
  const choices = Object.entries(GAMES).map(([route, game]) =>
    choice(route, game.title, game.blurb, poster(game)),
  );
  return {
    title: "More games",
    back: "garden",
    element: h("nav", { class: "choices shelf", "aria-label": "Games" }, ...choices),
  };
}
