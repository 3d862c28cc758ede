// Waiting and drawing over time, both of which can be called off.

/** @param {number} ms @param {AbortSignal} signal */
export async function wait(ms, signal) {
  if (ms > 0) {
    await new Promise((resolve) => setTimeout(resolve, ms));
  }
  signal.throwIfAborted();
}

/**
 * Draws each frame for `length` milliseconds. A hidden tab has no frames, so a timer ends it.
 *
 * @param {number} length
 * @param {(ms: number) => void} draw
 * @param {AbortSignal} signal
 */
export async function drawFrames(length, draw, signal) {
  const start = performance.now();
  for (let ms = 0; ms < length; ms = performance.now() - start) {
    draw(ms);
    await new Promise((resolve) => {
      requestAnimationFrame(resolve);
      setTimeout(resolve, 100);
    });
    signal.throwIfAborted();
  }
  draw(length);
}
