// `examples/run web FILE`: an author's rules on the table, and their mistakes.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { test } from "node:test";

import { SLOW, newPage } from "../support/browser.js";
import { path } from "../support/hosts.js";
import { projectFrom } from "../support/project.js";

const project = projectFrom("examples/games");

const NIM = `import { Rules } from "boardkit";

export default class Nim extends Rules {
  name = "demo.nim";
  moveNames = ["one", "two", "three"];
  start() { return [21, 0]; }
  player([, mover]) { return mover; }
  moves([sticks]) { return [0, 1, 2].slice(0, sticks); }
  apply([sticks, mover], move) {
    return [sticks - move - 1, 1 - mover];
  }
  outcome([sticks, mover]) { return sticks ? "ongoing" : mover ? "firstWins" : "secondWins"; }
  describe([sticks]) { return "Sticks: " + sticks; }
}`;

/** Serves a file. `edit` writes it and loads the page again. */
async function serve(t, name, ...command) {
  const file = `${project}/${name}`;
  const [program, ...parameters] = command.length
    ? [...command, file, "0"]
    : ["node", path("examples/web/own/serve.js"), file, path("build/web/with-games"), "0"];
  const server = spawn(program, parameters, { stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(server, "exit");
  t.after(() => server.kill() && ended);
  const [address] = /http:\S+/.exec((await once(server.stdout, "data"))[0]);
  const page = await newPage(t, address);
  page.setDefaultTimeout(name.endsWith(".c") ? 120_000 : 30_000);
  const edit = async (text) => {
    writeFileSync(file, text);
    await page.goto(address);
  };
  const shows = (text) => page.getByText(text).first().waitFor();
  return { address, page, edit, shows };
}

function statusOf(address, options) {
  return new Promise((resolve) => get(address, options, (got) => resolve(got.resume().statusCode)));
}

test("rules are played, edited and mended, and the game goes on", async (t) => {
  const { address, page, edit, shows } = await serve(t, "nim.js");
  const press = (name) => page.getByRole("button", { name: new RegExp(`^${name}$`, "i") }).click();
  await edit(NIM);
  await shows("testRules has found no mistake");
  await page.evaluate(() => (document.querySelector("boardkit-table").seats = "person person"));
  await press("one");
  await press("three");
  await shows("Sticks: 17");

  await edit(NIM.replace("[21, 0];", "[21, 0;"));
  await shows(/Expected "]" but found ";"\s+nim\.js:6:25/);

  await edit(NIM.replace("[0, 1, 2]", "[0, 1]"));
  await shows("The rules now refuse move 2 of your game, three");
  await shows("Sticks: 20");

  await edit(NIM.replace("    return [sticks", "    if (sticks === 17) null.boom;\n$&"));
  await shows("testRules has found a mistake");
  await press("two");
  const mistake = page.locator("section", { hasText: "went wrong in this game" });
  await mistake.getByText("It happens after the moves one, three, one.").waitFor();
  assert.match(await mistake.innerText(), /TypeError: .*boom.*\s+nim\.js:10: if \(sticks === 17\)/);

  await edit(NIM.replace("[21, 0]", "[31, 0]").replace("default class", "default new class"));
  await shows("Sticks: 27");

  for (const name of ["/hare.js", "/../hare.js", `/${project}/hare.js`, "/boardkit/../../nim.js"]) {
    assert.equal(await statusOf(address, { path: name }), 404);
  }
  assert.equal(await statusOf(address, { headers: { host: "other.example" } }), 403);
});

test("other mistakes are named too", SLOW, async (t) => {
  const { edit, shows } = await serve(t, "wrong.js");
  await edit(NIM.replace("export default ", ""));
  await shows("The file must export its rules");
  await edit(`import "./lost.js";${NIM}`);
  await shows('Could not resolve "./lost.js"');
  await edit(NIM.replace('"secondWins"', '"second"'));
  await shows(/Nim\.outcome\(\) must return one of .*, not "second"/);
  await shows(/It happens after the moves (\w+, ){6,}/);
  await edit(NIM.replace("[0, 1, 2].slice", "[0, 1, sticks === 18 ? 1 : 2].slice"));
  await shows("moves() listed a move twice");
  await shows(/It happens after the moves (one|two|three)/);
  await edit(NIM.replace("1 - mover]", "1 - mover, Math.floor(Math.random() * 1e9)]"));
  await shows("the same moves gave two different states");
});

test("rules in C are compiled, and their mistakes shown", SLOW, async (t) => {
  const { page, edit, shows } = await serve(t, "pig.c", path("examples/run"), "web");
  const pig = readFileSync(path("examples/games/pig.c"), "utf8");
  await edit(pig);
  await shows("testRules has found no mistake");
  assert.equal(await page.title(), "Pig");
  await edit(`int broken = nothing;\n${pig}`);
  await shows(/^pig\.c:1:14: error: use of undeclared identifier 'nothing'/);
  await edit(pig.replace("bk_exported_rules", "other"));
  await shows("The file must define bk_exported_rules()");
  const atPlayer = /static int32_t player\(.*\n\{/;
  await edit(`#include <stdio.h>\n${pig.replace(atPlayer, '$& puts("here");')}`);
  await shows("they cannot call printf()");
  await edit(pig.replace(atPlayer, "$& if (((const struct pig *)state)->at_stake > 9) return 9;"));
  await shows("player() must give one of the players");
  await shows(/It happens after the moves .*roll, with seed=\d+/);
});
