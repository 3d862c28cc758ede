// Long work is done in slices, so that a page keeps drawing.

/** Half a frame at 60 Hz. */
export const SLICE_MS = 8;

/**
 * Lets other tasks run, and throws if the work has been called off.
 *
 * @param {AbortSignal} [signal]
 */
export async function breathe(signal) {
  await new Promise((resolve) => setTimeout(resolve));
  signal?.throwIfAborted();
}
