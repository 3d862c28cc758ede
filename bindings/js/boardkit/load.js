// Gets the compiled WebAssembly, in a browser, a worker, an edge runtime or Node.
import { bytesIn, tagOf } from "./bytes.js";
import { BoardkitError } from "./error.js";

const MAGIC = [0, 97, 115, 109];

/** Whether the engine takes a module of nothing but the type of a function with a vector. */
const hasSimd = () =>
  WebAssembly.validate(Uint8Array.of(...MAGIC, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0));

/** Bundlers follow a name that is written in the call, and a browser has no such module. */
const fromNode = (/** @type {string} */ name) =>
  import(/* webpackIgnore: true */ /* @vite-ignore */ ["node", name].join(":"));

/** The bytes of the file that an address names in Node, if it does. @param {string} address */
async function readFile(address) {
  const isFileUrl = /^file:/i.test(address);
  const hasScheme = /^[a-z][a-z\d+.-]+:/i.test(address);
  if (!globalThis.process?.versions?.node || (hasScheme && !isFileUrl)) {
    return null;
  }
  const { existsSync, promises } = await fromNode("fs");
  if (isFileUrl) {
    return promises.readFile((await fromNode("url")).fileURLToPath(address));
  }
  // Where there is a page as well, as in jsdom, the address may count from that.
  return "location" in globalThis && !existsSync(address) ? null : promises.readFile(address);
}

/** @param {Response | Blob} body */
async function readBody(body) {
  if ("ok" in body && !body.ok) {
    throw new Error(`HTTP status ${body.status}`);
  }
  return body.arrayBuffer();
}

/** What to call a source, and how to read it. @param {any} source @returns {[string, () => any]} */
function readerOf(source) {
  if (typeof source === "string" || tagOf(source) === "URL") {
    const address = String(source);
    return [address, async () => (await readFile(address)) ?? readBody(await fetch(address))];
  }
  if (tagOf(source) === "Request") {
    return [source.url, async () => readBody(await fetch(source))];
  }
  if (typeof source?.arrayBuffer === "function") {
    return [source.url || `the ${tagOf(source)}`, () => readBody(source)];
  }
  if (bytesIn(source)) {
    return ["the bytes", () => source];
  }
  const wanted = "a URL, a Response, bytes or a WebAssembly.Module";
  throw new BoardkitError("argument", `expected boardkit.wasm as ${wanted}`);
}

function besideThisModule() {
  try {
    return hasSimd()
      ? new URL("./boardkit.wasm", import.meta.url)
      : new URL("./boardkit-plain.wasm", import.meta.url);
  } catch {
    throw new BoardkitError("argument", "cannot tell where boardkit.wasm is: pass it to init()");
  }
}

/** @param {unknown} given @returns {Promise<WebAssembly.Module>} */
export async function moduleOf(given = besideThisModule()) {
  /** @type {any} */
  const awaited = await given;
  const source = awaited?.default ?? awaited;
  if (tagOf(source) === "WebAssembly.Module") {
    return source;
  }
  const [name, read] = readerOf(source);
  try {
    const bytes = bytesIn(await read());
    // Many servers answer for a missing file with the site's front page.
    if (!bytes || MAGIC.some((byte, index) => bytes[index] !== byte)) {
      throw new Error("it is not WebAssembly");
    }
    return await WebAssembly.compile(/** @type {BufferSource} */ (bytes));
  } catch (cause) {
    const lacksSimd = cause instanceof WebAssembly.CompileError && !hasSimd();
    const reason = lacksSimd
      ? "this engine has no SIMD, and needs boardkit-plain.wasm"
      : (/** @type {Error} */ (cause)?.message ?? cause);
    const shown = name.length > 300 ? `${name.slice(0, 300)}…` : name;
    throw new Error(`cannot load boardkit.wasm from ${shown}: ${reason}`, { cause });
  }
}
