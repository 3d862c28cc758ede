// Games in JavaScript for the tests, on the whole module.
import { Rules, init } from "../../../build/web/with-games/index.js";

export * from "../../../build/web/with-games/index.js";

await init();

export class Nim extends Rules {
  name = "demo.nim";
  moveSpace = 3;
  start() {
    return [21, 0];
  }
  player([, mover]) {
    return mover;
  }
  moves([sticks]) {
    return [0, 1, 2].slice(0, sticks);
  }
  apply([sticks, mover], move) {
    return [sticks - move - 1, 1 - mover];
  }
  outcome([sticks, mover]) {
    return sticks ? "ongoing" : mover ? "firstWins" : "secondWins";
  }
}

/** Nim with other members. */
export function nim(members, parameters) {
  return Object.assign(new Nim(parameters), members);
}

const HIDDEN = -1;

/**
 * A game with every method. Each player is dealt a card, and then they step a piece along a row,
 * where a long step is half a turn. The higher card wins.
 */
export class Everything extends Rules {
  name = "test.everything";
  rows = 1;
  cols = 6;
  moveSpace = 3;
  look = `
    title = Étapes
    zone-0 = Card kind:hand
    zone-1 = Steps kind:counter`;
  zones([cards, place]) {
    return [[cards.slice(0, 1), cards.slice(1)], place];
  }
  start() {
    return [[], 0, 0, 0];
  }
  dice([cards]) {
    return cards.length < 2 ? [0, 1, 2].map((card) => !cards.includes(card)) : null;
  }
  roll([cards, ...rest], card) {
    return [[...cards, card], ...rest];
  }
  player(state) {
    return state[2];
  }
  moves([, place]) {
    return place < 4 ? [0, 1] : [0];
  }
  apply([cards, place, mover], move) {
    return [cards, place + move + 1, move ? mover : 1 - mover, move];
  }
  midTurn(state) {
    return state[3];
  }
  outcome([, place]) {
    return place < 5 ? "ongoing" : "over";
  }
  payoff([cards], player) {
    return cards[player] > cards[1 - player] ? 3 : -3;
  }
  forfeit([, place], quitter, player) {
    return player === quitter ? -place : place;
  }
  cells([, place]) {
    return Array.from({ length: 6 }, (_, cell) => cell === place);
  }
  score([, place], player) {
    return player ? -place : place;
  }
  describe([cards]) {
    return `Cards: ${cards.map((card) => "JQK"[card] ?? "?").join(" ")} ♠`;
  }
  whyIllegal(state, move) {
    return move === 2 ? "nobody leaps so far" : null;
  }
  formatMove(move) {
    return ["step", "stride", "leap"][move];
  }
  parseMove(text) {
    return text === "s" ? 0 : ["step", "stride", "leap"].indexOf(text);
  }
  view([cards, ...rest], player) {
    return [cards.map((card, seat) => (seat === player ? card : HIDDEN)), ...rest];
  }
  resample([cards, ...rest], player, random) {
    const guess = random.choice([0, 1, 2].filter((card) => !cards.includes(card)));
    return [cards.map((card) => (card === HIDDEN ? guess : card)), ...rest];
  }
  parsePosition(cells, text) {
    const cards = [...text].map((letter) => "JQK".indexOf(letter));
    return cards.length === 2 ? [cards, cells.indexOf(1), 0, 0] : "give two cards";
  }
  events([, place], move) {
    return [{ kind: "move", source: place, cell: place + move + 1 }];
  }
}
