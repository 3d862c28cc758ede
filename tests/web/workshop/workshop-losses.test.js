// No slip in the Workshop loses or adds anything.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  SLOW,
  button,
  cell,
  centre,
  goTo,
  levelText,
  openTab,
  reload,
  shows,
  stored,
  tapper,
} from "../support/browser.js";
import { Game } from "../support/library.js";
import {
  PLAIN,
  assertCell,
  drag,
  edit,
  keptNames,
  pick,
  retype,
  settingsOf,
  showsText,
  textOf,
} from "./designer.js";

/** Runs in the page, and leaves no room in localStorage. */
function fillStorage() {
  let filler = "";
  for (let size = 1 << 23; size > 0; size >>= 1) {
    try {
      localStorage.filler = filler + "x".repeat(size);
      filler = localStorage.filler;
    } catch {
      // Half as much may fit.
    }
  }
}

test("the good items of a faulty list are shown, and the bad one stays", SLOW, async (t) => {
  const text = `${PLAIN.replace("A:12", "A:12 Q:3")}walls = a2-b2 c2-d2 a4-c4\n`;
  // The second release stored the keys that it could read, which were without either list.
  const keys = { ...new Game("match3").settings, position: Array(6).fill("??????").join("/") };
  const records = { "match3.design.1": { text, keys }, "match3.workshop": { stopped: true } };
  const page = await edit(t, text, { records });
  assert.match(await cell(page, "c2").getAttribute("aria-label"), /wall/);
  await pick(page, "Wall");
  await cell(page, "a1").press("Enter");
  await page.getByRole("spinbutton", { name: "Collect red hearts" }).fill("7");
  assert.match(await textOf(page), /collect = A:7 Q:3\n[^]*walls = a1-a2 a2-b2 c2-d2 a4-c4\n/);

  await levelText(page).fill(PLAIN.replace("?", "Q"));
  await reload(page);
  assert.equal(await page.getByLabel("Name").inputValue(), "Pond");
  assert.deepEqual(await keptNames(page), ["Pond"]);
});

test("a stored painting or offcut that cannot be read is passed over, and the text is kept", async (t) => {
  const text = PLAIN.replace("? ? ?", "A A A").replace("?", "Q");
  const damaged = { position: "AQ/A" };
  const design = { text, keys: damaged, offcut: { whole: damaged, rows: 6, cols: 6 } };
  const records = { "match3.design.1": design, "match3.workshop": { stopped: true } };
  const page = await edit(t, text, { records });
  assert.equal(await textOf(page), text);
  await levelText(page).fill(PLAIN);
  await page.getByLabel("Rows").fill("7");
  await page.getByLabel("Rows").press("Enter");
  await assertCell(page, "a7", "dealt piece");
});

test("stepping the size, even over a reload, or arrowing through a menu changes nothing", async (t) => {
  const text = `${PLAIN.replace(/\?\n$/, "X\n")}portals = a6>f1\nbelts = b6>c6\nstars = moves 6 4\n`;
  const page = await edit(t, text);
  await page.getByLabel("Add a goal").focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await page.getByLabel("Stars by").press("ArrowDown");
  await page.getByLabel("Stars by").press("ArrowUp");
  assert.equal(await textOf(page), text);

  await page.getByLabel("Rows").press("ArrowDown");
  await page.getByLabel("Columns").press("ArrowDown");
  assert.equal((await settingsOf(page)).portals, undefined);
  await reload(page);
  await page.getByLabel("Rows").press("ArrowUp");
  await page.getByLabel("Columns").press("ArrowUp");
  assert.deepEqual(await settingsOf(page), Game.load(text).settings);
});

