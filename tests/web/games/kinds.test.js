// Declared kinds on the page: stand-ins, the kit's art, and its chapter of levels.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { isWorthHitting } from "../../../build/web/plain/js/match3/boosters.js";
import { kindInWords } from "../../../build/web/plain/js/match3/kind-words.js";
import { mechanicsOf, survey } from "../../../build/web/plain/js/match3/mechanics.js";
import { linkTo } from "../../../build/web/plain/js/match3/workshop/link.js";
import {
  ANIMATED,
  SITE,
  SLOW,
  VETERAN,
  assertAtRest,
  attempt,
  button,
  cell,
  clickCells,
  firstMove,
  goTo,
  openTab,
  reload,
  savedGame,
  setSpeed,
  shows,
  stored,
  upload,
  visit,
} from "../support/browser.js";
import { path } from "../support/hosts.js";
import { STRANGERS } from "../support/levels.js";
import { Bot, Game } from "../support/library.js";

const kit = readFileSync(path("examples/kit/garden.txt"));
const FOLDER = path("examples/kit/levels");
const LEVELS = readdirSync(FOLDER)
  .sort()
  .map((name) => readFileSync(`${FOLDER}/${name}`));

function kitLevel(number, overrides = "seed=1") {
  return Game.load(LEVELS[number - 1], overrides, { kit });
}

/** Storage for a player who has met all that these games hold. */
function knowing(...games) {
  const ids = games.flatMap((game) => mechanicsOf(survey(game)).map(({ id }) => id));
  return { "match3.introduced": { ids: [...VETERAN["match3.introduced"].ids, ...ids] } };
}

/** For each kind on the board: its letters, the kit's symbol that it shows, and how wide that is. */
async function looks(page) {
  const entries = await page.locator(".piece [data-kind]").evaluateAll((groups) =>
    groups.map((group) => {
      const use = group.querySelector('use[href^="#kit-"]');
      const look = use
        ? `${use.href.baseVal} ${use.hasAttribute("transform") ? "as an emblem" : use.getAttribute("width")}`
        : group.textContent;
      return [group.dataset.kind, look];
    }),
  );
  return Object.fromEntries(entries);
}

/** Plays a bot's moves on the page, with animation, and gives the kinds of their events. */
async function playAnimated(t, game, level, moves) {
  const page = await visit(t, `match3/play/${level}`, {
    ...ANIMATED,
    viewport: { width: 360, height: 640 },
    records: { ...knowing(game), ...attempt(game, level) },
  });
  await setSpeed(page, 20);
  const seen = new Set();
  while (!game.isOver && game.cursor < moves) {
    game.play(new Bot("greedy").choose(game));
    game.events.forEach(({ kind }) => seen.add(kind));
    await clickCells(page, game.history.at(-1));
    assert.equal((await assertAtRest(page)).position, game.position);
  }
  return seen;
}

test("a kind's help is made from its traits", () => {
  const game = Game.load(STRANGERS);
  const words = (name) =>
    kindInWords(
      game.kinds.findLast((kind) => kind.name === name),
      game.settings,
    );
  assert.equal(
    words("cupboard"),
    "It fills 2 by 3 cells, and does not move. It has 12 layers. A match beside it, or a blast, breaks one for each cell that it reaches. It leaves “crate” behind.",
  );
  assert.equal(
    words("rocket"),
    "It is made by four in a row. Swap it with anything that moves, and it blasts its row.",
  );
  assert.match(words("tree"), /3 layers\. Only a blast breaks one\. As it goes, it blasts/);
  assert.match(words("fog"), /cannot move or match/);
  assert.match(words("hat"), /never breaks\. Each time, it throws “gem”/);
  assert.match(words("parcel"), /way to an exit/);
});

