// The base class of a game that is written in JavaScript.
import { bind } from "./binding.js";
import { BIND } from "./handle.js";
import { outcomeOf } from "./names.js";
import { OUTCOME } from "./raw.js";

/** @import { Outcome } from "./names.js" */
/** @import { Random } from "./random.js" */

/**
 * Something that a move is about to do on the board.
 *
 * @typedef {object} Change
 * @property {"move" | "swap" | "place" | "transform" | "remove" | (string & {})} kind
 * @property {number} cell Where it happens.
 * @property {number} [source] For a move or a swap, the cell that a piece comes from.
 * @property {number} [contents] What is placed, or what a piece turns into.
 */

/* eslint no-unused-vars: ["error", { args: "none" }] -- The methods here are only outlines. */

/**
 * The rules of a game of your own. Extend this, and pass an instance to `new Game`. Set `name`, and
 * write `start`, `player`, `moves`, `apply` and `outcome`. All else is optional.
 *
 * A state is a `Uint8Array`, or an array of whole numbers, of such arrays and of such bytes. Each
 * call gets a copy of its own, in which `true` has become 1. A move is a number below `moveSpace`.
 * The methods must depend only on their arguments and on `parameters`.
 *
 * @template [State=any]
 */
export class Rules {
  /** Lower-case letters, digits and hyphens, with a dot: `acme.reversi`. */
  name = "";
  /** Raise it when a change would make old saves play differently. */
  version = 1;
  /** From 1 to 8. */
  players = 2;
  /** Up to 32, if there is a board. */
  rows = 0;
  /** Up to 32, if there is a board. */
  cols = 0;
  /** A character for each kind of contents: ASCII, with no space, quotation mark or `# , ; / _`. */
  symbols = ".XOABCDEF";
  /**
   * The moves on the board: `cell`, numbered as the cell; `pair`, `4 * first + way`, where the ways
   * are right, down, left and up; or `fromTo`, `from * rows * cols + to`.
   *
   * @type {"cell" | "pair" | "fromTo" | (string & {}) | undefined}
   */
  boardMoves;
  /** A word for each other move. They are numbered after those. @type {readonly string[]} */
  moveNames = [];
  /** How many move numbers there are, up to 32,767; by default those two. @type {number | undefined} */
  moveSpace;
  /** A game of so many moves is a draw. It can be 100,000. */
  longestGame = 10_000;
  /** From 2 to 9, to draw when a state has come up that often within 128 moves. */
  repetitions = 0;
  /**
   * The room for a state, up to 65,536 bytes, where a 32-bit number or an array takes 5. The default
   * is the most of 1,024, four times the first state, and 16 for each cell.
   *
   * @type {number | undefined}
   */
  stateSize;
  /** Lines such as `grid = hexagons`, which say how to draw the game. */
  look = "";

  /**
   * @param {Record<string, any>} parameters All that the rules can be made with, such as a size.
   *   Saves keep these, and open under no others.
   */
  constructor(parameters = {}) {
    // These defaults would hide a subclass's getters.
    for (const key of Object.keys(this).filter((each) => each in new.target.prototype)) {
      Reflect.deleteProperty(this, key);
    }
    /** What the constructor has passed to `super`. */
    this.parameters = parameters;
    Object.defineProperty(this, BIND, { value: bindRules });
  }

  /** The outcome in which a player has won. @param {number} player From 0 to 7. */
  static wonBy(player) {
    return outcomeOf(player < 2 ? OUTCOME.firstWins + player : OUTCOME.thirdWins + player - 2);
  }

  /** The first state. @returns {State} */
  start() {
    return unwritten("start");
  }

  /**
   * Whose turn it is, from 0, in any order. It is not asked of a finished game.
   *
   * @param {State} state
   * @returns {number}
   */
  player(state) {
    return unwritten("player");
  }

  /**
   * 1 to 4,096 legal moves, so list a pass if need be. It is not asked of a finished game.
   *
   * @param {State} state
   * @returns {Iterable<number>}
   */
  moves(state) {
    return unwritten("moves");
  }

  /**
   * The state after a legal move. It may be the one that was given, changed.
   *
   * @param {State} state
   * @param {number} move
   * @returns {State}
   */
  apply(state, move) {
    return unwritten("apply");
  }

  /**
   * `ongoing`, a win such as `firstWins`, `draw`, or alone `lost`. With `payoff`, also `over`.
   *
   * @param {State} state
   * @returns {Outcome}
   */
  outcome(state) {
    return unwritten("outcome");
  }

