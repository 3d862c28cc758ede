// The npm package: packed, installed outside the checkout, and used as the manual says.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { promisify, stripVTControlCharacters } from "node:util";
import { SITE, SLOW, newPage } from "../support/browser.js";
import { path } from "../support/hosts.js";
import { Nim } from "../support/rules.js";
import { version } from "../support/library.js";

// Vite 8 needs Node 20.
const VITE = parseInt(process.versions.node) >= 20 ? "vite@8.3.4" : "vite@6.4.6";
const WEBPACK = "webpack@5.114.2";
const JEST = ["jest@30.5.2", "jest-environment-jsdom@30.5.2"];
const WORKERD = "workerd@1.20261217.1";

const PLAY = `
const game = new Game("tictactoe");
const bot = new Bot("hard");
while (!game.isOver) {
  game.play(await bot.think(game));
}
const result = [game.outcome, game.cursor, solve(new Game("tictactoe")).outcome].join(" ");`;
const PLAYED = "draw 9 draw";
const NAME = "Été 🌱";
const NAMED = `Game.load("game = match3\\nname = ${NAME}").settings.name`;
const SOLVED_NIM = "solve(new Game(new Nim())).outcome";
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
const bin = (name) => join(project, "node_modules/.bin", name);
const esbuild = (...parameters) => run(path("node_modules/.bin/esbuild"), ...parameters);

write("package.json", '{ "type": "module", "private": true }');
await run("npm", "pack", path("build/web/with-games"));
await install(`./boardkit-${version()}.tgz`);

test("it plays a game in Node", async () => {
  assert.equal(await node(`${IMPORT} await init(); ${PLAY} console.log(result);`), PLAYED);
});

test("init takes the WebAssembly in any form, and says what it could not load", async () => {
  const script = `
    import assert from "node:assert/strict";
    import { readFileSync } from "node:fs";
    import { createRequire } from "node:module";
    import { pathToFileURL } from "node:url";
    import { runInNewContext } from "node:vm";
    const file = createRequire(import.meta.url).resolve("boardkit/boardkit.wasm");
    const url = pathToFileURL(file);
    const served = "${SITE}boardkit.wasm";
    const bytes = new Uint8Array(readFileSync(file));
    const padded = Uint8Array.from([1, ...bytes, 1]);
    const module = new WebAssembly.Module(bytes);
    const sources = [
      ...[file, url, url.href, served, new Request(served), await fetch(served), fetch(served)],
      ...[bytes, bytes.buffer, new DataView(padded.buffer, 1, bytes.length), new Blob([bytes])],
      ...[module, Promise.resolve({ default: module })],
      ...runInNewContext("[new WebAssembly.Module(bytes), Uint8Array.from(bytes).buffer]", { bytes }),
    ];
    for (const [index, source] of sources.entries()) {
      // The query makes it a module of its own, which is not loaded yet.
      const { init, version } = await import(new URL("native.js?" + index, url));
      await assert.rejects(init("lost.wasm"), /lost.wasm: ENOENT/);
      await assert.rejects(init("${SITE}lost.wasm"), /lost.wasm: HTTP status 404/);
      await assert.rejects(init(fetch("${SITE}lost.wasm")), /lost.wasm: HTTP status 404/);
      await assert.rejects(init("${SITE}"), /it is not WebAssembly/);
      await assert.rejects(init(padded), /the bytes: it is not WebAssembly/);
      await assert.rejects(init(bytes.subarray(0, 8)), /is not boardkit.wasm/);
      await assert.rejects(init(null), { code: "argument" });
      await init(source);
      console.log(version());
    }`;
  assert.deepEqual((await node(script)).split("\n"), Array(15).fill(version()));
});

// V8 has WebAssembly's SIMD only where it may use SSE4.1.
const HAS_SSE = { skip: process.arch !== "x64" };

