// What is kept of match-3: stars and best scores, the game in play, and the designer's draft.
import { BoardkitError, Game, levelCount } from "../../boardkit/index.js";
import { freshSeed } from "../shell/seeds.js";
import { forget, load, store, withDefaults } from "../shell/storage.js";

/**
 * @typedef {object} Attempt
 * @property {Game} game
 * @property {number} level A built-in level's number, or 0 for one from the workshop.
 * @property {boolean} fixedSeed Whether a restart keeps the deal.
 */

/** For each built-in level, its best result and whether it may be played. */
export function loadProgress() {
  const saved = load("match3.progress", ({ levels }) => levels);
  const results = Array.from({ length: levelCount() }, (_, index) => {
    const { stars, score } = withDefaults({ stars: 0, score: 0 }, Object(saved)[index]);
    return { stars: [1, 2, 3].includes(stars) ? stars : 0, score };
  });
  return results.map((result, index) => ({
    ...result,
    open: index === 0 || result.stars > 0 || results[index - 1].stars > 0,
  }));
}

export function eraseProgress() {
  forget("match3.progress");
  if (loadAttempt()?.level) {
    forget("match3.attempt");
  }
}

/** @param {Game} game */
export function expectMatch3(game) {
  if (game.kind !== "match3") {
    throw new BoardkitError("wrongGame", `it holds a game of ${game.kind}, not of match3`);
  }
  return game;
}

/** @returns {Attempt | undefined} */
export function loadAttempt() {
  return load("match3.attempt", (data) => {
    const { save, level, fixedSeed } = withDefaults({ save: "", level: 0, fixedSeed: true }, data);
    const builtIn = Number.isInteger(level) && level >= 1 && level <= levelCount();
    return { game: expectMatch3(Game.load(save)), level: builtIn ? level : 0, fixedSeed };
  });
}

/** Keeps the game, and any stars that it has won. @param {Attempt} attempt */
export function storeAttempt({ game, level, fixedSeed }) {
  store("match3.attempt", { save: game.save(), level, fixedSeed });
  if (level > 0 && game.stars > 0) {
    const levels = loadProgress().map(({ stars, score }) => ({ stars, score }));
    const best = levels[level - 1];
    best.stars = Math.max(best.stars, game.stars);
    best.score = Math.max(best.score, game.scores[0]);
    store("match3.progress", { levels });
  }
}

/** @param {number} level */
export function beginLevel(level) {
  storeAttempt({
    game: new Game(`match3(level=${level},seed=${freshSeed()})`),
    level,
    fixedSeed: false,
  });
}

export function loadDraft() {
  return load("match3.draft", (data) => withDefaults({ text: "" }, data).text);
}

/** @param {string} text */
export function storeDraft(text) {
  store("match3.draft", { text });
}
