// Each record has a key of its own in localStorage, so that damage to one spares the rest. Tabs
// share the records, and none may write over a change that it has not read.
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

/** Each record as this tab last read or wrote it. @type {Map<string, string | null>} */
const known = new Map();

const checks = new EventTarget();

function checkRecords() {
  checks.dispatchEvent(new Event("check"));
}

// A page that comes back from the browser's history has missed its storage events.
addEventListener("storage", checkRecords);
addEventListener("pageshow", checkRecords);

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
  known.set(key, text);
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

/** @param {string} key */
function isChangedElsewhere(key) {
  return known.has(key) && known.get(key) !== getText(key);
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
  try {
    const record = text === null ? undefined : open(unwrap(text));
    known.set(key, text);
    return record;
  } catch {
    if (isChangedElsewhere(key)) {
      // A newer release of the page is using it in another tab.
      toast("This tab is out of date. Reload it to go on.");
    } else {
      setText(`${key}.unreadable`, text);
      setText(key, null);
      toast("Something saved here could not be read, and was set aside. The rest is safe.");
    }
    return undefined;
  }
}

/** @param {string} text */
function unwrap(text) {
  const { version, data } = JSON.parse(text);
  if (version !== VERSION) {
    throw new RangeError(`unknown version ${version}`);
  }
  return data;
}

/**
 * Writes a record, unless another tab has changed it since this one read it.
 *
 * @param {string} key
 * @param {object} data
 * @returns {boolean} Whether it will outlast the page.
 */
export function store(key, data) {
  if (isChangedElsewhere(key)) {
    toast("This tab was out of date: another tab got there first.");
    // The caller finishes before its screen is replaced.
    queueMicrotask(checkRecords);
    return false;
  }
  setText(key, JSON.stringify({ version: VERSION, data }));
  return !unsaved.has(key);
}

/**
 * Calls `listener`, which should read them again, when another tab changes one of these records.
 *
 * @param {string[]} keys
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function follow(keys, listener, signal) {
  checks.addEventListener("check", () => keys.some(isChangedElsewhere) && listener(), { signal });
}

/** The rest of every record's key that starts with `start`. @param {string} start */
export function keysUnder(start) {
  const keys = new Set(unsaved.keys());
  try {
    const ours = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
    ours.forEach((name) => keys.add(name.slice(PREFIX.length)));
  } catch {
    // With storage blocked, all the records are among the unsaved ones.
  }
  return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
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
