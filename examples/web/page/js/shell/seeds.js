import { Bot } from "../../boardkit/index.js";

export function freshSeed() {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}

/** With the same seed, a bot would play the same game every time. @param {string} preset */
export function freshBot(preset) {
  return new Bot(`${preset}(seed=${freshSeed()})`);
}
