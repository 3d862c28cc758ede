// The buttons that are not moves: hint, undo, the film, a pause and a new game.
import { tool } from "./button.js";
import { h } from "./dom.js";
import { FilmBar } from "./film-bar.js";
import { NewGameDialog } from "./new-game.js";

/** @import { Actions } from "./screen.js" */

/**
 * What can be used now. What is undefined has no button.
 *
 * @typedef {object} Uses
 * @property {boolean} [undo]
 * @property {boolean} [film]
 * @property {number} filmLength
 * @property {boolean} [paused]
 * @property {boolean} restore
 * @property {boolean} reseat
 */

export class Tools {
  #dialog;
  #film;
  #buttons;
  #row;
  /** @type {Uses} */
  #uses = { filmLength: 0, restore: false, reseat: false };

  /** @param {(use: (actions: Actions) => void) => void} ask */
  constructor(ask) {
    this.#dialog = new NewGameDialog((seats, isNew) => ask(({ seat }) => seat(seats, isNew)));
    this.#film = new FilmBar(
      (cursor, plays) => ask(({ film }) => film(cursor, plays)),
      () => {
        this.#showFilm(false);
        this.#buttons.film.focus();
        ask(({ resume }) => resume());
      },
    );
    this.#buttons = {
      hint: tool("Hint", () => ask(({ hint }) => hint())),
      undo: tool("Undo", () => ask(({ undo }) => undo())),
      film: tool("Film", () => {
        this.#showFilm(true);
        this.#film.start(this.#uses.filmLength);
      }),
      fresh: tool("New game", () => this.#dialog.open(this.#uses.reseat)),
      pause: tool("", () => ask(({ pause }) => pause(!this.#uses.paused))),
      restore: tool("Back to the last game", () => ask(({ restore }) => restore())),
    };
    this.#row = h("div", { class: "row" }, ...Object.values(this.#buttons));
    this.element = h(
      "div",
      { class: "tools", part: "tools" },
      this.#row,
      this.#film.element,
      this.#dialog.element,
    );
  }

  /** @param {string[]} names @param {string[]} seats @param {boolean} isRemote */
  setUp(names, seats, isRemote) {
    this.#dialog.setUp(names, seats);
    this.#buttons.fresh.hidden = isRemote;
  }

  /** @param {boolean} isAllowed */
  allowHint(isAllowed) {
    this.#buttons.hint.ariaDisabled = String(!isAllowed);
  }

  /** @param {Uses} uses */
  draw(uses) {
    const { undo, film, pause, restore } = this.#buttons;
    this.#uses = uses;
    this.#showFilm(false);
    undo.hidden = uses.undo === undefined;
    undo.ariaDisabled = String(!uses.undo);
    film.hidden = uses.film === undefined;
    film.ariaDisabled = String(!uses.film);
    pause.hidden = uses.paused === undefined;
    pause.textContent = uses.paused ? "Play on" : "Pause";
    restore.hidden = !uses.restore;
  }

  /** @param {number} cursor @param {boolean} isPlaying */
  markFilm(cursor, isPlaying) {
    this.#film.mark(cursor, isPlaying);
  }

  /** @param {boolean} isShown */
  #showFilm(isShown) {
    this.#row.hidden = isShown;
    this.#film.element.hidden = !isShown;
  }
}
