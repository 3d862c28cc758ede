import { readDetails } from "./details.js";
import { BoardkitError } from "./error.js";
import { SIMULATE, readable } from "./handle.js";
import { outcomeOf } from "./names.js";
import {
  c,
  check,
  create,
  encode,
  int32,
  int64sAt,
  lend,
  lendHandle,
  lendOptions,
  lendText,
  lending,
  uint64,
  view,
} from "./native.js";
import { ANY, MEASURE, OUTCOME } from "./raw.js";
import { SLICE_MS, breathe } from "./slices.js";

/** @import { Game } from "./game.js" */

/**
 * @typedef {object} Report
 * @property {number} games
 * @property {number} moves In all games together.
 * @property {{ firstWins: number, secondWins: number, draw: number, lost: number }
 *   & Partial<Record<import("./names.js").Outcome, number>>} outcomes With `thirdWins` and so on
 *   in a game that has such players, and `over` if any game ended so.
 * @property {{ mean: number, interval: [number, number] }[]} payoffs Each player's mean payoff, and
 *   its 95% interval.
 * @property {number} winRate The share of games that player 0 won, from 0 to 1.
 * @property {[number, number]} interval Its 95% Wilson interval.
 * @property {number[]} stars How many games earned 0, 1, 2 and 3 stars.
 * @property {Map<number, number>} winsByMoves How many of player 0's wins took each number of
 *   moves, in ascending order.
 * @property {Map<number, number>} winsByScore The same for that player's final score.
 * @property {import("./details.js").Details} [details] If they were asked for.
 */

/**
 * Plays games between bots from the position of `game`, a few between frames, with the result that
 * C and Python give for the same seed.
 *
 * @param {Game} game
 * @param {string[]} bots A setup for each player; or the first player's, and one for all the others.
 * @param {object} options
 * @param {number} [options.games]
 * @param {number | bigint} [options.seed]
 * @param {boolean} [options.keepSeed] Whether every game keeps the deal and the refills of `game`,
 *   so that only the bots' seeds vary. By default it does if its setup gave a `seed`.
 * @param {boolean} [options.details] Match-3: whether to count why games are lost, which is slower.
 * @param {string} [options.booster] Match-3: an entry of the history that each game gets once, such
 *   as `weights A:3`.
 * @param {number} [options.boosterAfter] After how many moves; by default 0.
 * @param {(import("./weights.js").Weights | null | undefined)[]} [options.weights] Those of each bot
 *   that has any, in the order of `bots`.
 * @param {AbortSignal} [options.signal]
 * @param {(report: Report) => void} [options.onProgress] Gets the report so far.
 * @returns {Promise<Report>}
 */
