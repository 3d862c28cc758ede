// Runs a series: takes moves from people, asks bots for theirs, and keeps the save up to date.
import { ignoreAbort, wait } from "../shell/motion.js";
import { freshBot } from "../shell/seeds.js";
import { storeMatch } from "./store.js";

/** @import { GameEvent } from "../../boardkit/index.js" */

// A reply that came at once would be hard to follow.
const BOT_PAUSE_MS = 500;
// A tab that is following another leaves the bots to it, unless that tab has gone.
const TAKEOVER_MS = 3000;

export class Table {
  #kind;
  #draw;
  #turn = new AbortController();

  /**
   * @param {import("./kinds.js").Kind} kind
   * @param {import("./store.js").Match} match
   * @param {(events: GameEvent[], turn: AbortSignal) => void} draw Called after every change, with
   *   the events of a move if it was one. The next change aborts `turn`.
   */
  constructor(kind, { series, seats, paused = false }, draw) {
    this.#kind = kind;
    this.#draw = draw;
    this.series = series;
    this.seats = seats;
    this.game = series.game;
    /** While true, bots do not move. */
    this.paused = paused;
  }

  get hasPerson() {
    return this.seats.includes("person");
  }

  get inPlay() {
    return !this.game.isOver && this.series.outcome === "ongoing";
  }

  /** A series that the players ended is final, unlike one won by a move that can be taken back. */
  get isFinal() {
    const { outcome, target, points } = this.series;
    return outcome !== "ongoing" && !(target > 0 && points.includes(target));
  }

  /** Whether the game is waiting for a person's move. */
  get awaitsPerson() {
    return this.inPlay && this.seatOf(this.game.player) === "person";
  }

  /** Not if all there is to take back is a bot's opening, which it would only play again. */
  get canUndo() {
    const botOpened =
      this.game.cursor === 1 && this.hasPerson && this.seatOf(1 - this.game.player) !== "person";
    return this.game.cursor > 0 && !botOpened && !this.isFinal;
  }

  /** @param {number} player */
  seatOf(player) {
    return this.seats[this.series.sides[player]];
  }

  /** @param {number} player */
  nameOf(player) {
    return this.series.names[this.series.sides[player]];
  }

  /** @param {number} move */
  play(move) {
    this.series.play(move);
    this.#changed(this.game.events);
  }

  /** Goes back to a person's turn; between bots, goes back one move and pauses. */
  undo() {
    this.change(() => {
      do {
        this.series.undo();
      } while (this.hasPerson && !this.awaitsPerson && this.game.cursor > 0);
      this.paused = !this.hasPerson;
    });
  }

  /** Changes the match by anything but a move. @param {() => void} action */
  change(action) {
    action();
    this.#changed([]);
  }

  /** Rejects if the position changes first. */
  hint() {
    return freshBot("hard").think(this.game, { signal: this.#turn.signal });
  }

  /** Draws the table and lets a bot move. @param {GameEvent[]} events */
  resume(events = [], following = false) {
    this.stop();
    this.#turn = new AbortController();
    this.#draw(events, this.#turn.signal);
    if (this.inPlay && !this.awaitsPerson && !this.paused) {
      this.#playBot(this.#turn.signal, following).catch(ignoreAbort);
    }
  }

  /** Calls off any thinking and any celebration. */
  stop() {
    this.#turn.abort();
  }

  /** @param {GameEvent[]} events */
  #changed(events) {
    storeMatch(this.#kind, this);
    this.resume(events);
  }

  /** @param {AbortSignal} signal @param {boolean} following */
  async #playBot(signal, following) {
    if (following) {
      await wait(TAKEOVER_MS, signal);
    }
    const thought = freshBot(this.seatOf(this.game.player)).think(this.game, { signal });
    const [move] = await Promise.all([thought, wait(BOT_PAUSE_MS, signal)]);
    signal.throwIfAborted();
    this.play(move);
  }
}
