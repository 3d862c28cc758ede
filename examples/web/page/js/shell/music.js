// A quiet tune that wanders over four bass notes: brisk in the orchard, slow under the lanterns.
import { settings } from "./settings.js";
import { audio, pitch, tone } from "./synth.js";

const BASS = [-5, -6, -8, -7];
const RHYTHMS = ["x.xx.x..", "x..x.xx.", "x.x.x.x.", "x..x...."];
const WANDER = [1, 1, -1, 2, -1, -2, 1, -1, 2, 1, -2, -1, 1];
const LOOK_AHEAD_S = 0.6;

export function startMusic() {
  let beat = 0;
  let due = 0;
  let sung = 0;
  let melody = 5;

  /** @param {number} after @param {boolean} night */
  function playBeat(after, night) {
    const bar = Math.floor(beat / 8) % BASS.length;
    if (beat % 4 === 0) {
      tone(pitch(BASS[bar] + (beat % 8 === 0 ? 0 : 5)), {
        after,
        length: 2,
        volume: 0.05,
        attack: 0.05,
      });
    }
    if (RHYTHMS[bar][beat % 8] === "x") {
      melody += WANDER[sung++ % WANDER.length];
      melody -= melody > 10 ? 6 : 0;
      tone(pitch(melody), {
        after,
        length: night ? 1.8 : 0.6,
        volume: 0.03,
        wave: night ? "sine" : "triangle",
      });
    }
    beat++;
  }

  setInterval(() => {
    const now = audio()?.currentTime;
    if (now === undefined || !settings.music) {
      return;
    }
    const night = settings.theme === "lantern";
    for (due = Math.max(due, now); due < now + LOOK_AHEAD_S; due += night ? 0.42 : 0.29) {
      playBeat(due - now, night);
    }
  }, 250);
}
