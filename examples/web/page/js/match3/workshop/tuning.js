// Finds the move limit and the stars for a wanted win rate.
import { Game, simulate } from "../../../boardkit/index.js";

/**
 * @typedef {object} Tuning
 * @property {number} moves
 * @property {string} [stars] Missing if no limit up to `moves` wins often enough.
 * @property {number} winRate With that limit, on other games than those that chose it.
 * @property {boolean} isMissed Whether that is far from the aim, and not just by chance.
 */

const MOST_MOVES = 200;
const PILOT_GAMES = 200;
/** The search plays other games than the rating does, which then checks it. */
const SEARCH_SEED = 2;
/** The shares of wins that are to earn at least two stars, and three. */
const STAR_SHARES = [0.6, 0.25];

/** The value that the number of games nearest to `wanted` equals or betters. @param {number[][]} bestFirst Values, with their games. @param {number} wanted */
function threshold(bestFirst, wanted) {
  let reached = 0;
  const misses = bestFirst.map(([, games]) => Math.abs((reached += games) - wanted));
  return bestFirst[misses.indexOf(Math.min(...misses))][0];
}

/** @param {import("../../../boardkit/index.js").Report} report @param {string} by */
function starsFor({ winsByMoves, winsByScore, outcomes }, by) {
  const bestFirst = by === "moves" ? [...winsByMoves] : [...winsByScore].reverse();
  const [two, three] = STAR_SHARES.map((share) => threshold(bestFirst, share * outcomes.firstWins));
  return `${by} ${Math.max(two, 1)} ${Math.max(three, 1)}`;
}

/** @param {Required<import("./worker.js").Job>} job @returns {Promise<Tuning>} */
export async function tune({ text, bot, games, keepSeed, aim }) {
  /** @param {string} overrides @param {{ games?: number, seed?: number }} options */
  const play = (overrides, options = {}) =>
    simulate(Game.load(text, `stars=moves 1 1,${overrides}`), [bot], {
      games,
      keepSeed,
      seed: SEARCH_SEED,
      ...options,
    });

  // The bot ignores the limit, so one run with a long one gives the win rate of every shorter one.
  const pilot = await play(`moves=${MOST_MOVES},finish=goals`, { games: PILOT_GAMES });
  if (pilot.interval[1] < aim || pilot.winRate === 0) {
    return { moves: MOST_MOVES, winRate: pilot.winRate, isMissed: true };
  }
  const enough = threshold([...pilot.winsByMoves], (aim + 0.15) * PILOT_GAMES);
  const long = await play(`moves=${Math.min(MOST_MOVES, 2 * enough)},finish=goals`);
  const moves = long.winRate > 0 ? threshold([...long.winsByMoves], aim * games) : enough;

  const check = await play(`moves=${moves}`, { seed: 1 });
  if (check.winRate === 0) {
    return { moves, winRate: 0, isMissed: true };
  }
  const { settings, starThresholds } = Game.load(text);
  // Near 0% and 100%, five points would be a very different level.
  const allowed = Math.min(0.05, Math.max(0.01, Math.min(aim, 1 - aim) / 2));
  return {
    moves,
    stars: starsFor(check, settings.finish === "moves" ? "score" : starThresholds.by),
    winRate: check.winRate,
    isMissed: aim < check.interval[0] - allowed || aim > check.interval[1] + allowed,
  };
}
