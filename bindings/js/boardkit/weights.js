import { bytesIn, tagOf } from "./bytes.js";
import { BoardkitError } from "./error.js";
import { EQUIP, SIMULATE, readable } from "./handle.js";
import { c, checkError, create, lendFile, lendText } from "./native.js";

/** What `boardkit train` has learned about one game, for a `Bot` or for `simulate`. */
export class Weights {
  #bytes;

  /** @param {import("./bytes.js").Bytes} file The bytes of a file of weights, which are copied. */
  constructor(file) {
    const bytes = bytesIn(file);
    if (!bytes) {
      const wanted = "an ArrayBuffer or a view of one";
      throw new BoardkitError("argument", `expected the weights as ${wanted}, not ${tagOf(file)}`);
    }
    this.#bytes = bytes.slice();
    const bot = create((error) => c.bk_bot_new(lendText("hard"), error));
    this[EQUIP](bot);
    c.bk_bot_free(bot);
  }

  /**
   * Frees the bot if it fails.
   *
   * @internal
   * @param {number} bot
   * @param {import("./game.js").Game} [game] That which the bot is about to play.
   */
  [EQUIP](bot, game) {
    try {
      checkError((error) => c.bk_bot_set_weights(bot, ...lendFile(this.#bytes), error));
      if (game) {
        checkError((error) => c.bk_bot_check(bot, readable(game), error));
      }
    } catch (error) {
      c.bk_bot_free(bot);
      throw error;
    }
  }

  /**
   * @internal
   * @param {(Weights | null | undefined)[]} listed
   * @returns {{ trained: string, call: typeof c.bk_simulate }} An option, and a call that takes it.
   */
  [SIMULATE](listed) {
    const files = listed.flatMap((each) => (each ? [each.#bytes] : []));
    const joined = new Uint8Array(files.reduce((sum, file) => sum + file.length, 0));
    files.reduce((at, file) => (joined.set(file, at), at + file.length), 0);
    return {
      trained: listed.flatMap((each, place) => (each ? [place] : [])).join(" "),
      call: (game, first, others, keys, error) =>
        c.bk_simulate_with_weights(game, first, others, ...lendFile(joined), keys, error),
    };
  }
}
