// What the methods of rules return, checked and put where C wants it. ../bridge.c asks for these.
import { fault, shown } from "./faults.js";
import { outcomeOf } from "./names.js";
import { allocated, c, memory, textAt } from "./native.js";
import { outlineOf } from "./outline.js";
import { checkParameter } from "./parameters.js";
import { Random } from "./random.js";
import { CONTENTS, EVENT, OUTCOME } from "./raw.js";
import { NotAState, STATE_LIMIT, readState, writeState } from "./states.js";

/** @import { Rules } from "./rules.js" */

/** In the order of the numbers in ../bridge.c. */
export const METHODS = /** @type {const} */ ([
  "configure",
  "start",
  "player",
  "moves",
  "apply",
  "outcome",
  "cells",
  "score",
  "describe",
  "whyIllegal",
  "formatMove",
  "parseMove",
  "dice",
  "roll",
  "evaluate",
  "payoff",
  "view",
  "resample",
  "parsePosition",
  "midTurn",
  "events",
  "forfeit",
  "zones",
]);

const INT32_MAX = 0x7fffffff;
const MOST_LISTED = 4096;
const MOST_CHANGES = 1024;
const MOST_ITEMS = 256;
const EVALUATION_LIMIT = 10_000;
const REASON_ROOM = 1024;
const CHANGES = ["move", "swap", "place", "transform", "remove"];

/** @type {Uint8Array | undefined} */
let bytes;
/** @type {DataView} */
let numbers;
/** Where C reads a reason, just after the method that gave it. */
let reasonAt = 0;

/** All of the memory. A method may call the library and make it grow, so ask again after one. */
function heap() {
  if (!bytes?.length) {
    bytes = new Uint8Array(memory.buffer);
    numbers = new DataView(memory.buffer);
  }
  return numbers;
}

/** @param {number} at */
function stateAt(at) {
  return readState(heap(), at);
}

/** @param {any} value @param {number} low @param {number} high */
function isWithin(value, low, high) {
  return typeof value === "boolean"
    ? Number(value) >= low && Number(value) <= high
    : typeof value === "number" && (value | 0) === value && value >= low && value <= high;
}

/** Writes the whole characters that fit, and a NUL. @type {(text: string, at: number, room: number) => number} */
function writeText(text, at, room) {
  const out = new Uint8Array(memory.buffer, at, room);
  const { written } = new TextEncoder().encodeInto(text.replaceAll("\0", "?"), out.subarray(0, -1));
  out[written] = 0;
  return written;
}

/** @param {string} text */
function lendReason(text) {
  reasonAt ||= allocated(c.malloc(REASON_ROOM));
  writeText(text, reasonAt, REASON_ROOM);
  return reasonAt;
}

/** A method for each function of a `bk_ruleset`, which gets the addresses of states and lists. */
export class Answers {
  #rules;
  #hasCells;
  /** The outcomes that this game can have. @type {Map<unknown, number>} */
  #outcomes;

  /** @param {Rules} rules @param {(method: string) => boolean} has */
  constructor(rules, has) {
    this.#rules = rules;
    this.#hasCells = has("cells");
    this.outline = outlineOf(rules, has, () => this.#write("start", rules.start(), 0, 0));
    const { players } = this.outline;
    const wins = Array.from({ length: players }, (_, player) =>
      player < 2 ? OUTCOME.firstWins + player : OUTCOME.thirdWins + player - 2,
    );
    const ends = [
      players > 1 ? OUTCOME.draw : OUTCOME.lost,
      ...(has("payoff") ? [OUTCOME.over] : []),
    ];
    this.#outcomes = new Map([OUTCOME.ongoing, ...wins, ...ends].map((n) => [outcomeOf(n), n]));
  }

  /** @param {string} method @param {string} wanted @param {unknown} result */
  #wrong(method, wanted, result) {
    return fault(this.#rules, `${method}() must return ${wanted}, not ${shown(result)}`);
  }

  /** @param {string} method @param {unknown} result */
  #number(method, result, low = -INT32_MAX, high = INT32_MAX) {
    if (!isWithin(result, low, high)) {
      throw this.#wrong(method, `a whole number from ${low} to ${high}`, result);
    }
    return Number(result);
  }