  /**
   * An index of `symbols`, or -1 for a hole, for each cell in reading order. By default they are the
   * first items of the state.
   *
   * @param {State} state
   * @returns {Iterable<number>}
   */
  cells(state) {
    return unwritten("cells");
  }

  /** A 32-bit number. @param {State} state @param {number} player @returns {number} */
  score(state, player) {
    return unwritten("score");
  }

  /** A line that says what the cells and scores do not. @param {State} state @returns {string} */
  describe(state) {
    return unwritten("describe");
  }

  /** @param {State} state @param {number} move @returns {string | null | undefined} A reason, if any. */
  whyIllegal(state, move) {
    return unwritten("whyIllegal");
  }

  /**
   * 1 to 63 bytes of text, with no quotation mark or any of `, ; # =`.
   *
   * @param {number} move
   * @returns {string}
   */
  formatMove(move) {
    return unwritten("formatMove");
  }

  /**
   * The move that a text names, or -1. By default it is the one that `formatMove` writes so.
   *
   * @param {string} text
   * @returns {number | null | undefined}
   */
  parseMove(text) {
    return unwritten("parseMove");
  }

  /**
   * A weight for each result, if dice are to be thrown now.
   *
   * @param {State} state
   * @returns {Iterable<number | boolean> | null | undefined}
   */
  dice(state) {
    return unwritten("dice");
  }

  /** The state after a throw. @param {State} state @param {number} result An index of `dice`. @returns {State} */
  roll(state, result) {
    return unwritten("roll");
  }

  /**
   * From -10,000 to 10,000 for the player to move, where 1,000 is a clear lead. With it, bots judge
   * positions instead of playing them out.
   *
   * @param {State} state
   * @returns {number}
   */
  evaluate(state) {
    return unwritten("evaluate");
  }

  /**
   * What a finished game is worth to a player, whose bot makes it as high as it can.
   *
   * @param {State} state
   * @param {number} player
   * @returns {number}
   */
  payoff(state, player) {
    return unwritten("payoff");
  }

  /**
   * The payoff of a player if `quitter` resigns or runs out of time.
   *
   * @param {State} state
   * @param {number} quitter
   * @param {number} player
   * @returns {number}
   */
  forfeit(state, quitter, player) {
    return unwritten("forfeit");
  }

  /**
   * The state with all that the player may not know blanked out. Only `resample`, `cells`, `score`,
   * `describe`, `forfeit` and `zones` get such a view.
   *
   * @param {State} state
   * @param {number} player
   * @returns {State}
   */
  view(state, player) {
    return unwritten("view");
  }

  /**
   * A whole state that has this view, chosen by `random` alone.
   *
   * @param {State} view
   * @param {number} player
   * @param {Random} random
   * @returns {State}
   */
  resample(view, player, random) {
    return unwritten("resample");
  }

  /**
   * The state for the key `position`; or as a string, why it is refused.
   *
   * @param {number[]} cells Those of its rows, if there is a board.
   * @param {string} text What follows them.
   * @returns {State | string}
   */
  parsePosition(cells, text) {
    return unwritten("parsePosition");
  }

  /**
   * Whether the last move was only a part of a turn, as one jump of a chain.
   *
   * @param {State} state
   * @returns {boolean | number}
   */
  midTurn(state) {
    return unwritten("midTurn");
  }

  /**
   * What a move is about to do, where comparing the cells would not tell.
   *
   * @param {State} state
   * @param {number} move
   * @returns {Iterable<Change> | null | undefined}
   */
  events(state, move) {
    return unwritten("events");
  }

  /**
   * What lies in each zone of the look: a number, or an array of them, with -1 for a card that is
   * face down. For a zone that each player has, it is an array with one of those for each player.
   *
   * @param {State} state
   * @returns {ArrayLike<number | ArrayLike<number | ArrayLike<number>>>}
   */
  zones(state) {
    return unwritten("zones");
  }
}

/** @param {string} method @returns {never} */
function unwritten(method) {
  throw new TypeError(`these rules have no ${method}()`);
}

/** @type {import("./handle.js").Bind} */
function bindRules(rules, open) {
  /** @param {string} name */
  const has = (name) => {
    const method = Reflect.get(rules, name);
    return typeof method === "function" && method !== Reflect.get(Rules.prototype, name);
  };
  return bind(rules, has, open);
}
