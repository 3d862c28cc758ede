// Saves pass between the page, C and Python, and the game goes on identically in each.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import {
  assertBoardEqualsLibrary,
  button,
  cell,
  clickCells,
  match,
  savedGame,
  shows,
  visit,
} from "./browser.js";
import { Bot, Game, simulate } from "./library.js";

const BOT = "greedy(seed=7)";

function path(fromRoot) {
  return fileURLToPath(new URL(`../../${fromRoot}`, import.meta.url));
}

const env = {
  ...process.env,
  PYTHONPATH: path("bindings/python"),
  BOARDKIT_LIBRARY: path("build/release/libboardkit.so"),
};

function run(program, parameters, input) {
  return execFileSync(program, parameters, { input, env, encoding: "utf8" });
}

const HOSTS = {
  C: (save, moves, bot = BOT) => run(path("build/web/play_on"), [bot, moves], save),
  Python: (save, moves) => run("python3", [path("tests/web/play_on.py"), BOT, moves], save),
};

async function placeTaijiPiece(page, move) {
  const [light, dark] = move.split("-");
  await cell(page, light).hover();
  for (
    let turns = 0;
    turns < 4 && !(await page.locator("#announcer").textContent()).endsWith(dark);
    turns++
  ) {
    await page.keyboard.press("r");
  }
  await clickCells(page, light);
}

const GAMES = {
  row: {
    setup: 'game = connect4\nname = ""Quoted""\nx-note = a, "b" = (c)',
    route: "row/new",
    play: clickCells,
  },
  taiji: { setup: "taiji(size=7,groups=2)", route: "taiji/new", play: placeTaijiPiece },
  match3: {
    setup: "match3(level=7,seed=18446744073709551615)",
    route: "match3/workshop",
    play: clickCells,
  },
};

async function upload(page, name, text) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open a file").click();
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

async function download(page) {
  const file = page.waitForEvent("download");
  await button(page, "Save to file").click();
  return readFileSync(await (await file).path(), "utf8");
}

for (const [kind, { setup, route, play }] of Object.entries(GAMES)) {
  for (const [host, playOn] of Object.entries(HOSTS)) {
    test(`${kind}: a game goes from ${host} to the browser and back as if it had never left`, async (t) => {
      const page = await visit(t, route, {
        records: { [`${kind}.lobby`]: { sides: [{}, { seat: "person" }] } },
      });
      await upload(page, "save.txt", playOn(setup, 2));
      await button(page, "Save to file").waitFor();
      for (let moves = 0; moves < 2; moves++) {
        const game = await assertBoardEqualsLibrary(page, kind);
        await play(page, game.formatMove(new Bot(BOT).choose(game)));
      }
      assert.equal(playOn(await download(page), 2), playOn(setup, 6));
    });
  }
}

test("a saved series opens, and a wrong or cut file is refused with nothing lost", async (t) => {
  const page = await visit(t, "row/new", { records: match("row", "tictactoe", { moves: ["b2"] }) });
  const series = match("row", "gomoku", { moves: ["h8", "h9"] })["row.match"].save;
  await upload(page, "taiji.txt", new Game("taiji").save());
  await shows(page, ".toast", /taiji.txt was not opened.*taiji/);
  await upload(page, "cut.txt", series.slice(0, -5));
  await shows(page, ".toast", /cut.txt was not opened.*cut short/);
  assert.deepEqual((await savedGame(page, "row")).history, ["b2"]);
  await upload(page, "series.txt", series);
  await button(page, "Open").click();
  await shows(page, ".status", "Ada’s turn");
  assert.deepEqual((await assertBoardEqualsLibrary(page, "row")).history, ["h8", "h9"]);
});

test("a searching bot chooses in WebAssembly as it does in C", () => {
  for (const { setup } of Object.values(GAMES)) {
    const game = new Game(setup);
    const bot = "medium(seed=11)";
    for (let moves = 0; moves < 3; moves++) {
      game.play(new Bot(bot).choose(game));
    }
    assert.equal(game.save(), HOSTS.C(setup, 3, bot));
  }
});

test("a simulation in chunks gives Python's result", async () => {
  const script = `import boardkit as bk
report = bk.simulate(bk.Game("match3(level=5)"), "greedy", games=300, seed=9)
print(report.win_rate, *report.interval)`;
  const { winRate, interval } = await simulate(new Game("match3(level=5)"), ["greedy"], {
    games: 300,
    seed: 9,
  });
  assert.deepEqual([winRate, ...interval], run("python3", ["-c", script]).split(" ").map(Number));
});
