// The npm package: packed, installed outside the checkout, and used as the manual says.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { promisify, stripVTControlCharacters } from "node:util";
import { SITE, SLOW, newPage } from "./browser.js";
import { path } from "./hosts.js";
import { version } from "./library.js";

// Vite 8 needs Node 20.
const VITE = parseInt(process.versions.node) >= 20 ? "vite@8.3.4" : "vite@6.4.6";
const WEBPACK = "webpack@5.114.2";

const PLAY = `
const game = new Game("tictactoe");
const bot = new Bot("hard");
while (!game.isOver) {
  game.play(await bot.think(game));
}
const result = [game.outcome, game.cursor, solve(new Game("tictactoe")).outcome].join(" ");`;
const PLAYED = "draw 9 draw";
const IMPORT = 'import { Bot, Game, init, solve } from "boardkit";';

const project = mkdtempSync(join(tmpdir(), "boardkit-"));
after(() => rmSync(project, { recursive: true }));

async function run(program, ...parameters) {
  const { stdout, stderr } = await promisify(execFile)(program, parameters, { cwd: project }).catch(
    (error) => assert.fail(`${error.message}${error.stdout}`),
  );
  return (program === "npm" ? stdout : stdout + stderr).trim();
}

function write(name, text) {
  mkdirSync(join(project, name, ".."), { recursive: true });
  writeFileSync(join(project, name), text);
  return name;
}

const node = (code) => run("node", write("script.js", code));
const install = (...names) => run("npm", "install", "--no-audit", "--no-fund", ...names);
const esbuild = (...parameters) => run(path("node_modules/.bin/esbuild"), ...parameters);

write("package.json", '{ "type": "module", "private": true }');
await run("npm", "pack", path("build/web/with-games"));
await install(`./boardkit-${version()}.tgz`);

test("it plays a game in Node", async () => {
  assert.equal(await node(`${IMPORT} await init(); ${PLAY} console.log(result);`), PLAYED);
});

test("init takes a URL as a string, a path or bytes, and says what it could not load", async () => {
  const script = `
    import assert from "node:assert/strict";
    import { readFileSync } from "node:fs";
    import { createRequire } from "node:module";
    import { pathToFileURL } from "node:url";
    const file = createRequire(import.meta.url).resolve("boardkit/boardkit.wasm");
    const url = pathToFileURL(file);
    const sources = [file, url, url.href, "${SITE}boardkit.wasm", readFileSync(file)];
    for (const [index, source] of sources.entries()) {
      // The query makes it a module of its own, which is not loaded yet.
      const { init, version } = await import(new URL("native.js?" + index, url));
      await assert.rejects(init("lost.wasm"), /lost.wasm: ENOENT/);
      await assert.rejects(init("${SITE}lost.wasm"), /lost.wasm: HTTP status 404/);
      await assert.rejects(init("${SITE}"), /it is not WebAssembly/);
      await assert.rejects(init(null), { code: "argument" });
      await init(source);
      console.log(version());
    }`;
  assert.deepEqual((await node(script)).split("\n"), Array(5).fill(version()));
});

test("the examples of the manual and of the package's README run", async () => {
  const text = ["docs/javascript.md", "bindings/js/README.md"]
    .map((file) => readFileSync(path(file), "utf8"))
    .join("");
  const examples = [...text.matchAll(/```js\n(.*?)```(?:\n\nIt prints:\n\n```text\n(.*?)```)?/gs)];
  const forNode = examples.filter(([, code]) => !code.includes("boardkit.wasm"));
  assert.ok(forNode.length > 3);
  for (const [, code, expected] of forNode) {
    const printed = await node(code);
    assert.equal(printed, expected?.trim() ?? printed);
  }
});

