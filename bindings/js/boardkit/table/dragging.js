// Tells a drag from a click.

const SLACK_PX = 10;

/**
 * @typedef {object} Drag
 * @property {(offset: number[]) => void} move
 * @property {(offset: number[] | undefined) => void} end With no offset if it was called off.
 */

/** @param {number[]} offset */
export function wayOf([x, y]) {
  return Math.abs(x) > Math.abs(y) ? (x > 0 ? "right" : "left") : y > 0 ? "down" : "up";
}

/**
 * @param {HTMLElement} area
 * @param {(press: { target: Element, x: number, y: number }) => Drag | undefined} begin Called once
 *   the pointer has left its place. A drag that it takes up ends in no click.
 */
export function watchDrags(area, begin) {
  /** @type {{ target: Element, x: number, y: number, id: number, drag?: Drag } | undefined} */
  let press;
  let hasDragged = false;
  /** @param {PointerEvent} event @param {{ x: number, y: number }} from */
  const offsetOf = ({ clientX, clientY }, { x, y }) => [clientX - x, clientY - y];

  area.addEventListener(
    "pointerdown",
    ({ isPrimary, button, target, clientX, clientY, pointerId }) => {
      if (isPrimary && button === 0) {
        hasDragged = false;
        press = { target: /** @type {Element} */ (target), x: clientX, y: clientY, id: pointerId };
      }
    },
  );
  area.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId || event.buttons === 0) {
      return;
    }
    const offset = offsetOf(event, press);
    if (!press.drag && Math.hypot(...offset) > SLACK_PX) {
      press.drag = begin(press);
      if (press.drag) {
        area.setPointerCapture(press.id);
      }
    }
    press.drag?.move(offset);
  });
  // Otherwise Chromium takes a quick drag for a fling, and swallows the next tap. A pinch still zooms.
  area.addEventListener(
    "touchmove",
    (event) =>
      press?.drag && event.touches.length === 1 && event.cancelable && event.preventDefault(),
    { passive: false },
  );
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    area.addEventListener(type, (event) => {
      const ended = press;
      if (ended?.id === event.pointerId) {
        press = undefined;
        hasDragged = ended.drag !== undefined;
        ended.drag?.end(type === "pointerup" ? offsetOf(event, ended) : undefined);
      }
    });
  }
  area.addEventListener(
    "click",
    (event) => hasDragged && event.detail > 0 && event.stopPropagation(),
    true,
  );
}
