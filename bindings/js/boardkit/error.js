// The `BK_ERROR_` statuses, from -1 down.
const CODES = /** @type {const} */ ([
  "argument",
  "memory",
  "syntax",
  "setup",
  "truncated",
  "newerFormat",
  "damaged",
  "limit",
  "wrongGame",
  "gameOver",
  "offBoard",
  "occupied",
  "floating",
  "notAdjacent",
  "noPiece",
  "noMatch",
  "noShuffle",
  "noHistory",
  "notFound",
  "chance",
  "interrupted",
  "notStarted",
  "unnamed",
  "inProgress",
  "seriesOver",
  "wall",
  "fixed",
  "notEditable",
  "illegal",
  "rules",
  "illegal",
  "rules",
]);

/** @typedef {(typeof CODES)[number] | "unknown"} ErrorCode */

/** @param {number} status @returns {ErrorCode} */
export function codeOf(status) {
  return CODES[-1 - status] ?? "unknown";
}

/** A call that the library refused, and that changed nothing. */
export class BoardkitError extends Error {
  /**
   * @param {ErrorCode} code
   * @param {string} message
   */
  constructor(code, message, line = 0, column = 0) {
    super(message);
    this.name = "BoardkitError";
    /** The cause, to branch on. */
    this.code = code;
    /** The line of a file, from 1; else 0. */
    this.line = line;
    /** The character within the line, from 1; else 0. */
    this.column = column;
  }
}
