// An author's rules on the table, with whatever is wrong with them.
import "boardkit/table";

import { findingOf, movesOf } from "./findings.js";
import { keep, recall, replay } from "./keeping.js";
import { loadRules } from "./opening.js";
import { clearMistake, find, showMistake, showNotice, showStatus } from "./report.js";

/** @import { Game } from "boardkit" */
/** @import { Finding } from "./findings.js" */

const IN_PLAY = "The rules went wrong in this game";
const MEND = "Mend the file, and reload.";
const PATIENCE_MS = 15_000;

const table = /** @type {import("boardkit/table").BoardkitTable} */ (find("boardkit-table"));

/** @type {{ file: string, mistake?: string }} */
const { file, mistake } = await (await fetch("build.json")).json();
const storageKey = `boardkit.own:${file}${location.search}`;

/** Tests the rules; or with a mistake, traces that. @param {Finding} [known] @returns {Promise<Finding | undefined>} */
function askTester(known) {
  const tester = new Worker("tester.js", { type: "module" });
  tester.postMessage({ file, query: location.search, mistake: known });
  return new Promise((resolve) => {
    tester.onmessage = ({ data }) => resolve(data);
    tester.onerror = ({ message }) => resolve(findingOf(message ?? "The test could not start."));
  }).finally(() => tester.terminate());
}

async function testRules() {
  showStatus("Testing the rules…");
  const slow = "Still testing the rules. Is there a method that never returns?";
  const timer = setTimeout(showStatus, PATIENCE_MS, slow);
  const finding = await askTester();
  clearTimeout(timer);
  if (finding) {
    await showMistake("testRules has found a mistake", finding);
  }
  showStatus(finding ? MEND : "testRules has found no mistake.");
}

/** @param {unknown} error */
async function showFault(error) {
  let finding = findingOf(error);
  try {
    finding = table.game
      ? findingOf(error, movesOf(table.game), table.game.settings.seed)
      : finding;
  } catch {
    // The moves cannot be written, which may be the very mistake.
  }
  await showMistake(IN_PLAY, { ...finding, isLater: true });
  const traced = await askTester(finding);
  if (traced) {
    await showMistake(IN_PLAY, traced);
  }
}

/** @param {Game} game @param {import("./keeping.js").Kept} kept */
function resume(game, kept) {
  table.seats = kept.seats.slice(0, game.players);
  const stop = replay(game, kept);
  if (!stop) {
    return;
  }
  // No bot moves until someone says so, and so the whole game is still there for the next reload.
  table.paused = true;
  const finding = findingOf(stop.error, kept.history.slice(0, stop.index + 1), kept.seed);
  const move = `move ${stop.index + 1} of your game, ${kept.history[stop.index]}`;
  const why = stop.isMistake ? `go wrong at ${move}` : `refuse ${move}: ${finding.message}`;
  showNotice(`The rules now ${why}. The rest is kept until you play on from here.`);
  if (stop.isMistake) {
    showMistake(IN_PLAY, finding);
  }
}

function keepGame() {
  const isKept = !table.game || keep(storageKey, table.game, table.seats);
  showNotice(
    isKept ? "" : "The browser’s storage is full or off, so a reload will lose this game.",
  );
  clearMistake(IN_PLAY);
}

async function play() {
  const start = await loadRules(file, location.search);
  const kept = recall(storageKey);
  const fresh = String(crypto.getRandomValues(new Uint32Array(1))[0]);
  const game = start(kept?.seed ?? new URLSearchParams(location.search).get("seed") ?? fresh);
  document.title = game.look.title;
  if (kept) {
    resume(game, kept);
  }
  table.addEventListener("change", keepGame);
  table.addEventListener("error", ({ error }) => showFault(error));
  table.hidden = false;
  table.game = game;
}

find("#file").textContent = file.split(/[\\/]/).at(-1) ?? "";
if (mistake) {
  await showMistake("The file does not compile", findingOf(mistake));
  showStatus(MEND);
} else {
  await play().then(testRules, async (error) => {
    await showMistake("The game cannot start", findingOf(error));
    showStatus(MEND);
  });
}
