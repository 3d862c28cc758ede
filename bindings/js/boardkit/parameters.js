// The parameters of rules as keys of their setup, so that a save knows what it needs.
import { tagOf } from "./bytes.js";
import { BoardkitError } from "./error.js";
import { fault, shown, titleOf } from "./faults.js";

/** @import { Rules } from "./rules.js" */

/**
 * A key holds a whole number from 0, so for any other parameter `value` is a checksum.
 *
 * @typedef {{ name: string, key: string, value: number, isChecksum: boolean }} Parameter
 */

const DEPTH_LIMIT = 100;

/** @param {any} value */
function isPlainObject(value) {
  const parent = tagOf(value) === "Object" && Object.getPrototypeOf(value);
  return parent === null || (parent && Object.getPrototypeOf(parent) === null);
}

/**
 * Text that is equal just for equal data. Saves keep its checksum, so it must never change.
 *
 * @param {any} value
 * @param {(part: unknown) => never} refuse
 * @returns {string}
 */
function textOf(value, refuse, depth = 0) {
  /** @param {unknown} part */
  const inner = (part) => (depth < DEPTH_LIMIT ? textOf(part, refuse, depth + 1) : refuse(part));
  if (typeof value === "string") {
    return JSON.stringify(value);
  }
  if (Object(value) !== value && typeof value !== "symbol") {
    return String(value);
  }
  if (Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value)) {
    return `[${Array.from(/** @type {unknown[]} */ (value), inner)}]`;
  }
  if (!isPlainObject(value)) {
    refuse(value);
  }
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${inner(key)}:${inner(value[key])}`)}}`;
}

/** 31 bits of FNV-1a. @param {string} text */
function checksum(text) {
  let sum = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  }
  return sum >>> 1;
}

/** @param {Rules} rules @returns {Parameter[]} */
export function parametersOf(rules) {
  if (!isPlainObject(rules.parameters)) {
    const found = shown(rules.parameters);
    throw fault(rules, `parameters must be an object, as in super({ size }), not ${found}`);
  }
  return Object.entries(rules.parameters).map(([name, given]) => {
    const key = name.replace(/(?<=.)[A-Z]|_/g, (letter) => `-${letter.replace("_", "")}`);
    const value = typeof given === "boolean" ? Number(given) : given;
    const isChecksum = !(Number.isInteger(value) && value >= 0 && value < 2 ** 31);
    const text = textOf(value, (part) => {
      const wanted = "numbers, text, arrays and plain objects, which a save can tell apart";
      throw fault(rules, `parameters.${name} can hold only ${wanted}, not ${shown(part)}`);
    });
    return { name, key: key.toLowerCase(), value: isChecksum ? checksum(text) : value, isChecksum };
  });
}

/**
 * Throws unless a setup's key is for this parameter.
 *
 * @param {Rules} rules
 * @param {Parameter} parameter
 * @param {number | undefined} asked None, if a save lacks the key.
 */
export function checkParameter(rules, { name, value, isChecksum }, asked) {
  if (asked === value) {
    return;
  }
  const other = isChecksum ? `another value of ${name}` : `${name}=${asked}, not ${value}`;
  const wanted = asked === undefined ? `no parameter ${name}` : other;
  throw new BoardkitError("setup", `this needs rules made by ${titleOf(rules)}() with ${wanted}`);
}