test("kinds that the page has never seen have stand-ins, labels and help", SLOW, async (t) => {
  const page = await visit(t, "match3/play", {
    records: { ...VETERAN, ...attempt(Game.load(STRANGERS)) },
  });
  await shows(page, "dialog .legend", "Weed. It does not move.");
  await button(page, "Got it").click();
  await assertAtRest(page);
  const { cupboard, tree, rocket, comet } = await looks(page);
  assert.deepEqual([cupboard, tree, rocket, comet], ["Cu", "Tr", "Ro", "Co"]);
  assert.equal(await page.locator(".piece [data-kind=cupboard]").count(), 2);
  const struck = await page.locator(".piece [data-kind=barrel] .art-struck").getAttribute("d");
  assert.equal(struck.match(/M/g).length, 21);
  for (const [name, words] of Object.entries({
    b8: "cupboard of 12 layers, 2 by 3 cells, exit",
    g4: "yellow star, comet, under chain of 1 layer",
    a5: "tree of 3 layers",
    h5: "tree",
    f1: "rocket",
  })) {
    assert.equal(await cell(page, name).getAttribute("aria-label"), `${name}, ${words}`);
  }
  await page.getByRole("img", { name: "cupboard: 20 to go" }).waitFor();
  await clickCells(page, "b8");
  await shows(page, ".toast", "Cupboard. It fills 2 by 3 cells");
  await button(page, "Rules").click();
  await shows(
    page,
    "dialog .legend",
    "A striped piece clears its row or column. It is made by four in a column.",
  );
  assert.equal(await page.locator("dialog .legend", { hasText: "wrapped" }).count(), 0);
});

test("the mallet is worth spending on a thing that never breaks but throws", () => {
  const game = Game.load("match3(collect=honey:3,position=@[hive]T??/????/????/????)", "", { kit });
  assert.deepEqual([isWorthHitting(game, 0), isWorthHitting(game, 1)], [true, false]);
});

test("the kit has a picture for each of its kinds", () => {
  const art = readFileSync(path("examples/kit/art.svg"), "utf8");
  const names = [...String(kit).matchAll(/^(?:thing|special)-(\w+)/gm)].map(([, name]) => name);
  assert.deepEqual(
    [...art.matchAll(/<symbol id="(\w+)"/g)].map(([, id]) => id),
    names,
  );
});

test(
  "a picture is scaled to its kind, or is an emblem on one of another shape",
  SLOW,
  async (t) => {
    const game = Game.load(
      "match3(thing-boulder=size:2x2,thing-haystack=size:1x2,thing-hive=cover by:hit,position=" +
        "?[hive]?@[nest:1]?/??@[rake]?/@[boulder]@[boulder]??/@[boulder]@[boulder]@[haystack]@[haystack])",
      "",
      { kit },
    );
    const page = await visit(t, "match3/play", { records: { ...knowing(game), ...attempt(game) } });
    await assertAtRest(page);
    assert.deepEqual(await looks(page), {
      hive: "#kit-hive as an emblem",
      nest: "#kit-nest-1 100",
      rake: "#kit-rake 100",
      boulder: "#kit-boulder 200",
      haystack: "#kit-haystack as an emblem",
    });
  },
);

test(
  "after animated moves on the kit's last level, the board equals the library's",
  SLOW,
  async (t) => {
    const seen = await playAnimated(t, kitLevel(10), 1010, 3);
    assert.ok(seen.has("layer"));
  },
);

test("the same holds for each of the kit's levels, and with stand-ins", SLOW, async (t) => {
  const seen = [...(await playAnimated(t, Game.load(STRANGERS), 0, 12))];
  for (let number = 1; number <= LEVELS.length; number++) {
    seen.push(...(await playAnimated(t, kitLevel(number), 1000 + number, 9)));
  }
  const kinds = ["layer", "leave", "throw", "grow", "exit", "flight", "blast"];
  assert.deepEqual(
    kinds.filter((kind) => !seen.includes(kind)),
    [],
  );
});

