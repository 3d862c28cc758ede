// Lays the parts of the table out, and keeps them showing one picture.
import { Board } from "./board.js";
import { Commentary } from "./commentary.js";
import { Curtain } from "./curtain.js";
import { h } from "./dom.js";
import { isUpsideDown } from "./geometry.js";
import { MoveButtons } from "./move-buttons.js";
import { clearsAway, pictureOf, standingOf, viewOf } from "./picture.js";
import { Places } from "./places.js";
import { peopleIn } from "./seating.js";
import { styleSheet } from "./styles.js";
import { wait } from "./timing.js";
import { Tools } from "./tools.js";
import { accountOf, capital, introductionOf } from "./words.js";

/** @import { Game } from "../game.js" */
/** @import { Choices } from "./choices.js" */
/** @import { Picture } from "./picture.js" */

/**
 * What a player can ask for.
 *
 * @typedef {object} Actions
 * @property {(move: number) => void} play
 * @property {() => void} hint
 * @property {() => void} undo
 * @property {(cursor: number, plays: boolean) => void} film
 * @property {(viewer: number) => void} lift
 * @property {() => void} resume Returns to the game as it stands.
 * @property {(paused: boolean) => void} pause
 * @property {(seats: string[], isNewGame: boolean) => void} seat
 * @property {() => void} restore
 * @property {(error: unknown) => void} fail
 */

const USUAL_PAUSE_MS = 600;
/** How many pauses a throw or a trick stays for. */
const LINGERING = 2.5;

/** @param {Game} game */
function shapeOf({ kind, rows, cols, look }) {
  return JSON.stringify([kind, rows, cols, look]);
}

export class Screen {
  /** Of the players. @type {string[]} */
  names = [];
  #host;
  #root;
  #actions = /** @type {Actions} */ ({});
  #shape = "";
  /** @type {{ view: Game, picture: Picture, isOwned: boolean, at: number } | undefined} */
  #shown;
  /** Whether the last click has changed what lies under the pointer. */
  #isClickSpent = false;

