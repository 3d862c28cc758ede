// What the page says about the rules, above the table.

/** @import { Finding } from "./findings.js" */

const MOST_PLACES = 3;

/** @param {string} selector @param {ParentNode} within */
export function find(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/** @param {string} text */
export function showStatus(text) {
  find("#status").textContent = text;
}

/** @param {string} text */
export function showNotice(text) {
  Object.assign(find("#notice"), { textContent: text, hidden: !text });
}

/** The author's own lines in a stack, innermost first. @param {string} stack */
async function placesIn(stack) {
  const frames = [...stack.matchAll(/\/rules\.js:(\d+):(\d+)/g)].slice(0, MOST_PLACES);
  const places = frames.map(async ([, line, column]) =>
    (await fetch(`place.json?line=${line}&column=${column}`)).json(),
  );
  // The message is worth showing even if the server has stopped.
  return (await Promise.all(places).catch(() => [])).join("\n");
}

/** @param {Finding} finding */
function wayTo({ moves, seed, isLater }) {
  if (!moves) {
    return "";
  }
  const when = moves.length > 0 ? `after the moves ${moves.join(", ")}` : "at the start";
  const how = isLater ? "It happened in a move, or a bot’s search," : "It happens";
  return `${how} ${when}${seed ? `, with seed=${seed}` : ""}.`;
}

/**
 * Shows a mistake, in place of any other with that heading.
 *
 * @param {string} heading
 * @param {Finding} finding
 */
export async function showMistake(heading, finding) {
  const template = /** @type {HTMLTemplateElement} */ (find("#mistake"));
  const section = find("section", document.importNode(template.content, true));
  find("h2", section).textContent = heading;
  find(".message", section).textContent = finding.message;
  find(".place", section).textContent = await placesIn(finding.stack);
  find(".moves", section).textContent = wayTo(finding);
  clearMistake(heading);
  find("#mistakes").append(section);
}

/** @param {string} heading */
export function clearMistake(heading) {
  [...find("#mistakes").children].find((old) => find("h2", old).textContent === heading)?.remove();
}
