// The table's sentences.
import { newItems } from "./picture.js";
import { AWAY, PERSON } from "./seating.js";

/** @import { Zone } from "../look.js" */
/** @import { Picture, standingOf } from "./picture.js" */

const MOST_CHANGES_TOLD = 4;

/** @param {string} text */
export function capital(text) {
  return text.replace(/^./u, (letter) => letter.toUpperCase());
}

/** @param {string} text */
export function sentence(text) {
  return /[.!?]$/.test(text) ? capital(text) : `${capital(text)}.`;
}

/** @param {number} col */
export function columnName(col) {
  const letter = String.fromCharCode(97 + (col % 26));
  return col < 26 ? letter : String.fromCharCode(96 + Math.floor(col / 26)) + letter;
}

/** @param {number} cell @param {number} cols */
export function cellName(cell, cols) {
  return `${columnName(cell % cols)}${Math.floor(cell / cols) + 1}`;
}

/** The look's title and `about`, or the table's own for a built-in game. @param {import("../game.js").Game} game */
export function introductionOf({ kind, look, settings }) {
  /** @type {Record<string, string[]>} */
  const builtIn = {
    mnk: [`${settings.k} in a row`, `Take turns to place a stone. A line of ${settings.k} wins.`],
    taiji: [
      "Taiji",
      "Place a piece on two neighbouring cells: first choose the light half, and then the dark. " +
        "The largest groups of your colour are your score.",
    ],
    match3: [
      settings.name || "Match three",
      "Match three or more alike, and meet the goals before the moves run out.",
    ],
  };
  const [title, about] = builtIn[kind] ?? [kind, ""];
  return { title: look.title === kind ? title : look.title, about: look.about || about };
}

/** @param {string} sitter */
export function sitterName(sitter) {
  const bot = `${capital(sitter.replace(/\(.*/, ""))} bot`;
  return sitter === PERSON ? "Person" : sitter === AWAY ? "" : bot;
}

/** @param {ReturnType<typeof standingOf>} standing @param {string[]} names */
export function resultOf({ outcome, ending, endedBy, payoffs, hasPayoffs }, names) {
  const causes = {
    resign: `${names[endedBy]} resigned. `,
    timeout: `${names[endedBy]} ran out of time. `,
    agreed: "The players agreed. ",
    repetition: "The position kept repeating. ",
    length: "The game has gone on too long. ",
  };
  const cause = Object(causes)[ending] ?? "";
  const winners = names.filter((_, player) => payoffs[player] === Math.max(...payoffs));
  if (outcome === "draw") {
    return `${cause}It is a draw.`;
  }
  if (names.length === 1 || winners.length === names.length) {
    const verdict = outcome === "firstWins" ? "You have won!" : "The game is over.";
    return `${cause}${verdict}${hasPayoffs ? ` The payoff is ${payoffs[0]}.` : ""}`;
  }
  const list = new Intl.ListFormat("en").format(winners);
  return `${cause}${list} ${winners.length > 1 ? "win" : "wins"}!`;
}

/** @param {Zone} zone @param {string[]} names */
export function zoneName({ name, player }, names) {
  return player < 0 || names.length === 1 ? name : `${name} of ${names[player]}`;
}

/** @param {Picture} before @param {Picture} after @param {string[]} names */
function zoneChanges(before, after, names) {
  return after.zones.flatMap((zone, index) => {
    const isThrown = zone.kind === "dice" && after.throws.length > 0;
    const fresh = isThrown ? zone.items : newItems(zone, before.zones[index]);
    const told = fresh
      .filter(({ value }) => zone.kind === "counter" || value >= 0)
      .map(({ face }) => face.name);
    const place = zone.player === before.player ? zone.name : zoneName(zone, names);
    return told.length > 0 ? [`${place}: ${told.join(", ")}`] : [];
  });
}

/** @param {Picture} before @param {Picture} after */
function cellChanges(before, after) {
  const changes = after.cells.flatMap((contents, cell) =>
    contents === before.cells[cell]
      ? []
      : [`${cellName(cell, after.cols)} is now ${after.faces[cell]?.name ?? "empty"}`],
  );
  return changes.length > MOST_CHANGES_TOLD ? [`${changes.length} cells changed`] : changes;
}

/**
 * Tells a move by what has changed in one player's view.
 *
 * @param {Picture} before
 * @param {Picture} after
 * @param {string[]} names
 * @param {string} [text] The move, unless it may be a secret.
 */
export function accountOf(before, after, names, text) {
  const mover = names.length > 1 ? names[before.player] : "You";
  const hasDice = after.zones.some(({ kind }) => kind === "dice");
  const scores = after.scores.flatMap((score, player) =>
    score === before.scores[player]
      ? []
      : [`${names.length > 1 ? `${names[player]} has` : "Score:"} ${score}`],
  );
  return [
    text === undefined ? `${mover} moved` : `${mover}: ${text}`,
    ...(text === undefined ? cellChanges(before, after) : []),
    ...(hasDice || after.throws.length === 0 ? [] : [`Thrown: ${after.throws.join(", ")}`]),
    ...zoneChanges(before, after, names),
    ...(scores.length > 0 ? [scores.join(", ")] : []),
  ]
    .map(sentence)
    .join(" ");
}
