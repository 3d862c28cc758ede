// A match-3 cell holds more than its look's four characters can tell, so the table adds to that.

/** @import { Game } from "../game.js" */
/** @import { Face } from "../look.js" */

/** @type {Record<string, string>} */
const SIGNS = { none: "", row: "↔", column: "↕", wrapped: "+", seeker: "^", bomb: "✱" };

/** @param {Game} game @param {number} contents @returns {Face} */
export function faceOf(game, contents) {
  if (game.kind !== "match3") {
    return game.face(contents);
  }
  const { color, special, thing, amount, only, jelly, carpet } = game.cellParts(contents);
  const piece = color > 0 ? game.face(color) : undefined;
  const hasThing = thing !== "none";
  const name = [
    piece?.name,
    special !== "none" && special,
    hasThing && (amount > 1 ? `${thing} ${amount}` : thing),
    only > 0 && `only by ${game.face(only).name}`,
    jelly > 0 && (jelly > 1 ? "double jelly" : "jelly"),
    carpet && "carpet",
  ]
    .filter(Boolean)
    .join(" ");
  const sign = SIGNS[special] ?? special.slice(0, 2);
  const tag = hasThing ? `${thing.slice(0, 5)}${amount > 1 ? amount : ""}` : "";
  const glyph = [`${piece?.glyph ?? ""}${sign}`, tag].filter(Boolean).join("\n");
  if (piece) {
    return { ...piece, name, glyph, shape: hasThing ? "tile" : "disc" };
  }
  if (glyph) {
    const { color: tint, ink } = only > 0 ? game.face(only) : { color: "#4a4038", ink: "#ffffff" };
    return { name, glyph, shape: hasThing ? "tile" : "disc", color: tint, ink };
  }
  const floor = carpet ? "#2b7f86" : jelly > 1 ? "#d6338f" : "#f5a3d0";
  return { name, glyph, shape: "tile", color: floor, ink: null };
}