  /** @param {string} method @param {unknown} result */
  #text(method, result) {
    if (typeof result !== "string") {
      throw this.#wrong(method, "a string", result);
    }
    return result;
  }

  /** @param {string} method @param {any} result @param {number} most @returns {any[]} */
  #list(method, result, most) {
    let items = result;
    if (!Array.isArray(result)) {
      if (typeof result !== "object" || !result?.[Symbol.iterator]) {
        throw this.#wrong(method, "an array", result);
      }
      items = [];
      for (const item of result) {
        // A generator may never end.
        if (items.push(item) > most) {
          break;
        }
      }
    }
    if (items.length > most) {
      throw fault(this.#rules, `${method}() must return at most ${most} items`);
    }
    return items;
  }

  /** @type {(method: string, items: ArrayLike<any>, low: number, high: number, out: number) => number} */
  #writeNumbers(method, items, low, high, out) {
    const view = heap();
    const count = items.length;
    for (let index = 0; index < count; index++) {
      const item = items[index];
      if (!isWithin(item, low, high)) {
        throw this.#wrong(method, `whole numbers from ${low} to ${high}`, item);
      }
      view.setInt32(out + 4 * index, item, true);
    }
    return count;
  }

  /** Gives the size of the state. @type {(method: string, state: unknown, at: number, room: number) => number} */
  #write(method, state, at, room) {
    try {
      return writeState(heap(), at, at + room, state) - at;
    } catch (error) {
      if (!(error instanceof NotAState)) {
        throw error;
      }
      const found = Object.is(error.part, state) ? "" : "one that holds ";
      const wanted = "a nested array of whole numbers, or a Uint8Array";
      throw fault(
        this.#rules,
        `${method}() must return ${wanted}, not ${found}${shown(error.part)}`,
      );
    }
  }

  /** @param {string} method @param {unknown} state @param {number} at */
  #store(method, state, at) {
    const room = this.outline.stateSize;
    const size = this.#write(method, state, at, room);
    if (size > room) {
      const advice = `raise stateSize, which can be up to ${STATE_LIMIT}`;
      const found = `a state of ${size} bytes, but there is room for ${room}`;
      throw fault(this.#rules, `${method}() returned ${found}: ${advice}`);
    }
    bytes?.fill(0, at + size, at + room);
    return 0;
  }

  /** @param {number} keys @param {number} out */
  configure(keys, out) {
    const { parameters, stateSize, players, rows, cols, ...more } = this.outline;
    parameters.forEach((parameter, index) =>
      checkParameter(this.#rules, parameter, heap().getInt32(keys + 4 * index, true)),
    );
    const rest = [more.boardMoves, more.otherMoves, more.longestGame, more.repetitions];
    new Int32Array(memory.buffer, out).set([stateSize, players, rows, cols, ...rest]);
    return 0;
  }

  /** @param {number} state */
  start(state) {
    return this.#store("start", this.#rules.start(), state);
  }

  /** @param {number} state */
  player(state) {
    return this.#number("player", this.#rules.player(stateAt(state)), 0, this.outline.players - 1);
  }

  /** @param {number} state @param {number} out */
  moves(state, out) {
    const moves = this.#list("moves", this.#rules.moves(stateAt(state)), MOST_LISTED);
    if (moves.length === 0) {
      const advice = "end the game in outcome(), or list a pass";
      throw fault(this.#rules, `moves() gave no move in a game that goes on: ${advice}`);
    }
    return this.#writeNumbers("moves", moves, 0, this.outline.moveSpace - 1, out);
  }

  /** @param {number} state @param {number} move */
  apply(state, move) {
    return this.#store("apply", this.#rules.apply(stateAt(state), move), state);
  }

  /** @param {number} state */
  outcome(state) {
    const name = this.#rules.outcome(stateAt(state));
    const outcome = name === "ongoing" ? OUTCOME.ongoing : this.#outcomes.get(name);
    if (outcome === undefined) {
      const names = [...this.#outcomes.keys()].map((each) => shown(each)).join(", ");
      throw this.#wrong("outcome", `one of ${names}`, name);
    }
    return outcome;
  }

  /** @param {number} state @param {number} out */
  cells(state, out) {
    const { cells: count, symbols } = this.outline;
    const [low, high] = [CONTENTS.hole, symbols.length - 1];
    const cells = this.#hasCells
      ? this.#list("cells", this.#rules.cells(stateAt(state)), MOST_LISTED)
      : [...stateAt(state).slice(0, count)];
    if (!this.#hasCells && (cells.length < count || !cells.every((n) => isWithin(n, low, high)))) {
      const cause = `the state does not start with ${count} indexes of the symbols`;
      throw fault(this.#rules, `cells() is needed, since ${cause}`);
    }
    if (cells.length !== count) {
      throw this.#wrong("cells", `rows * cols = ${count} numbers`, cells.length);
    }
    return this.#writeNumbers("cells", cells, low, high, out);
  }

  /** @param {number} state @param {number} player */
  score(state, player) {
    return this.#number("score", this.#rules.score(stateAt(state), player));
  }

  /** @param {number} state @param {number} out @param {number} room */
  describe(state, out, room) {
    return writeText(this.#text("describe", this.#rules.describe(stateAt(state))), out, room);
  }

  /** @param {number} state @param {number} move */
  whyIllegal(state, move) {
    const reason = this.#text("whyIllegal", this.#rules.whyIllegal(stateAt(state), move) ?? "");
    return reason ? lendReason(reason) : 0;
  }

  /** @param {number} move @param {number} out @param {number} room */
  formatMove(move, out, room) {
    const text = this.#text("formatMove", this.#rules.formatMove(move));
    const length = writeText(text, out, room);
    if (textAt(out) !== text || /^$|^\s|\s$|[,;#="'‘’“”\p{Cc}]/u.test(text)) {
      const wanted = `1 to 63 bytes of text, with no space at an end and none of , ; # = " '`;
      throw this.#wrong("formatMove", wanted, text);
    }
    return length;
  }

  /** @param {number} text */
  parseMove(text) {
    const move = this.#rules.parseMove(textAt(text)) ?? -1;
    return this.#number("parseMove", move, -1, this.outline.moveSpace - 1);
  }

  /** @param {number} state @param {number} out */
  dice(state, out) {
    const weights = this.#list("dice", this.#rules.dice(stateAt(state)) ?? [], MOST_LISTED);
    const count = this.#writeNumbers("dice", weights, 0, INT32_MAX, out);
    if (
      count > 0 &&
      !isWithin(
        weights.reduce((sum, weight) => sum + weight, 0),
        1,
        INT32_MAX,
      )
    ) {
      throw this.#wrong("dice", `weights that add up to between 1 and ${INT32_MAX}`, weights);
    }
    return count;
  }

  /** @param {number} state @param {number} result */
  roll(state, result) {
    return this.#store("roll", this.#rules.roll(stateAt(state), result), state);
  }

  /** @param {number} state */
  evaluate(state) {
    const value = this.#rules.evaluate(stateAt(state));
    if (!Number.isInteger(value)) {
      throw this.#wrong("evaluate", "a whole number, where 1000 is a clear lead", value);
    }
    return Math.max(-EVALUATION_LIMIT, Math.min(value, EVALUATION_LIMIT));
  }

  /** @param {number} state @param {number} player */
  payoff(state, player) {
    return this.#number("payoff", this.#rules.payoff(stateAt(state), player));
  }

  /** @param {number} state @param {number} player */
  view(state, player) {
    return this.#store("view", this.#rules.view(stateAt(state), player), state);
  }

  /** @param {number} state @param {number} player @param {number} low @param {number} high */
  resample(state, player, low, high) {
    const whole = this.#rules.resample(stateAt(state), player, new Random(low, high));
    return this.#store("resample", whole, state);
  }

  /** @param {number} state @param {number} cells @param {number} text */
  parsePosition(state, cells, text) {
    const contents = [...new Int32Array(memory.buffer, cells, this.outline.cells)];
    const result = this.#rules.parsePosition(contents, textAt(text));
    return typeof result === "string"
      ? lendReason(result || "the rules cannot read it")
      : this.#store("parsePosition", result, state);
  }

  /** @param {number} state */
  midTurn(state) {
    return this.#rules.midTurn(stateAt(state)) ? 1 : 0;
  }

  /** @param {number} state @param {number} move @param {number} out */
  events(state, move, out) {
    const changes = this.#list(
      "events",
      this.#rules.events(stateAt(state), move) ?? [],
      MOST_CHANGES,
    );
    const fields = Array.from(changes, (change) => {
      if (!CHANGES.includes(change?.kind)) {
        const wanted = `changes whose kind is one of ${CHANGES.join(", ")}`;
        throw this.#wrong("events", wanted, change?.kind ?? change);
      }
      const { kind, cell, source = -1, contents = 0 } = change;
      return [Reflect.get(EVENT, kind), cell, source, contents];
    });
    return this.#writeNumbers("events", fields.flat(), -1, INT32_MAX, out) / 4;
  }

  /** @param {number} state @param {number} quitter @param {number} player */
  forfeit(state, quitter, player) {
    return this.#number("forfeit", this.#rules.forfeit(stateAt(state), quitter, player));
  }

  /** @param {number} state @param {number} zone @param {number} player @param {number} out */
  zones(state, zone, player, out) {
    let found = this.#entry(this.#rules.zones(stateAt(state)), zone, "each zone");
    if (player >= 0) {
      found = this.#entry(found, player, `each player in zone-${zone}`);
    }
    const items = this.#list("zones", typeof found === "object" ? found : [found], MOST_ITEMS);
    return this.#writeNumbers("zones", items, -INT32_MAX, INT32_MAX, out);
  }

  /** @param {any} entries @param {number} index @param {string} owners */
  #entry(entries, index, owners) {
    if (typeof entries !== "object" || !(index < entries?.length)) {
      throw this.#wrong("zones", `an array with an entry for ${owners}`, entries);
    }
    return entries[index];
  }
}
