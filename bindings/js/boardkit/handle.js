// Ties objects to their C handles, out of the caller's reach, so that none can dangle.
import { BoardkitError } from "./error.js";
import { catalog } from "./native.js";

/** @import { Binding } from "./binding.js" */
/** @import { Rules } from "./rules.js" */

/**
 * @typedef {object} Handle
 * @property {"board" | "bot" | "game" | "graph" | "motion" | "series"} type
 * @property {number} pointer
 * @property {(pointer: number) => unknown} [free] Set if the object owns the handle.
 * @property {object} [lender] Otherwise the series that does, which this keeps alive.
 * @property {Binding} [binding] The rules in JavaScript that it needs.
 */

/** @typedef {import("./game.js").Game | import("./series.js").Series} Opened */
/** @typedef {<T extends Opened>(rules: Rules, open: (catalog: number, binding?: Binding) => T) => T} Bind */

/** Rules bring their own `Bind` under this key, so that a bundle without any has none of it. */
export const BIND = Symbol();

/** Likewise, weights bring what gives them to a bot, and what simulates with them. */
export const EQUIP = Symbol();
export const SIMULATE = Symbol();

/** @type {WeakMap<object, Handle>} */
const handles = new WeakMap();

/** Some edge runtimes have none. @type {FinalizationRegistry<() => unknown> | undefined} */
const collected = globalThis.FinalizationRegistry && new FinalizationRegistry((free) => free());

/**
 * Opens a game or a series, with rules in JavaScript or else with those that are linked in.
 *
 * @template {Opened} T
 * @param {any} rules
 * @param {(catalog: number, binding?: Binding) => T} open
 * @returns {T}
 */
export function withRules(rules, open) {
  if (rules !== undefined && !rules?.[BIND]) {
    throw new BoardkitError("argument", "expected text, or an instance of Rules");
  }
  return rules ? rules[BIND](rules, open) : open(catalog);
}

/**
 * @template {object} T
 * @param {T} object
 * @param {Handle} handle
 */
export function attach(object, handle) {
  const { free, pointer } = handle;
  handles.set(object, handle);
  if (free) {
    const letGo = handle.binding?.hold();
    const freeAll = () => {
      free(pointer);
      letGo?.();
    };
    handle.free = freeAll;
    collected?.register(object, freeAll, handle);
  }
  return object;
}

/** @param {object} object */
export function release(object) {
  const handle = handles.get(object);
  if (handle?.free) {
    handle.binding?.checkIdle();
    handles.delete(object);
    collected?.unregister(handle);
    handle.free(handle.pointer);
  }
}

/** @param {object} object */
export function bindingOf(object) {
  return handles.get(object)?.binding;
}

/** @param {object} object @param {Handle["type"]} type */
export function pointerOf(object, type) {
  const handle = handles.get(object);
  if (handle?.type !== type || (handle.lender && !handles.has(handle.lender))) {
    throw new BoardkitError("argument", `expected a ${type} that has not been freed`);
  }
  return handle.pointer;
}

/** @param {object} game */
export function readable(game) {
  return pointerOf(game, "game");
}

/** @param {object} object @param {Handle["type"]} type */
export function writable(object, type = "game") {
  if (handles.get(object)?.lender) {
    throw new BoardkitError("argument", "a series' game is changed through the series");
  }
  bindingOf(object)?.checkIdle();
  return pointerOf(object, type);
}
