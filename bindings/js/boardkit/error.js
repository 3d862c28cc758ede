/** A call that the library refused, and that changed nothing. */
export class BoardkitError extends Error {
  /**
   * @param {import("./names.js").ErrorCode} code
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
