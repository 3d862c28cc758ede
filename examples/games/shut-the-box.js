// Shut the box, as a race. Try it with `examples/run web examples/games/shut-the-box.js`.
//
// It shows a parameter, dice, zones in place of a board, and turns of several parts.
import { Rules } from "boardkit";

/** @typedef {[tiles: number[][], mover: number, pips: number[], owed: number]} State */

/** Any other move is the number on a tile. */
const PASS = 0;

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {number[]} tiles @param {number} total @returns {boolean} */
const canMake = ([first, ...rest], total) =>
  total === 0 || (first <= total && (canMake(rest, total - first) || canMake(rest, total)));

/** @param {number[]} tiles @param {number} tile */
const without = (tiles, tile) => tiles.filter((each) => each !== tile);

/** @extends {Rules<State>} */
export default class ShutTheBox extends Rules {
  name = "example.shut-the-box";
  moveNames = ["pass"];
  look = `
    title = Shut the box
    about = Shut tiles that add up to the dice, or pass if none do. When yours add up to six or
      less, you throw one die. The first to shut them all wins.
    zone-0 = Dice kind:dice
    zone-1 = Left to make kind:counter
    zone-2 = Tiles kind:hand moves:0`;

  constructor(highest = 9) {
    super({ highest });
    this.moveSpace = highest + 1;
  }

  /** @returns {State} */
  start() {
    const tiles = Array.from({ length: this.parameters.highest }, (_, index) => index + 1);
    return [[tiles, tiles], 0, [], 0];
  }

  /** @param {State} state */
  dice([tiles, mover, pips, owed]) {
    const isDue = owed === sum(pips) && pips.length < (sum(tiles[mover]) > 6 ? 2 : 1);
    return isDue ? [1, 1, 1, 1, 1, 1] : null;
  }

  /** @param {State} state @param {number} result @returns {State} */
  roll([tiles, mover, pips, owed], result) {
    return [tiles, mover, [...pips, result + 1], owed + result + 1];
  }

  /** @param {State} state */
  player([, mover]) {
    return mover;
  }

  /** @param {State} state */
  moves([tiles, mover, , owed]) {
    const useful = tiles[mover].filter((tile) => canMake(without(tiles[mover], tile), owed - tile));
    return useful.length > 0 ? useful : [PASS];
  }

  /** @param {State} state @param {number} move @returns {State} */
  apply([tiles, mover, pips, owed], move) {
    tiles[mover] = without(tiles[mover], move);
    const goesOn = move !== PASS && (move < owed || tiles[mover].length === 0);
    return goesOn ? [tiles, mover, pips, owed - move] : [tiles, 1 - mover, [], 0];
  }

  /** @param {State} state */
  midTurn([, , pips, owed]) {
    return owed < sum(pips);
  }

  /** @param {State} state */
  outcome([[first, second]]) {
    return first.length === 0 ? "firstWins" : second.length === 0 ? "secondWins" : "ongoing";
  }

  /** @param {State} state @param {number} player */
  score([tiles], player) {
    return this.parameters.highest - tiles[player].length;
  }

  /** @param {State} state @param {number} move */
  whyIllegal([, , , owed], move) {
    return move === PASS ? `you can make ${owed}` : `your tiles cannot make ${owed} with that one`;
  }

  /** @param {State} state */
  zones([tiles, , pips, owed]) {
    return [pips, owed, tiles];
  }
}
