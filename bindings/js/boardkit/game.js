import { BuiltInCalls } from "./built-in-calls.js";
import { BoardkitError } from "./error.js";
import { attach, bindingOf, readable, release, withRules, writable } from "./handle.js";
import { readFace, readLook, readZones } from "./look.js";
import { codeOf, endingOf, outcomeOf } from "./names.js";
import {
  allocated,
  c,
  check,
  checkError,
  create,
  encode,
  int32,
  lendFile,
  lendOptions,
  lendText,
  lending,
  readBytes,
  readInt,
  readInt64s,
  readInts,
  readRecords,
  readText,
  textAt,
  uint64,
} from "./native.js";
import { ENDING, STATUS } from "./raw.js";
import { WARNING, readEvents } from "./records.js";
import { checkLegal, checkPlayed, checkReadable } from "./refusals.js";

/** @import { Rules } from "./rules.js" */

/** The number of built-in match-3 levels, which `match3(level=1)` and so on start. */
export function levelCount() {
  return c.bk_match3_level_count();
}

/**
 * @param {number} pointer
 * @param {import("./binding.js").Binding | undefined} binding
 * @param {Game} game
 * @returns {Game}
 */
export function ownGame(pointer, binding, game = Object.create(Game.prototype)) {
  return attach(game, { type: "game", pointer: allocated(pointer), free: c.bk_game_free, binding });
}

/**
 * A game of any kind, with its history. A cell is `row * cols + column`.
 *
 * A refused call throws a `BoardkitError` and changes nothing.
 */
export class Game extends BuiltInCalls {
  /**
   * @param {string | Rules} setup Such as `gomoku` or `taiji(size=11,groups=3)`, or your own rules.
   * @param {string} keys More of them, such as `seed=7`.
   */
  constructor(setup, keys = "") {
    super();
    withRules(typeof setup === "string" ? undefined : (setup ?? null), (catalog, binding) => {
      const text = binding?.name ?? String(setup);
      const pointer = create((error) =>
        catalog || keys
          ? c.bk_catalog_open_game(catalog, ...lendFile(encode(text)), lendText(keys), error)
          : c.bk_game_new(lendText(text), error),
      );
      return ownGame(pointer, binding, this);
    });
  }

  /**
   * Opens a level file, a save, or a record as `.psq`, `.rec` or SGF.
   *
   * @param {string | import("./bytes.js").Bytes} file
   * @param {string | Rules} overrides Keys of a level to replace, such as `moves=30,seed=7`; or
   *   short for the option `rules`.
   * @param {object} options
   * @param {Rules} [options.rules] Those of a game of your own.
   * @param {string | import("./bytes.js").Bytes} [options.kit] A file of match-3 kinds, from which
   *   the level takes those that it names. A game of your own opens only without one.
   * @returns {Game}
   */
  static load(file, overrides = "", { kit, rules } = {}) {
    if (typeof overrides !== "string") {
      return Game.load(file, "", { kit, rules: overrides });
    }
    return withRules(rules, (catalog, binding) => {
      const pointer = create((error) =>
        kit === undefined
          ? c.bk_catalog_open_game(catalog, ...lendFile(file), lendText(overrides), error)
          : c.bk_game_load_with_kit(
              ...lendFile(file),
              lendText(overrides),
              ...lendFile(kit),
              error,
            ),
      );
      return ownGame(pointer, binding);
    });
  }

  /**
   * An independent copy, with the same history and future refills.
   *
   * @param {number | bigint} [seed] For another future, and before the first move another deal. A
   *   seen game becomes one that can be played, in which all that was hidden is made up.
   */
  clone(seed) {
    const game = readable(this);
    return ownGame(
      seed === undefined ? c.bk_game_clone(game) : c.bk_game_clone_with_seed(game, uint64(seed)),
      bindingOf(this),
    );
  }

  /** Frees the game now, rather than when it is garbage-collected. */
  free() {
    release(this);
  }

  /** Text that `Game.load`, C and Python open. */
  save() {
    return readText((...buffer) => c.bk_game_save(readable(this), ...buffer));
  }

  /** The game in a format: `psq` and `sgf` hold five in a row. @param {"save" | "psq" | "sgf"} format */
  saveAs(format) {
    return readText((...buffer) =>
      checkError((error) => c.bk_game_save_as(readable(this), lendText(format), ...buffer, error)),
    );
  }

  /** `mnk`, `taiji`, `match3`, or the name of a game of your own. */
  get kind() {
    return textAt(c.bk_game_kind(readable(this)));
  }

  get rows() {
    return c.bk_game_rows(readable(this));
  }

  get cols() {
    return c.bk_game_cols(readable(this));
  }

  get players() {
    return c.bk_game_player_count(readable(this));
  }

  /** The board and the players, as the rules would have them drawn. It never changes. */
  get look() {
    return readLook(this);
  }

  /** How to draw a cell's contents, and what to call them. @param {number} contents */
  face(contents) {
    return readFace(this, contents);
  }

