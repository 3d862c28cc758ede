// Gets the bytes of the WebAssembly, in a browser, a worker or Node.
import { BoardkitError } from "./error.js";

const MAGIC = [0, 97, 115, 109];

/** Outside a page, an address with no scheme is a path. @param {string} address */
function isFile(address) {
  const isPath = !("location" in globalThis) && !/^[a-z][a-z\d+.-]+:/i.test(address);
  return "process" in globalThis && (isPath || /^file:/i.test(address));
}

/** @param {string} address @returns {Promise<Uint8Array>} */
async function readFile(address) {
  // Bundlers follow a name that is written in the call, and a browser has no such module.
  const name = ["node:fs", "promises"].join("/");
  const files = await import(/* webpackIgnore: true */ /* @vite-ignore */ name);
  return files.readFile(/^file:/i.test(address) ? new URL(address) : address);
}

/** @param {string} address */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok) {
    throw new Error(`HTTP status ${response.status}`);
  }
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {string | URL | ArrayBuffer | ArrayBufferView} source @returns {Promise<BufferSource>} */
export async function bytesOf(source) {
  if (typeof source !== "string" && !(source instanceof URL)) {
    if (typeof source?.byteLength !== "number") {
      throw new BoardkitError("argument", "expected the URL or the bytes of boardkit.wasm");
    }
    return /** @type {BufferSource} */ (source);
  }
  const address = String(source);
  try {
    const bytes = await (isFile(address) ? readFile(address) : download(address));
    // Many servers answer for a missing file with the site's front page.
    if (MAGIC.some((byte, index) => bytes[index] !== byte)) {
      throw new Error("it is not WebAssembly");
    }
    return /** @type {BufferSource} */ (bytes);
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : cause;
    const shown = address.length > 300 ? `${address.slice(0, 300)}…` : address;
    throw new Error(`cannot load boardkit.wasm from ${shown}: ${reason}`, { cause });
  }
}
