import { BoardkitError } from "./error.js";
import { EQUIP, attach, bindingOf, readable, release } from "./handle.js";
import { c, check, create, int32, lendHandle, lendText, readInt, readRecords } from "./native.js";
import { HINT } from "./records.js";
import { SLICE_MS, breathe } from "./slices.js";

/** @import { Game } from "./game.js" */
/** @import { Weights } from "./weights.js" */

/**
 * @typedef {object} Hint
 * @property {number} move
 * @property {import("./names.js").Outcome} outcome The proved end, or `ongoing` if unproved.
 * @property {number} value From -1, lost for the player who makes the move, to 1, won.
 */

/**
 * A player of any game. A bot remembers nothing between moves, so each call has a C handle of its
 * own: calls may overlap, and there is nothing to free.
 */
export class Bot {
  #setup;
  #weights;

  /**
   * @param {string} setup Such as `hard` or `mcts(ms=100,seed=7)`.
   * @param {{ weights?: Weights | null }} options With weights, it plays only the game that they are for.
   */
  constructor(setup, { weights } = {}) {
    if (weights !== undefined && weights !== null && !weights[EQUIP]) {
      throw new BoardkitError("argument", "expected an instance of Weights");
    }
    this.#setup = setup;
    this.#weights = weights;
    c.bk_bot_free(this.#open());
  }

  /** Thinks without a break, and gives a move without playing it. @param {Game} game */
  choose(game) {
    return readInt((move) =>
      c.bk_bot_choose(lendHandle(this.#open(game), c.bk_bot_free), readable(game), move),
    );
  }

  /**
   * Gives the move of `choose`, thinking in slices between frames about the game as it is now.
   *
   * @param {Game} game
   * @param {{ signal?: AbortSignal }} options
   */
  think(game, { signal } = {}) {
    return this.#search(game, 1, signal, (bot) => readInt((move) => c.bk_bot_best(bot, move)));
  }

  /**
   * As `think`, for at most `count` moves, best first.
   *
   * @param {Game} game
   * @param {number} count
   * @param {{ signal?: AbortSignal }} options
   * @returns {Promise<Hint[]>}
   */
  hints(game, count, { signal } = {}) {
    return this.#search(game, count, signal, (bot) =>
      readRecords(HINT, (...buffer) => c.bk_bot_hints(bot, ...buffer)),
    );
  }

  /** @param {Game} [game] */
  #open(game) {
    const bot = create((error) => c.bk_bot_new(lendText(this.#setup), error));
    this.#weights?.[EQUIP](bot, game);
    return bot;
  }

  /**
   * @template T
   * @param {Game} game
   * @param {number} count
   * @param {AbortSignal | undefined} signal
   * @param {(bot: number) => T} read
   */
  async #search(game, count, signal, read) {
    const bot = this.#open(game);
    // The search needs the rules even if the game is freed meanwhile.
    const binding = bindingOf(game);
    const search = attach({}, { type: "bot", pointer: bot, free: c.bk_bot_free, binding });
    try {
      check(c.bk_bot_start(bot, readable(game), int32(count)));
      do {
        await breathe(signal);
      } while (check(c.bk_bot_think(bot, 0n, SLICE_MS)) === 1);
      return read(bot);
    } finally {
      release(search);
    }
  }
}
