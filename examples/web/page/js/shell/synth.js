// All sound is synthesised here from oscillators.
import { onSettings, settings } from "./settings.js";

const PENTATONIC = [0, 2, 4, 7, 9];
const MIDDLE_C = 261.63;

/** @type {AudioContext | undefined} */
let context;

/** The audio context, if the page may sound now. */
export function audio() {
  return context?.state === "running" && !settings.muted ? context : undefined;
}

/** A step of the major pentatonic scale, in which any notes agree. @param {number} step */
export function pitch(step) {
  const octave = Math.floor(step / PENTATONIC.length);
  return MIDDLE_C * 2 ** (octave + PENTATONIC[step - octave * PENTATONIC.length] / 12);
}

/**
 * @param {number} hertz
 * @param {{ after?: number, length?: number, volume?: number, attack?: number, glide?: number, wave?: OscillatorType }} shape
 *   Times are in seconds, and `glide` multiplies the pitch by the end.
 */
export function tone(
  hertz,
  { after = 0, length = 0.18, volume = 0.14, attack = 0.006, glide = 1, wave = "sine" } = {},
) {
  const output = audio();
  if (!output) {
    return;
  }
  const start = output.currentTime + after;
  const oscillator = new OscillatorNode(output, { type: wave });
  oscillator.frequency.setValueAtTime(hertz, start);
  oscillator.frequency.exponentialRampToValueAtTime(hertz * glide, start + length);
  const envelope = new GainNode(output, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + attack);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
  oscillator.connect(envelope).connect(output.destination);
  oscillator.start(start);
  oscillator.stop(start + length);
}

function follow() {
  if (settings.muted || document.hidden) {
    context?.suspend();
  } else {
    context?.resume();
  }
}

// Browsers allow sound only once the player has done something.
function wake() {
  if (
    !settings.muted &&
    "AudioContext" in globalThis &&
    navigator.userActivation?.isActive !== false
  ) {
    context ??= new AudioContext();
    follow();
  }
}

for (const gesture of ["click", "pointerup", "keydown"]) {
  addEventListener(gesture, wake);
}
document.addEventListener("visibilitychange", follow);
onSettings(follow);