test(
  "a number out of range is refused, and so are the digits that led up to it",
  SLOW,
  async (t) => {
    const page = await edit(t);
    await pick(page, "Fuse");
    for (const [name, keys, range, before] of [
      ["Moves", "200000", "1 to 100,000", "8"],
      ["Colours", "45", "3 to 8", "5"],
      ["Rows", "33", "1 to 32", "6"],
      ["Collect red hearts", "1.5", "1 to 1,000,000,000", "12"],
      ["Two stars", "", "from 0", "7"],
      ["Moves on the fuse", "100", "1 to 99", "9"],
    ]) {
      const input = page.getByRole("spinbutton", { name, exact: true });
      await retype(input, keys);
      assert.equal(await textOf(page), PLAIN, name);
      await input.press("Tab");
      await shows(page, ".toast", range);
      assert.equal(await input.inputValue(), before);
    }
    assert.equal(await button(page, "Undo").getAttribute("aria-disabled"), "true");
    const moves = page.getByLabel("Moves", { exact: true });
    await moves.fill("14");
    await moves.press("Control+z");
    assert.equal(await moves.inputValue(), "8");
    await drag(page, "a1");
    assert.match(await textOf(page), /fuse:9]/);
  },
);

test("a double click removes one goal, copies one level and deletes one", SLOW, async (t) => {
  const page = await edit(t, PLAIN.replace("A:12", "A:12 B:12 C:12"));
  const click = await tapper(page, { mouse: true });
  await click(await centre(button(page, "Remove: Collect red hearts")), 1, 0.2);
  assert.equal((await settingsOf(page)).collect, "B:12 C:12");
  // Both clicks come before the screen has changed.
  await button(page, "Duplicate").dblclick();
  await showsText(page, /copy/);
  assert.deepEqual(await keptNames(page), ["Pond", "Pond (copy)"]);
  // The second comes after, and the system counts it though it is late.
  await button(page, "Delete").click();
  await shows(page, ".news", "was deleted");
  await page.waitForTimeout(600);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.deepEqual(await keptNames(page), ["Pond"]);
});

test(
  "with storage full, a level is marked as not saved, and is kept until there is room",
  SLOW,
  async (t) => {
    const page = await edit(t, `# ${"long ".repeat(200)}\n${PLAIN}`);
    await page.evaluate(fillStorage);
    await button(page, "My levels").press("Enter");
    await button(page, "New level").press("Enter");
    await shows(page, ".not-saved", /Not saved.*this level/);
    await drag(page, "b2");
    const asked = page.waitForEvent("dialog").then(async (dialog) => {
      await dialog.accept();
      return dialog.type();
    });
    await reload(page);
    assert.equal(await asked, "beforeunload");
    await shows(page, ".not-saved", /Not saved.*this level/);
    await assertCell(page, "b2", "1 layer of ice");
    const id = page.url().split("/").at(-1);

    await goTo(page, "match3/workshop/1");
    await shows(page, ".not-saved", "a level in My levels");
    await button(page, "Delete").press("Enter");
    await shows(page, ".news", "was deleted");
    await button(page, "Make room").press("Enter");
    await shows(page, "dialog .level", /New level\s*Not saved/);
    await page.getByText("Deleted levels").press("Enter");
    await button(page, "Remove them for good").press("Enter");
    await button(page, "Remove").press("Enter");
    await page.locator(".not-saved").waitFor({ state: "hidden" });
    assert.equal((await stored(page, `match3.design.${id}`)).text, await textOf(page));
  },
);

test("an unsaved level and another tab's change to it are both kept", SLOW, async (t) => {
  const first = await edit(t, PLAIN.replace("Pond", "Pond".repeat(30)));
  const second = await openTab(first.context(), "match3/workshop");
  const tooLong = "Lake".repeat(60);
  await first.evaluate(fillStorage);
  await first.getByLabel("Name").fill(tooLong);
  await shows(first, ".not-saved", "this level");
  await second.getByLabel("Name").fill("P");
  await showsText(first, /name = P\n/);
  await second.evaluate(() => localStorage.removeItem("filler"));
  await first.locator(".not-saved").waitFor({ state: "hidden" });
  assert.deepEqual(await keptNames(second), ["P", tooLong]);
});
