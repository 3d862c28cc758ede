// The layouts of the C records, and names for their numbers.

const OUTCOMES = /** @type {const} */ ([
  "ongoing",
  "firstWins",
  "secondWins",
  "draw",
  "lost",
  "thirdWins",
  "fourthWins",
  "fifthWins",
  "sixthWins",
  "seventhWins",
  "eighthWins",
]);
const WAYS = /** @type {const} */ (["right", "down", "left", "up"]);
const THINGS = /** @type {const} */ ([
  "none",
  "ice",
  "lock",
  "shell",
  "fuse",
  "crate",
  "nut",
  "moss",
  "tree",
]);
const GOAL_KINDS = /** @type {const} */ ([
  "unknown",
  "collect",
  "ice",
  "jelly",
  "score",
  "striped",
  "wrapped",
  "bomb",
  "seeker",
  "lock",
  "shell",
  "crate",
  "moss",
  "nut",
  "fruit",
  "carpet",
]);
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
  "tap",
  "fuse",
  "flight",
  "carpet",
  "layer",
  "portal",
  "enter",
  "exit",
  "belt",
  "grow",
  "finale",
  "move",
  "dice",
  "move",
  "dice",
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
  "neighbors",
]);
const WARNING_CODES = /** @type {const} */ ([
  "unknown",
  "impossibleGoal",
  "neverFills",
  "noMove",
  "impossibleStars",
  "columnLetters",
  "commentInText",
]);
export const SPECIALS = /** @type {const} */ ([
  "none",
  "row",
  "column",
  "wrapped",
  "bomb",
  "seeker",
]);

/** @typedef {(typeof OUTCOMES)[number]} Outcome A solo game ends in `firstWins` or `lost`. */
/** @typedef {(typeof WAYS)[number]} Way */
/** @typedef {(typeof THINGS)[number] | "unknown"} Thing */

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
 * @property {Thing} [thing] For a `layer`, what loses it.
 * @property {Way} [way] For an `enter` or an `exit`, which way the thing is going.
 */

/**
 * What never changes about a match-3 cell.
 *
 * @typedef {object} Terrain
 * @property {Way} flow The way that things fall.
 * @property {Way[]} walls The sides on which a wall bounds the cell.
 * @property {number} next The next cell of its lane, or -1 at the end.
 * @property {boolean} isPortal Whether the way to `next` is through a portal.
 * @property {boolean} isSource Whether new things enter here.
 * @property {boolean} isExit Whether nuts are collected here.
 * @property {number} belt The cell to which a belt carries things from here, or -1.
 */

/**
 * @typedef {object} Goal
 * @property {(typeof GOAL_KINDS)[number]} kind
 * @property {number} color The colour to collect, from 1; else 0.
 * @property {number} target
 * @property {number} progress Never more than `target`.
 */

/**
 * Something in a level that is allowed, but is probably a mistake.
 *
 * @typedef {object} Warning
 * @property {(typeof WARNING_CODES)[number]} code
 * @property {number} cell The first cell that it is about, or -1.
 * @property {string} message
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

/** @param {number} number @returns {Thing} */
export function thingOf(number) {
  return THINGS[number] ?? "unknown";
}

/** Names what an event's numbers stand for. @param {GameEvent} event */
function namesIn({ kind, value, detail }) {
  switch (kind) {
    case "blast":
      return { area: BLAST_AREAS[value] ?? "unknown" };
    case "layer":
      return { thing: thingOf(value) };
    case "enter":
    case "exit":
      return { way: WAYS[detail] };
    default:
      return {};
  }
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
    return { ...event, ...namesIn(event) };
  },
};

export const TERRAIN = {
  size: 28,
  /** @param {DataView} record @returns {Terrain} */
  read(record) {
    const [flow, walls, next, isPortal, isSource, isExit, belt] = new Int32Array(
      record.buffer,
      record.byteOffset,
      7,
    );
    return {
      flow: WAYS[flow],
      walls: WAYS.filter((_, way) => walls & (1 << way)),
      next,
      isPortal: isPortal !== 0,
      isSource: isSource !== 0,
      isExit: isExit !== 0,
      belt,
    };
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

export const WARNING = {
  size: 256,
  /** @param {DataView} record @returns {Warning} */
  read(record) {
    const message = new Uint8Array(record.buffer, record.byteOffset + 8, 248);
    return {
      code: WARNING_CODES[record.getInt32(0, true)] ?? "unknown",
      cell: record.getInt32(4, true),
      message: new TextDecoder().decode(message.subarray(0, message.indexOf(0))),
    };
  },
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
