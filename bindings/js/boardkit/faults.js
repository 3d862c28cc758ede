// The words for a mistake in rules that are written in JavaScript.
import { tagOf } from "./bytes.js";
import { BoardkitError } from "./error.js";

const SHOWN_ITEMS = 8;
const SHOWN_CHARACTERS = 70;

/** What to call the rules: by their class. @param {import("./rules.js").Rules} rules */
export function titleOf(rules) {
  return rules.constructor.name || "Rules";
}

/**
 * @param {import("./rules.js").Rules} rules
 * @param {string} message It starts with a method or an attribute.
 */
export function fault(rules, message) {
  return new BoardkitError("rules", `${titleOf(rules)}.${message}`);
}

/** A value in a few characters. @param {unknown} value @returns {string} */
export function shown(value, depth = 0) {
  if (typeof value === "string") {
    const isLong = value.length > SHOWN_CHARACTERS;
    return JSON.stringify(isLong ? `${value.slice(0, SHOWN_CHARACTERS)}…` : value);
  }
  if (Array.isArray(value)) {
    const items = depth < 2 ? Array.from(value.slice(0, SHOWN_ITEMS)) : [];
    const rest = value.length > items.length ? ["…"] : [];
    return `[${[...items.map((item) => shown(item, depth + 1)), ...rest].join(", ")}]`;
  }
  if (Object(value) === value) {
    return `${/^[AEIO]/.test(tagOf(value)) ? "an" : "a"} ${tagOf(value)}`;
  }
  return typeof value === "bigint" ? `${value}n` : String(value);
}