  #commentary = new Commentary();
  #board = new Board({
    play: (move) => this.#spendOn(move),
    slide: (way) => this.#buttons.press(way),
    tell: (text) => this.tell(text),
    guard: (act) => this.#guard(act),
  });
  #places = new Places(
    (move) => this.#guard(() => this.#spendOn(move)),
    (text) => this.tell(text),
  );
  #buttons = new MoveButtons((move) => this.#guard(() => this.#actions.play(move)));
  #curtain = new Curtain((viewer) => {
    this.#isClickSpent = true;
    this.#actions.lift(viewer);
  });
  #tools = new Tools((act) => this.#guard(() => act(this.#actions)));
  #title = h("h2", { part: "title" });
  #about = h("p", { class: "about", part: "about" });
  #fault = h("div", { class: "fault", role: "alert" });
  #felt = h("div", { class: "felt" }, this.#board.element, this.#places.shared, this.#places.own);
  #frame = h(
    "section",
    { class: "table", tabindex: -1, hidden: true },
    this.#title,
    this.#places.seats,
    this.#commentary.status,
    h("div", { class: "middle" }, this.#curtain.element, this.#felt, this.#buttons.element),
    h("footer", {}, this.#tools.element, this.#about, this.#commentary.log),
  );

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    this.#root = host.attachShadow({ mode: "open" });
    this.#root.adoptedStyleSheets = [styleSheet()];
    this.#root.append(this.#fault, this.#frame, this.#commentary.voice);
    this.#frame.addEventListener("click", (event) => this.#dropSecondClick(event), true);
    host.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {Actions} actions */
  listen(actions) {
    this.#actions = actions;
  }

  get shown() {
    if (!this.#shown) {
      throw new Error("the table shows no game");
    }
    return this.#shown;
  }

  /** Whether this could be a later position of the game on show. @param {Game} game */
  isSetFor(game) {
    return this.#shown !== undefined && shapeOf(game) === this.#shape;
  }

  clear() {
    this.#conceal();
    this.#fault.replaceChildren();
    this.#frame.hidden = true;
  }

  /** @param {Game} game @param {string[]} seats @param {boolean} isRemote */
  setUp(game, seats, isRemote) {
    const { look } = game;
    if (shapeOf(game) !== this.#shape) {
      this.#conceal();
      this.#buttons.reset();
    }
    this.#shape = shapeOf(game);
    this.names = look.players.map(({ name }) => capital(name));
    const { title, about } = introductionOf(game);
    this.#title.textContent = this.#frame.ariaLabel = title;
    this.#about.textContent = about;
    this.#keepingFocus(() => {
      this.#fault.replaceChildren();
      this.#frame.hidden = false;
      this.#frame.classList.toggle("boardless", game.rows === 0);
      this.#board.setUp(game, isUpsideDown(game, peopleIn(seats)[0] ?? 0));
      this.#places.setUp(look, this.names, seats);
      this.#tools.setUp(this.names, seats, isRemote);
    });
  }

  /** Forgets what has been told. */
  forget() {
    this.#commentary.clear();
  }

  /** @param {string[]} lines */
  recount(lines) {
    lines.forEach((line) => this.#commentary.record(line));
  }

  /** @param {string} text */
  tell(text) {
    this.#commentary.notice(text);
  }

  /** @param {Game} game @param {number} viewer */
  showAtRest(game, viewer) {
    const view = viewOf(game, viewer);
    this.#draw(view, pictureOf(view), view !== game, viewer, false);
    this.#board.rest(view);
  }

  /**
   * Shows the position after a move, and gives a promise of the end of its motion.
   *
   * @param {Game} game
   * @param {number} viewer
   * @param {{ text?: string, waits: boolean, mayBeSame?: boolean }} step One that `waits` leaves
   *   the last picture on show for long enough to be seen.
   * @param {AbortSignal} signal
   */
  async showMove(game, viewer, { text, waits, mayBeSame }, signal) {
    const before = this.shown.picture;
    const view = viewOf(game, viewer);
    const picture = pictureOf(view);
    if (
      mayBeSame &&
      JSON.stringify({ ...picture, throws: [] }) === JSON.stringify({ ...before, throws: [] })
    ) {
      this.#draw(view, picture, view !== game, viewer, false);
      return { ended: Promise.resolve() };
    }
    this.#withdrawOffer();
    if (waits) {
      await this.#hold(clearsAway(before, picture) ? LINGERING : 1, signal);
    }
    const isCalm = this.#isCalm;
    this.#draw(view, picture, view !== game, viewer, !isCalm);
    this.#commentary.record(accountOf(before, picture, this.names, text));
    const shown = this.shown;
    const ended = isCalm ? this.#board.rest(view) : this.#board.animate(view, before);
    return { ended: Promise.resolve(ended).then(() => void (shown.at = performance.now())) };
  }

  /** Leaves the picture on show for a while. @param {AbortSignal} signal */
  linger(signal) {
    return this.#hold(LINGERING, signal);
  }

  /** Offers no move. @param {string} status */
  standBy(status) {
    this.#withdrawOffer();
    this.#commentary.state(status, "waiting");
  }

  /** @param {string} result */
  conclude(result) {
    this.#withdrawOffer();
    this.#commentary.state(result, "over");
  }

  /** @param {Choices} choices @param {string} status */
  offer(choices, status) {
    this.#commentary.state(status, "asking");
    this.#commentary.say(this.shown.picture.description);
    this.#keepingFocus(() => {
      this.#places.offer(choices);
      this.#buttons.offer(choices, this.shown.picture);
      this.#board.offer(choices, this.#buttons.hasWays);
      this.#tools.allowHint(true);
    });
  }

  /** @param {number} move @param {string} reason */
  refuse(move, reason) {
    const { view } = this.shown;
    this.tell(reason);
    if (!this.#isCalm) {
      this.#board.shake(view, view.moveCells(move));
    }
  }

  /** @param {number} move */
  suggest(move) {
    const { view } = this.shown;
    this.#board.suggest(view.moveCells(move));
    this.#buttons.suggest(move);
    this.tell(`Hint: ${this.#places.suggest(move) ?? view.formatMove(move)}.`);
  }

  /**
   * Takes all that a player has seen out of the page.
   *
   * @param {string} status
   * @param {number[]} viewers Those who may lift it.
   * @param {Game} [finished] A game whose payoffs are to show.
   */
  lowerCurtain(status, viewers, finished) {
    this.#keepingFocus(() => {
      this.#conceal();
      this.#places.drawStanding(finished && standingOf(finished));
      this.#curtain.lower(viewers, this.names);
      this.#commentary.state(
        status,
        viewers.length === 0 ? "waiting" : finished ? "over" : "asking",
      );
    });
  }

  /** @param {import("./tools.js").Uses} uses */
  drawTools(uses) {
    this.#keepingFocus(() => this.#tools.draw(uses));
  }

  /** @param {number} cursor @param {boolean} isPlaying */
  markFilm(cursor, isPlaying) {
    this.standBy(cursor > 0 ? `Film: move ${cursor}.` : "Film: the start.");
    this.#tools.markFilm(cursor, isPlaying);
  }

  /** @param {string} message @param {boolean} canRetry */
  showFault(message, canRetry) {
    this.standBy("Stopped.");
    this.#fault.replaceChildren(
      h("strong", {}, "The game cannot go on"),
      h("pre", {}, message),
      canRetry ? h("button", { onclick: () => this.#actions.resume() }, "Try again") : "",
    );
  }

  get #isCalm() {
    return (
      this.#host.hasAttribute("calm") || matchMedia("(prefers-reduced-motion: reduce)").matches
    );
  }

  /** @param {number} pauses @param {AbortSignal} signal */
  #hold(pauses, signal) {
    const given = parseFloat(this.#host.getAttribute("delay") ?? "");
    const pause = given >= 0 ? given : USUAL_PAUSE_MS;
    return wait(this.shown.at + pauses * pause - performance.now(), signal);
  }

  /** @param {Game} view @param {Picture} picture @param {boolean} isOwned @param {number} viewer @param {boolean} moves */
  #draw(view, picture, isOwned, viewer, moves) {
    const before = this.#shown?.picture;
    this.#dropView();
    this.#shown = { view, picture, isOwned, at: performance.now() };
    this.#keepingFocus(() => {
      this.#fault.replaceChildren();
      this.#curtain.lift();
      this.#felt.hidden = false;
      this.#withdrawOffer();
      this.#board.draw(picture);
      this.#places.draw(picture, view.hasSecrets ? viewer : undefined, moves ? before : undefined);
      this.tell("");
    });
  }

  #dropView() {
    if (this.#shown?.isOwned) {
      this.#shown.view.free();
    }
    this.#shown = undefined;
  }

  #conceal() {
    this.#withdrawOffer();
    this.#dropView();
    this.#felt.hidden = true;
    this.#board.clear();
    this.#places.clear();
    this.#buttons.clear();
    this.#commentary.clear();
  }

  #withdrawOffer() {
    this.#board.offer(undefined, this.#buttons.hasWays);
    this.#places.offer(undefined);
    this.#buttons.withdraw();
    this.#tools.allowHint(false);
  }

  /** If a change takes the focus away, it goes to what is to be used next. @param {() => void} change */
  #keepingFocus(change) {
    const hadFocus = this.#root.activeElement !== null;
    change();
    const focused = this.#root.activeElement;
    if (hadFocus && (!focused || focused === this.#frame || focused.closest("[hidden]"))) {
      const stops = this.#frame.querySelectorAll(".middle :is(.curtain button, [tabindex='0'])");
      const next = [...stops].find((stop) => !stop.closest("[hidden]"));
      /** @type {HTMLElement} */ (next ?? this.#frame).focus({ preventScroll: true });
    }
  }

  /** The rules may throw in any call. @param {() => void} act */
  #guard(act) {
    try {
      act();
    } catch (error) {
      this.#actions.fail(error);
    }
  }

  /** @param {number} move */
  #spendOn(move) {
    this.#isClickSpent = true;
    this.#actions.play(move);
  }

  /** The second half of a double click must not play what the first has put there. @param {MouseEvent} event */
  #dropSecondClick(event) {
    if (event.detail > 1 && this.#isClickSpent) {
      event.stopPropagation();
    } else {
      this.#isClickSpent = /** @type {Element} */ (event.target).closest("dialog") !== null;
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const target = /** @type {Element} */ (event.composedPath()[0]);
    const way = event.key.match(/^Arrow(.*)/)?.[1].toLowerCase();
    const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey && !event.defaultPrevented;
    if (event.repeat && event.key === "Enter") {
      // Held down, it would go on to lift the next player's curtain.
      event.preventDefault();
    } else if (way && isPlain && !target.closest("input, dialog") && this.#buttons.press(way)) {
      event.preventDefault();
    }
  }
}
