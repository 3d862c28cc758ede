// A worker that tests the rules, and looks for the moves that lead to a mistake.
import { Bot } from "boardkit";

import { findingOf } from "./findings.js";
import { loadRules } from "./opening.js";

/** @import { Game } from "boardkit" */
/** @import { Finding } from "./findings.js" */

const SEARCH_MS = 1500;
const MOST_GAMES = 300;

/** What `testRules` says where play says only that the rules are at fault. It lists a few moves. */
const FAULT_OF_A_FUNCTION = /^(\w+\(\) .*); (after|at the start).*/;

/** Asks all that a table and a bot would. @param {Game} game */
function inspect(game) {
  const views = game.hasSecrets ? game.scores.map((_, player) => game.seenBy(player)) : [];
  for (const each of [game, ...views]) {
    void [each.cells, each.scores, each.description, each.zones];
  }
  views.forEach((view) => view.clone(1).free());
  views.forEach((view) => view.free());
}

/**
 * Makes some entries, and plays on at random. Every legal move is tried on the way.
 *
 * @param {(seed?: string) => Game} start
 * @param {string} seed
 * @param {string[]} entries
 * @param {number} deadline
 * @param {Bot} [bot] One to ask at each move.
 * @returns {Finding | undefined}
 */
function playOut(start, seed, entries, deadline, bot) {
  /** @type {string[]} */
  const moves = [];
  let shownSeed;
  let isLater = false;
  try {
    const game = start(seed);
    shownSeed = game.settings.seed;
    for (const entry of entries) {
      moves.push(entry);
      game.enter(entry);
    }
    for (inspect(game); game.legalMoves.length > 0 && performance.now() < deadline;) {
      const legal = game.legalMoves;
      for (const move of legal) {
        moves.push(game.formatMove(move));
        const next = game.clone();
        next.play(move);
        inspect(next);
        next.free();
        moves.pop();
      }
      isLater = true;
      bot?.choose(game);
      isLater = false;
      const move = legal[Math.floor(Math.random() * legal.length)];
      moves.push(game.formatMove(move));
      game.play(move);
    }
    game.free();
  } catch (error) {
    return { ...findingOf(error, moves, shownSeed), isLater };
  }
}

/**
 * The shortest way to the same mistake that a short search finds, if it finds any.
 *
 * @param {(seed?: string) => Game} start
 * @param {Finding} mistake It may come from a search that began after its `moves`.
 * @param {Bot} [bot]
 */
function search(start, mistake, bot) {
  const deadline = performance.now() + SEARCH_MS;
  const ways = [];
  for (
    let game = 0;
    game < MOST_GAMES && ways.length < 10 && performance.now() < deadline;
    game++
  ) {
    const way = playOut(start, mistake.seed ?? String(game), mistake.moves ?? [], deadline, bot);
    if (way && gistOf(way) === gistOf(mistake)) {
      ways.push(way);
    } else if (way?.isVague && FAULT_OF_A_FUNCTION.test(mistake.message)) {
      ways.push({ ...way, message: mistake.message.replace(FAULT_OF_A_FUNCTION, "$1") });
    }
  }
  return ways.sort((a, b) => Number(a.moves?.length) - Number(b.moves?.length))[0];
}

/** Only a bot calls `evaluate`, but it goes moves of its own ahead. @param {(seed?: string) => Game} start @param {Finding} mistake */
function trace(start, mistake) {
  return search(start, mistake) ?? search(start, mistake, new Bot("greedy"));
}

/** A message without what differs from one occasion to the next. @param {Finding} finding */
function gistOf({ message }) {
  return message.replace(/^the rules of \S+ are at fault: |; (after|at the start).*|-?\d+/g, "");
}

/** @param {(seed?: string) => Game} start */
function test(start) {
  try {
    start().testRules();
  } catch (error) {
    return trace(start, findingOf(error)) ?? findingOf(error);
  }
}

/** @param {MessageEvent<{ file: string, query: string, mistake?: Finding }>} event */
onmessage = async ({ data: { file, query, mistake } }) => {
  try {
    const start = await loadRules(file, query);
    postMessage(mistake ? trace(start, mistake) : test(start));
  } catch (error) {
    postMessage(findingOf(error));
  }
};
