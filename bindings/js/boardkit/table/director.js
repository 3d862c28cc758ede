// The course of play: whose turn it is, bots, the curtain, undo, the film and new games.
import { Choices, orRefusal } from "./choices.js";
import { NOBODY, standingOf } from "./picture.js";
import { lastMoveText, missedBy, momentOf } from "./replay.js";
import { AWAY, PERSON, botOf, freshSeed, peopleIn, seatsFor } from "./seating.js";
import { resultOf, sentence } from "./words.js";

/** @import { Game } from "../game.js" */
/** @import { BoardkitTable } from "./element.js" */
/** @import { Screen } from "./screen.js" */

const MOST_MISSED = 12;

/** @param {number[]} weights */
function drawFrom(weights) {
  let place = Math.random() * weights.reduce((sum, weight) => sum + weight);
  return weights.findIndex((weight) => (place -= weight) < 0);
}

export class Director {
  /** @type {Game | null} */
  game = null;
  #table;
  #screen;
  /** @type {string[]} */
  #seats = [];
  /** Whose view is on show. */
  #viewer = NOBODY;
  /** One thing is under way at a time, and the next calls it off. */
  #task = new AbortController();
  #isRefreshDue = false;
  /** Games from elsewhere that wait to be shown. @type {Game[]} */
  #arrivals = [];
  #isShowingArrivals = false;
  /** What *New game* replaced, until someone moves. @type {{ game: Game, seats: string[] } | undefined} */
  #replaced;

  /** @param {BoardkitTable} table @param {Screen} screen */
  constructor(table, screen) {
    this.#table = table;
    this.#screen = screen;
    screen.listen({
      play: (move) => this.#choose(move),
      hint: () => this.#run((signal) => this.#hint(signal)),
      undo: () => this.#undo(),
      film: (cursor, plays) => this.#run((signal) => this.#film(cursor, plays, signal)),
      lift: (viewer) => this.#lift(viewer),
      resume: () => this.refresh(),
      pause: (paused) => (table.paused = paused),
      seat: (seats, isNewGame) => this.#reseat(seats, isNewGame),
      restore: () => this.#restore(),
      fail: (error) => this.fail(error),
    });
  }

  /** @param {Game | null} game */
  take(game) {
    const goesOn = this.#table.remoteSeat !== null && game && this.#screen.isSetFor(game);
    this.game = game;
    this.#replaced = undefined;
    if (!goesOn || this.#isRefreshDue || !this.#table.isConnected) {
      this.#viewer = NOBODY;
      this.#screen.forget();
      this.refresh();
      return;
    }
    this.#arrivals.push(game);
    if (!this.#isShowingArrivals) {
      this.#run((signal) => this.#showArrivals(signal));
    }
  }

  /** Shows the game afresh, once the page has set all that it means to. */
  refresh() {
    this.stop();
    if (!this.#isRefreshDue) {
      this.#isRefreshDue = true;
      queueMicrotask(() => {
        this.#isRefreshDue = false;
        if (this.#table.isConnected) {
          this.#run((signal) => this.#begin(signal));
        }
      });
    }
  }

  /** Takes in that the bots are to wait, or to play on. */
  heedPause() {
    if (this.game && this.#seats.length > 0 && this.#isAutomatic()) {
      this.refresh();
    }
  }

  stop() {
    this.#task.abort();
    this.#isShowingArrivals = false;
  }

  /** @param {string} reason */
  refuse(reason) {
    if (this.game && !this.#isShowingArrivals && !this.#isRefreshDue) {
      this.#run((signal) => this.#proceed(signal));
    }
    this.#screen.tell(sentence(reason));
  }

  /** @param {unknown} error */
  fail(error) {
    this.stop();
    const message = error instanceof Error ? error.message : String(error);
    this.#screen.showFault(message, this.game !== null);
    this.#table.dispatchEvent(new ErrorEvent("error", { error, message }));
  }

