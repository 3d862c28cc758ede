// Each record has a key of its own in localStorage, so that damage to one spares the rest.
import { toast } from "./messages.js";

const VERSION = 1;
const PREFIX = "boardkit.";

/**
 * Records that the browser would not keep, which last until the page closes.
 *
 *
 * @type {Map<string, string | null>}
 */
const unsaved = new Map();

/** @param {string} key */
function getText(key) {
  try {
    return unsaved.has(key) ? (unsaved.get(key) ?? null) : localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string | null} text */
function setText(key, text) {
  try {
    if (text === null) {
      localStorage.removeItem(PREFIX + key);
    } else {
      localStorage.setItem(PREFIX + key, text);
    }
    unsaved.delete(key);
  } catch {
    if (unsaved.size === 0) {
      toast("This browser is not keeping your games, so they last only until the page closes.");
    }
    unsaved.set(key, text);
  }
}

/**
 * Reads a record. One that is damaged, or from another version, is set aside, not lost.
 *
 * @template T
 * @param {string} key
 * @param {(data: Record<string, unknown>) => T} open Throws if the data makes no sense.
 * @returns {T | undefined}
 */
export function load(key, open) {
  const text = getText(key);
  if (text === null) {
    return undefined;
  }
  try {
    const { version, data } = JSON.parse(text);
    if (version !== VERSION) {
      throw new RangeError(`unknown version ${version}`);
    }
    return open(data);
  } catch {
    setText(`${key}.unreadable`, text);
    setText(key, null);
    toast("Something saved here could not be read, and was set aside. The rest is safe.");
    return undefined;
  }
}

/** @param {string} key @param {object} data */
export function store(key, data) {
  setText(key, JSON.stringify({ version: VERSION, data }));
}

/** @param {string} key */
export function forget(key) {
  setText(key, null);
}

/**
 * Takes each field of `data` that has the type of its default, so one bad field spares the others.
 *
 * @template {Record<string, string | number | boolean>} T
 * @param {T} defaults
 * @param {unknown} data
 * @returns {T}
 */
export function withDefaults(defaults, data) {
  const fields = Object.entries(defaults).map(([name, fallback]) => {
    const value = Object(data)[name];
    return [name, typeof value === typeof fallback ? value : fallback];
  });
  return Object.fromEntries(fields);
}
