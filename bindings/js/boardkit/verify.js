// Checking a game that a player claims to have played.
import { BoardkitError } from "./error.js";
import { ownGame } from "./game.js";
import { bindingOf, readable } from "./handle.js";
import { codeOf, findingOf } from "./names.js";
import { c, create, lend, lendFile, lendText, lending, readInt, uint64, view } from "./native.js";
import { VERDICT_RECORD } from "./raw.js";

/** @import { Game } from "./game.js" */

/**
 * What is wrong with a claim, and the true result of its entries up to the first wrong one.
 *
 * @typedef {object} Verdict
 * @property {boolean} isHonest Whether nothing is wrong. The game need not be won.
 * @property {import("./names.js").Finding} finding
 * @property {string} message The fault in English, or an empty string.
 * @property {number} [entry] The index of the first wrong entry, from 0.
 * @property {string} [text] That entry as it was written.
 * @property {import("./names.js").ErrorCode} [cause] Why it cannot be played, or the claim read.
 * @property {import("./names.js").Outcome} outcome
 * @property {number[]} scores
 * @property {number} stars 0 in a game that has none.
 * @property {string[]} boosters The entries in effect that are no moves, such as `hit c3`.
 * @property {number} undone How many entries were undone, and so do not count.
 */

/** @param {string | Record<string, number>} allow */
function allowanceText(allow) {
  if (typeof allow === "string") {
    return allow;
  }
  const entries = allow instanceof Map ? [...allow] : Object.entries(allow);
  if (!entries.every(([, count]) => typeof count === "number")) {
    throw new BoardkitError("argument", "expected allow to be text, or a count for each booster");
  }
  return entries.map((pair) => pair.join(":")).join(" ");
}

/** Reads the true game and frees it, since a server makes many. @param {Game} game */
function resultOf(game) {
  try {
    /** @param {number} index */
    const moveAt = (index) => readInt((move) => c.bk_game_entry_move(readable(game), index, move));
    return {
      outcome: game.outcome,
      scores: game.scores,
      stars: game.kind === "match3" ? game.stars : 0,
      boosters: game.history.filter((_, index) => moveAt(index) < 0),
    };
  } finally {
    game.free();
  }
}

/**
 * Replays a claim on the server's own level. A bad claim is a verdict, and does not throw.
 *
 * @param {Game} level
 * @param {string | import("./bytes.js").Bytes} claim A save, or a list of moves.
 * @param {object} options
 * @param {number | bigint | "any"} [options.seed] The one that the server gave out, by default the
 *   level's. `any` takes the save's.
 * @param {string | Record<string, number>} [options.allow] The entries other than moves that may be
 *   used, and how often: `hit:3 fire row:1`, or `{ hit: 3, "fire row": 1 }`.
 * @returns {Verdict}
 */
export function verify(level, claim, { seed, allow = "", ...others } = {}) {
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) {
    throw new BoardkitError("argument", `verify takes seed and allow, not ${unknown}`);
  }
  const keys = [`allow="${allowanceText(allow).replaceAll('"', '""')}"`];
  if (seed !== undefined) {
    keys.push(`seed=${seed === "any" ? seed : uint64(seed)}`);
  }
  return lending(() => {
    const { size, read } = VERDICT_RECORD;
    const record = lend(size);
    const game = create((error) =>
      c.bk_game_verify(
        readable(level),
        ...lendFile(claim),
        lendText(keys.join()),
        record,
        size,
        error,
      ),
    );
    const { finding, message, entry, text, cause, undone } = read(view(record));
    return {
      isHonest: findingOf(finding) === "honest",
      finding: findingOf(finding),
      message,
      ...(entry >= 0 && { entry, text }),
      ...(cause < 0 && { cause: codeOf(cause) }),
      ...resultOf(ownGame(game, bindingOf(level))),
      undone,
    };
  });
}
