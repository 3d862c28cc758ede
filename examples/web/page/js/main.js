// Starts the page, and shows the screen that the address names.
import { init } from "../boardkit/index.js";
import { homeScreen } from "./home.js";
import { adoptSoleAttempt } from "./match3/store.js";
import { LINK_ROUTE } from "./match3/workshop/link.js";
import { settingsScreen } from "./settings-screen.js";
import { sharedSymbols, spriteSheet } from "./shell/art.js";
import { drawBar } from "./shell/bar.js";
import { Demand, fetchStyles } from "./shell/demand.js";
import { byId } from "./shell/dom.js";
import { ignoreStrayTaps } from "./shell/double-tap.js";
import { startMusic } from "./shell/music.js";
import { startRouter } from "./shell/router.js";
import { scenery } from "./shell/scenery.js";
import { applySettings } from "./shell/settings.js";

const styles = new Demand(() => fetchStyles("play"));

/** @template T @param {Promise<T>} screens */
async function styled(screens) {
  return (await Promise.all([screens, styles.pending]))[0];
}

const duel = new Demand(() => styled(import("./duel/screens.js")));
const match3 = new Demand(() => styled(import("./match3/screens.js")));
const workshop = new Demand(async () => {
  const [screens] = await Promise.all([
    import("./match3/workshop/screen.js"),
    import("./match3/screens.js").then(({ kitArt }) => kitArt.pending),
    styles.pending,
  ]);
  return screens;
});

applySettings();
document.body.prepend(scenery(), spriteSheet(sharedSymbols()));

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
  row: duel.route(
    ({ tableScreen, ROW }) =>
      (signal) =>
        tableScreen(ROW, signal),
  ),
  "row/new": duel.route(
    ({ lobbyScreen, ROW }) =>
      () =>
        lobbyScreen(ROW),
  ),
  taiji: duel.route(
    ({ tableScreen, TAIJI }) =>
      (signal) =>
        tableScreen(TAIJI, signal),
  ),
  "taiji/new": duel.route(
    ({ lobbyScreen, TAIJI }) =>
      () =>
        lobbyScreen(TAIJI),
  ),
  match3: match3.route(({ startScreen }) => startScreen),
  "match3/levels": match3.route(({ levelsScreen }) => levelsScreen),
  "match3/play": match3.route(({ playScreen }) => playScreen),
  "match3/workshop": workshop.route(({ workshopScreen }) => workshopScreen),
  [LINK_ROUTE]: workshop.route(({ sharedScreen }) => sharedScreen),
});
