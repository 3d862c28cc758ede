import { button } from "./controls.js";
import { h } from "./dom.js";

export function closeDialogs() {
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
}

/**
 * Opens a modal dialog in place of any other. It leaves the page when it closes.
 *
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 */
export function openDialog(title, ...content) {
  closeDialogs();
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h("div", { class: "card" }, h("h2", {}, title), ...content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} title
 *
 * @param {string} consequence
 *
 * @param {string} verb
 *
 * @returns {Promise<boolean>}
 */
export function confirmAction(title, consequence, verb) {
  return new Promise((resolve) => {
    const dialog = openDialog(
      title,
      h("p", {}, consequence),
      h(
        "div",
        { class: "actions" },
        button("Cancel", null, () => dialog.close()),
        button(
          verb,
          null,
          () => {
            resolve(true);
            dialog.close();
          },
          "primary",
        ),
      ),
    );
    dialog.addEventListener("close", () => resolve(false));
  });
}

/** @param {string} title @param {Element[]} paragraphs */
export function showNotice(title, paragraphs, verb = "Close") {
  // The text takes the focus, so that the keyboard can scroll it.
  const prose = h("div", { class: "prose", tabindex: 0 }, ...paragraphs);
  const dialog = openDialog(
    title,
    prose,
    button(verb, null, () => dialog.close(), "primary"),
  );
  return dialog;
}
