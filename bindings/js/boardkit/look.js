// How any game looks: its board, its pieces, and what lies off the board.
import { readable } from "./handle.js";
import { gridOf, shapeOf, zoneKindOf } from "./names.js";
import { c, check, int32, readInts, readRecords } from "./native.js";
import { FACE_RECORD, LOOK_RECORD, ZONE_RECORD } from "./raw.js";

/** @import { Game } from "./game.js" */
/** @import { Grid, Shape, ZoneKind } from "./names.js" */

/** @typedef {string | null} Color Such as `#d23c34`, or null to leave it to the page. */

/**
 * How to draw a piece, a player or an item, and what to call it. The text is the author's.
 *
 * @typedef {object} Face
 * @property {string} name
 * @property {string} glyph Up to four characters, or a count. It may be empty if there is a shape.
 * @property {Shape} shape What the glyph is drawn on.
 * @property {Color} color That of the shape.
 * @property {Color} ink That of the glyph.
 */

/**
 * A game's board. Measured in cells, the middle of a cell is at `x = column + 0.5 + slant * row`
 * and `y = height / 2 + pitch * (row - (rows - 1) / 2)`.
 *
 * @typedef {object} Look
 * @property {string} title
 * @property {string} about How to play; or empty.
 * @property {Grid} grid
 * @property {Color} color That of the board.
 * @property {number} width
 * @property {number} height
 * @property {number} slant
 * @property {number} pitch
 * @property {Record<"top" | "right" | "bottom" | "left", Color>} edges Those that are a player's.
 * @property {[number, number][]} lines The cells at the ends of each.
 * @property {Face[]} players
 */

/**
 * @typedef {object} Item
 * @property {number} value A card, or -1 if it is face down; the pips of a die; or a count.
 * @property {number} move The legal move that choosing it makes now, or -1.
 * @property {Face} face
 */

/**
 * A place off the board.
 *
 * @typedef {object} Zone
 * @property {ZoneKind} kind Of a `pile`, the last item is on top.
 * @property {string} name
 * @property {number} player Whose it is, or -1 if it is shared.
 * @property {Item[]} items
 */

/** @param {number} color */
const colorOf = (color) => (color < 0 ? null : `#${color.toString(16).padStart(6, "0")}`);

/** @param {ReturnType<typeof FACE_RECORD.read>} record @returns {Face} */
const faceFrom = ({ name, glyph, shape, color, ink }) => ({
  name,
  glyph,
  shape: shapeOf(shape),
  color: colorOf(color),
  ink: colorOf(ink),
});

/**
 * @template T
 * @param {{ size: number, read: (record: DataView) => T }} layout
 * @param {(record: number, size: number) => number} fill
 */
const readRecord = (layout, fill) =>
  readRecords(layout, (record, _, size) => (record ? check(fill(record, size)) + 1 : 1))[0];

/** @param {Game} game @returns {Look} */
export function readLook(game) {
  const pointer = readable(game);
  const { top, right, bottom, left, ...board } = readRecord(LOOK_RECORD, (...record) =>
    c.bk_game_look(pointer, ...record),
  );
  const ends = readInts((...buffer) => c.bk_game_lines(pointer, ...buffer));
  const faces = readRecords(FACE_RECORD, (...buffer) => c.bk_game_player_faces(pointer, ...buffer));
  return {
    ...board,
    grid: gridOf(board.grid),
    color: colorOf(board.color),
    edges: {
      top: colorOf(top),
      right: colorOf(right),
      bottom: colorOf(bottom),
      left: colorOf(left),
    },
    lines: Array.from({ length: ends.length / 2 }, (_, at) => [ends[2 * at], ends[2 * at + 1]]),
    players: faces.map((face) =>
      faceFrom({ ...face, name: face.name || `Player ${face.value + 1}` }),
    ),
  };
}

/** @param {Game} game @param {number} contents */
export function readFace(game, contents) {
  return faceFrom(
    readRecord(FACE_RECORD, (...record) =>
      c.bk_game_face(readable(game), int32(contents), ...record),
    ),
  );
}

/** @param {Game} game @returns {Zone[]} */
export function readZones(game) {
  const pointer = readable(game);
  const zones = readRecords(ZONE_RECORD, (...buffer) => c.bk_game_zones(pointer, ...buffer));
  return zones.map((zone, index) => ({
    ...zone,
    kind: zoneKindOf(zone.kind),
    items: readRecords(FACE_RECORD, (...buffer) => c.bk_game_items(pointer, index, ...buffer)).map(
      (item) => ({ value: item.value, move: item.move, face: faceFrom(item) }),
    ),
  }));
}
