// All that the table shows of a position, as plain data. Secrets stop here: nothing else is drawn.
import { faceOf } from "./level-faces.js";

/** @import { Game } from "../game.js" */
/** @import { Zone } from "../look.js" */
/** @typedef {ReturnType<typeof pictureOf>} Picture */

/** The viewer while the curtain is down. */
export const NOBODY = -1;

/** The game itself if it hides nothing, and otherwise a seen game. @param {Game} game @param {number} viewer */
export function viewOf(game, viewer) {
  return game.hasSecrets ? game.seenBy(viewer) : game;
}

/** What is never secret. @param {Game} game */
export function standingOf(game) {
  const { player, isOver, isMidTurn, outcome, ending, endedBy, payoffs, hasPayoffs } = game;
  return { player, isOver, isMidTurn, outcome, ending, endedBy, payoffs, hasPayoffs };
}

/** @param {Game} level */
function aimsOf(level) {
  const goals = level.goals.map(({ kind, name, color, progress, target }) => ({
    name: color ? level.face(color).name : (name ?? kind),
    face: color ? level.face(color) : undefined,
    text: `${progress} of ${target}`,
  }));
  return [{ name: "Moves left", face: undefined, text: String(level.movesLeft) }, ...goals];
}

/** @param {Game} view */
export function pictureOf(view) {
  const { cells, cols, zones, scores, description, events, kind, lastMove } = view;
  const kinds = [...new Set(cells)].filter((contents) => contents > 0);
  const faces = new Map(kinds.map((contents) => [contents, faceOf(view, contents)]));
  const dice = events.filter((event) => event.kind === "dice");
  const placed = events.filter((event) => event.cell >= 0);
  const touched = lastMove >= 0 ? view.moveCells(lastMove) : [];
  return {
    ...standingOf(view),
    cells,
    cols,
    faces: cells.map((contents) => faces.get(contents)),
    zones,
    scores,
    description,
    aims: kind === "match3" ? aimsOf(view) : [],
    // A throw that has put something on the board shows as that.
    throws: dice.filter(({ wave }) => !placed.some((each) => each.wave === wave)).map(valueOf),
    lastCells: kind === "match3" ? [] : touched,
    winningCells: kind === "mnk" ? view.winningLine : [],
  };
}

/** @param {{ value: number }} item */
function valueOf({ value }) {
  return value;
}

/** The items of a zone that were not there before. @param {Zone} zone @param {Zone | undefined} before */
export function newItems(zone, before) {
  const left = before?.items.map(valueOf) ?? [];
  return zone.items.filter(({ value }) => {
    const place = left.indexOf(value);
    return place < 0 || !left.splice(place, 1);
  });
}

/** Whether the next picture takes away a throw or cards that lay open. @param {Picture} shown @param {Picture} next */
export function clearsAway(shown, next) {
  return (
    shown.throws.length > 0 ||
    shown.zones.some((zone, index) => {
      const gone = newItems(zone, next.zones[index]).filter(({ value }) => value >= 0);
      return (
        zone.kind !== "counter" && gone.length > 0 && (zone.player < 0 || zone.kind !== "hand")
      );
    })
  );
}