  /** What lies off the board. That is every hand, so draw a game with secrets from `seenBy`. */
  get zones() {
    return readZones(this);
  }

  /** Every key of the setup with its value, defaults and `x-` keys included. */
  get settings() {
    const game = readable(this);
    /** @type {Record<string, string>} */
    const keys = {};
    for (let index = 0; c.bk_game_setting_key(game, index, 0, 0) >= 0; index++) {
      const key = readText((...buffer) => c.bk_game_setting_key(game, index, ...buffer));
      keys[key] = readText((...buffer) => c.bk_game_setting(game, lendText(key), ...buffer));
    }
    return keys;
  }

  /** Whether `key` was written, rather than left to its default. @param {string} key */
  isGiven(key) {
    return lending(() => check(c.bk_game_setting_given(readable(this), lendText(key)))) === 1;
  }

  /** What is probably a mistake in the level that the game was started from. */
  get warnings() {
    return readRecords(WARNING, (...buffer) => c.bk_level_warnings(readable(this), ...buffer));
  }

  /** Whose turn it is, from 0. */
  get player() {
    return c.bk_game_player(readable(this));
  }

  get outcome() {
    return outcomeOf(c.bk_game_outcome(readable(this)));
  }

  get isOver() {
    return this.outcome !== "ongoing";
  }

  /** Why the game has ended, or `none`. */
  get ending() {
    return endingOf(check(c.bk_game_ending(readable(this), 0)));
  }

  /** The player who has resigned or run out of time, or -1. */
  get endedBy() {
    return readInt((player) => c.bk_game_ending(readable(this), player));
  }

  /**
   * What a finished game is worth to each player; none while it goes on. Unless the rules give
   * their own, a win is 1, a loss -1 and a draw 0. If they do, giving up has none without `forfeit`.
   */
  get payoffs() {
    return readInts((...buffer) => c.bk_game_payoffs(readable(this), ...buffer));
  }

  /** Whether the rules give payoffs of their own. */
  get hasPayoffs() {
    return c.bk_game_has_payoffs(readable(this)) === 1;
  }

  /** Whether the rules hide something from a player. */
  get hasSecrets() {
    return c.bk_game_has_secrets(readable(this)) === 1;
  }

  /**
   * A game that holds only what a player may know, and so is safe to send to them. It has no seed
   * and no history. It can be drawn, saved and thought about, but not played on. A game with no
   * secrets, dice or refills gives a plain copy.
   *
   * @param {number} player
   */
  seenBy(player) {
    const pointer = create((error) => c.bk_game_seen_by(readable(this), int32(player), error));
    return ownGame(pointer, bindingOf(this));
  }

  /** The player whose seen game this is, or -1 for a whole game. */
  get viewer() {
    return Math.max(c.bk_game_viewer(readable(this)), -1);
  }

  /** A score for each player. */
  get scores() {
    return readInt64s((...buffer) => c.bk_game_scores(readable(this), ...buffer));
  }

  /** What a game of your own has to say beyond its cells and scores. */
  get description() {
    return readText((...buffer) => c.bk_game_describe(readable(this), ...buffer));
  }

  /** The rules in JavaScript that the game was opened with, if any. */
  get rules() {
    return bindingOf(this)?.rules;
  }

  /** A game of your own: a copy of what its `Rules` last returned, or the bytes of a state in C. @returns {any} */
  get state() {
    const bytes = readBytes((...buffer) => c.bk_game_state(readable(this), ...buffer));
    return bindingOf(this)?.stateFrom(bytes) ?? bytes;
  }

  /**
   * Plays random games from the start, and throws at the first of the usual mistakes in new rules.
   *
   * @param {{ games?: number, seed?: number | bigint }} options By default 100 games.
   */
  testRules(options = {}) {
    checkError((error) => c.bk_game_test_rules(readable(this), lendOptions(options), error));
  }

  /** The contents of every cell, which `cellParts` takes apart. */
  get cells() {
    return readInts((...buffer) => c.bk_game_cells(readable(this), ...buffer));
  }

  /** The position as text, such as `XO./.X./...`. */
  get position() {
    return readText((...buffer) => c.bk_game_position(readable(this), ...buffer));
  }

  /** A cell's contents as a position writes them, such as `X` or `A+~`. @param {number} contents */
  formatContents(contents) {
    return readText((...buffer) =>
      c.bk_game_format_contents(readable(this), int32(contents), ...buffer),
    );
  }

  get legalMoves() {
    return readInts((...buffer) => c.bk_game_legal_moves(readable(this), ...buffer));
  }

  /** @param {string} text Such as `b2` or `c3-d3`. */
  parseMove(text) {
    return readInt((move) =>
      checkReadable(this, text, c.bk_game_parse_move(readable(this), lendText(text), move)),
    );
  }

  /** @param {number} move */
  formatMove(move) {
    return readText((...buffer) => c.bk_game_format_move(readable(this), int32(move), ...buffer));
  }