  get #game() {
    return /** @type {Game} */ (this.game);
  }

  /** Whether people at this screen have secrets from each other. */
  get #needsCurtain() {
    return this.#game.hasSecrets && peopleIn(this.#seats).length > 1;
  }

  /** @param {(signal: AbortSignal) => Promise<void>} task */
  async #run(task) {
    this.stop();
    this.#task = new AbortController();
    const { signal } = this.#task;
    try {
      await task(signal);
    } catch (error) {
      if (!signal.aborted) {
        this.fail(error);
      }
    }
  }

  /** @param {string} type @param {object} [detail] */
  #fire(type, detail) {
    this.#table.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }

  /** @param {AbortSignal} signal */
  async #begin(signal) {
    const { game } = this;
    this.#arrivals = [];
    if (!game) {
      this.#screen.clear();
      return;
    }
    if (game.viewer >= 0 && this.#table.remoteSeat === null) {
      throw new Error("a seen game cannot be played on: give the table its seat");
    }
    const seats = seatsFor(game.players, this.#table);
    if (seats.join() !== this.#seats.join()) {
      this.#viewer = NOBODY;
      this.#screen.forget();
    }
    this.#seats = seats;
    this.#screen.setUp(game, seats, this.#table.remoteSeat !== null);
    if (!this.#needsCurtain) {
      this.#viewer = peopleIn(seats)[0] ?? 0;
    }
    if (this.#viewer !== NOBODY) {
      this.#screen.showAtRest(game, this.#viewer);
    }
    await this.#proceed(signal);
  }

  /** Lets the bots play, until it is for a person to act. @param {AbortSignal} signal */
  async #proceed(signal) {
    const [game, screen] = [this.#game, this.#screen];
    while (this.#isAutomatic()) {
      const name = screen.names[game.player];
      this.#drawTools();
      if (this.#viewer === NOBODY) {
        screen.lowerCurtain(`${name} is to play.`, []);
      }
      if (this.#table.paused) {
        screen.standBy(`${name} waits for you to play on.`);
        return;
      }
      screen.standBy(`${name} is thinking…`);
      if (game.dice.length > 0) {
        game.throw(drawFrom(game.dice));
        this.#fire("change");
        await this.#showLast(game.player, true, signal);
      } else {
        await this.#play(await botOf(this.#seats[game.player]).think(game, { signal }), signal);
      }
    }
    if (this.#needsCurtain && (game.isOver || game.player !== this.#viewer)) {
      await this.#handOver(signal);
    } else {
      this.#invite();
    }
  }

  #isAutomatic() {
    const game = this.#game;
    const isBots = this.#seats[game.player] !== PERSON;
    return !game.isOver && this.#table.remoteSeat === null && (isBots || game.dice.length > 0);
  }

  /** @param {AbortSignal} signal */
  async #handOver(signal) {
    const [game, screen] = [this.#game, this.#screen];
    if (this.#viewer !== NOBODY) {
      screen.standBy("");
      this.#drawTools();
      await screen.linger(signal);
    }
    this.#viewer = NOBODY;
    if (game.isOver) {
      screen.lowerCurtain(resultOf(standingOf(game), screen.names), peopleIn(this.#seats), game);
    } else {
      screen.lowerCurtain(`Pass the screen to ${screen.names[game.player]}.`, [game.player]);
    }
    this.#drawTools();
  }

  /** @param {number} viewer */
  #lift(viewer) {
    this.#run(async () => {
      this.#viewer = viewer;
      this.#screen.showAtRest(this.#game, viewer);
      this.#screen.recount(missedBy(this.#game, viewer, this.#screen.names, MOST_MISSED));
      this.#invite();
    });
  }

  /** Says how things stand, and offers the moves if they are a person's here. */
  #invite() {
    const [game, screen] = [this.#game, this.#screen];
    const name = screen.names[game.player];
    if (game.isOver) {
      screen.conclude(resultOf(standingOf(game), screen.names));
    } else if (this.#seats[game.player] === AWAY) {
      screen.standBy(`Waiting for ${name}…`);
    } else {
      const whose = peopleIn(this.#seats).length > 1 ? `${name}’s turn` : "Your turn";
      const { view, picture } = screen.shown;
      screen.offer(new Choices(view, picture), game.isMidTurn ? `${whose} goes on.` : `${whose}.`);
    }
    this.#drawTools();
  }

  #drawTools() {
    const game = this.#game;
    const isHere = this.#table.remoteSeat === null;
    const isWatched = peopleIn(this.#seats).length === 0;
    this.#screen.drawTools({
      // Whoever takes a move back keeps what it has shown them, and shows the last hand again.
      undo: isHere && !this.#needsCurtain ? this.#undoPoint() >= 0 : undefined,
      film: game.viewer < 0 ? game.cursor > 0 && this.#viewer !== NOBODY : undefined,
      filmLength: game.cursor,
      paused:
        this.#isAutomatic() && (isWatched || this.#table.paused) ? this.#table.paused : undefined,
      restore: this.#replaced !== undefined,
      // Taking over a seat would show its hand.
      reseat: !game.hasSecrets,
    });
  }

  /** A person's move. @param {number} move */
  #choose(move) {
    const game = this.#game;
    // Playing a move that is illegal changes nothing, and gives the rules' own reason.
    const refusal = game.checkMove(move) && orRefusal(() => game.play(move));
    if (refusal) {
      this.#screen.refuse(move, sentence(refusal.message));
    } else if (this.#table.remoteSeat !== null) {
      this.stop();
      this.#screen.standBy("Sending your move…");
      this.#fire("request", { move, text: game.formatMove(move), player: game.player });
    } else {
      this.#replaced = undefined;
      this.#table.paused = false;
      this.#run(async (signal) => {
        await this.#play(move, signal);
        await this.#proceed(signal);
      });
    }
  }

  /** @param {number} move @param {AbortSignal} signal */
  async #play(move, signal) {
    const game = this.#game;
    const { player } = game;
    const othersWatch = this.#seats.some((sitter, seat) => sitter === PERSON && seat !== player);
    const told =
      game.hasSecrets && othersWatch
        ? { move: -1, text: "" }
        : { move, text: game.formatMove(move) };
    game.play(move);
    this.#fire("move", { ...told, player });
    this.#fire("change");
    await this.#showLast(player, this.#seats[player] !== PERSON, signal);
  }

  /** @param {number} mover @param {boolean} waits @param {AbortSignal} signal */
  async #showLast(mover, waits, signal) {
    const game = this.#game;
    signal.throwIfAborted();
    if (this.#viewer === NOBODY) {
      return;
    }
    const text = lastMoveText(game, mover === this.#viewer);
    const { ended } = await this.#screen.showMove(game, this.#viewer, { text, waits }, signal);
    // A person need not wait for the pieces to settle, unless they are still to fall.
    const isNext = !this.#isAutomatic() && !game.isOver && game.kind !== "match3";
    if (!isNext || (this.#needsCurtain && game.player !== this.#viewer)) {
      await ended;
      signal.throwIfAborted();
    }
  }

  /** @param {AbortSignal} signal */
  async #showArrivals(signal) {
    this.#isShowingArrivals = true;
    while (this.#arrivals.length > 0) {
      const [arrival] = this.#arrivals.splice(0, 1);
      // A save has no events, but those of its last entry can be had again.
      const game =
        arrival.cursor > 0 && arrival.viewer < 0 ? momentOf(arrival, arrival.cursor) : arrival;
      const isOwn = this.#screen.shown.picture.player === this.#viewer;
      const step = { text: lastMoveText(game, isOwn), waits: !isOwn, mayBeSame: true };
      await (
        await this.#screen.showMove(game, this.#viewer, step, signal)
      ).ended;
      signal.throwIfAborted();
    }
    this.#isShowingArrivals = false;
    this.#invite();
  }

  /** @param {AbortSignal} signal */
  async #hint(signal) {
    const game = this.#game;
    this.#screen.tell("Looking for a good move…");
    this.#screen.suggest(await botOf("hard").think(game, { signal }));
  }

  /** The cursor at the start of the last turn that a person has played, or -1. */
  #undoPoint() {
    const copy = this.#game.clone();
    let point = -1;
    while (point < 0 && copy.cursor > 0 && this.#seats.includes(PERSON)) {
      copy.undo();
      point = this.#seats[copy.player] === PERSON && copy.dice.length === 0 ? copy.cursor : -1;
    }
    copy.free();
    return point;
  }

  #undo() {
    this.#game.seek(this.#undoPoint());
    this.#screen.forget();
    this.#screen.recount(["Taken back."]);
    this.#table.paused = false;
    this.refresh();
    this.#fire("change");
  }

  /** @param {number} from @param {boolean} plays @param {AbortSignal} signal */
  async #film(from, plays, signal) {
    const [game, screen] = [this.#game, this.#screen];
    screen.forget();
    screen.showAtRest(momentOf(game, Math.max(from - 1, 0)), this.#viewer);
    for (let cursor = from; cursor <= (plays ? game.cursor : from); cursor++) {
      const mark = () => screen.markFilm(cursor, plays && cursor < game.cursor);
      if (cursor === 0) {
        mark();
        continue;
      }
      const moment = momentOf(game, cursor);
      const text = lastMoveText(moment, screen.shown.picture.player === this.#viewer);
      const step = { text, waits: cursor > from };
      const { ended } = await screen.showMove(moment, this.#viewer, step, signal);
      mark();
      await ended;
      signal.throwIfAborted();
    }
  }

  /** @param {string[]} seats @param {boolean} isNewGame */
  #reseat(seats, isNewGame) {
    const old = this.#replaced ?? { game: this.#game, seats: this.#seats };
    if (isNewGame) {
      const game = this.#game.clone();
      game.restart(freshSeed());
      this.take(game);
      this.#replaced = old.game.cursor > 0 ? old : undefined;
    }
    this.#settle(seats);
  }

  #restore() {
    const { game, seats } = /** @type {{ game: Game, seats: string[] }} */ (this.#replaced);
    this.take(game);
    this.#settle(seats);
  }

  /** @param {string[]} seats */
  #settle(seats) {
    this.#table.seats = seats;
    this.#table.paused = false;
    this.refresh();
    this.#fire("change");
  }
}