test("chapter 2 keeps its own stars and games, beside those of the first", SLOW, async (t) => {
  const nearlyWon = kitLevel(1);
  nearlyWon.addMoves(99);
  while (!nearlyWon.isOver) {
    nearlyWon.play(new Bot("greedy").choose(nearlyWon));
  }
  const { stars, history } = nearlyWon;
  nearlyWon.undo();
  const firstChapter = { levels: [{ stars: 2, score: 900 }] };
  const records = {
    ...knowing(nearlyWon, kitLevel(2)),
    ...attempt("match3(level=1)", 1),
    ...attempt(nearlyWon, 1001),
    "match3.progress": firstChapter,
  };
  const page = await visit(t, "match3", { records });
  await button(page, "Chapter 2").click();
  await shows(page, "h1", "Chapter 2: Garden");
  assert.equal(await page.locator(".level").count(), LEVELS.length);
  await button(page, /^Level 2,.*locked/).waitFor();
  await button(page, /^Level 1,/).press("Enter");
  await assertAtRest(page);
  await clickCells(page, history.at(-1));
  await button(page, "Next level").click();
  await shows(page, "h1", `2. ${kitLevel(2).settings.name}`);
  await clickCells(page, firstMove(await assertAtRest(page)));
  const { position } = await assertAtRest(page);

  await goTo(page, "match3");
  await reload(page);
  await button(page, "Continue").press("Enter");
  assert.equal((await assertAtRest(page)).position, position);
  assert.ok(stars > 0);
  assert.equal((await stored(page, "match3.progress.2")).levels[0].stars, stars);
  assert.deepEqual(await stored(page, "match3.progress"), firstChapter);
  assert.deepEqual(await stored(page, "match3.attempt.1"), records["match3.attempt.1"]);
});

test("tabs follow each other in chapter 2, and erasing stars covers it", SLOW, async (t) => {
  const records = { ...knowing(kitLevel(1)), "match3.progress.2": { levels: [{ stars: 1 }] } };
  const first = await visit(t, "match3/levels/2", { records });
  const second = await openTab(first.context(), "match3/levels/2");
  await button(first, /^Level 1,/).click();
  await clickCells(first, firstMove(await assertAtRest(first)));
  await button(second, /^Level 1,.*in play/).click();
  await clickCells(second, firstMove(await assertAtRest(second)));
  const { movesLeft, cursor } = await savedGame(second, "match3");
  await shows(first, ".moves b", String(movesLeft));
  assert.deepEqual([(await assertAtRest(first)).cursor, cursor], [2, 2]);

  await goTo(first, "settings");
  await reload(first);
  await button(first, "Erase stars").click();
  await button(first, "Erase").press("Enter");
  await shows(first, ".toast", "erased");
  for (const key of ["match3.progress.2", "match3.attempt.1001"]) {
    assert.equal(await stored(first, key), undefined);
  }
});

test("a level or a save with declared kinds opens from a link or a file", SLOW, async (t) => {
  const saved = kitLevel(2);
  saved.play(saved.legalMoves[0]);
  globalThis.location = { href: SITE };
  const page = await visit(t, new URL(linkTo(STRANGERS)).hash.slice(1), {
    records: knowing(saved, Game.load(STRANGERS)),
  });
  await button(page, "Play it").click();
  assert.equal((await assertAtRest(page)).settings.name, "Strangers");
  await goTo(page, "match3/workshop");
  await upload(page, "save.txt", saved.save());
  await button(page, "Continue the saved game").click();
  assert.equal((await assertAtRest(page)).position, saved.position);
  assert.equal((await looks(page)).hive, "#kit-hive 100");
});

test("a kit that does not load is reported, and its kept game is not lost", SLOW, async (t) => {
  const records = { ...knowing(kitLevel(1)), ...attempt(kitLevel(1), 1001) };
  const page = await visit(t, "", { records });
  await page.route("**/kit/*", (route) => route.fulfill({ body: "<svg/>" }));
  await goTo(page, "match3/play/1001");
  await shows(page, "h1", "Not loaded");
  await page.unroute("**/kit/*");
  await page.route("**/art.svg", (route) => route.fulfill({ body: "<svg/>" }));
  await button(page, "Try again").click();
  assert.equal((await assertAtRest(page)).position, kitLevel(1).position);
  assert.equal((await looks(page)).haystack, "Ha");
});
