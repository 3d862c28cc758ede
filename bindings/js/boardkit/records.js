// The layouts of the C records, and names for their numbers.

const OUTCOMES = /** @type {const} */ (["ongoing", "firstWins", "secondWins", "draw", "lost"]);
const GOAL_KINDS = /** @type {const} */ (["unknown", "collect", "ice", "jelly", "score"]);
const EVENT_KINDS = /** @type {const} */ ([
  "unknown",
  "place",
  "swap",
  "match",
  "transform",
  "blast",
  "remove",
  "ice",
  "jelly",
  "create",
  "fall",
  "spawn",
  "shuffle",
  "score",
]);
const BLAST_AREAS = /** @type {const} */ ([
  "unknown",
  "cell",
  "row",
  "column",
  "square",
  "color",
  "cross",
  "wideCross",
  "wideSquare",
  "board",
]);

/** @typedef {(typeof OUTCOMES)[number]} Outcome A solo game ends in `firstWins` or `lost`. */

/**
 * One thing that happened in a move. Applied in order, `cells[source] = sourceAfter` and then
 * `cells[cell] = after` give the position after the move; -1 stands for no cell.
 *
 * @typedef {object} GameEvent
 * @property {(typeof EVENT_KINDS)[number]} kind
 * @property {number} wave
 * @property {number} cell
 * @property {number} before
 * @property {number} after
 * @property {number} source
 * @property {number} sourceBefore
 * @property {number} sourceAfter
 * @property {number} value
 * @property {number} detail
 * @property {(typeof BLAST_AREAS)[number]} [area] For a blast, what it hits.
 */

/**
 * @typedef {object} Goal
 * @property {(typeof GOAL_KINDS)[number]} kind
 * @property {number} color The colour to collect, from 1; else 0.
 * @property {number} target
 * @property {number} progress Never more than `target`.
 */

/**
 * @typedef {object} Group
 * @property {number} player
 * @property {boolean} counted Whether it is part of the player's score.
 * @property {number[]} cells
 */

/** @param {number} number @returns {Outcome} */
export function outcomeOf(number) {
  return OUTCOMES[number];
}

/** @param {Outcome} outcome */
export function outcomeNumber(outcome) {
  return OUTCOMES.indexOf(outcome);
}

export const EVENT = {
  size: 40,
  /** @param {DataView} record @returns {GameEvent} */
  read(record) {
    const [number, wave, cell, before, after, source, sourceBefore, sourceAfter, value, detail] =
      new Int32Array(record.buffer, record.byteOffset, 10);
    const kind = EVENT_KINDS[number] ?? "unknown";
    const event = {
      kind,
      wave,
      cell,
      before,
      after,
      source,
      sourceBefore,
      sourceAfter,
      value,
      detail,
    };
    return kind === "blast" ? { ...event, area: BLAST_AREAS[value] ?? "unknown" } : event;
  },
};

export const GOAL = {
  size: 24,
  /** @param {DataView} record @returns {Goal} */
  read: (record) => ({
    kind: GOAL_KINDS[record.getInt32(0, true)] ?? "unknown",
    color: record.getInt32(4, true),
    target: Number(record.getBigInt64(8, true)),
    progress: Number(record.getBigInt64(16, true)),
  }),
};

export const GROUP = {
  size: 12,
  /** @param {DataView} record @returns {Group} */
  read: (record) => ({
    player: record.getInt32(0, true),
    counted: record.getInt32(8, true) !== 0,
    cells: [],
  }),
};

export const HINT = {
  size: 16,
  /** @param {DataView} record */
  read: (record) => ({
    move: record.getInt32(0, true),
    outcome: outcomeOf(record.getInt32(4, true)),
    value: record.getFloat64(8, true),
  }),
};
