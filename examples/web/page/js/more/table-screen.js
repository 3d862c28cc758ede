// An example game on the library's table, kept in storage after every change.
import { Game, init } from "../../boardkit/index.js";
import { BoardkitTable } from "../../boardkit/table/index.js";
import { freshSeed } from "../shell/seeds.js";
import { isCalm, onSettings, settings } from "../shell/settings.js";
import { load, store } from "../shell/storage.js";
import { GAMES } from "./games.js";

const SITTERS = ["person", "easy", "medium", "hard"];

/** The library with the example games linked in. */
export function loadRules() {
  return init("games.wasm");
}

/** @param {string} key @param {string} setup */
function loadTable(key, setup) {
  return load(key, ({ save, seats }) => {
    const game = Game.load(String(save));
    if (game.kind !== setup.split("(")[0] || game.viewer >= 0) {
      throw new RangeError("it is not a whole game of this kind");
    }
    const isValid = Array.isArray(seats) && seats.every((seat) => SITTERS.includes(seat));
    return { game, seats: isValid ? seats : [] };
  });
}

/** @param {string} setup */
function freshTable(setup) {
  const game = new Game(setup);
  game.restart(freshSeed());
  return { game, seats: [] };
}

/** Where arrows are moves, they work before the table has the focus. @param {KeyboardEvent} event @param {Element} table */
function passArrows(event, table) {
  if (event.target !== table && event.key.startsWith("Arrow")) {
    if (!table.dispatchEvent(new KeyboardEvent("keydown", event))) {
      event.preventDefault();
    }
  }
}

/** @param {string} route @param {AbortSignal} signal @returns {import("../shell/router.js").Screen} */
export function tableScreen(route, signal) {
  const { title, setup } = GAMES[route];
  const key = `table.${route}`;
  const table = new BoardkitTable();
  const keep = () => store(key, { save: table.game?.save(), seats: table.seats });
  const dress = () => {
    table.setAttribute("theme", settings.theme === "lantern" ? "dark" : "light");
    table.toggleAttribute("calm", isCalm());
  };

  const kept = loadTable(key, setup);
  Object.assign(table, kept ?? freshTable(setup));
  if (!kept) {
    // A deal that has been seen must come back after a reload.
    keep();
  }
  table.addEventListener("change", keep, { signal });
  addEventListener("keydown", (event) => passArrows(event, table), { signal });
  onSettings(dress, signal);
  dress();
  return {
    title,
    back: "",
    element: table,
    records: [key],
    catchUp() {
      const latest = loadTable(key, setup);
      // The tab that has made the change plays the bots.
      Object.assign(table, latest, { paused: true });
      return latest !== undefined;
    },
  };
}
