// The games of one's own that a build has linked in. Only such a build has the calls made here.
import { BoardkitError } from "./error.js";
import { c, create, readText } from "./native.js";

const STATUS_ILLEGAL = -29;

let catalog = 0;

/** The C functions, or null in a build with no such games. */
function linked() {
  const calls = c;
  if (!calls.bk_linked_catalog) {
    return null;
  }
  catalog ||= create(calls.bk_linked_catalog);
  return calls;
}

/**
 * Gives undefined in a build with no such games, as `openSeries` does.
 *
 * @param {...number} values The arguments that follow the catalogue.
 */
export function openGame(...values) {
  return linked()?.bk_catalog_open_game(catalog, ...values);
}

/** @param {...number} values */
export function openSeries(...values) {
  return linked()?.bk_catalog_open_series(catalog, ...values);
}

/** @param {number} game */
export function describe(game) {
  const calls = linked();
  return calls ? readText((...buffer) => calls.bk_game_describe(game, ...buffer)) : "";
}

/**
 * Passes on the status of a move that was played, unless the game can say why it is illegal.
 *
 * @param {number} game
 * @param {() => number} move
 * @param {number} status
 */
export function checkLegal(game, move, status) {
  const calls = linked();
  if (!calls || status !== STATUS_ILLEGAL) {
    return status;
  }
  const why = readText((...buffer) => calls.bk_game_why_illegal(game, move(), ...buffer));
  throw new BoardkitError("illegal", why);
}
