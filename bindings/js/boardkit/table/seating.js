// Who sits where.
import { Bot } from "../bot.js";

export const PERSON = "person";
/** Whoever plays a seat of a game that is held elsewhere. */
export const AWAY = "away";
export const PRESETS = ["easy", "medium", "hard"];

export function freshSeed() {
  return crypto.getRandomValues(new BigUint64Array(1))[0];
}

/** With the same seed, a bot would play the same game every time. @param {string} setup */
export function botOf(setup) {
  const [, name, options] = setup.match(/^([^(]*)\((.*)\)$/) ?? [setup, setup, ""];
  const seed = /\bseed\s*=/.test(options) ? "" : `seed=${freshSeed() >> 32n}`;
  return new Bot(`${name}(${[options.trim(), seed].filter(Boolean).join()})`);
}

/**
 * Fills every seat, and throws if one names no bot.
 *
 * @param {number} count
 * @param {{ seats: string[], remoteSeat: number | null }} wishes
 */
export function seatsFor(count, { seats, remoteSeat: seat }) {
  const players = Array.from({ length: count }, (_, player) => player);
  if (seat !== null) {
    if (!players.includes(seat)) {
      throw new RangeError(`the table's remote-seat must be a player, from 0 to ${count - 1}`);
    }
    return players.map((player) => (player === seat ? PERSON : AWAY));
  }
  const all = players.map((player) => seats[player] ?? (player === 0 ? PERSON : "medium"));
  all.filter((sitter) => sitter !== PERSON).forEach(botOf);
  return all;
}

/** @param {string[]} seats */
export function peopleIn(seats) {
  return seats.flatMap((sitter, player) => (sitter === PERSON ? [player] : []));
}
