// The names of the library's numbers. One from a later release reads `unknown`.
import * as raw from "./raw.js";

/** @typedef {keyof typeof raw.BLAST | "unknown"} BlastArea */
/** @typedef {keyof typeof raw.DEPTH | "unknown"} Depth */
/** @typedef {keyof typeof raw.EFFECT | "unknown"} EffectKind */
/** @typedef {keyof typeof raw.ENDING | "unknown"} Ending */
/** @typedef {Exclude<keyof typeof raw.STATUS, "ok"> | "unknown"} ErrorCode */
/** @typedef {keyof typeof raw.EVENT | "unknown"} EventKind */
/** @typedef {keyof typeof raw.FINDING | "unknown"} Finding */
/** @typedef {keyof typeof raw.FORBIDDEN | "unknown"} ForbiddenReason */
/** @typedef {keyof typeof raw.GOAL | "unknown"} GoalKind */
/** @typedef {keyof typeof raw.GRID | "unknown"} Grid */
/** @typedef {keyof typeof raw.OUTCOME | "unknown"} Outcome A solo game is won as `firstWins`, or `lost`. After `over`, the payoffs tell. */
/** @typedef {keyof typeof raw.SHAPE | "unknown"} Shape */
/** @typedef {keyof typeof raw.SPECIAL | (string & {})} Special Or the name of a declared one. */
/** @typedef {keyof typeof raw.STAGE | "unknown"} Stage */
/** @typedef {keyof typeof raw.THING | (string & {})} Thing Or the name of a declared one. */
/** @typedef {keyof typeof raw.TUNING | "unknown"} Verdict */
/** @typedef {keyof typeof raw.WARNING | "unknown"} WarningCode */
/** @typedef {keyof typeof raw.WAY | "unknown"} Way */
/** @typedef {keyof typeof raw.ZONE | "unknown"} ZoneKind */

/**
 * @template {string} Name
 * @param {Record<Name, number>} group
 * @returns {(number: number) => Name | "unknown"}
 */
function namer(group) {
  const names = /** @type {Name[]} */ (Object.keys(group));
  const byNumber = new Map(names.map((name) => [group[name], name]));
  return (number) => byNumber.get(number) ?? "unknown";
}

/**
 * For a group in which the numbers from `declared` on are a level's own.
 *
 * @template {string} Name
 * @param {Record<Name, number> & { declared: number }} group
 * @param {number} most How many of them there can be.
 * @returns {(number: number) => Name | "unknown"}
 */
function openNamer(group, most) {
  const nameOf = namer(/** @type {Record<Name, number>} */ (group));
  return (number) =>
    nameOf(number < group.declared + most ? Math.min(number, group.declared) : number);
}

export const blastAreaOf = openNamer(raw.BLAST, Infinity);
export const codeOf = /** @type {(status: number) => ErrorCode} */ (namer(raw.STATUS));
export const depthOf = namer(raw.DEPTH);
export const effectKindOf = namer(raw.EFFECT);
export const endingOf = namer(raw.ENDING);
export const eventKindOf = namer(raw.EVENT);
export const findingOf = namer(raw.FINDING);
export const forbiddenReasonOf = namer(raw.FORBIDDEN);
export const goalKindOf = openNamer(raw.GOAL, 16);
export const gridOf = namer(raw.GRID);
export const outcomeOf = namer(raw.OUTCOME);
export const shapeOf = namer(raw.SHAPE);
export const specialOf = openNamer(raw.SPECIAL, 8);
export const stageOf = namer(raw.STAGE);
export const starsByOf = namer(raw.STARS_BY);
export const thingOf = openNamer(raw.THING, 8);
export const verdictOf = namer(raw.TUNING);
export const warningCodeOf = namer(raw.WARNING);
export const wayOf = namer(raw.WAY);
export const zoneKindOf = namer(raw.ZONE);