export async function simulate(
  game,
  bots,
  {
    games = 1000,
    seed = 1,
    keepSeed,
    details = false,
    booster,
    boosterAfter,
    weights = [],
    signal,
    onProgress,
  } = {},
) {
  const players = game.scores.length;
  if (!Array.isArray(bots) || ![players, Math.min(players, 2)].includes(bots.length)) {
    const or = players > 2 ? ", or for the first and then all the others" : "";
    throw new BoardkitError(
      "argument",
      `expected an array with a bot's setup for each player${or}`,
    );
  }
  if (bots.some((bot) => typeof bot !== "string")) {
    throw new BoardkitError(
      "argument",
      "expected bots as setups, with any weights in the option `weights`",
    );
  }
  const [firstBot, ...otherBots] = bots;
  otherBots.forEach(encode); // Joining would make text of anything.
  if (int32(games) < 1) {
    throw new BoardkitError("argument", "expected at least one game");
  }
  if (
    !Array.isArray(weights) ||
    weights.length > bots.length ||
    weights.some((each) => each && !each[SIMULATE])
  ) {
    throw new BoardkitError("argument", "expected an array of Weights, in the order of the bots");
  }
  const withWeights = weights.find(Boolean)?.[SIMULATE]([...weights]);
  const keeps = keepSeed === undefined ? undefined : Boolean(keepSeed);
  const options = {
    seed: uint64(seed),
    details: Boolean(details),
    "keep-seed": keeps,
    "booster-after": boosterAfter,
  };
  const start = game.clone();
  /** @param {number} report @returns {Report} */
  const read = (report) => ({
    ...readReport(report, players),
    ...(details && { details: readDetails(report, start) }),
  });
  let total = 0;
  try {
    for (let offset = 0, chunk = 1; offset < games;) {
      await breathe(signal);
      const began = performance.now();
      const part = create((error) => {
        const others = players > 1 ? lendText(otherBots.join(";")) : 0;
        const { trained, call = c.bk_simulate } = withWeights ?? {};
        const keys = lendOptions({ ...options, games: chunk, offset }, { booster, trained });
        return call(readable(start), lendText(firstBot), others, keys, error);
      });
      total ||= part;
      if (part !== total) {
        lending(() => check(c.bk_report_merge(total, lendHandle(part, c.bk_report_free))));
      }
      offset += chunk;
      const quick = performance.now() - began < SLICE_MS;
      chunk = Math.min(games - offset, quick ? chunk * 2 : Math.ceil(chunk / 2));
      onProgress?.(read(total));
    }
    return read(total);
  } finally {
    c.bk_report_free(total);
    start.free();
  }
}

/** @param {number} report @param {number} players @returns {Report} */
export function readReport(report, players) {
  /** @param {number} outcome */
  const count = (outcome) => check(c.bk_report_games(report, outcome));
  const { mean: winRate, interval } = readEstimate(c.bk_report_win_rate, report, 0);
  const furtherWins = Array.from({ length: players - 2 }, (_, index) => OUTCOME.thirdWins + index);
  const stars = readHistogram(report, MEASURE.stars, ANY.outcome);
  return {
    games: check(c.bk_report_games(report, ANY.outcome)),
    moves: check(c.bk_report_moves(report)),
    outcomes: {
      firstWins: count(OUTCOME.firstWins),
      secondWins: count(OUTCOME.secondWins),
      draw: count(OUTCOME.draw),
      lost: count(OUTCOME.lost),
      ...Object.fromEntries(furtherWins.map((outcome) => [outcomeOf(outcome), count(outcome)])),
      ...(count(OUTCOME.over) > 0 && { over: count(OUTCOME.over) }),
    },
    payoffs: Array.from({ length: players }, (_, player) =>
      readEstimate(c.bk_report_payoff, report, player),
    ),
    winRate,
    interval,
    stars: [0, 1, 2, 3].map((earned) => stars.get(earned) ?? 0),
    winsByMoves: readHistogram(report, MEASURE.moves, OUTCOME.firstWins),
    winsByScore: readHistogram(report, MEASURE.firstScore, OUTCOME.firstWins),
  };
}

/**
 * @param {typeof c.bk_report_payoff} estimate
 * @param {number} report
 * @param {number} player
 * @returns {{ mean: number, interval: [number, number] }}
 */
function readEstimate(estimate, report, player) {
  return lending(() => {
    const numbers = lend(24);
    check(estimate(report, player, numbers, numbers + 8, numbers + 16));
    const [mean, low, high] = [0, 8, 16].map((at) => view(numbers).getFloat64(at, true));
    return { mean, interval: [low, high] };
  });
}

/** @param {number} report @param {number} measure @param {number} outcome */
function readHistogram(report, measure, outcome) {
  const length = check(c.bk_report_histogram(report, measure, outcome, 0, 0, 0));
  return lending(() => {
    const values = lend(2 * 8 * length);
    check(c.bk_report_histogram(report, measure, outcome, values, values + 8 * length, length));
    const numbers = int64sAt(values, 2 * length);
    return new Map(numbers.slice(0, length).map((value, at) => [value, numbers[length + at]]));
  });
}
