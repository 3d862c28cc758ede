// Loads the author's rules, in the page or in its tester.
import { Game, Rules, init, linkedGames } from "boardkit";

/**
 * @param {string} file
 * @param {string} query Keys of the setup, as in `?size=7`. `game` chooses among those of a C file.
 * @returns {Promise<(seed?: string) => Game>} What starts a game.
 */
export async function loadRules(file, query) {
  await init();
  const { game: name, ...keys } = Object.fromEntries(new URLSearchParams(query));
  const setup = file.endsWith(".c") ? (name ?? firstLinked()) : await importRules();
  return (seed) => {
    const pairs = Object.entries(keys).map((pair) => pair.join("="));
    const game = new Game(setup, pairs.join());
    if (seed !== undefined && "seed" in game.settings) {
      game.restart(BigInt(seed));
    }
    return game;
  };
}

function firstLinked() {
  const [name] = linkedGames();
  if (name === undefined) {
    throw new Error("bk_exported_rules(0) must give a ruleset, and not NULL.");
  }
  return name;
}

/** @returns {Promise<Rules>} */
async function importRules() {
  const address = "/rules.js";
  const { default: given } = await import(address);
  const rules = given?.prototype instanceof Rules ? new given() : given;
  if (!(rules instanceof Rules)) {
    throw new Error(
      "The file must export its rules: export default class MyGame extends Rules {…}",
    );
  }
  return rules;
}
