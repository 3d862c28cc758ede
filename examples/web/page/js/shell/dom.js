export { h, svg } from "../../boardkit/table/dom.js";

/** @typedef {import("../../boardkit/table/dom.js").Attributes} Attributes */
/** @typedef {import("../../boardkit/table/dom.js").Child} Child */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {number} count @param {string} noun */
export function plural(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
