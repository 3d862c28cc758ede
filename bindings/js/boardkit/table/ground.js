// The part of a board that never moves: cells, lines, sides, walls and coordinates.
import { svg } from "./dom.js";
import { columnName } from "./words.js";

/** @import { Game } from "../game.js" */
/** @import { Geometry } from "./geometry.js" */

const HEXAGON_RADIUS = 1 / Math.sqrt(3);

/** A cell's corners, clockwise from the top, or from the top left. @param {Geometry} geometry @param {number} cell */
function cornersOf({ look, middleOf, isTurned }, cell) {
  const [x, y] = middleOf(cell);
  const [count, radius, first] =
    look.grid === "hexagons" ? [6, HEXAGON_RADIUS, 0] : [4, Math.SQRT1_2, -Math.PI / 4];
  return Array.from({ length: count }, (_, corner) => {
    const angle = first + (corner / count + (isTurned ? 0.5 : 0)) * 2 * Math.PI;
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)].map((at) => at.toFixed(3));
  });
}

/** The corners along each side of a cell. */
const SIDES = {
  hexagons: { top: [5, 0, 1], right: [0, 1, 2], bottom: [2, 3, 4], left: [3, 4, 5] },
  squares: { top: [0, 1], right: [1, 2], bottom: [2, 3], left: [3, 0] },
};

/** @param {Geometry} geometry @param {number} cell @param {keyof typeof SIDES.squares} side */
function sideOf(geometry, cell, side) {
  const corners = cornersOf(geometry, cell);
  const along = SIDES[geometry.look.grid === "hexagons" ? "hexagons" : "squares"][side];
  return `M${along.map((corner) => corners[corner]).join("L")}`;
}

/** @param {Geometry} geometry @param {number[]} cells */
function edgesOf(geometry, cells) {
  const { rows, cols, look } = geometry;
  const isOn = {
    top: (/** @type {number} */ cell) => cell < cols,
    right: (/** @type {number} */ cell) => cell % cols === cols - 1,
    bottom: (/** @type {number} */ cell) => cell >= (rows - 1) * cols,
    left: (/** @type {number} */ cell) => cell % cols === 0,
  };
  return /** @type {const} */ (["left", "right", "top", "bottom"]).flatMap((side) => {
    const d = cells.filter(isOn[side]).map((cell) => sideOf(geometry, cell, side));
    const stroke = look.edges[side];
    return stroke ? [svg("path", { class: "edge", stroke, d: d.join("") })] : [];
  });
}

/** @param {Geometry} geometry @param {Game} level */
function wallsOf(geometry, level) {
  const sides = /** @type {const} */ ({ up: "top", down: "bottom", left: "left", right: "right" });
  const d = level.terrain.flatMap(({ walls }, cell) =>
    walls.map((way) => (way === "unknown" ? "" : sideOf(geometry, cell, sides[way]))),
  );
  return svg("path", { class: "wall", d: d.join("") });
}

/** @param {Geometry} geometry */
function coordinatesOf({ rows, cols, at, look }) {
  const gap = look.grid === "hexagons" ? 1.05 : 0.8;
  /** @param {number[]} place @param {string} text */
  const label = ([x, y], text) => svg("text", { x, y }, text);
  return [
    ...Array.from({ length: cols }, (_, col) =>
      label(at(-gap - look.slant / 5, col), columnName(col)),
    ),
    ...Array.from({ length: rows }, (_, row) => label(at(row, -gap), String(row + 1))),
  ];
}

/** @param {Geometry} geometry @param {number} cell */
function tileOf(geometry, cell) {
  const { look, cols, middleOf } = geometry;
  if (look.grid === "points") {
    const [cx, cy] = middleOf(cell);
    return svg("circle", { class: "point", cx, cy, r: 0.11 });
  }
  const isDark = look.grid === "checkered" && (Math.floor(cell / cols) + (cell % cols)) % 2 === 1;
  const points = cornersOf(geometry, cell).join(" ");
  return svg("polygon", { class: isDark ? "tile dark" : "tile", points });
}

/** @param {Geometry} geometry @param {Game} game @param {number[]} cells Those that are no holes. @param {boolean} isLabelled */
export function groundOf(geometry, game, cells, isLabelled) {
  const { look, middleOf } = geometry;
  const lines = look.lines.map((ends) => `M${ends.map(middleOf).join("L")}`);
  const size = Math.min(0.42, Math.max(look.width, look.height) / 26);
  return svg(
    "svg",
    { class: "ground", viewBox: `0 0 ${look.width} ${look.height}`, "aria-hidden": "true" },
    ...edgesOf(geometry, cells),
    svg("path", { class: "line", d: lines.join("") }),
    ...cells.map((cell) => tileOf(geometry, cell)),
    game.kind === "match3" && wallsOf(geometry, game),
    isLabelled && svg("g", { class: "coordinates", "font-size": size }, ...coordinatesOf(geometry)),
  );
}
