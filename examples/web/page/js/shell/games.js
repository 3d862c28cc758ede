import { BoardkitError } from "../../boardkit/index.js";

/** What the page calls each of the library's games. @type {Record<string, string>} */
export const TITLES = { mnk: "In a row", taiji: "Taiji", match3: "Match three" };

/** Passes on a game if it is of this kind. @param {string} kind @param {import("../../boardkit/index.js").Game} game */
export function expectKind(kind, game) {
  if (game.kind !== kind) {
    const other = Object.hasOwn(TITLES, game.kind) ? `“${TITLES[game.kind]}”` : "another game";
    throw new BoardkitError("wrongGame", `it is for ${other}, not for “${TITLES[kind]}”`);
  }
  return game;
}

/** Whether moves have been made, and more are to come. @param {import("../../boardkit/index.js").Game} game */
export function isUnderWay(game) {
  return game.cursor > 0 && !game.isOver;
}
