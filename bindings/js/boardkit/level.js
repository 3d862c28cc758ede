// For tools that edit levels.
import { BoardkitError } from "./error.js";
import { c, checkError, readText, withText, withTextOrNull } from "./native.js";

/**
 * Writes a level file again with one key changed, and its comments and layout as they were typed.
 * The level need not open, and the value is not checked.
 *
 * @param {string} text A level file, or a one-line setup, which comes out as a file.
 * @param {string} key
 * @param {string | null} value Null takes the key out. A position may have several lines.
 */
export function setLevelKey(text, key, value) {
  if (typeof text !== "string") {
    throw new BoardkitError("argument", "expected the level as a string");
  }
  return withText(text, (bytes, length) =>
    withText(key, (name) =>
      withTextOrNull(value, (given) =>
        readText((...buffer) =>
          checkError((error) => c.bk_level_set(bytes, length, name, given, ...buffer, error)),
        ),
      ),
    ),
  );
}
