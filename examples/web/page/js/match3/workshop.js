// For level designers: paste a level, see it, play it and find its win rate.
import { Game } from "../../boardkit/index.js";
import { button, field } from "../shell/controls.js";
import { confirmAction } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { openButton } from "../shell/files.js";
import { expectKind, isUnderWay } from "../shell/games.js";
import { Grid } from "../shell/grid.js";
import { announce, explain, toast } from "../shell/messages.js";
import { go } from "../shell/router.js";
import { freshSeed } from "../shell/seeds.js";
import { Board } from "./board.js";
import { survey } from "./mechanics.js";
import { UNCOUNTED } from "./result.js";
import { playRoute } from "./routes.js";
import { starRow } from "./stars.js";
import {
  DRAFT_KEY,
  WORKSHOP,
  attemptKey,
  loadAttempt,
  loadDraft,
  storeAttempt,
  storeDraft,
} from "./store.js";

/** @import { Report } from "../../boardkit/index.js" */

const RATING = { bot: "greedy", games: 10_000 };
const TYPING_PAUSE_MS = 250;

const SAMPLE = `game = match3
name = Frosty pond
colors = 5
moves = 9
collect = E:20
clear = ice jelly
position =
  _ ?  ?  ?  ?  ?  _
  ? ?  ?  ?  ?  ?  ?
  ? ?  1  ?  1  ?  ?
  ? ?  ?~ ?~ ?~ ?  ?
  ? ?  ?~ 2  ?~ ?  ?
  ? ?  ?  ?  ?  ?  ?
  _ ?  ?  ?  ?  ?  _
`;

/** @param {number} share */
function percent(share) {
  return `${(100 * share).toFixed(1)}%`;
}

/** @param {Report} report @param {string | undefined} seed The level's own, if it gives one. */
function ratingView({ games, winRate, interval: [low, high], stars }, seed) {
  const bars = stars.map((count, earned) =>
    h("li", {}, starRow(earned), h("i", { "--share": count / games }), percent(count / games)),
  );
  return [
    h(
      "p",
      { class: "win-rate" },
      h("b", {}, percent(winRate)),
      seed === undefined ? " win rate" : ` win rate on seed ${seed}`,
    ),
    h(
      "p",
      { class: "note" },
      `95% interval ${percent(low)} to ${percent(high)}, from ${games.toLocaleString("en")} games by the ${RATING.bot} bot.`,
      seed !== undefined &&
        " The level gives its seed, so every game had the same deal and refills.",
    ),
    h("ul", {}, ...bars),
  ];
}

/** @param {Game} game */
function picture(game) {
  const board = new Board(new Grid(game, { activate() {} }), survey(game).landmarks);
  board.reset(game.cells);
  board.element.inert = true;
  return board.element;
}

/**
 * Starts a level with a fresh deal, unless it fixes its seed; a save goes on where it stopped.
 *
 *
 * @param {Game} game
 */
async function play(game) {
  const fixedSeed = game.isGiven("seed");
  if (!fixedSeed) {
    game.restart(freshSeed());
  }
  const consequence = "It replaces the Workshop game that you have in play.";
  if (!hasGameUnderWay() || (await confirmAction("Play this level?", consequence, "Play"))) {
    storeAttempt({ game, level: WORKSHOP, fixedSeed });
    go(playRoute(WORKSHOP));
  }
}

/** A file may hold a built-in level, whose player would expect stars. @param {Uint8Array} bytes */
function playFile(bytes) {
  const game = expectKind("match3", Game.load(bytes));
  toast(UNCOUNTED);
  return play(game);
}

function hasGameUnderWay() {
  const attempt = loadAttempt(WORKSHOP);
  return attempt !== undefined && isUnderWay(attempt.game);
}

/** @param {AbortSignal} signal @returns {import("../shell/router.js").Screen} */
export function workshopScreen(signal) {
  const text = h(
    "textarea",
    { rows: 15, spellcheck: "false", autocapitalize: "off", wrap: "off" },
    loadDraft() ?? SAMPLE,
  );
  const problem = h("p", { class: "problem", role: "alert" });
  const preview = h("div", { class: "stage" });
  const rating = h("div", { class: "card rating" });
  /** @type {Worker | undefined} */
  let worker;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let typing;

  /** Passes on the level, or says what is wrong with it. @param {(game: Game) => unknown} use */
  async function withLevel(use) {
    try {
      problem.textContent = "";
      await use(expectKind("match3", Game.load(text.value)));
    } catch (error) {
      problem.textContent = explain(error);
    }
  }

  function drawPreview() {
    withLevel((game) => {
      preview.replaceChildren(picture(game));
      game.free();
    });
  }

  function stopRating() {
    worker?.terminate();
    worker = undefined;
    rating.replaceChildren();
  }

  /** @param {Game} game */
  function rate(game) {
    stopRating();
    // A preview that was still due would wipe out whatever the rating has to say.
    clearTimeout(typing);
    preview.replaceChildren(picture(game));
    if (game.isOver) {
      problem.textContent = "This game is already over, so it has no win rate.";
      return;
    }
    const seed = game.isGiven("seed") ? game.settings.seed : undefined;
    const rater = (worker = new Worker(new URL("rating-worker.js", import.meta.url), {
      type: "module",
    }));
    const progress = h("progress", { max: RATING.games, "aria-label": "Games played" });
    rating.replaceChildren(progress);
    rating.scrollIntoView({ block: "nearest" });
    /** @param {string} cause */
    const fail = (cause) => {
      stopRating();
      problem.textContent = `The level could not be rated. ${cause}`;
    };
    rater.addEventListener("error", () => fail("The browser did not start a worker."));
    rater.addEventListener("message", ({ data: { report, failure } }) => {
      if (failure) {
        fail(failure);
      } else if (report.games < RATING.games) {
        progress.value = report.games;
        rating.replaceChildren(...ratingView(report, seed), progress);
      } else {
        rater.terminate();
        rating.replaceChildren(...ratingView(report, seed));
        announce(`Win rate ${percent(report.winRate)}`);
      }
    });
    rater.postMessage({ text: text.value, keepSeed: seed !== undefined, ...RATING });
  }

  text.addEventListener("input", () => {
    storeDraft(text.value);
    stopRating();
    clearTimeout(typing);
    typing = setTimeout(drawPreview, TYPING_PAUSE_MS);
  });
  signal.addEventListener("abort", stopRating);
  drawPreview();

  return {
    title: "Workshop",
    back: "match3",
    records: [DRAFT_KEY, attemptKey(WORKSHOP)],
    element: h(
      "div",
      { class: "workshop" },
      h(
        "div",
        { class: "card form" },
        field("Type or paste a level", text),
        problem,
        h(
          "div",
          { class: "actions" },
          button("Play it", "play", () => withLevel(play), "primary"),
          button("Win rate", "chart", () => withLevel(rate)),
          hasGameUnderWay() && button("Continue", "next", () => go(playRoute(WORKSHOP))),
          openButton(playFile),
        ),
        h(
          "p",
          { class: "note" },
          "Cells: ? any piece, A to H a colour, _ a gap, 1 to 5 ice, X a crate, N a nut, M moss, T a tree, and ~ after a cell for jelly. Tags follow a cell: ?[lock], ?[shell:2], ?[fuse:9], X[layers:3 only:A], ?[carpet].",
        ),
      ),
      h("div", { class: "form" }, rating, preview),
    ),
  };
}
