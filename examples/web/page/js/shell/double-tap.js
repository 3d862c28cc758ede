// The second half of a double tap must not land on whatever the first half brought on screen.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 30;

/** Whether a control has left the screen, or lies behind a dialog. @param {Element} control */
function isOutOfReach(control) {
  const dialog = document.querySelector("dialog[open]");
  return control.getClientRects().length === 0 || (dialog !== null && !dialog.contains(control));
}

export function ignoreStrayTaps() {
  /** @type {{ control: Element, x: number, y: number, time: number } | undefined} */
  let last;
  /** @param {MouseEvent} event */
  const filter = (event) => {
    const { clientX: x, clientY: y, timeStamp: time, target } = event;
    // The keyboard clicks too, with a count of 0.
    if (event.detail === 0 || !(target instanceof Element)) {
      return;
    }
    if (
      last &&
      time - last.time < DOUBLE_TAP_MS &&
      Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PX &&
      isOutOfReach(last.control)
    ) {
      last.time = time;
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { control: target.closest("button, a") ?? target, x, y, time };
    }
  };
  addEventListener("click", filter, { capture: true });
}
