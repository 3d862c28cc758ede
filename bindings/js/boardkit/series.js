import { Game } from "./game.js";
import { attach, bindingOf, pointerOf, release, withRules, writable } from "./handle.js";
import { outcomeOf } from "./names.js";
import {
  c,
  check,
  create,
  encode,
  int32,
  lendFile,
  lendText,
  lending,
  readText,
} from "./native.js";
import { checkLegal, checkPlayed } from "./refusals.js";

/** @import { Rules } from "./rules.js" */

const SIDES = [0, 1];

/** @param {Series} series */
function handle(series) {
  return pointerOf(series, "series");
}

/** @param {Series} series */
function changing(series) {
  return writable(series, "series");
}

/**
 * @param {number} pointer
 * @param {import("./binding.js").Binding | undefined} binding
 * @param {Series} series
 * @returns {Series}
 */
function own(pointer, binding, series = Object.create(Series.prototype)) {
  return attach(series, { type: "series", pointer, free: c.bk_series_free, binding });
}

/** Games of one two-player setup between two named sides, 0 and 1, with a scoreboard. */
export class Series {
  /**
   * @param {string | Rules} setup
   * @param {string} options Such as `target=3`.
   */
  constructor(setup, options = "") {
    withRules(typeof setup === "string" ? undefined : (setup ?? null), (catalog, binding) => {
      const text = binding?.name ?? String(setup);
      const pointer = create((error) =>
        catalog
          ? c.bk_catalog_open_series(catalog, ...lendFile(encode(text)), lendText(options), error)
          : c.bk_series_new(lendText(text), lendText(options), error),
      );
      return own(pointer, binding, this);
    });
  }

  /**
   * @param {string | import("./bytes.js").Bytes} save
   * @param {Rules} [rules] Those of a game of your own.
   */
  static load(save, rules) {
    return withRules(rules, (catalog, binding) => {
      const pointer = create((error) =>
        catalog
          ? c.bk_catalog_open_series(catalog, ...lendFile(save), 0, error)
          : c.bk_series_load(...lendFile(save), error),
      );
      return own(pointer, binding);
    });
  }

  /** Frees the series and its game now, rather than when they are garbage-collected. */
  free() {
    release(this);
  }

  /** Text that holds the game in progress too. */
  save() {
    return readText((...buffer) => c.bk_series_save(handle(this), ...buffer));
  }

  /** The current game, to draw and to show to bots. Only the series changes it. @returns {Game} */
  get game() {
    const pointer = c.bk_series_game(handle(this));
    const binding = bindingOf(this);
    return attach(Object.create(Game.prototype), { type: "game", pointer, lender: this, binding });
  }

  /** Each side's name, which is empty until it is set. */
  get names() {
    return SIDES.map((side) =>
      readText((...buffer) => c.bk_series_name(handle(this), side, ...buffer)),
    );
  }

  /** @param {number} side @param {string} name */
  setName(side, name) {
    lending(() => check(c.bk_series_set_name(changing(this), int32(side), lendText(name))));
  }

  /** For each player of the current game, its side. */
  get sides() {
    return SIDES.map((player) => c.bk_series_side(handle(this), player));
  }

  /** The games that each side has won in this series. */
  get points() {
    return SIDES.map((side) => c.bk_series_points(handle(this), side));
  }

  get draws() {
    return c.bk_series_draws(handle(this));
  }

  /** The series that each side has won. */
  get wins() {
    return SIDES.map((side) => c.bk_series_wins(handle(this), side));
  }

  /** The points that end the series, or 0. */
  get target() {
    return c.bk_series_target(handle(this));
  }

  /** How the series stands: `firstWins` is for side 0. */
  get outcome() {
    return outcomeOf(c.bk_series_outcome(handle(this)));
  }

  /** @param {number | string} move */
  play(move) {
    const number = typeof move === "string" ? this.game.parseMove(move) : int32(move);
    const status = c.bk_series_play(changing(this), number);
    checkLegal(c.bk_series_game(handle(this)), number, status);
  }

  /** @param {string} entry Any entry of a history, such as `resign first` or `throw 5`. */
  enter(entry) {
    const status = lending(() => c.bk_series_enter(changing(this), lendText(entry)));
    checkPlayed(this.game, entry, status);
  }

  undo() {
    check(c.bk_series_undo(changing(this)));
  }

  redo() {
    check(c.bk_series_redo(changing(this)));
  }

  restartGame() {
    check(c.bk_series_restart_game(changing(this)));
  }

  /** The loser begins; after a draw, the side that did not begin. */
  nextGame() {
    check(c.bk_series_next_game(changing(this)));
  }

  /** Ends the series; a side that is ahead wins it. */
  end() {
    check(c.bk_series_end(changing(this)));
  }

  /** Ends the series if need be, clears the points and lets the names change. */
  nextSeries() {
    check(c.bk_series_next_series(changing(this)));
  }

  /** As `nextSeries`, and clears the series wins too. */
  reset() {
    check(c.bk_series_reset(changing(this)));
  }
}