test("its types hold a program to the names", async () => {
  const program = `
    import { Board, Game, Graph, init, solve, type Outcome } from "boardkit";
    await init("boardkit.wasm");
    const game = new Game("renju");
    export const outcome: Outcome = solve(game, { nodes: 1 }).outcome;
    export const cells: number[] = [...new Graph(game).node(0).edges.map((edge) => edge.move)];
    // @ts-expect-error There is no such reason.
    game.forbidden.filter(({ reason }) => reason === "doubleFive");
    // @ts-expect-error There is no such direction.
    new Board(3, 3).markLines({ directions: ["sideways"] });
    // @ts-expect-error A clone is a game, and not anything at all.
    game.clone().plays("h8");
    // @ts-expect-error Nor is a game that is loaded.
    Game.load("renju").plays("h8");
    // @ts-expect-error Nor is a board that is parsed.
    Board.parse("A").plays("h8");`;
  const options = "--noEmit --strict --skipDefaultLibCheck --module nodenext --target es2022";
  const tsc = path("node_modules/.bin/tsc");
  assert.equal(await run(tsc, ...options.split(" "), write("typed.ts", program)), "");
});

/** A page that plays, and shows the result. `start` loads the library. */
function writePage(folder, start, script = "main.js") {
  write(`${folder}/main.js`, `${IMPORT} ${start} ${PLAY} document.body.textContent = result;`);
  return `<!doctype html><link rel="icon" href="data:,"><script type="module" src="${script}"></script>`;
}

/** Starts a server that prints its address, and plays the page there in Chromium. */
async function assertPlays(t, program, ...parameters) {
  const server = spawn(program, parameters, { cwd: project, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(server, "exit");
  t.after(() => server.kill() && ended);
  const address = await new Promise((resolve, reject) => {
    let printed = "";
    server.stdout.on("data", (text) => {
      printed += text;
      const found = /http:\S+:\d+\//.exec(stripVTControlCharacters(printed));
      if (found) {
        resolve(found[0]);
      }
    });
    ended.then(() => reject(new Error(`${program} ended: ${printed}`)));
  });
  const page = await newPage(t, address);
  await page.goto(address);
  await page.getByText(PLAYED).waitFor();
  await page.close();
}

const serve = (t, folder) => assertPlays(t, "python3", path("examples/web/serve.py"), folder, "0");

test("a bundle for browsers needs none of Node's modules", async () => {
  const entry = write("entry.js", 'export * from "boardkit";');
  const options = ["--bundle", "--format=esm", "--log-level=warning", "--outfile=bundle.js"];
  assert.equal(await esbuild(entry, ...options), "");
});

test("it plays in a browser through esbuild", SLOW, async (t) => {
  const start =
    'import url from "boardkit/boardkit.wasm"; await init(new URL(url, import.meta.url));';
  write("esbuild/dist/index.html", writePage("esbuild", start));
  const options = "--bundle --minify --format=esm --loader:.wasm=file --log-level=warning";
  assert.equal(
    await esbuild("esbuild/main.js", ...options.split(" "), "--outdir=esbuild/dist"),
    "",
  );
  await serve(t, "esbuild/dist");
});

test("it plays in a browser through webpack", SLOW, async (t) => {
  await install(WEBPACK);
  write("webpack/dist/index.html", writePage("webpack", "await init();"));
  const script = `
    import webpack from "webpack";
    const output = { path: process.cwd() + "/webpack/dist" };
    const performance = { hints: false };
    webpack({ mode: "production", entry: "./webpack/main.js", output, performance },
      (error, stats) => console.log(error ?? stats.toString("errors-warnings")));`;
  assert.equal(await node(script), "webpack compiled successfully");
  await serve(t, "webpack/dist");
});

test("it plays in a browser through Vite, built and in development", SLOW, async (t) => {
  await install(VITE);
  const vite = join(project, "node_modules/.bin/vite");
  for (const [folder, start] of Object.entries({
    usual: "await init();",
    url: 'import url from "boardkit/boardkit.wasm?url"; await init(url);',
  })) {
    write(`${folder}/index.html`, writePage(folder, start, "/main.js"));
    write(`${folder}/vite.config.js`, 'export default { build: { target: "es2022" } };');
    assert.equal(await run(vite, "build", folder, "--logLevel=warn"), "");
    await t.test(`${folder}, built`, (each) => serve(each, `${folder}/dist`));
    await t.test(`${folder}, in development`, (each) =>
      assertPlays(each, vite, folder, "--host=127.0.0.1", "--port=0"),
    );
  }
});
