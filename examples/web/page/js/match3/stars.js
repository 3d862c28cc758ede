import { sprite } from "../shell/art.js";
import { h } from "../shell/dom.js";

/** Three stars, of which `earned` are lit. @param {number} earned */
export function starRow(earned) {
  const stars = [1, 2, 3].map((star) => sprite("star", star <= earned ? "star lit" : "star"));
  return h("span", { class: "stars", role: "img", "aria-label": `${earned} of 3 stars` }, ...stars);
}
