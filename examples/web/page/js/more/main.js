// Starts the page of the example games. Their rules are in a WebAssembly file of their own.
import { settingsScreen } from "../settings-screen.js";
import { drawBar } from "../shell/bar.js";
import { Demand } from "../shell/demand.js";
import { ignoreStrayTaps } from "../shell/double-tap.js";
import { startMusic } from "../shell/music.js";
import { startRouter } from "../shell/router.js";
import { scenery } from "../shell/scenery.js";
import { applySettings } from "../shell/settings.js";
import { GAMES } from "./games.js";
import { shelfScreen } from "./shelf.js";

const table = new Demand(async () => {
  const { loadRules, tableScreen } = await import("./table-screen.js");
  await loadRules();
  return tableScreen;
});

function leave() {
  location.replace("./");
  return new Promise(() => {});
}

const tables = Object.keys(GAMES).map((name) => [
  name,
  table.route((tableScreen) => (signal) => tableScreen(name, signal)),
]);

applySettings();
document.body.prepend(scenery());
ignoreStrayTaps();
startMusic();
startRouter(drawBar, {
  "": shelfScreen,
  garden: leave,
  settings: settingsScreen,
  ...Object.fromEntries(tables),
});
