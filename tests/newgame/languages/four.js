// The transcript of four.c. tests/web runs it, since that has the WebAssembly.
import { Bot, Game, init } from "boardkit";

import { Four, JudgedFour, LuckyFour } from "./four-rules.js";

/** @param {typeof Four} Kind @param {string} botSetup */
function transcribe(Kind, botSetup, keys = "") {
  const [game, bot] = [new Game(new Kind(5, 4), keys), new Bot(botSetup)];
  while (!game.isOver) {
    game.play(bot.choose(game));
  }
  game.seek(Math.floor(game.cursor / 2));
  console.log(`${botSetup}\n${game.save()}`);
}

await init();
for (const bot of ["random", "easy", "mcts(nodes=40)", "alphabeta(nodes=200)", "hard(nodes=80)"]) {
  transcribe(Four, bot);
}
for (const bot of ["mcts(nodes=40)", "alphabeta(nodes=200)", "hard(nodes=200,seed=5)"]) {
  transcribe(JudgedFour, bot);
}
transcribe(LuckyFour, "hard(nodes=40)", "seed=7");
