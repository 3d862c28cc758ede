// A piece, a card or a die as an element.
import { h } from "./dom.js";

/** Where the pips of each face lie, on a grid of three by three. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/** @param {import("../look.js").Face} face */
export function faceElement({ glyph, shape, color, ink }) {
  // On a card, a suit goes under its rank.
  const lines = shape === "card" ? glyph.replace(/^(\w+)(\p{Symbol})$/u, "$1\n$2") : glyph;
  const widths = lines.split("\n").map((line) => [...line.replace(/\p{Mark}/gu, "")].length);
  return h(
    "span",
    {
      class: `face ${shape}`,
      "aria-hidden": "true",
      "--color": color ?? undefined,
      "--ink": ink ?? undefined,
      "--letters": Math.max(...widths, 1),
    },
    lines,
  );
}

export function backElement() {
  return h("span", { class: "face card back", "aria-hidden": "true" });
}

/** @param {number} value */
export function dieElement(value) {
  const pips = [...(PIPS[value] ?? "")].map(Number);
  return h(
    "span",
    { class: "die", "aria-hidden": "true" },
    ...pips.map((place) =>
      h("i", { "--row": Math.floor(place / 3) + 1, "--col": (place % 3) + 1 }),
    ),
    pips.length === 0 && h("b", {}, value < 0 ? "?" : String(value)),
  );
}
