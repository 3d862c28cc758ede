// A state as bytes, laid out as Python's rules lay theirs out, so that either opens the other's seen
// games. Equal states have equal bytes, since the library compares those.
import { tagOf } from "./bytes.js";

export const STATE_LIMIT = 65536;

// Each part starts with one of these letters and a 32-bit number: itself, or a count.
const SMALL = 0x69; // i
const LARGE = 0x6c; // l, and that many digits of 15 bits. The count has the sign.
const BIG_INT = 0x4c; // L, likewise. Python has no such type.
const ARRAY = 0x28; // (
const BYTES = 0x73; // s
const HEAD = 5;

const DEPTH_LIMIT = 100;

/** What `writeState` throws. */
export class NotAState {
  /** @param {unknown} part The one that a state cannot hold. */
  constructor(part) {
    this.part = part;
  }
}

/** Where `readPart` goes on. */
let cursor = 0;

/** @param {DataView} memory @param {number} at @returns {any} */
export function readState(memory, at) {
  cursor = at;
  return readPart(memory);
}

/** @param {DataView} memory @returns {unknown} */
function readPart(memory) {
  const letter = memory.getUint8(cursor);
  const count = memory.getInt32(cursor + 1, true);
  cursor += HEAD;
  if (letter === ARRAY && count >= 0 && count < STATE_LIMIT) {
    const items = new Array(count);
    let at = cursor;
    for (let index = 0; index < count; index++) {
      if (memory.getUint8(at) === SMALL) {
        items[index] = memory.getInt32(at + 1, true);
        at += HEAD;
      } else {
        cursor = at;
        items[index] = readPart(memory);
        at = cursor;
      }
    }
    cursor = at;
    return items;
  }
  if (letter === BYTES && count >= 0 && count < STATE_LIMIT) {
    const bytes = new Uint8Array(count);
    for (let index = 0; index < count; index++) {
      bytes[index] = memory.getUint8(cursor++);
    }
    return bytes;
  }
  if ((letter === LARGE || letter === BIG_INT) && Math.abs(count) < STATE_LIMIT) {
    const number = readDigits(memory, Math.abs(count)) * BigInt(Math.sign(count));
    return letter === LARGE && Number.isSafeInteger(Number(number)) ? Number(number) : number;
  }
  throw new TypeError("these bytes are not a state of rules in JavaScript or Python");
}

/** @param {DataView} memory @param {number} count */
function readDigits(memory, count) {
  let number = 0n;
  for (let index = count - 1; index >= 0; index--) {
    number = (number << 15n) | BigInt(memory.getUint16(cursor + 2 * index, true));
  }
  cursor += 2 * count;
  return number;
}

/**
 * Writes as much of a state as fits before `end`.
 *
 * @param {DataView} memory
 * @param {number} at
 * @param {number} end
 * @param {unknown} state
 * @returns {number} Where all of it ends.
 */
export function writeState(memory, at, end, state) {
  if (typeof state !== "object") {
    throw new NotAState(state);
  }
  return writePart(memory, at, end, state, 0);
}

/** @type {(memory: DataView, at: number, end: number, part: any, depth: number) => number} */
function writePart(memory, at, end, part, depth) {
  if (Array.isArray(part) && depth < DEPTH_LIMIT) {
    const count = part.length;
    at = writeHead(memory, at, end, ARRAY, count);
    for (let index = 0; index < count; index++) {
      const item = part[index];
      at =
        typeof item === "number" && (item | 0) === item
          ? writeHead(memory, at, end, SMALL, item)
          : writePart(memory, at, end, item, depth + 1);
    }
    return at;
  }
  if (typeof part === "boolean") {
    return writeHead(memory, at, end, SMALL, Number(part));
  }
  if (typeof part === "bigint" || Number.isSafeInteger(part)) {
    return writeDigits(memory, at, end, part);
  }
  if (!(part instanceof Uint8Array) && tagOf(part) !== "Uint8Array") {
    throw new NotAState(part);
  }
  at = writeHead(memory, at, end, BYTES, part.length);
  for (let index = 0; index < part.length && at + index < end; index++) {
    memory.setUint8(at + index, part[index]);
  }
  return at + part.length;
}

/** @type {(memory: DataView, at: number, end: number, letter: number, number: number) => number} */
function writeHead(memory, at, end, letter, number) {
  if (at + HEAD <= end) {
    memory.setUint8(at, letter);
    memory.setInt32(at + 1, number, true);
  }
  return at + HEAD;
}

/** @type {(memory: DataView, at: number, end: number, number: number | bigint) => number} */
function writeDigits(memory, at, end, number) {
  let next = at + HEAD;
  for (let rest = BigInt(number < 0 ? -number : number); rest > 0n; rest >>= 15n, next += 2) {
    if (next + 2 <= end) {
      memory.setUint16(next, Number(rest & 0x7fffn), true);
    }
  }
  const count = (next - at - HEAD) / 2;
  const letter = typeof number === "bigint" ? BIG_INT : LARGE;
  writeHead(memory, at, end, letter, number < 0 ? -count : count);
  return next;
}
