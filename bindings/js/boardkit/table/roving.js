// A row of buttons that is one stop for the Tab key, and in which the arrows move.

/** @param {Element} group */
function buttonsIn(group) {
  return [...group.querySelectorAll("button")].filter((button) => !button.hidden);
}

/** @param {Element} group @param {Element | undefined} stop By default, the first button. */
export function setStop(group, stop = buttonsIn(group)[0]) {
  group
    .querySelectorAll("button")
    .forEach((button) => (button.tabIndex = button === stop ? 0 : -1));
}

/** @template {HTMLElement} E @param {E} group */
export function roving(group) {
  group.addEventListener("focusin", ({ target }) =>
    setStop(group, /** @type {Element} */ (target)),
  );
  group.addEventListener("keydown", (event) => {
    const buttons = buttonsIn(group);
    const place = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const [back, on] = [place - 1, (place + 1) % buttons.length];
    const next = {
      ArrowLeft: back,
      ArrowUp: back,
      ArrowRight: on,
      ArrowDown: on,
      Home: 0,
      End: -1,
    }[event.key];
    if (next !== undefined) {
      event.preventDefault();
      buttons.at(next)?.focus();
    }
  });
  return group;
}
