import { specialOf, thingOf } from "./names.js";
import { c, int32 } from "./native.js";
import { CONTENTS } from "./raw.js";

/**
 * @typedef {object} CellParts
 * @property {boolean} hole Whether the cell is no part of the board.
 * @property {number} color The colour of its stone or piece, from 1; 0 for none or a bomb.
 * @property {import("./names.js").Special} special
 * @property {number} ice Layers, 0 to 5.
 * @property {number} jelly Layers, 0 to 2.
 * @property {boolean} carpet
 * @property {import("./names.js").Thing} thing What is on the piece, or in place of one.
 * @property {number} amount The thing's layers, or the moves left on a fuse.
 * @property {number} only The one colour whose matches harm the thing from next to it; else 0.
 */

/**
 * Takes apart a cell's contents, as `Game.cells` and events give them.
 *
 * @param {number} contents
 * @returns {CellParts}
 */
export function cellParts(contents) {
  return {
    hole: int32(contents) === CONTENTS.hole,
    color: c.bk_cell_color(contents),
    special: specialOf(c.bk_cell_special(contents)),
    ice: c.bk_cell_ice(contents),
    jelly: c.bk_cell_jelly(contents),
    carpet: c.bk_cell_carpet(contents) === 1,
    thing: thingOf(c.bk_cell_thing(contents)),
    amount: c.bk_cell_amount(contents),
    only: c.bk_cell_only(contents),
  };
}
