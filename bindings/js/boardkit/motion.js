// The last move as a film: what to draw at any moment of it.
import { BoardkitError } from "./error.js";
import { attach, bindingOf, pointerOf, readable, release, writable } from "./handle.js";
import { kindsOf } from "./kinds.js";
import {
  c,
  check,
  create,
  int32,
  lendOptions,
  readInt64s,
  readInts,
  readRecords,
} from "./native.js";
import { EFFECT, SPRITE, readGoals } from "./records.js";

/** @import { Game } from "./game.js" */
/** @import { Kind } from "./kinds.js" */
/** @import { Effect, Goal, Sprite } from "./records.js" */

/**
 * @typedef {object} Scene
 * @property {Sprite[]} sprites From the lowest depth to the highest.
 * @property {Effect[]} effects Those that are under way.
 * @property {number[]} scores One for each player.
 * @property {Goal[]} goals As `Game.goals`; none but in match-3.
 */

/**
 * Milliseconds, each a whole number from 1 to 1,000.
 *
 * @typedef {object} Pace
 * @property {number} [swap] A step to the next cell.
 * @property {number} [pop] Appearing, changing or going.
 * @property {number} [fall] The first cell of a fall.
 * @property {number} [blast] Each cell that a blast spreads.
 * @property {number} [flight] A flight.
 */

/** The choreography of one move of any game. It does not keep the game, which may play on. */
export class Motion {
  /** They name the goals that a level declares. @type {readonly Kind[]} */
  #kinds = [];

  /** Follows the game's last move. @param {Game} game @param {Pace} pace */
  constructor(game, pace = {}) {
    const pointer = create((error) => c.bk_motion_new(readable(game), lendOptions(pace), error));
    attach(this, { type: "motion", pointer, free: c.bk_motion_free, binding: bindingOf(game) });
    this.#learn(game);
  }

  /** Frees the motion now, rather than when it is garbage-collected. */
  free() {
    release(this);
  }

  /** Turns to the game's last move, or after an undo to its position at rest. @param {Game} game */
  follow(game) {
    check(c.bk_motion_follow(writable(this, "motion"), readable(game)));
    this.#learn(game);
  }

  /**
   * Turns to a move that the game has refused, given as in `Game.moveFromCells`. Two pieces that
   * make no match change places and go back. Anything else shakes.
   *
   * @param {Game} game
   * @param {number} first
   */
  refuse(game, first, second = -1) {
    check(
      c.bk_motion_refuse(writable(this, "motion"), readable(game), int32(first), int32(second)),
    );
    this.#learn(game);
  }

  /** How many milliseconds the move lasts. */
  get length() {
    return c.bk_motion_length(this.#pointer);
  }

  /** When each of `Game.events` begins to show, which is when to play its sound. */
  get eventTimes() {
    return readInts((...buffer) => c.bk_motion_event_times(this.#pointer, ...buffer));
  }

  /**
   * The scene at a moment: the old position at 0 or less, and the new one from `length` on.
   *
   * @param {number} ms From the start of the move. A fraction is dropped.
   * @returns {Scene}
   */
  at(ms) {
    if (!Number.isFinite(ms)) {
      throw new BoardkitError("argument", `expected a number of milliseconds, not ${String(ms)}`);
    }
    const motion = this.#pointer;
    const moment = Math.floor(Math.min(Math.max(ms, 0), this.length));
    return {
      sprites: readRecords(SPRITE, (...buffer) => c.bk_motion_sprites(motion, moment, ...buffer)),
      effects: readRecords(EFFECT, (...buffer) => c.bk_motion_effects(motion, moment, ...buffer)),
      scores: readInt64s((...buffer) => c.bk_motion_scores(motion, moment, ...buffer)),
      goals: readGoals(this.#kinds, (...buffer) => c.bk_motion_goals(motion, moment, ...buffer)),
    };
  }

  get #pointer() {
    return pointerOf(this, "motion");
  }

  /** @param {Game} game */
  #learn(game) {
    this.#kinds = game.kind === "match3" ? kindsOf(game) : [];
  }
}