test("an engine without SIMD gets the plain module, which judges alike", HAS_SSE, async () => {
  const script = write(
    "simd.js",
    `${IMPORT}
    await init("node_modules/boardkit/boardkit.wasm").catch((error) => console.log(error.message));
    await init();
    for (const setup of ["taiji", "gomoku"]) {
      const game = new Game(setup);
      for (let turn = 0; turn < 6; turn++) {
        game.play(new Bot("hard(nodes=60)").choose(game));
      }
      console.log(game.save());
    }`,
  );
  const [refusal, ...games] = (await run("node", "--no-enable-sse4-1", script)).split("\n");
  assert.match(refusal, /this engine has no SIMD, and needs boardkit-plain.wasm/);
  assert.equal(games.join("\n"), await run("node", script));
});

test("its CommonJS plays with a page's globals, and with no TextEncoder", async () => {
  const script = `
    delete globalThis.TextEncoder;
    delete globalThis.TextDecoder;
    globalThis.location = new URL("${SITE}");
    const { Bot, Game, Rules, init, solve } = require("./node_modules/boardkit/index.cjs");
    ${Nim}
    init().then(async () => { ${PLAY} console.log(result, ${NAMED}, ${SOLVED_NIM}); });`;
  assert.equal(await run("node", write("script.cjs", script)), `${PLAYED} ${NAME} firstWins`);
});

/** A worker that plays, as one file. */
async function bundleWorker(format, start) {
  const worker = `${IMPORT} export default { async test() { ${start} ${PLAY} console.log(result); } };`;
  const options = `--bundle --format=${format} --global-name=worker --external:*.wasm --log-level=error`;
  await esbuild(write("worker.js", worker), ...options.split(" "), "--outfile=edge/worker.js");
}

test("it plays from a module where nothing can be compiled, found or read", async () => {
  await bundleWorker(
    "iife",
    "await init().catch(({ message }) => log(message)); await init(wasm);",
  );
  const script = `
    import { readFileSync } from "node:fs";
    import { createContext, runInContext } from "node:vm";
    const wasm = new WebAssembly.Module(readFileSync("node_modules/boardkit/boardkit.wasm"));
    const globals = { wasm, log: console.log, console, TextEncoder, TextDecoder, URL, performance, setTimeout };
    const context = createContext(globals, { codeGeneration: { strings: false, wasm: false } });
    runInContext("delete globalThis.FinalizationRegistry", context);
    await runInContext(readFileSync("edge/worker.js") + "worker.default.test()", context);`;
  const printed = `cannot tell where boardkit.wasm is: pass it to init()\n${PLAYED}`;
  assert.equal(await node(script), printed);
});

test("it plays in workerd", SLOW, async () => {
  await install(WORKERD);
  await bundleWorker("esm", 'await init(import("./boardkit.wasm"));');
  write("edge/boardkit.wasm", readFileSync(join(project, "node_modules/boardkit/boardkit.wasm")));
  for (const date of ["2023-01-01", "2026-12-01"]) {
    const config = `
      using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (services = [(name = "main", worker = (
        compatibilityDate = "${date}",
        modules = [
          (name = "worker.js", esModule = embed "worker.js"),
          (name = "boardkit.wasm", wasm = embed "boardkit.wasm")]))]);`;
    const printed = await run(bin("workerd"), "test", write("edge/config.capnp", config));
    assert.match(printed, new RegExp(PLAYED));
  }
});

