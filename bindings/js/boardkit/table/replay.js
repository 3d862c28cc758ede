// Earlier moments of a game, on copies of it.
import { pictureOf, viewOf } from "./picture.js";
import { accountOf } from "./words.js";

/** @import { Game } from "../game.js" */

/** A copy with `cursor` entries in effect, and the events of the last. @param {Game} game @param {number} cursor */
export function momentOf(game, cursor) {
  const copy = game.clone();
  if (cursor > 0) {
    // A redo would play all the parts of a turn at once.
    const entry = copy.history[cursor - 1];
    copy.seek(cursor - 1);
    copy.enter(entry);
  } else {
    copy.seek(0);
  }
  return copy;
}

/** The text of the last move, unless it may be a secret. @param {Game} game @param {boolean} isViewers */
export function lastMoveText(game, isViewers) {
  const { lastMove } = game;
  return lastMove >= 0 && (isViewers || !game.hasSecrets) ? game.formatMove(lastMove) : undefined;
}

/**
 * What a player has missed since their last move, as they may know it.
 *
 * @param {Game} game
 * @param {number} viewer
 * @param {string[]} names
 * @param {number} most
 */
export function missedBy(game, viewer, names, most) {
  const copy = game.clone();
  const look = () => {
    const view = viewOf(copy, viewer);
    const picture = pictureOf(view);
    if (view !== copy) {
      view.free();
    }
    return picture;
  };
  const lines = [];
  for (let after = look(); copy.cursor > 0 && lines.length < most;) {
    copy.seek(copy.cursor - 1);
    const before = look();
    if (before.player === viewer) {
      break;
    }
    lines.unshift(accountOf(before, after, names));
    after = before;
  }
  copy.free();
  return lines;
}
