// What the palette offers.
import { ANY_COLOR, drawing, gemName, use } from "../../shell/art.js";
import { svg } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { cellArt } from "../art/cell.js";
import { terrainArt } from "../art/terrain.js";
import { MECHANICS } from "../mechanics.js";
import { LETTERS } from "./layout.js";
import * as strokes from "./strokes.js";

/** @import { CellParts, Thing, Way } from "../../../boardkit/index.js" */

/**
 * @typedef {object} Choices What the designer has chosen for a tool.
 * @property {number} amount
 * @property {number} only
 * @property {string} variant
 */

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {string} hint
 * @property {(choices: Choices) => Element} picture
 * @property {(choices: Choices) => strokes.Brush} brush
 * @property {{ label: string, most: number, usual?: number }} [amount]
 * @property {boolean} [takesOnly]
 * @property {{ label: string, names: Record<string, string> }} [variants] The first is the usual one.
 */

/** The piece on which the palette shows a tool that suits any. */
const SAMPLE_COLOR = 5;

/** @param {string} id */
function mechanic(id) {
  const [{ sentence, picture }] = MECHANICS.filter((each) => each.id === id);
  return { hint: sentence, picture };
}

/** @param {string} name @param {string} hint @param {Partial<CellParts>} load @returns {Tool} */
function piece(name, hint, load) {
  return { name, hint, picture: () => cellArt(load), brush: () => strokes.loadBrush(load) };
}

/** @param {string} name @param {CellParts["special"]} special @param {string} hint @returns {Tool} */
function specialPiece(name, special, hint) {
  return {
    name,
    hint: `${hint} It keeps the colour of the piece that you paint.`,
    picture: () => cellArt({ color: SAMPLE_COLOR, special }),
    brush: () => strokes.specialBrush(special),
  };
}

/** @param {string} name @param {Thing} thing @param {Partial<Tool>} more @returns {Tool} */
function blocker(name, thing, more = {}) {
  const isTag = ["lock", "shell", "fuse"].includes(thing);
  return {
    name,
    hint: mechanic(thing).hint,
    picture: ({ amount, only }) =>
      cellArt({ thing, amount, only, color: isTag ? SAMPLE_COLOR : 0 }),
    brush: ({ amount, only }) =>
      (isTag ? strokes.tagBrush : strokes.loadBrush)({ thing, amount, only }),
    ...more,
  };
}

/** @param {number} most */
function layers(most) {
  return { amount: { label: "Layers", most } };
}

/** @param {string} look */
function tile(look) {
  return drawing("", svg("rect", { x: 8, y: 8, width: 84, height: 84, rx: 12, class: look }));
}

/** A mark from a cell's edge, large and in the middle. @param {string} id */
function enlarged(id) {
  return drawing("", use(id, { transform: "translate(50 50) scale(1.5) translate(-50 -100)" }));
}

/** @type {Record<string, Tool[]>} */
export const TOOLS = {
  Board: [
    piece("Any piece", "A piece whose colour is dealt afresh for each game.", { color: ANY_COLOR }),
    {
      ...piece("Empty cell", "A cell that holds nothing until something falls into it.", {}),
      picture: () => tile("art-empty"),
    },
    {
      name: "Hole",
      hint: "No part of the board. Pieces fall through it.",
      picture: () => tile("art-hole"),
      brush: () => strokes.HOLE,
    },
    {
      name: "Jelly",
      ...mechanic("jelly"),
      ...layers(2),
      picture: ({ amount }) => cellArt({ jelly: amount }),
      brush: ({ amount }) => strokes.floorBrush({ jelly: amount }, { jelly: 0 }),
    },
    {
      name: "Carpet",
      ...mechanic("carpet"),
      brush: () => strokes.floorBrush({ carpet: true }, { carpet: false }),
    },
    {
      name: "Eraser",
      hint: "Leaves a dealt piece, and no terrain. The right button erases with any tool.",
      picture: () => icon("eraser"),
      variants: {
        label: "Erases",
        names: { both: "All", contents: "Contents", terrain: "Terrain" },
      },
      brush: ({ variant }) => strokes.eraser(variant),
    },
  ],
  Blockers: [
    blocker("Ice", "ice", { ...layers(5), takesOnly: true }),
    blocker("Crate", "crate", { ...layers(5), takesOnly: true }),
    blocker("Lock", "lock", layers(3)),
    blocker("Shell", "shell", { ...layers(5), takesOnly: true }),
    blocker("Fuse", "fuse", { amount: { label: "Moves on the fuse", most: 99, usual: 9 } }),
    blocker("Moss", "moss"),
    blocker("Tree", "tree"),
    blocker("Nut", "nut"),
  ],
  Terrain: [
    {
      name: "Wall",
      ...mechanic("wall"),
      hint: "Tap an edge, or drag along the lines. Shift and an arrow key cross one.",
      brush: () => strokes.WALL,
    },
    {
      name: "Flow",
      ...mechanic("flow"),
      hint: "The way that things fall. Drag that way, or tap a cell to turn it.",
      variants: {
        label: "Way",
        names: { drawn: "As drawn", down: "Down", left: "Left", up: "Up", right: "Right" },
      },
      brush: ({ variant }) =>
        strokes.flowBrush(variant === "drawn" ? undefined : /** @type {Way} */ (variant)),
    },
    {
      name: "Portal",
      ...mechanic("portal"),
      hint: "Drag from the way in to the way out, or tap one and then the other.",
      brush: () => strokes.PORTAL,
    },
    {
      name: "Belt",
      hint: "Drag along its path, or tap its cells in order. Its end leads back to its start.",
      picture: () => terrainArt({ belt: { arriving: "right", leaving: "right" } }),
      brush: () => strokes.BELT,
    },
    {
      name: "Source",
      hint: "Where new pieces come in. Tap one to take it away.",
      picture: () => enlarged("source"),
      brush: () => strokes.endBrush("sources"),
    },
    {
      name: "Exit",
      hint: "Where nuts are collected, at the end of a lane. Tap one to take it away.",
      picture: () => enlarged("exit"),
      brush: () => strokes.endBrush("exits"),
    },
  ],
  Pieces: [
    ...[...LETTERS].map((letter, at) =>
      piece(`Piece ${letter}`, `Every game starts with a ${gemName(at + 1)} here.`, {
        color: at + 1,
      }),
    ),
    specialPiece("Striped across", "row", "Clears its row."),
    specialPiece("Striped down", "column", "Clears its column."),
    specialPiece("Wrapped", "wrapped", "Clears the cells around it."),
    specialPiece("Seeker", "seeker", "Flies to something that the goals need."),
    piece("Colour bomb", "Clears every piece of one colour.", { special: "bomb" }),
  ],
};
