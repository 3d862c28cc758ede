import { gem } from "../shell/art.js";
import { showNotice } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { EXTRA_MOVES } from "./boosters.js";

/** @param {Element} picture @param {string} text */
function entry(picture, text) {
  return h("p", { class: "legend" }, picture, h("span", {}, text));
}

export function showHelp() {
  showNotice("How to play", [
    h(
      "p",
      {},
      "Swap two neighbours to line up three or more alike. Meet every goal before the moves run out.",
    ),
    entry(gem(5, "row"), "Four in a line leave a striped piece, which clears its row or column."),
    entry(gem(1, "wrapped"), "A corner leaves a wrapped piece, which bursts."),
    entry(gem(0, "bomb"), "Five leave a colour bomb. Swap it with any colour."),
    entry(h("i", { class: "swatch jelly" }), "Match on top of jelly to clear it."),
    entry(h("i", { class: "swatch ice" }), "Match beside ice to crack it."),
    h(
      "p",
      {},
      `Boosters cost no move. The mallet hits one cell, Shuffle mixes the pieces (but not in a puzzle, where none fall in), and the third adds ${EXTRA_MOVES} moves.`,
    ),
    h(
      "p",
      { class: "note" },
      "Drag a piece, or tap it and then a neighbour. Keyboard: the arrows move, Enter picks up and an arrow swaps; or hold Shift with an arrow.",
    ),
  ]);
}
