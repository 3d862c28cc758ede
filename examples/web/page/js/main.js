// Starts the page, and shows the screen that the address names.
import { init } from "../boardkit/index.js";
import { ROW, TAIJI } from "./duel/kinds.js";
import { lobbyScreen } from "./duel/lobby.js";
import { tableScreen } from "./duel/table-screen.js";
import { homeScreen } from "./home.js";
import { match3Symbols } from "./match3/art/symbols.js";
import { levelsScreen } from "./match3/levels.js";
import { playScreen } from "./match3/play.js";
import { startScreen } from "./match3/start.js";
import { adoptSoleAttempt } from "./match3/store.js";
import { LINK_ROUTE } from "./match3/workshop/link.js";
import { sharedScreen, workshopScreen } from "./match3/workshop/screen.js";
import { settingsScreen } from "./settings-screen.js";
import { spriteSheet } from "./shell/art.js";
import { drawBar } from "./shell/bar.js";
import { byId } from "./shell/dom.js";
import { ignoreStrayTaps } from "./shell/double-tap.js";
import { startMusic } from "./shell/music.js";
import { startRouter } from "./shell/router.js";
import { scenery } from "./shell/scenery.js";
import { applySettings } from "./shell/settings.js";

applySettings();
document.body.prepend(scenery(), spriteSheet(match3Symbols()));

try {
  await init();
} catch (error) {
  byId("loading").textContent = `The games could not be loaded. ${error}`;
  throw error;
}

adoptSoleAttempt();
ignoreStrayTaps();
startMusic();
startRouter(drawBar, {
  "": homeScreen,
  settings: settingsScreen,
  row: (signal) => tableScreen(ROW, signal),
  "row/new": () => lobbyScreen(ROW),
  taiji: (signal) => tableScreen(TAIJI, signal),
  "taiji/new": () => lobbyScreen(TAIJI),
  match3: startScreen,
  "match3/levels": levelsScreen,
  "match3/play": playScreen,
  "match3/workshop": workshopScreen,
  [LINK_ROUTE]: sharedScreen,
});
