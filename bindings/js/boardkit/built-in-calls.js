// The members of a game that only one of the built-in games answers.
import { namedParts } from "./cell.js";
import { readable, writable } from "./handle.js";
import { kindsOf } from "./kinds.js";
import { starsByOf } from "./names.js";
import {
  c,
  check,
  int32,
  int64sAt,
  lend,
  lendText,
  lending,
  readInts,
  readRecords,
} from "./native.js";
import { BOOSTER } from "./raw.js";
import { FORBIDDEN_CELL, GROUP, TERRAIN, byName, previewOf, readGoals } from "./records.js";

/** @param {BuiltInCalls} calls */
const asGame = (calls) => /** @type {import("./game.js").Game} */ (calls);

/** The part of `Game` that is for one kind of game each. For any other, it throws `wrongGame`. */
export class BuiltInCalls {
  /** k in a row: the cells of the winning line from end to end, or none. */
  get winningLine() {
    return readInts((...buffer) => c.bk_mnk_winning_line(readable(this), ...buffer));
  }

  /** Renju: the cells that X may not play now, each with the reason. */
  get forbidden() {
    return readRecords(FORBIDDEN_CELL, (...buffer) =>
      c.bk_mnk_forbidden(readable(this), ...buffer),
    );
  }

  /** Taiji: Light's groups and then Dark's, each largest first. */
  get groups() {
    const game = readable(this);
    const groups = readRecords(GROUP, (...buffer) => c.bk_taiji_groups(game, ...buffer));
    const labels = readInts((...buffer) => c.bk_taiji_labels(game, ...buffer));
    labels.forEach((label, cell) => groups[label]?.cells.push(cell));
    return groups;
  }

  /** Match-3: every thing and then every special piece, whether built in or declared. */
  get kinds() {
    return kindsOf(asGame(this));
  }

  /**
   * Match-3: as `cellParts`, with the names and the kinds of what this level declares too.
   *
   * @param {number} contents
   */
  cellParts(contents) {
    return namedParts(asGame(this), contents);
  }

  /** Match-3: for each cell, the top left of the large thing that began there, or else itself. */
  get origins() {
    return readInts((...buffer) => c.bk_match3_origins(readable(this), ...buffer));
  }

  /** Match-3: what never changes about each cell, such as its walls. */
  get terrain() {
    return readRecords(TERRAIN, (...buffer) => c.bk_match3_terrain(readable(this), ...buffer));
  }

  /** Match-3: the contents of every cell as the level gives them, with `?` for a dealt piece. */
  get levelCells() {
    return readInts((...buffer) => c.bk_match3_level_cells(readable(this), ...buffer));
  }

  /** Match-3: the different contents that the board has, began with or can be given in play. */
  get inventory() {
    return readInts((...buffer) => c.bk_match3_inventory(readable(this), ...buffer));
  }

  /** Match-3: those of `collect`, with colours first; those of `clear`; and the score. */
  get goals() {
    return readGoals(this.kinds, (...buffer) => c.bk_match3_goals(readable(this), ...buffer));
  }

  /**
   * Match-3: what the first wave of a move would do, without playing it. Throws if it is illegal.
   *
   * @param {number | string} move
   */
  preview(move) {
    const number = typeof move === "string" ? asGame(this).parseMove(move) : int32(move);
    return previewOf(
      readInts((...buffer) => c.bk_match3_preview(readable(this), number, ...buffer)),
    );
  }

  /** Match-3: the moves made. */
  get movesPlayed() {
    return check(c.bk_match3_moves_played(readable(this)));
  }

  /** Match-3: the moves that are left. */
  get movesLeft() {
    return check(c.bk_match3_moves_left(readable(this)));
  }

  /** Match-3: 1 to 3 for a win, else 0. */
  get stars() {
    return check(c.bk_match3_stars(readable(this)));
  }

  /**
   * Match-3: what earns two stars and three.
   *
   * @returns {{ by: "moves" | "score" | "unknown", two: number, three: number }}
   */
  get starThresholds() {
    return lending(() => {
      const pair = lend(16);
      const by = check(c.bk_match3_star_thresholds(readable(this), pair, pair + 8));
      const [two, three] = int64sAt(pair, 2);
      return { by: starsByOf(by), two, three };
    });
  }

  /** Match-3: how many of each booster are in effect. */
  get boostersUsed() {
    const counts = readInts((...buffer) => c.bk_match3_boosters_used(readable(this), ...buffer));
    return byName(BOOSTER, counts);
  }

  /** Match-3 booster: hits one cell. @param {number} cell */
  hit(cell) {
    check(c.bk_match3_hit(writable(this), int32(cell)));
  }

  /** Match-3 booster: shuffles the plain pieces. */
  shuffle() {
    check(c.bk_match3_shuffle(writable(this)));
  }

  /** Match-3 booster: reopens even a game lost for lack of moves. @param {number} moves */
  addMoves(moves) {
    check(c.bk_match3_add_moves(writable(this), int32(moves)));
  }

  /** Match-3 booster: reopens even a game lost to a fuse. @param {number} moves */
  lengthenFuses(moves) {
    check(c.bk_match3_lengthen_fuses(writable(this), int32(moves)));
  }

  /**
   * Match-3 booster: replaces all that a cell holds, and lets the board settle.
   *
   * @param {number} cell
   * @param {string} contents As in a position, such as `A+~[lock]`.
   */
  put(cell, contents) {
    lending(() => check(c.bk_match3_put(writable(this), int32(cell), lendText(contents))));
  }

  /**
   * Match-3 booster: a special piece fires from a cell, without being there.
   *
   * @param {string} piece `row`, `column`, `wrapped`, `seeker`, or one that the level declares.
   * @param {number} cell
   */
  fire(piece, cell) {
    lending(() => check(c.bk_match3_fire(writable(this), lendText(piece), int32(cell))));
  }

  /**
   * Match-3 booster: changes how often new pieces have each colour.
   *
   * @param {string} weights Such as `A:3 C:2`, each from 1 to 100; or `none` for the level's own.
   */
  setWeights(weights) {
    lending(() => check(c.bk_match3_set_weights(writable(this), lendText(weights))));
  }
}
