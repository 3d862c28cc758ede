// Before a series: the board is chosen, and both sides give a name and report ready.
import { Series } from "../../boardkit/index.js";
import { sprite } from "../shell/art.js";
import { button, field, radios, relabel } from "../shell/controls.js";
import { confirmAction } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { openButton } from "../shell/files.js";
import { explain } from "../shell/messages.js";
import { go } from "../shell/router.js";
import { sound } from "../shell/sound.js";
import { PLAYERS, loadLobby, loadMatch, seriesFromFile, storeLobby, storeMatch } from "./store.js";

/** @import { Kind } from "./kinds.js" */

const TARGETS = { 0: "No limit", 2: "First to 2", 3: "First to 3", 5: "First to 5" };
const LONGEST_NAME = 24;

/**
 * One side's card, which edits `side` in place. A bot is ready as soon as it has a name.
 *
 * @param {Kind} kind
 * @param {{ name: string, seat: string }} side
 * @param {number} index
 */
function seatCard(kind, side, index) {
  let reported = false;
  const name = h("input", { value: side.name, maxlength: LONGEST_NAME, autocomplete: "off" });
  const seat = h(
    "select",
    {},
    ...Object.entries(PLAYERS).map(([value, label]) =>
      h("option", { value, selected: value === side.seat }, label),
    ),
  );
  const ready = button("", null, () => {
    reported = !reported;
    sound("select");
    update();
    if (side.name === "") {
      name.focus();
    }
  });
  const isReady = () => side.name !== "" && (reported || side.seat !== "person");

  function update() {
    Object.assign(side, { name: name.value.trim(), seat: seat.value });
    reported &&= side.name !== "";
    relabel(ready, isReady() ? "Ready" : "Report ready", isReady() ? "check" : "flag");
    ready.setAttribute("aria-pressed", String(isReady()));
  }

  update();
  const element = h(
    "div",
    { class: "card form seat", role: "group", "aria-label": `Side ${index + 1}`, oninput: update },
    sprite(`${kind.emblem}-${index}`),
    field("Name", name),
    field("Played by", seat),
    ready,
  );
  return { element, isReady };
}

/**
 * With the same board and target, the old series gives way to the next and keeps its series wins.
 *
 * @param {Series} fresh
 * @param {Series | undefined} old
 */
function carryOver(fresh, old) {
  /** @param {Series} series */
  const terms = (series) => JSON.stringify([series.game.settings, series.target]);
  if (!old || terms(old) !== terms(fresh)) {
    return fresh;
  }
  old.nextSeries();
  return old;
}

/** @param {Kind} kind @returns {import("../shell/router.js").Screen} */
export function lobbyScreen(kind) {
  const lobby = loadLobby(kind);
  const { options, sides } = lobby;
  const cards = sides.map((side, index) => seatCard(kind, side, index));
  const problem = h("p", { class: "problem", role: "alert" });
  const playing = loadMatch(kind) !== undefined;

  function start() {
    const waiting = cards.findIndex((card) => !card.isReady());
    if (waiting >= 0) {
      const { name } = sides[waiting];
      problem.textContent = name
        ? `${name} has not reported ready.`
        : `Side ${waiting + 1} needs a name.`;
      return;
    }
    try {
      const fresh = new Series(
        kind.setup(options),
        options.target === "0" ? "" : `target=${options.target}`,
      );
      const series = carryOver(fresh, loadMatch(kind)?.series);
      sides.forEach(({ name }, side) => series.setName(side, name));
      storeLobby(kind, lobby);
      storeMatch(kind, { series, seats: sides.map(({ seat }) => seat) });
      go(kind.id);
    } catch (error) {
      problem.textContent = explain(error);
    }
  }

  /** @param {Uint8Array} bytes */
  async function open(bytes) {
    const names = sides.map(({ name }, side) => name || `Player ${side + 1}`);
    const series = seriesFromFile(kind, bytes, names);
    if (
      !playing ||
      (await confirmAction("Open this file?", "It replaces the game and the scoreboard.", "Open"))
    ) {
      storeMatch(kind, { series, seats: sides.map(({ seat }) => seat) });
      go(kind.id);
    }
  }

  return {
    title: kind.title,
    back: playing ? kind.id : "",
    element: h(
      "div",
      { class: "lobby", onchange: () => storeLobby(kind, lobby) },
      h(
        "div",
        { class: "card form" },
        ...kind.form(options),
        radios("Series", TARGETS, options.target, (target) => (options.target = target)),
        playing &&
          h(
            "p",
            { class: "note" },
            "Starting ends the series in play. Series wins carry over if the board and the limit stay the same.",
          ),
      ),
      h("div", { class: "seats" }, ...cards.map((card) => card.element)),
      problem,
      h(
        "div",
        { class: "actions" },
        button("Start", "play", start, "primary large"),
        openButton(open),
      ),
    ),
  };
}
