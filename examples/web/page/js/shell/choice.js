import { h } from "./dom.js";

/** A card that leads to a game. @param {string} route @param {string} title @param {string} blurb @param {Element} picture */
export function choice(route, title, blurb, picture) {
  return h(
    "a",
    { class: "card choice", href: `#${route}` },
    picture,
    h("div", {}, h("h2", {}, title), h("p", {}, blurb)),
  );
}
