// The attributes of rules, checked and read once for each game that is opened.
import { fault, shown } from "./faults.js";
import { parametersOf } from "./parameters.js";
import { STATE_LIMIT } from "./states.js";

/** @import { Rules } from "./rules.js" */
/** @typedef {ReturnType<typeof outlineOf>} Outline */

const BOARD_MOVES = [undefined, "cell", "pair", "fromTo"];
const NEEDS = {
  dice: "roll",
  roll: "dice",
  view: "resample",
  resample: "view",
  forfeit: "payoff",
  parseMove: "formatMove",
};
const MOVE_SPACE_LIMIT = 32767;
const LEAST_ROOM = 1024;

/** @type {(rules: Rules, name: keyof Rules, low: number, high: number, usual?: number) => number} */
function numberOf(rules, name, low, high, usual) {
  const value = /** @type {number} */ (rules[name] ?? usual);
  if (!Number.isInteger(value) || value < low || value > high) {
    const wanted = `a whole number from ${low} to ${high}`;
    throw fault(rules, `${name} must be ${wanted}, not ${shown(value)}`);
  }
  return value;
}

/** @param {Rules} rules @param {string} name @param {unknown} value */
function asciiOf(rules, name, value) {
  if (typeof value !== "string" || !/^[ -~]+$/.test(value)) {
    throw fault(rules, `${name} must be ASCII text, not ${shown(value)}`);
  }
  return value;
}

/** @param {Rules} rules */
function lookOf(rules) {
  const look = rules.look ?? "";
  if (typeof look !== "string" || /[\0\p{Surrogate}]/u.test(look)) {
    throw fault(rules, `look must be text, with lines such as "grid = points", not ${shown(look)}`);
  }
  return look;
}

/** @param {Rules} rules */
function moveNamesOf(rules) {
  const names = rules.moveNames;
  /** @param {unknown} name */
  const isWord = (name) => typeof name === "string" && /^[a-z\d-]{1,32}$/.test(name);
  if (!Array.isArray(names) || ![...names].every(isWord) || new Set(names).size < names.length) {
    const wanted = "an array of different words, of lower-case letters, digits and hyphens";
    throw fault(rules, `moveNames must be ${wanted}, not ${shown(names)}`);
  }
  return names;
}

/** @param {Rules} rules @param {(method: string) => boolean} has */
function checkMethods(rules, has) {
  const missing = ["start", "player", "moves", "apply", "outcome"].find((name) => !has(name));
  if (missing) {
    throw fault(
      rules,
      `${missing}() is missing: rules need start, player, moves, apply and outcome`,
    );
  }
  for (const [method, needed] of Object.entries(NEEDS)) {
    if (has(method) && !has(needed)) {
      throw fault(rules, `${method}() needs ${needed}() too`);
    }
  }
  if (rules.repetitions && has("view")) {
    throw fault(rules, "repetitions cannot go with view()");
  }
}

/** @param {Rules} rules @param {number} namedMoves */
function boardOf(rules, namedMoves) {
  const rows = numberOf(rules, "rows", rules.cols ? 1 : 0, 32);
  const cols = numberOf(rules, "cols", rows ? 1 : 0, 32);
  const boardMoves = BOARD_MOVES.indexOf(rules.boardMoves ?? undefined);
  if (boardMoves < 0 || (boardMoves > 0 && rows === 0)) {
    throw fault(rules, 'boardMoves must be "cell", "pair" or "fromTo", with rows and cols');
  }
  const cells = rows * cols;
  const onBoard = [0, cells, 4 * cells, cells * cells][boardMoves];
  const least = onBoard + namedMoves;
  if (least > MOVE_SPACE_LIMIT) {
    throw fault(rules, `boardMoves and moveNames give more than ${MOVE_SPACE_LIMIT} moves`);
  }
  if (least === 0 && rules.moveSpace === undefined) {
    throw fault(rules, "moveSpace, moveNames or boardMoves must say what moves there are");
  }
  const moveSpace = numberOf(rules, "moveSpace", Math.max(least, 1), MOVE_SPACE_LIMIT, least);
  return { rows, cols, cells, boardMoves, moveSpace, otherMoves: moveSpace - onBoard };
}

/**
 * @param {Rules} rules
 * @param {(method: string) => boolean} has Whether the rules have written a method.
 * @param {() => number} measureStart The bytes of the first state.
 */
export function outlineOf(rules, has, measureStart) {
  if (!rules.name) {
    throw fault(rules, 'name must be set, to one such as "acme.reversi"');
  }
  checkMethods(rules, has);
  const moveNames = moveNamesOf(rules);
  const board = boardOf(rules, moveNames.length);
  const room = Math.min(STATE_LIMIT, Math.max(LEAST_ROOM, 4 * measureStart(), 16 * board.cells));
  return {
    ...board,
    name: asciiOf(rules, "name", rules.name),
    version: numberOf(rules, "version", 1, 2 ** 31 - 1),
    symbols: asciiOf(rules, "symbols", rules.symbols),
    look: lookOf(rules),
    moveNames: moveNames.join(" "),
    stateSize: numberOf(rules, "stateSize", 1, STATE_LIMIT, room),
    players: numberOf(rules, "players", 1, 8),
    longestGame: numberOf(rules, "longestGame", 1, 100_000),
    repetitions: rules.repetitions ? numberOf(rules, "repetitions", 2, 9) : 0,
    parameters: parametersOf(rules),
  };
}