test("it plays in Jest, with jsdom and without, as CommonJS and as a module", SLOW, async () => {
  await install(...JEST);
  const required = 'const { Bot, Game, init, solve } = require("boardkit");';
  const playing = (head, source) => `${head}
    test("it plays", async () => {
      await expect(init("file:///lost.wasm")).rejects.toThrow("lost.wasm: ENOENT");
      await init(${source}); ${PLAY}
      expect([result, ${NAMED}]).toEqual(["${PLAYED}", "${NAME}"]);
      const bytes = readFileSync("jest/level.txt");
      expect(Game.load(bytes).kind + Game.load(Uint8Array.from(bytes).buffer).kind).toBe("taijitaiji");
    });`;
  const withFiles = `${required} const { readFileSync } = require("node:fs");`;
  write("jest/level.txt", "game = taiji");
  write("jest/usual.test.cjs", playing(withFiles, ""));
  write("jest/path.test.cjs", playing(withFiles, 'require.resolve("boardkit/boardkit.wasm")'));
  write("jest/module.test.mjs", playing(`${IMPORT} import { readFileSync } from "node:fs";`, ""));
  const [line] = readFileSync(path("docs/javascript.md"), "utf8").match(
    /Object\.assign\(global[^`]*/,
  );
  const setup = `--setupFiles=./${write("jest/setup.cjs", line)}`;
  for (const environment of ["--env=jsdom", "--env=node"]) {
    const jest = [bin("jest"), environment, "--runInBand", "--no-cache"];
    assert.match(await run("node", ...jest, "test.cjs"), /Tests: +2 passed, 2 total/);
    const printed = await run("node", "--experimental-vm-modules", ...jest, setup);
    assert.match(printed, /Tests: +3 passed, 3 total/);
  }
});

test("the examples of the manual and of the package's README run", async () => {
  const text = ["docs/javascript.md", "docs/own-game-javascript.md", "bindings/js/README.md"]
    .map((file) => readFileSync(path(file), "utf8"))
    .join("");
  const examples = [...text.matchAll(/```js\n(.*?)```(?:\n\nIt prints:\n\n```text\n(.*?)```)?/gs)];
  const forNode = examples.filter(([, code]) => !code.includes("boardkit.wasm"));
  assert.ok(forNode.length > 3);
  for (const [, code, expected] of forNode) {
    const [, name] = /^\/\/ (\S+\.js)\n/.exec(code) ?? [];
    if (name) {
      write(name, code);
      continue;
    }
    const printed = await node(code);
    assert.equal(printed, expected?.trim() ?? printed);
  }
});

test("the table can be imported in Node, and a bundler keeps its definition", async () => {
  const script = 'import { BoardkitTable } from "boardkit/table"; console.log(BoardkitTable.name);';
  assert.equal(await node(script), "BoardkitTable");
  const bundle = await esbuild(
    write("table.js", 'import "boardkit/table";'),
    "--bundle",
    "--format=esm",
  );
  assert.match(bundle, /customElements\.define\("boardkit-table"/);
});

test("its types hold a program to the names", async () => {
  const program = `
    import { Board, Game, Graph, Rules, Series, init, setLevelKey, solve, type Outcome } from "boardkit";
    import { BoardkitTable } from "boardkit/table";
    // @ts-expect-error A table takes a game, and not its setup.
    new BoardkitTable().game = "renju";
    await init("boardkit.wasm");
    await init(fetch("boardkit.wasm"));
    const game = new Game("renju");
    Game.load(new ArrayBuffer(1));
    export const text: string = setLevelKey("match3", "moves", "9");
    export const bytes: Uint8Array = setLevelKey(new ArrayBuffer(1), "moves", "9");
    export const outcome: Outcome = solve(game, { nodes: 1 }).outcome;
    export const cells: number[] = [...new Graph(game).node(0).edges.map((edge) => edge.move)];
    type State = [number, number];
    class Nim extends Rules<State> {
      name = "demo.nim";
      boardMoves = "cell";
      start(): State { return [21, 0]; }
      moves([sticks]: State) { return [0, 1, 2].slice(0, sticks); }
      outcome([sticks, mover]: State) { return sticks ? "ongoing" : mover ? "firstWins" : "secondWins"; }
      // @ts-expect-error That is not the state.
      apply(state: State) { return [state]; }
    }
    Game.load(new Game(new Nim(), "seed=1").save(), new Nim()).testRules({ games: 1 });
    new Series(new Nim());
    // @ts-expect-error It takes an instance.
    new Game(Nim);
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
  const vite = bin("vite");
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
