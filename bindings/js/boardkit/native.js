// Loads the WebAssembly, and carries numbers, text and errors across to it.
import { bytesIn, tagOf } from "./bytes.js";
import { BoardkitError } from "./error.js";
import { moduleOf } from "./load.js";
import { codeOf } from "./names.js";
import { ERROR_RECORD, STATUS } from "./raw.js";
import { textIn } from "./text.js";

/**
 * What the WebAssembly exports beside the library's functions.
 *
 * @typedef {object} Runtime
 * @property {() => void} _initialize
 * @property {(size: number) => number} malloc
 * @property {(pointer: number) => void} free
 * @property {(error: number) => number} [bk_linked_catalog]
 * @property {(place: number) => number} [bk_linked_name]
 * @property {(...parameters: number[]) => number} bk_bridge_catalog
 * @property {() => number} bk_bridge_stack_left
 */

/** @typedef {(rules: number, method: number, a: number, b: number, c: number, d: number) => number} Answer */

/** The C functions. @type {import("./raw.js").Functions & Runtime} */
export let c = new Proxy(/** @type {never} */ ({}), {
  get() {
    throw new Error("boardkit is not loaded: await init() first");
  },
});

/** The games of one's own that the build has linked in, or 0. */
export let catalog = 0;

/** @type {WebAssembly.Memory} */
export let memory;
/** @type {Answer} */
let answer;
/** Each frees something that was lent to a call under way. @type {(() => void)[]} */
const lent = [];
/** @type {Promise<void> | undefined} */
let loading;

/**
 * Loads the library. Await it before any other call; calling it again does nothing.
 *
 * @param {string | object} [source] `boardkit.wasm`, which by default lies beside this module: its
 *   URL, which may count from the page; in Node its path; a `Request`, a `Response` or a `Blob`; its
 *   bytes; a `WebAssembly.Module`; or a promise of one.
 * @returns {Promise<void>}
 */
