// Rates a level off the page's thread, where even one very long game cannot freeze it.
import { Game, init, simulate } from "../../boardkit/index.js";

const PROGRESS_MS = 100;

addEventListener("message", async ({ data: { text, bot, games, keepSeed } }) => {
  let reported = 0;
  /** @param {import("../../boardkit/index.js").Report} report */
  const onProgress = (report) => {
    if (performance.now() - reported > PROGRESS_MS) {
      reported = performance.now();
      postMessage({ report });
    }
  };
  try {
    await init();
    postMessage({
      report: await simulate(Game.load(text), [bot], { games, keepSeed, onProgress }),
    });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
});
