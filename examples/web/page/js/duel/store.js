// What is kept of a game for two: the lobby's form, and the series with its seats.
import { BoardkitError, Game, Series } from "../../boardkit/index.js";
import { load, store, withDefaults } from "../shell/storage.js";

/** @import { Kind } from "./kinds.js" */

/** @type {Record<string, string>} */
export const PLAYERS = {
  person: "Person",
  easy: "Easy bot",
  medium: "Medium bot",
  hard: "Hard bot",
};

/**
 * @typedef {object} Match
 * @property {Series} series
 * @property {string[]} seats For each side, a key of PLAYERS.
 */

/** @param {unknown} seat */
function validSeat(seat) {
  return typeof seat === "string" && Object.hasOwn(PLAYERS, seat) ? seat : "person";
}

/** @param {Kind} kind */
export function loadLobby(kind) {
  const saved = load(`${kind.id}.lobby`, (data) => data) ?? {};
  const defaults = [
    { name: "Robin", seat: "person" },
    { name: "Pip", seat: "medium" },
  ];
  return {
    options: withDefaults({ ...kind.defaults, target: "0" }, saved.options),
    sides: defaults.map((side, index) => {
      const { name, seat } = withDefaults(side, Object(saved.sides)[index]);
      return { name, seat: validSeat(seat) };
    }),
  };
}

/** @param {Kind} kind @param {ReturnType<typeof loadLobby>} lobby */
export function storeLobby(kind, lobby) {
  store(`${kind.id}.lobby`, lobby);
}

/** @param {Kind} kind @param {Game} game */
function expectKind(kind, game) {
  if (game.kind !== kind.game) {
    throw new BoardkitError("wrongGame", `it holds a game of ${game.kind}, not of ${kind.game}`);
  }
}

/** @param {Kind} kind @returns {Match | undefined} */
export function loadMatch(kind) {
  return load(`${kind.id}.match`, ({ save, seats }) => {
    const series = Series.load(String(save));
    expectKind(kind, series.game);
    return { series, seats: [0, 1].map((side) => validSeat(Object(seats)[side])) };
  });
}

/** @param {Kind} kind @param {Match} match */
export function storeMatch(kind, { series, seats }) {
  store(`${kind.id}.match`, { save: series.save(), seats });
}

/** As the text format quotes a value. @param {string} value */
function quoted(value) {
  return `"${value.replaceAll('"', '""')}"`;
}

/** @param {Series} series @param {string[]} names */
function named(series, names) {
  series.names.forEach((name, side) => name || series.setName(side, names[side]));
  return series;
}

/**
 * Opens a saved series, or makes a series whose first game is a saved game.
 *
 * @param {Kind} kind
 * @param {Uint8Array} bytes
 * @param {string[]} names For sides that the file leaves unnamed.
 */
export function seriesFromFile(kind, bytes, names) {
  let game;
  try {
    game = Game.load(bytes);
  } catch (error) {
    if (!(error instanceof BoardkitError && error.code === "wrongGame")) {
      throw error;
    }
    const series = Series.load(bytes);
    expectKind(kind, series.game);
    return named(series, names);
  }
  expectKind(kind, game);
  const lines = Object.entries(game.settings).map(([key, value]) => `${key} = ${quoted(value)}`);
  const series = named(new Series(lines.join("\n")), names);
  game.history.forEach((move) => series.play(move));
  while (series.game.cursor > game.cursor) {
    series.undo();
  }
  return series;
}