export function init(source) {
  loading ??= instantiate(source).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** The library's version, such as `1.0.0`. */
export function version() {
  return textAt(c.bk_version());
}

/** The names of the games in C that the build has linked in. */
export function linkedGames() {
  const names = new Set(/** @type {string[]} */ ([]));
  for (let place = 0, name; (name = c.bk_linked_name?.(place)); place++) {
    names.add(textAt(name));
  }
  return [...names];
}

/** @param {string | object} [source] */
async function instantiate(source) {
  const module = await moduleOf(source);
  if (!WebAssembly.Module.exports(module).some(({ name }) => name.startsWith("bk_"))) {
    throw new BoardkitError("argument", "this WebAssembly is not boardkit.wasm");
  }
  const instance = await WebAssembly.instantiate(module, {
    env: {
      emscripten_notify_memory_growth() {},
      /** @type {Answer} */
      js_answer: (rules, method, first, second, third, fourth) =>
        answer(rules, method, first, second, third, fourth),
    },
    wasi_snapshot_preview1: { clock_time_get: readClock },
  });
  memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  c = /** @type {never} */ (instance.exports);
  c._initialize();
  catalog = c.bk_linked_catalog ? create(c.bk_linked_catalog) : 0;
}

/**
 * Says who answers for rules in JavaScript, and what to call from now on in place of `c`.
 *
 * @param {Answer} answerer
 * @param {typeof c} functions
 */
export function answerWith(answerer, functions) {
  answer = answerer;
  c = functions;
}

/** @param {number} _clock @param {bigint} _precision @param {number} nanoseconds */
function readClock(_clock, _precision, nanoseconds) {
  view(nanoseconds).setBigUint64(0, BigInt(Math.round(performance.now() * 1e6)), true);
  return 0;
}

/**
 * Memory from `pointer` on. It is good only until the next C call, which may grow the memory.
 *
 * @param {number} pointer
 */
export function view(pointer) {
  return new DataView(memory.buffer, pointer);
}

/** @param {number} pointer */
export function textAt(pointer) {
  return textIn(view(pointer), 0);
}

/** @param {number} pointer @param {number} length */
export function int64sAt(pointer, length) {
  return Array.from(new BigInt64Array(memory.buffer, pointer, length), Number);
}

/** @param {number} status */
export function errorOf(status) {
  return new BoardkitError(codeOf(status), textAt(c.bk_status_message(status)));
}

/** Passes on a count or a score, and throws a negative status. @param {number | bigint} result */
export function check(result) {
  if (result < 0) {
    throw errorOf(Number(result));
  }
  return Number(result);
}

/** Passes on a pointer from a call that fails only for lack of memory. @param {number} pointer */
export function allocated(pointer) {
  if (pointer === 0) {
    throw errorOf(STATUS.memory);
  }
  return pointer;
}

/** WebAssembly would silently wrap or round anything else. @param {number} value */
export function int32(value) {
  if (typeof value !== "number" || (value | 0) !== value) {
    throw new BoardkitError("argument", `expected a 32-bit integer, not ${String(value)}`);
  }
  return value;
}

/** @param {number | bigint} value */
export function uint64(value) {
  const whole = typeof value === "bigint" || Number.isSafeInteger(value);
  if (!whole || value < 0 || value >= 2n ** 64n) {
    throw new BoardkitError(
      "argument",
      `expected an unsigned 64-bit integer, not ${String(value)}`,
    );
  }
  return BigInt(value);
}

/** @param {string} text */
export function encode(text) {
  if (typeof text !== "string" || /[\0\p{Surrogate}]/u.test(text)) {
    throw new BoardkitError("argument", "expected text with no NUL and no lone surrogate");
  }
  return new TextEncoder().encode(text);
}

/**
 * Makes C calls, and then frees what the `lend` functions gave them. The functions below that take
 * a call do so too.
 *
 * @template T
 * @param {() => T} calls
 */
export function lending(calls) {
  const earlier = lent.length;
  try {
    return calls();
  } finally {
    lent.splice(earlier).forEach((free) => free());
  }
}

/** @param {number} pointer @param {(pointer: number) => void} free */
export function lendHandle(pointer, free) {
  allocated(pointer);
  lent.push(() => free(pointer));
  return pointer;
}

/** @param {number} size In bytes. */
export function lend(size) {
  return lendHandle(size < 2 ** 31 ? c.malloc(Math.max(size, 1)) : 0, c.free);
}

/**
 * @param {string | import("./bytes.js").Bytes} file
 * @returns {[number, number]} A copy that ends in a NUL, and its length.
 */
export function lendFile(file) {
  const bytes = typeof file === "string" ? encode(file) : bytesIn(file);
  if (!bytes) {
    const wanted = "a string, an ArrayBuffer or a view of one";
    throw new BoardkitError("argument", `expected the file as ${wanted}, not ${tagOf(file)}`);
  }
  const pointer = lend(bytes.length + 1);
  const copy = new Uint8Array(memory.buffer, pointer, bytes.length + 1);
  copy.set(bytes);
  copy[bytes.length] = 0;
  return [pointer, bytes.length];
}

/** @param {string} text */
export function lendText(text) {
  return lendFile(encode(text))[0];
}

/**
 * Options as the library reads them, so that it is the library that refuses a wrong key.
 *
 * @param {Record<string, number | bigint | boolean | undefined>} options
 * @param {Record<string, string | undefined>} texts Those whose values are text.
 */
export function lendOptions(options, texts = {}) {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  for (const [key, value] of given) {
    if (!["number", "bigint", "boolean"].includes(typeof value)) {
      throw new BoardkitError("argument", `expected a number or a boolean as the option ${key}`);
    }
  }
  const written = Object.entries(texts).filter(([, value]) => value !== undefined);
  for (const [key, value] of written) {
    if (typeof value !== "string" || /[,\n\r]/.test(value)) {
      throw new BoardkitError("argument", `expected one line with no comma as the option ${key}`);
    }
  }
  return lendText([...given, ...written].map((pair) => pair.join("=")).join());
}

/**
 * Runs a call that fills a `bk_error` when it fails.
 *
 * @param {(error: number) => number} call
 * @param {(result: number) => boolean} hasFailed
 */
function withError(call, hasFailed) {
  return lending(() => {
    const error = lend(ERROR_RECORD.size);
    const result = call(error);
    if (hasFailed(result)) {
      const { status, message, line, column } = ERROR_RECORD.read(view(error));
      throw new BoardkitError(codeOf(status), message, line, column);
    }
    return result;
  });
}

/** Runs a call that returns a handle or fills a `bk_error`. @param {(error: number) => number} make */
export function create(make) {
  return withError(make, (pointer) => pointer === 0);
}

/** As `check`, for a call that says why in a `bk_error`. @param {(error: number) => number} call */
export function checkError(call) {
  return withError(call, (result) => result < 0);
}

/** @typedef {(buffer: number, capacity: number) => number} Fill A call in the style of snprintf. */

/**
 * Asks for the length, and then for that many items, with room for a NUL after them.
 *
 * @template T
 * @param {number} size Of an item.
 * @param {Fill} fill
 * @param {(buffer: number, length: number) => T} read
 */
function readFilled(size, fill, read) {
  return lending(() => {
    const capacity = check(fill(0, 0)) + 1;
    const buffer = lend(capacity * size);
    return read(buffer, check(fill(buffer, capacity)));
  });
}

/** @param {Fill} fill */
export function readText(fill) {
  return readFilled(1, fill, textAt);
}

/** @param {Fill} fill */
export function readBytes(fill) {
  return readFilled(1, fill, (at, length) => new Uint8Array(memory.buffer, at, length).slice());
}

/** @param {Fill} fill */
export function readInts(fill) {
  return readFilled(4, fill, (at, length) => [...new Int32Array(memory.buffer, at, length)]);
}

/** @param {Fill} fill */
export function readInt64s(fill) {
  return readFilled(8, fill, int64sAt);
}

/**
 * @template T
 * @param {{ size: number, read: (record: DataView) => T }} layout
 * @param {(buffer: number, capacity: number, recordSize: number) => number} fill
 */
export function readRecords({ size, read }, fill) {
  return readFilled(
    size,
    (...buffer) => fill(...buffer, size),
    (at, length) => Array.from({ length }, (_, index) => read(view(at + index * size))),
  );
}

/** Runs a call that gives a number through a pointer. @param {(pointer: number) => number} fill */
export function readInt(fill) {
  return lending(() => {
    const pointer = lend(4);
    check(fill(pointer));
    return view(pointer).getInt32(0, true);
  });
}
