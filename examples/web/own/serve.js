// Serves an author's rules on the table, to this machine alone. Every load builds them afresh.
//
//   node serve.js FILE MODULE [PORT]     MODULE is a built package, in its build tree for a C file
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, resolve, sep } from "node:path";
import { argv, exit } from "node:process";
import { fileURLToPath } from "node:url";

import { bundle, buildRules } from "./build-rules.js";

/** Browsers keep storage for each port apart, so the game in play needs the same one each time. */
const USUAL_PORTS = Array.from({ length: 10 }, (_, index) => 8387 + index);

/** @type {Record<string, string>} */
const TYPES = {
  "": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".wasm": "application/wasm",
};

const [file, module] = argv.slice(2, 4).map((path) => resolve(path));
const page = fileURLToPath(new URL("page", import.meta.url));

/** All that is served. No address is ever looked up on the disk. @type {Map<string, string | Uint8Array>} */
const served = new Map();
served.set("/", readFileSync(join(page, "index.html")));
served.set("/style.css", readFileSync(join(page, "style.css")));
for (const name of ["main.js", "tester.js"]) {
  served.set(`/${name}`, (await bundle(join(page, name))).code);
}
for (const name of readdirSync(module, { recursive: true, encoding: "utf8" })) {
  if (/\.(js|wasm)$/.test(name)) {
    served.set(`/boardkit/${name.replaceAll(sep, "/")}`, readFileSync(join(module, name)));
  }
}

/** Each build waits for the one before. @type {Promise<import("./build-rules.js").Built>} */
let built = Promise.resolve({});

/** @param {URL} address */
async function contentOf({ pathname, searchParams }) {
  if (pathname === "/build.json") {
    built = built.then(() => buildRules(file, module));
    const { files = {}, mistake } = await built;
    Object.entries(files).forEach(([path, content]) => served.set(path, content));
    return JSON.stringify({ file, mistake });
  }
  if (pathname === "/place.json") {
    const [line, column] = ["line", "column"].map((key) => Number(searchParams.get(key)));
    return JSON.stringify((await built).placeOf?.(line, column) ?? "");
  }
  return served.get(pathname);
}

const server = createServer(async ({ url = "", headers }, response) => {
  // Another site could point a name of its own at this address, and so read the rules.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? "") || !url.startsWith("/")) {
    response.writeHead(403).end("Open this page at 127.0.0.1 or localhost.");
    return;
  }
  const address = new URL(`http://localhost${url}`);
  const content = await contentOf(address);
  if (content === undefined) {
    response.writeHead(404).end("Not found.");
    return;
  }
  const type = TYPES[extname(address.pathname)];
  response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-store" }).end(content);
});

for (const port of argv[4] ? [Number(argv[4])] : USUAL_PORTS) {
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
    break;
  } catch (error) {
    console.error(`Cannot use port ${port}: ${/** @type {Error} */ (error).message}`);
  }
}
if (!server.listening) {
  exit(1);
}
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
console.log(`Play at http://127.0.0.1:${port}/ (reload after an edit; Ctrl-C stops)`);
