// Rules in JavaScript as the library holds them, for one game that was opened and all its copies.
import { Answers, METHODS } from "./answers.js";
import { bindings, listen } from "./callbacks.js";
import { BoardkitError } from "./error.js";
import { titleOf } from "./faults.js";
import { allocated, c, create, encode, lendHandle, lending, memory } from "./native.js";
import { checkParameter } from "./parameters.js";
import { readState } from "./states.js";

/** @import { Game } from "./game.js" */
/** @import { Rules } from "./rules.js" */

/**
 * The memory that the library's table points to, and how many handles need it.
 *
 * @typedef {{ id: number, blocks: number[], users: number }} Lease
 */

let lastId = 0;

/** It has no way to the rules, so that what waits for a game's collection cannot keep it. @param {Lease} lease */
function hold(lease) {
  lease.users++;
  return () => {
    if (--lease.users === 0) {
      bindings.delete(lease.id);
      lease.blocks.forEach((block) => c.free(block));
    }
  };
}

export class Binding {
  id = ++lastId;
  methodsUnderWay = 0;
  /** @type {Lease} */
  #lease = { id: this.id, blocks: [], users: 0 };
  #outline;
  #written;

  /** @param {Rules} rules @param {(method: string) => boolean} has */
  constructor(rules, has) {
    const answers = new Answers(rules, has);
    this.rules = rules;
    this.name = answers.outline.name;
    /** @type {((...parameters: number[]) => number)[]} */
    this.answers = METHODS.map((method) => answers[method].bind(answers));
    this.#outline = answers.outline;
    this.#written = METHODS.reduce((bits, method, bit) => bits | (Number(has(method)) << bit), 0);
    bindings.set(this.id, globalThis.WeakRef ? new WeakRef(this) : { deref: () => this });
  }

  /** Keeps the rules for a C handle. @returns {() => void} Call it once, when that is freed. */
  hold() {
    return hold(this.#lease);
  }

  /** C may be in the middle of any handle that has these rules. */
  checkIdle() {
    if (this.methodsUnderWay > 0) {
      const why = `a method of ${titleOf(this.rules)} cannot change or free the game that it serves`;
      throw new BoardkitError("rules", why);
    }
  }

  /** @param {Uint8Array} bytes */
  stateFrom(bytes) {
    return readState(new DataView(bytes.buffer), 0);
  }

  /** A new catalogue with these rules. */
  catalog() {
    const { version, name, symbols, moveNames, look, parameters } = this.#outline;
    const keys = parameters.flatMap(({ key, value }) => [
      this.#text(key),
      value,
      0,
      2 ** 31 - 1,
      0,
    ]);
    const list = this.#copy(new Uint8Array(Int32Array.of(...keys, 0, 0, 0, 0, 0).buffer));
    const texts = [name, symbols, moveNames, look].map((text) => (text ? this.#text(text) : 0));
    return create((error) =>
      c.bk_bridge_catalog(this.id, version, this.#written, list, ...texts, error),
    );
  }

  /** The library would give a key that a save lacks the value that it has now. @param {Game} game */
  checkKeys(game) {
    if (game.kind === this.name && game.isGiven("version")) {
      this.#outline.parameters
        .filter(({ key }) => !game.isGiven(key))
        .forEach((parameter) => checkParameter(this.rules, parameter, undefined));
    }
  }

  /** @param {Uint8Array} bytes */
  #copy(bytes) {
    const block = allocated(c.malloc(bytes.length));
    this.#lease.blocks.push(block);
    new Uint8Array(memory.buffer).set(bytes, block);
    return block;
  }

  /** @param {string} text */
  #text(text) {
    return this.#copy(Uint8Array.from([...encode(text), 0]));
  }
}

/**
 * Opens a game or a series with rules.
 *
 * @template {import("./handle.js").Opened} T
 * @param {Rules} rules
 * @param {(method: string) => boolean} has Whether the rules have written a method.
 * @param {(catalog: number, binding: Binding) => T} open
 */
export function bind(rules, has, open) {
  listen();
  const binding = new Binding(rules, has);
  const letGo = binding.hold();
  /** @type {T | undefined} */
  let opened;
  try {
    opened = lending(() => open(lendHandle(binding.catalog(), c.bk_catalog_free), binding));
    binding.checkKeys("game" in opened ? opened.game : opened);
    return opened;
  } catch (error) {
    opened?.free();
    throw error;
  } finally {
    letGo();
  }
}
