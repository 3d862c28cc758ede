// The Workshop's canvas, fields and text, and how they keep in step.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  SLOW,
  button,
  cell,
  centre,
  flick,
  levelText,
  reload,
  shows,
} from "../support/browser.js";
import {
  PLAIN,
  addGoal,
  assertCell,
  drag,
  edit,
  pick,
  rowsOf,
  settingsOf,
  textOf,
} from "./designer.js";

test("every tool paints what it shows, and the comments stay", SLOW, async (t) => {
  const page = await edit(t);
  for (const [choices, path] of [
    ["Hole", "a1"],
    ["Empty cell", "b1"],
    ["Piece C", "c1 d1"],
    ["Striped across", "d1"],
    ["Striped down", "e1"],
    ["Colour bomb", "f1"],
    ["Wrapped", "a2"],
    ["Seeker", "b2"],
    ["Lock,2", "a2"],
    ["Shell,Only the red heart", "c2"],
    ["Fuse", "d2"],
    ["Ice,3", "e2"],
    ["Crate,2,Only the blue drop", "f2"],
    ["Moss", "a3"],
    ["Tree", "b3"],
    ["Nut", "c3"],
    ["Jelly,2", "c3 f3"],
    ["Carpet", "e3 f3"],
    ["Eraser", "f3"],
    ["Portal", "a6 b4"],
    ["Belt", "f5 d5"],
    ["Belt", "c5"],
    ["Source", "c1"],
    ["Exit", "f6"],
  ]) {
    for (const name of choices.split(",")) {
      await pick(page, name);
    }
    await drag(page, path);
  }
  await pick(page, "Wall");
  const { x, y, width, height } = await cell(page, "c4").boundingBox();
  await drag(page, [
    [x, y + height],
    [x + 2 * width, y + height],
  ]);
  assert.deepEqual((await rowsOf(page)).slice(0, 3), [
    "_.CC-?|*",
    "?+[lock:2]?^?[shell only:A]?[fuse:9]3X[layers:2 only:E]",
    "MTN~~?~~?~~[carpet]?",
  ]);
  const { walls, portals, belts, sources, exits } = await settingsOf(page);
  assert.deepEqual(
    [walls, portals, belts, sources, exits],
    ["c4-c5 d4-d5", "a6>b4", "c5>f5>e5>d5", "b1 d1 e1 f1 a2", "b6 c6 d6 e6"],
  );
  assert.match(await textOf(page), /^# Mine\n[^]*moves = 8 # tight\n/);
});

test("mirrors reflect cells, ways and walls, and one undo takes a stroke back", SLOW, async (t) => {
  const page = await edit(t);
  await button(page, "Mirror left to right").click();
  await pick(page, "Flow");
  await drag(page, "c6 a6");
  assert.match((await settingsOf(page)).flow, /^(vvvvvv\/){5}<<<>>>$/);
  await button(page, "Undo").click();
  assert.equal(await textOf(page), PLAIN);

  await button(page, "Mirror top to bottom").click();
  await pick(page, "Ice");
  await drag(page, "a2 b2");
  assert.deepEqual(await rowsOf(page), "?????? 11??11 ?????? ?????? 11??11 ??????".split(" "));
  await drag(page, "a2");
  await drag(page, "b2", { button: "right" });
  assert.equal(await textOf(page), PLAIN);
  await pick(page, "Wall");
  await cell(page, "a1").press("Enter");
  assert.equal((await settingsOf(page)).walls, "a1-a2 f1-f2 a5-a6 f5-f6");
});

test("the keyboard paints, drags and erases", async (t) => {
  const page = await edit(t);
  const press = async (keys) => {
    for (const key of keys.split(" ")) {
      await page.keyboard.press(key);
    }
  };
  await cell(page, "a1").focus();
  await press("Enter ArrowDown");
  await page.keyboard.down("Shift");
  await press("ArrowRight ArrowRight");
  await page.keyboard.up("Shift");
  await press("ArrowLeft Delete");
  assert.deepEqual((await rowsOf(page)).slice(0, 2), ["1?????", "1?1???"]);
  await press("Control+z Control+z");
  assert.deepEqual((await rowsOf(page)).slice(0, 2), ["1?????", "??????"]);
  await pick(page, "Portal");
  await cell(page, "b6").press("Enter");
  await cell(page, "d3").press("Enter");
  await pick(page, "Wall");
  await cell(page, "e4").press("Shift+ArrowRight");
  const { portals, walls } = await settingsOf(page);
  assert.deepEqual([portals, walls], ["b6>d3", "e4-f4"]);
});

test("a finger paints by tapping and by dragging, without scrolling the page", async (t) => {
  const page = await edit(t, PLAIN, PHONE);
  await cell(page, "f3").tap();
  const scrolled = await page.evaluate(() => scrollY);
  await flick(page, await centre(cell(page, "b4")), await centre(cell(page, "b2")));
  await page.locator('[aria-label="b2, 1 layer of ice"]').waitFor();
  assert.deepEqual((await rowsOf(page)).slice(1, 4), ["?1????", "?1???1", "?1????"]);
  assert.equal(await page.evaluate(() => scrollY), scrolled);
});

test("a tap counts straight after a quick stroke", async (t) => {
  const page = await edit(t, PLAIN, PHONE);
  await flick(page, await centre(cell(page, "b4")), await centre(cell(page, "f4")));
  await button(page, "Undo").tap();
  assert.equal((await rowsOf(page))[3], "??????");
});

test(
  "fields write their keys, and undo and redo go through every kind of edit",
  SLOW,
  async (t) => {
    const page = await edit(t, `${PLAIN}rows = 6\nwalls = a1-b1 e6-f6\n`);
    const texts = [await textOf(page)];
    for (const step of [
      () => page.getByLabel("Name").fill('<b>"Deep" # 2'),
      () => page.getByLabel("Moves", { exact: true }).fill("14"),
      () => page.getByLabel("Colours").fill("4"),
      () => page.getByLabel("Rows").press("ArrowDown"),
      () => page.getByLabel("Columns").press("ArrowUp"),
      () => drag(page, "c3"),
      () => addGoal(page, "Clear all ice"),
      () => addGoal(page, "Collect green leaves"),
      () => page.getByRole("spinbutton", { name: "Collect green leaves" }).fill("7"),
      () => button(page, "Remove: Collect red hearts").click(),
      () => page.getByLabel("Three stars").fill("5"),
      () =>
        page
          .getByText("Ways to play")
          .click()
          .then(() => page.getByLabel("Tap groups").check()),
      () => page.getByRole("checkbox", { name: "Bomb" }).uncheck(),
      async () => levelText(page).fill(`${await textOf(page)}\nfinale = on\n`),
    ]) {
      await step();
      texts.push(await textOf(page));
    }
    const { name, moves, colors, rows, cols, collect, clear, stars, input, specials, walls } =
      await settingsOf(page);
    assert.deepEqual(
      [name, moves, colors, rows, cols, collect, clear, stars, input, specials, walls].join(),
      '<b>"Deep" # 2,14,4,5,7,D:7,ice,moves 12 5,tap,striped wrapped,a1-b1',
    );
    assert.ok(await page.getByLabel("Finale").isChecked());
    for (const text of texts.slice(0, -1).reverse()) {
      await page.keyboard.press("Control+z");
      assert.equal(await textOf(page), text);
    }
    assert.equal(await page.getByLabel("Moves", { exact: true }).inputValue(), "8");
    for (const text of texts.slice(1)) {
      await page.keyboard.press("Control+y");
      assert.equal(await textOf(page), text);
    }
  },
);

test("typing shows on the canvas, and a faulty line is marked", SLOW, async (t) => {
  const page = await edit(t);
  await levelText(page).fill(PLAIN.replace("? ?", "x 2~"));
  await assertCell(page, "b1", "2 layers of ice, on 1 layer of jelly");
  await levelText(page).fill(PLAIN.replace("colors = 5", "colours = 12").replace("?", "N"));
  await shows(page, ".problem", /Line 4: .*colo/);
  await assertCell(page, "a1", "nut");
  assert.equal(await page.locator(".source mark").textContent(), "4");
  await page.getByLabel("Colours").fill("5");
  assert.ok(await page.locator(".source mark").isHidden());

  await levelText(page).fill(PLAIN.replace("?", "Q"));
  await shows(page, ".problem", /Line 8: .*Mend the text/);
  await drag(page, "c3");
  assert.equal(await textOf(page), PLAIN.replace("?", "Q"));
  await levelText(page).fill("gomoku");
  await shows(page, ".problem", "It is for “In a row”, not for “Match three”.");
});

test(
  "what the library refuses stays on the canvas with its cause, even after a reload",
  SLOW,
  async (t) => {
    const page = await edit(t);
    await pick(page, "Piece A");
    await drag(page, "b2 d2");
    await shows(page, ".problem", "already holds a run, at b2");
    await pick(page, "Belt");
    await drag(page, "a5 b5");
    await pick(page, "Ice");
    await drag(page, "b5");
    await reload(page);
    await shows(page, ".problem", "belts, b5 holds a fixed thing");
    await assertCell(page, "c2", "red heart");
    assert.match(await cell(page, "a5").getAttribute("aria-label"), /belt/);
    await drag(page, "b5");
    await pick(page, "Any piece");
    await drag(page, "c2");
    assert.equal((await settingsOf(page)).belts, "a5>b5");
    assert.equal(await page.locator(".problem").textContent(), "");
  },
);

test("a belt's first tap waits for the second, with no complaint", SLOW, async (t) => {
  const page = await edit(t);
  await pick(page, "Belt");
  for (const name of ["a1", "d3"]) {
    await drag(page, name);
    assert.equal(await textOf(page), PLAIN);
    assert.equal(await page.locator(".anchor").count(), 1);
  }
  await drag(page, "c3");
  await drag(page, "b3");
  assert.match(await textOf(page), /belts = d3>c3>b3\n/);
});

test("a phone shows the palette and the whole board without scrolling", async (t) => {
  const page = await edit(t, PLAIN, PHONE);
  for (const part of [
    page.getByRole("radio", { name: "Ice" }),
    cell(page, "f6"),
    button(page, "Play it"),
  ]) {
    const { x, y, width, height } = await part.boundingBox();
    assert.ok(
      y + height <= PHONE.viewport.height && x < PHONE.viewport.width - width / 2,
      `${part}`,
    );
  }
});