  /**
   * The move that touching these cells means, legal or not. Under gravity any cell of a column
   * will do; in Taiji `first` is the light half; in a swap `first` is dragged onto `second`.
   * A stone or a tap takes `first` alone.
   *
   * @param {number} first
   */
  moveFromCells(first, second = -1) {
    return readInt((move) =>
      c.bk_game_move_from_cells(readable(this), int32(first), int32(second), move),
    );
  }

  /** @param {number} move */
  moveCells(move) {
    return readInts((...buffer) => c.bk_game_move_cells(readable(this), int32(move), ...buffer));
  }

  /** Why `move` is illegal, as an error's `code`; null if it is legal. @param {number} move */
  checkMove(move) {
    const status = c.bk_game_check_move(readable(this), int32(move));
    return status < 0 ? codeOf(status) : null;
  }

  /** @param {number | string} move A move's number; or as text a move, a whole turn or a booster. */
  play(move) {
    const game = writable(this);
    if (typeof move === "string") {
      const status = lending(() => c.bk_game_play_text(game, lendText(move)));
      checkPlayed(this, move, status);
    } else {
      checkLegal(game, move, c.bk_game_play(game, int32(move)));
    }
  }

  /**
   * Makes any entry of a history. Some are the host's to decide, such as `seed 4`, `throw 5` and
   * `resign second`, so what a player has sent goes to `play` instead.
   *
   * @param {string} entry
   */
  enter(entry) {
    const status = lending(() => c.bk_game_enter(writable(this), lendText(entry)));
    checkPlayed(this, entry, status);
  }

  /**
   * Plays all of a list of moves, or if any is refused, none. Gives their number.
   *
   * @param {string} list As people write it: `h8 i9`, `h8i9`, `1. h8 i9`, or under gravity `4453`.
   */
  playMoves(list) {
    return checkError((error) => c.bk_game_play_moves(writable(this), lendText(list), error));
  }

  /** Ends the game as a loss for a player, by default the one to move. It can be undone. */
  resign(player = this.player) {
    check(c.bk_game_end(writable(this), ENDING.resign, int32(player)));
  }

  /** As `resign`, for a clock that has run out. A level is won if its goals are met. */
  timeOut(player = this.player) {
    check(c.bk_game_end(writable(this), ENDING.timeout, int32(player)));
  }

  /** Ends the game as a draw. */
  agreeDraw() {
    check(c.bk_game_end(writable(this), ENDING.agreed, 0));
  }

  /** With `throws=entered`: the weight of each result of the throw that is due, or none. */
  get dice() {
    return readInts((...buffer) => c.bk_game_dice(readable(this), ...buffer));
  }

  /** Enters the result of the throw that is due. @param {number} result An index of `dice`. */
  throw(result) {
    const status = c.bk_game_throw(writable(this), int32(result));
    if (status === STATUS.illegal) {
      const why =
        this.dice.length > 0
          ? `the throw cannot be ${result}`
          : "no throw is due: a game waits only with throws=entered";
      throw new BoardkitError("illegal", why);
    }
    check(status);
  }

  /** Whether the last move was only a part of a turn. */
  get isMidTurn() {
    return check(c.bk_game_mid_turn(readable(this))) === 1;
  }

  /** What happened in the last move, booster or redo. */
  get events() {
    return readEvents(this);
  }

  /** Every move, booster, throw and ending as text, the undone ones included. */
  get history() {
    const game = readable(this);
    return Array.from({ length: c.bk_game_entry_count(game) }, (_, index) =>
      readText((...buffer) => c.bk_game_entry_text(game, index, ...buffer)),
    );
  }

  /** The history for a reader: a turn of several parts is one, such as `a3-c5-e7`. */
  get turns() {
    const game = readable(this);
    return Array.from({ length: c.bk_game_entry_count(game) }, (_, index) =>
      readText((...buffer) => c.bk_game_turn_text(game, index, ...buffer)),
    ).filter(Boolean);
  }

  /** How many entries of the history are in effect. */
  get cursor() {
    return c.bk_game_cursor(readable(this));
  }

  /** The move of the last entry in effect; -1 if there is none, or it is no move. */
  get lastMove() {
    const index = this.cursor - 1;
    return index < 0 ? -1 : readInt((move) => c.bk_game_entry_move(readable(this), index, move));
  }

  /** Takes back one entry, or all the parts of a turn. */
  undo() {
    check(c.bk_game_undo(writable(this)));
  }

  redo() {
    check(c.bk_game_redo(writable(this)));
  }

  /** @param {number} cursor */
  seek(cursor) {
    check(c.bk_game_seek(writable(this), int32(cursor)));
  }

  /** Clears the history. @param {number | bigint} [seed] For a new deal and new refills. */
  restart(seed) {
    const game = writable(this);
    check(
      seed === undefined
        ? c.bk_game_restart(game)
        : c.bk_game_restart_with_seed(game, uint64(seed)),
    );
  }
}
