import { load, store, withDefaults } from "./storage.js";

const DEFAULTS = {
  theme: matchMedia("(prefers-color-scheme: dark)").matches ? "lantern" : "orchard",
  muted: false,
  effects: true,
  music: true,
  calm: false,
};

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const changes = new EventTarget();

export const settings = withDefaults(
  DEFAULTS,
  load("settings", (data) => data),
);
if (!["orchard", "lantern"].includes(settings.theme)) {
  settings.theme = DEFAULTS.theme;
}

/** Whether the player or their system asks for less motion. */
export function isCalm() {
  return settings.calm || reducedMotion.matches;
}

export function applySettings() {
  document.documentElement.dataset.theme = settings.theme;
  document.documentElement.classList.toggle("calm", isCalm());
}

/** @param {Partial<typeof settings>} change */
export function changeSettings(change) {
  store("settings", Object.assign(settings, change));
  applySettings();
  changes.dispatchEvent(new Event("change"));
}

/** @param {() => void} listener @param {AbortSignal} [signal] */
export function onSettings(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

reducedMotion.addEventListener("change", applySettings);
