// The games of one's own that a build has linked in. Only such a build has the calls made here.
import { c, create, readText } from "./native.js";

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
 * @param {[number, number, number, number]} values The arguments that follow the catalogue.
 */
export function openGame(...values) {
  return linked()?.bk_catalog_open_game(catalog, ...values);
}

/** @param {[number, number, number, number]} values */
export function openSeries(...values) {
  return linked()?.bk_catalog_open_series(catalog, ...values);
}

/** @param {number} game */
export function describe(game) {
  const calls = linked();
  return calls ? readText((...buffer) => calls.bk_game_describe(game, ...buffer)) : "";
}
