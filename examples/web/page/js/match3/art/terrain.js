// Draws a cell's terrain: a belt under what it holds, and marks along its edges over that.
import { drawing, use } from "../../shell/art.js";
import { svg } from "../../shell/dom.js";
import { STEPS } from "../terrain.js";

/** @import { Way } from "../../../boardkit/index.js" */
/** @import { Gate, Landmarks } from "../terrain.js" */

/** The symbols are drawn going down. @type {Record<string, number>} */
const ANGLES = { down: 0, left: 90, up: 180, right: 270 };
const PORTAL_TINTS = [6, 2, 8, 7, 5, 3, 1, 4];

/** A mark on the edge by which things leave, going `way`. @param {string} id @param {Way} way */
function ahead(id, way) {
  return use(id, { transform: `rotate(${ANGLES[way]} 50 50)` });
}

/** A mark on the edge by which things arrive, going `way`. @param {string} id @param {Way} way */
function behind(id, way) {
  return use(id, { transform: `rotate(${ANGLES[way]} 50 50) translate(0 -100)` });
}

/**
 * A gate's name stands just inside its own cell, and to one side so that it hides no face.
 *
 * @param {Gate} gate
 * @param {number} side 1 for the edge ahead, and -1 for the one behind.
 * @param {string} name
 */
function nameplate({ way }, side, name) {
  const [across, down] = STEPS[way].map((step) => side * step);
  const [x, y] = [50 + 39 * across - 33 * down, 50 + 39 * down + 33 * across];
  return [
    svg("circle", { cx: x, cy: y, r: 16, class: "art-solid" }),
    svg("text", { x, y: y + 1, class: "art-figure art-gate-name" }, name),
  ];
}

/** Portals have numbers, so belts have letters: A to Z, then AA. @param {number} number @returns {string} */
function lettersOf(number) {
  return number === 0
    ? ""
    : lettersOf(Math.floor((number - 1) / 26)) + String.fromCharCode(65 + ((number - 1) % 26));
}

/** @param {Gate} gate @param {number} side */
function portal(gate, side) {
  const mark = side > 0 ? ahead("portal-in", gate.way) : behind("portal-out", gate.way);
  const tint = PORTAL_TINTS[(gate.number - 1) % PORTAL_TINTS.length];
  return svg(
    "g",
    { "--tint": `var(--gem-${tint})` },
    mark,
    ...nameplate(gate, side, String(gate.number)),
  );
}

/** @param {Gate} gate @param {number} side */
function rollerName(gate, side) {
  return svg("g", { "--tint": "var(--steel)" }, ...nameplate(gate, side, lettersOf(gate.number)));
}

/** @param {NonNullable<Landmarks["belt"]>} belt */
function beltShape({ arriving, leaving }) {
  const turn = (ANGLES[leaving] - ANGLES[arriving] + 360) % 360;
  const mirror = turn === 90 ? "translate(100 0) scale(-1 1)" : "";
  return use(turn % 180 === 0 ? "belt" : "belt-bend", {
    transform: `rotate(${ANGLES[leaving]} 50 50) ${mirror}`,
  });
}

/** @param {Landmarks} marks */
function edgeShapes({ flow, showsFlow, walls, isSource, isExit, portalIn, portalOut, belt }) {
  const isEdgeTaken = isExit || portalIn || walls.includes(flow) || belt?.leaving === flow;
  return [
    showsFlow && !isEdgeTaken && ahead("flow", flow),
    // The cell across a wall has it too.
    ...walls.filter((way) => way === "right" || way === "down").map((way) => ahead("wall", way)),
    belt?.end && ahead("roller", belt.end.way),
    belt?.start && behind("roller", belt.start.way),
    belt && ahead("belt-arrow", belt.leaving),
    isSource && behind("source", flow),
    isExit && ahead("exit", flow),
    belt?.end && rollerName(belt.end, 1),
    belt?.start && rollerName(belt.start, -1),
    portalIn && portal(portalIn, 1),
    portalOut && portal(portalOut, -1),
  ].filter((shape) => shape instanceof Element);
}

/** What lies under a cell's floor, if anything. @param {Landmarks} marks */
export function groundArt({ belt }) {
  return belt && drawing("ground", beltShape(belt));
}

/** The marks on the edges of every cell of a board. @param {Landmarks[]} marks @param {number} cols */
export function edgesArt(marks, cols) {
  const groups = marks
    .map(edgeShapes)
    .map(
      (shapes, cell) =>
        shapes.length > 0 &&
        svg(
          "g",
          { transform: `translate(${100 * (cell % cols)} ${100 * Math.floor(cell / cols)})` },
          ...shapes,
        ),
    );
  const viewBox = `0 0 ${100 * cols} ${(100 * marks.length) / cols}`;
  return svg("svg", { class: "edges", viewBox, "aria-hidden": "true" }, ...groups);
}

/** One cell's terrain on a tile, for a legend or a palette. @param {Partial<Landmarks>} given */
export function terrainArt(given) {
  /** @type {Landmarks} */
  const marks = {
    flow: "down",
    showsFlow: false,
    walls: [],
    isSource: false,
    isExit: false,
    ...given,
  };
  return drawing(
    "",
    svg("rect", { width: 100, height: 100, rx: 10, class: "art-tile" }),
    marks.belt ? beltShape(marks.belt) : null,
    ...edgeShapes(marks),
  );
}
