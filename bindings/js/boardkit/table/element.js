// What a page sees of the table: its attributes, properties and events.
import { BoardkitError } from "../error.js";
import { Game } from "../game.js";
import { init } from "../native.js";
import { Director } from "./director.js";
import { Screen } from "./screen.js";
import { freshSeed } from "./seating.js";

/** A server that renders pages may import this, and has no elements. */
const Base = globalThis.HTMLElement ?? /** @type {never} */ (Object);

const PROPERTIES = /** @type {const} */ (["seats", "remoteSeat", "paused", "game"]);

/**
 * A table that plays any game, from its look. `docs/table.md` describes it.
 *
 * It fires `move` and `request` with `{ move, text, player }` as their `detail`, `change` when the
 * game or the seats have changed, and an `ErrorEvent` called `error`.
 */
export class BoardkitTable extends Base {
  static observedAttributes = ["setup", "seats", "remote-seat", "paused"];

  #screen = new Screen(this);
  #director = new Director(this, this.#screen);

  connectedCallback() {
    // What a page set before the element was defined hides the accessors.
    for (const name of PROPERTIES.filter((each) => Object.hasOwn(this, each))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#director.refresh();
  }

  disconnectedCallback() {
    this.#director.stop();
  }

  /** @param {string} name @param {string | null} before @param {string | null} value */
  attributeChangedCallback(name, before, value) {
    if (name === "setup" && value !== null) {
      this.#open(value);
    } else if (name === "paused") {
      this.#director.heedPause();
    } else if (value !== before) {
      this.#director.refresh();
    }
  }

  /** The game in play. Set it again after you change it yourself. @returns {Game | null} */
  get game() {
    return this.#director.game;
  }

  set game(game) {
    if (game !== null && !(game instanceof Game)) {
      throw new BoardkitError("argument", "expected a Game, or null, as the table's game");
    }
    this.#director.take(game);
  }

  /** For each seat, `person` or a bot's setup. Those left out are a person and then `medium`. */
  get seats() {
    return [...(this.getAttribute("seats")?.match(/[^\s(,]+(\(.*?\))?/g) ?? [])];
  }

  set seats(seats) {
    this.setAttribute("seats", Array.isArray(seats) ? seats.join(" ") : seats);
  }

  /** The one player who sits here, if the game is held elsewhere. @returns {number | null} */
  get remoteSeat() {
    return this.hasAttribute("remote-seat") ? Number(this.getAttribute("remote-seat")) : null;
  }

  set remoteSeat(seat) {
    if (seat === null) {
      this.removeAttribute("remote-seat");
    } else {
      this.setAttribute("remote-seat", String(seat));
    }
  }

  /** Whether the bots wait, until someone plays on. */
  get paused() {
    return this.hasAttribute("paused");
  }

  set paused(paused) {
    this.toggleAttribute("paused", Boolean(paused));
  }

  /** Turns down the move of a `request`, and lets the player choose again. @param {string} reason */
  refuse(reason) {
    this.#director.refuse(String(reason));
  }

  /** @param {string} setup */
  async #open(setup) {
    const before = this.game;
    try {
      await init();
      if (this.getAttribute("setup") === setup && this.game === before) {
        const game = new Game(setup);
        if ("seed" in game.settings && !game.isGiven("seed")) {
          game.restart(freshSeed());
        }
        this.game = game;
        this.dispatchEvent(new Event("change", { bubbles: true }));
      }
    } catch (error) {
      this.#director.fail(error);
    }
  }
}
