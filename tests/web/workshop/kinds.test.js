// Declaring kinds with the Workshop's form, and taking them from kits.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  SLOW,
  atRest,
  button,
  levelText,
  openTab,
  reload,
  shows,
  upload,
} from "../support/browser.js";
import { Game, simulate } from "../support/library.js";
import {
  PLAIN,
  addGoal,
  drag,
  edit,
  pick,
  rowsOf,
  settingsOf,
  textOf,
  winRateOf,
} from "./designer.js";

const BOXED = PLAIN.replace("position =\n  ?", "thing-box = layers:2 # wood\nposition =\n  @[box]");

function form(page) {
  return page.getByRole("dialog");
}

function press(page, name) {
  return button(page, name).press("Enter");
}

function kitFile(name) {
  return readFileSync(new URL(`../../../examples/kit/${name}`, import.meta.url), "utf8");
}

async function expectedRate(page, options = {}) {
  const game = Game.load(await textOf(page));
  const { winRate } = await simulate(game, ["player(skill=50)"], { games: 2000, ...options });
  return `${(100 * winRate).toFixed(1)}%`;
}

test("a blocker is declared over a reload, painted and rated", SLOW, async (t) => {
  const page = await edit(t, PLAIN.replace("moves = 8", "moves = 4"));
  await press(page, "New blocker");
  await form(page).getByLabel("Name").fill("Chest");
  await form(page).getByLabel("Cells wide").fill("2");
  await pick(page, "Falls and swaps");
  await shows(page, ".outcome", "Size and grows are for a fixed thing");
  await reload(page);
  await press(page, "Go on with Chest");
  await pick(page, "Stays put");
  await press(page, "Save");
  await drag(page, "c4");
  await addGoal(page, "Clear all chest");
  assert.equal((await rowsOf(page))[3], "??@[chest]@[chest]??");
  assert.match(await textOf(page), /^# Mine\n[^]*\nthing-chest = fixed size:1x2\n/);
  assert.equal(await page.locator(".kind-rows li").count(), 1);
  await press(page, "Win rate");
  assert.equal(await winRateOf(page), await expectedRate(page));
});

test(
  "a level that names a kit's kinds opens with the kit, which outlasts a reload",
  SLOW,
  async (t) => {
    const page = await edit(t, `${PLAIN.replace("?", "@[nest]")}input = tap\n`);
    await shows(page, ".problem", "nest");
    await press(page, "Example kit");
    await page.getByRole("radio", { name: "rake" }).waitFor();
    await reload(page);
    await pick(page, "rake");
    await drag(page, "b1");
    const settings = await settingsOf(page);
    assert.equal((await rowsOf(page))[0], "@[nest]@[rake]????");
    assert.deepEqual([settings["thing-egg"], settings["thing-hive"]], ["loose exits", undefined]);
  },
);

test("a piece, its area, a combination and rewards are set, and played", SLOW, async (t) => {
  const page = await edit(t);
  await press(page, "New special piece");
  await form(page).getByText("Draw it").first().click();
  const area = page.getByRole("grid", { name: "It hits" });
  await area.getByRole("gridcell", { name: /^d4,/ }).click();
  await form(page).getByLabel("A click marks").first().selectOption("-");
  await area.getByRole("gridcell", { name: /^e6,/ }).click();
  assert.equal(await area.locator(".hit").count(), 11);
  await press(page, "Save");
  await press(page, "New combination");
  await form(page).getByLabel("Swapped with").selectOption("wrapped");
  await form(page).getByRole("combobox", { name: "It hits" }).selectOption("The whole board");
  await press(page, "Save");
  await page.getByText("Rewards and boosters").click();
  await page.getByLabel("Four in a row").selectOption("blaster");
  await page.getByRole("spinbutton", { name: "blaster" }).fill("2");
  const settings = await settingsOf(page);
  assert.deepEqual(
    ["special-blaster", "combo-wrapped-blaster", "rewards", "start-with"].map(
      (key) => settings[key],
    ),
    ["hits:x../.x./.-.", "hits:board", "across:blaster", "blaster:2"],
  );
  await press(page, "Play it");
  await atRest(page);
  assert.equal(await page.locator('.cell[aria-label*="blaster"]').count(), 2);
});

test("a change and a removal say what they will do, and can be undone", SLOW, async (t) => {
  const page = await edit(t, BOXED);
  await press(page, "Change box");
  await form(page).getByLabel("Name").fill("net");
  await pick(page, "Covers a piece");
  await shows(page, ".outcome", "The board changes at a1");
  await press(page, "Save");
  assert.match(await textOf(page), /thing-net = cover layers:2 +# wood\n[^]*\?\[net\]/);
  await press(page, "Remove net");
  await shows(page, "dialog", "The board changes at a1");
  await press(page, "Remove");
  assert.doesNotMatch(await textOf(page), /net/);
  await press(page, "Undo");
  await press(page, "Undo");
  assert.equal(await textOf(page), BOXED);
});

test("two tabs that fill in one form each keep their own", SLOW, async (t) => {
  const page = await edit(t, BOXED);
  await press(page, "Change box");
  await form(page).getByLabel("Name").fill("first");
  const other = await openTab(page.context(), "match3/workshop");
  await press(other, "Go on with first");
  await form(other).getByLabel("Name").fill("second");
  await form(page).getByLabel("Name").fill("third");
  await reload(page);
  await press(page, "Go on with third");
  await press(page, "Discard");
  await shows(page, "dialog", "Discard this form?");
  await press(page, "Discard");
  await button(page, "Go on with third").waitFor({ state: "detached" });
  await press(page, "Go on with second");
});

test("a kit's file and its levels' are opened, and a level is rated with help", SLOW, async (t) => {
  const page = await edit(t);
  await upload(page, "garden.txt", kitFile("garden.txt"));
  await shows(page, ".toast", "is a kit");
  await upload(page, "01.txt", kitFile("levels/01.txt"));
  await shows(page, ".news", "from the kit");
  Game.load(await textOf(page));
  await levelText(page).fill(PLAIN.replace("A:12", "A:20").replace("?", "@[boulder]"));
  await press(page, "Take from the kit");
  await page.getByText("Help in mid-game").click();
  await page.getByLabel("Booster", { exact: true }).fill("weights");
  await press(page, "Win rate");
  await shows(page, ".rating", "booster must be");
  await page.getByLabel("After move").fill("3");
  await page.getByLabel("Booster", { exact: true }).fill("weights A:3");
  const shown = await winRateOf(page);
  assert.equal(shown, await expectedRate(page, { booster: "weights A:3", boosterAfter: 3 }));
  assert.notEqual(shown, await expectedRate(page));
});

test("a level with its own kinds is tuned, and its losses name them", SLOW, async (t) => {
  const page = await edit(t, BOXED.replace("collect = A:12", "clear = box"));
  await press(page, "Tune");
  await shows(page, ".verdict-line", "Tuned to");
  await shows(page, ".losses", "fell short on box");
});
