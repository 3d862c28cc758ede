// Makes what a browser needs of an author's file, or says why that cannot be done.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { build, formatMessages } from "esbuild";

/**
 * @typedef {object} Built
 * @property {Record<string, string | Uint8Array>} [files] By their addresses.
 * @property {string} [mistake] What the compiler has said instead.
 * @property {(line: number, column: number) => string} [placeOf] The source of a place in the bundle.
 */

const BUILD = fileURLToPath(new URL("../../../bindings/js/build", import.meta.url));

/** The page and the rules must share one copy of the library. @type {import("esbuild").Plugin} */
const servedLibrary = {
  name: "boardkit",
  setup({ onResolve }) {
    onResolve({ filter: /^boardkit(\/table)?$/ }, ({ path }) => ({
      path: `/${path}/index.js`,
      external: true,
    }));
  },
};

/** One module of a file and all that it imports, with its source map. @param {string} file */
export async function bundle(file) {
  const { outputFiles } = await build({
    entryPoints: [file],
    absWorkingDir: dirname(file),
    outfile: "bundle.js",
    bundle: true,
    format: "esm",
    sourcemap: "external",
    write: false,
    logLevel: "silent",
    plugins: [servedLibrary],
  });
  /** @param {string} name */
  const textOf = (name) => outputFiles.find(({ path }) => path.endsWith(name))?.text ?? "";
  return { code: textOf("bundle.js"), map: textOf("bundle.js.map") };
}

/** @param {string} file @returns {Promise<Built>} */
async function buildScript(file) {
  const { code, map } = await bundle(file);
  const sources = new SourceMap(JSON.parse(map));
  /** @param {number} line @param {number} column */
  const placeOf = (line, column) => {
    const found = sources.findEntry(line - 1, column - 1);
    if (!("originalSource" in found)) {
      return "";
    }
    const { sources: names, sourcesContent } = sources.payload;
    const lines = sourcesContent[names.indexOf(found.originalSource)].split("\n");
    return `${found.originalSource}:${found.originalLine + 1}: ${lines[found.originalLine].trim()}`;
  };
  return { files: { "/rules.js": code }, placeOf };
}

/** What the compiler or the linker has said, without the rest of a build's log. @param {string} log */
function complaintIn(log) {
  if (/undefined symbol: bk_exported_rules/.test(log)) {
    return "The file must define bk_exported_rules(), which gives its bk_ruleset.";
  }
  const said = /^FAILED: .*\n.*\n([^]*?)^(?:emcc: error|ninja: |\[\d+\/)/m.exec(log)?.[1] ?? log;
  return said.match(/^.*undefined symbol.*$/gm)?.join("\n") ?? said;
}

/** @param {string} file @param {string} module @returns {Promise<Built>} */
async function buildC(file, module) {
  await promisify(execFile)(BUILD, [dirname(module), `-DBOARDKIT_GAMES=${file}`]);
  const wasm = readFileSync(join(module, "boardkit.wasm"));
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  if (imports.some(({ name }) => /^(fd_|path_|proc_|__sys)/.test(name))) {
    const calls = "printf(), assert() or exit()";
    return { mistake: `Rules have no console and no files here, so they cannot call ${calls}.` };
  }
  return { files: { "/boardkit/boardkit.wasm": wasm } };
}

/** @param {string} file @param {string} module The package's folder. @returns {Promise<Built>} */
export async function buildRules(file, module) {
  try {
    return await (file.endsWith(".c") ? buildC(file, module) : buildScript(file));
  } catch (error) {
    const { errors, stderr, message } = /** @type {any} */ (error);
    const said = errors
      ? (await formatMessages(errors, { kind: "error" })).join("").replaceAll("✘ [ERROR] ", "")
      : complaintIn(stderr || message).replaceAll(`${dirname(file)}/`, "");
    return { mistake: said.trim() };
  }
}
