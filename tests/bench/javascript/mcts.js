// Simulations a second of two tree searches at four in a row. Both games call the same functions.
//
//   node mcts.js TURNS
import { createRequire } from "node:module";
import { Bot, Game, init } from "boardkit";

import { Four, drop, openColumns } from "./four-rules.js";

// That leaves out boardgame.io's checks for developers.
process.env.NODE_ENV = "production";
const require = createRequire(import.meta.url);
const { MCTSBot } = require("boardgame.io/ai");
const { InitializeGame } = require("boardgame.io/internal");
const { original } = require("immer");

const SIMULATIONS = 1000;
const SIZE = { rows: 6, cols: 7 };

/** The move gives a new object, which is faster there than changing the draft. */
const theirGame = {
  setup: () => ({ cells: Array(SIZE.rows * SIZE.cols).fill(0), winner: null }),
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    drop({ G, playerID }, col) {
      const cells = [...original(G).cells];
      return { cells, winner: drop(SIZE, cells, col, 1 + Number(playerID)) ? playerID : null };
    },
  },
  endIf({ G }) {
    if (G.winner !== null) {
      return { winner: G.winner };
    }
    return G.cells.includes(0) ? undefined : { draw: true };
  },
};

const enumerate = (G, ctx) =>
  ctx.gameover ? [] : openColumns(SIZE, G.cells).map((col) => ({ move: "drop", args: [col] }));

async function searchWithTheirs() {
  const bot = new MCTSBot({ game: theirGame, enumerate, iterations: SIMULATIONS });
  const { metadata } = await bot.play(InitializeGame({ game: theirGame, numPlayers: 2 }), "0");
  return metadata.visits;
}

/** Counts the games that are played out, so that no node passes for a simulation that is none. */
class CountedFour extends Four {
  ends = 0;

  outcome(state) {
    const outcome = super.outcome(state);
    this.ends += Number(outcome !== "ongoing");
    return outcome;
  }
}

function searchWithOurs(turn) {
  const rules = new CountedFour();
  new Bot(`mcts(nodes=${SIMULATIONS},knowledge=off,seed=${turn})`).choose(new Game(rules));
  return Math.min(rules.ends, SIMULATIONS);
}

async function rateOf(search, repeats, turn) {
  const before = process.cpuUsage();
  let simulations = 0;
  for (let repeat = 0; repeat < repeats; repeat++) {
    simulations += await search(turn * repeats + repeat);
  }
  const { user, system } = process.cpuUsage(before);
  return (simulations * 1e6) / (user + system);
}

await init();
const [ours, theirs] = [[], []];
for (let turn = 0; turn < Number(process.argv[2]); turn++) {
  ours.push(await rateOf(searchWithOurs, 20, turn));
  theirs.push(await rateOf(searchWithTheirs, 1, turn));
}
console.log(Math.max(...ours), Math.max(...theirs));
