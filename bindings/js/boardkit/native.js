// Loads the WebAssembly, and carries numbers, text and errors across to it.
import { BoardkitError, codeOf } from "./error.js";

const ERROR_SIZE = 256;
const ERROR_MESSAGE_OFFSET = 12;
const STATUS_MEMORY = -2;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The C functions. @type {Record<string, (...values: (number | bigint)[]) => number>} */
export let c = new Proxy(
  {},
  {
    get() {
      throw new Error("boardkit is not loaded: await init() first");
    },
  },
);

/** @type {WebAssembly.Memory} */
let memory;
/** @type {Promise<void> | undefined} */
let loading;

/**
 * Loads the library. Await it before any other call; calling it again does nothing.
 *
 * @param {URL | BufferSource} [source] `boardkit.wasm`, which by default lies beside this module.
 * @returns {Promise<void>}
 */
export function init(source = new URL("boardkit.wasm", import.meta.url)) {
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

/** @param {URL | BufferSource} source */
async function instantiate(source) {
  const bytes = source instanceof URL ? await download(source) : source;
  const { instance } = await WebAssembly.instantiate(bytes, {
    env: { emscripten_notify_memory_growth() {} },
    wasi_snapshot_preview1: { clock_time_get: readClock },
  });
  memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  c = /** @type {typeof c} */ (instance.exports);
  c._initialize();
}

/** @param {URL} url @returns {Promise<BufferSource>} */
async function download(url) {
  if (url.protocol === "file:" && "process" in globalThis) {
    const { readFile } = await import("node:fs/promises");
    return new Uint8Array(await readFile(url));
  }
  const response = await fetch(url);
  if (!response.ok) {
    throw new Error(`cannot load ${url}: HTTP status ${response.status}`);
  }
  return response.arrayBuffer();
}

/** @param {number} _clock @param {bigint} _precision @param {number} nanoseconds */
function readClock(_clock, _precision, nanoseconds) {
  view(nanoseconds).setBigUint64(0, BigInt(Math.round(performance.now() * 1e6)), true);
  return 0;
}

/**
 * Memory from `pointer` on. It is good only until the next C call, which may grow the memory.
 *
 *
 * @param {number} pointer
 */
export function view(pointer) {
  return new DataView(memory.buffer, pointer);
}

/** @param {number} pointer */
export function textAt(pointer) {
  const bytes = new Uint8Array(memory.buffer, pointer);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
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
  return encoder.encode(text);
}

/**
 * Lends `size` bytes for the length of a call.
 *
 * @template T
 * @param {number} size
 * @param {(pointer: number) => T} use
 */
export function withBuffer(size, use) {
  const pointer = size < 2 ** 31 ? c.malloc(Math.max(size, 1)) : 0;
  if (pointer === 0) {
    throw errorOf(STATUS_MEMORY);
  }
  try {
    return use(pointer);
  } finally {
    c.free(pointer);
  }
}

/**
 * Lends a copy of text or bytes, ended by a NUL.
 *
 * @template T
 * @param {string | Uint8Array} text
 * @param {(pointer: number, length: number) => T} use
 */
export function withText(text, use) {
  const bytes = text instanceof Uint8Array ? text : encode(text);
  return withBuffer(bytes.length + 1, (pointer) => {
    const copy = new Uint8Array(memory.buffer, pointer, bytes.length + 1);
    copy.set(bytes);
    copy[bytes.length] = 0;
    return use(pointer, bytes.length);
  });
}

/**
 * Runs a call that fills a `bk_error` when it fails.
 *
 * @param {(error: number) => number} call
 * @param {(result: number) => boolean} hasFailed
 */
export function withError(call, hasFailed) {
  return withBuffer(ERROR_SIZE, (error) => {
    const result = call(error);
    if (hasFailed(result)) {
      const [status, line, column] = [0, 4, 8].map((at) => view(error).getInt32(at, true));
      throw new BoardkitError(codeOf(status), textAt(error + ERROR_MESSAGE_OFFSET), line, column);
    }
    return result;
  });
}

/** Runs a call that returns a handle or fills a `bk_error`. @param {(error: number) => number} make */
export function create(make) {
  return withError(make, (pointer) => pointer === 0);
}

/** @typedef {(buffer: number, capacity: number) => number} Fill A call in the style of snprintf. */

/** @param {Fill} fill */
export function readText(fill) {
  const capacity = check(fill(0, 0)) + 1;
  return withBuffer(capacity, (buffer) => {
    check(fill(buffer, capacity));
    return textAt(buffer);
  });
}

/**
 * @template T
 * @param {{ size: number, read: (record: DataView) => T }} layout
 * @param {(buffer: number, capacity: number, recordSize: number) => number} fill
 */
export function readRecords({ size, read }, fill) {
  const length = check(fill(0, 0, size));
  return withBuffer(length * size, (buffer) => {
    check(fill(buffer, length, size));
    return Array.from({ length }, (_, index) => read(view(buffer + index * size)));
  });
}

/** @param {Fill} fill */
export function readInts(fill) {
  return readRecords({ size: 4, read: (record) => record.getInt32(0, true) }, fill);
}

/** Runs a call that gives a move through a pointer. @param {(move: number) => number} fill */
export function readMove(fill) {
  return withBuffer(4, (move) => {
    check(fill(move));
    return view(move).getInt32(0, true);
  });
}
