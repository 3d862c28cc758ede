// The match-3 screen. A move is played and saved first, and the board then catches up with it.
import { levelCount } from "../../boardkit/index.js";
import { button, enable } from "../shell/controls.js";
import { h, plural } from "../shell/dom.js";
import { saveButton } from "../shell/files.js";
import { announce, explain, toast } from "../shell/messages.js";
import { ignoreAbort } from "../shell/motion.js";
import { go } from "../shell/router.js";
import { freshBot, freshSeed } from "../shell/seeds.js";
import { sound } from "../shell/sound.js";
import { playEvents, refuseSwap } from "./animation.js";
import { Board } from "./board.js";
import { showHelp } from "./help.js";
import { Hud, goalInWords } from "./hud.js";
import { SwapInput } from "./input.js";
import { showResult } from "./result.js";
import { beginLevel, loadAttempt, storeAttempt } from "./store.js";

const EXTRA_MOVES = 5;

// How many of each booster an attempt allows, by the word that begins its entry in the history.
const ALLOWANCES = { hit: 3, shuffle: 2, moves: 1 };

class PlayView {
  #attempt;
  #game;
  #input;
  /** @type {Board} */
  #board;
  #hud;
  #busy = false;
  #aiming = false;
  /** Aborted when the position changes, which calls off an animation or a hint. */
  #turn = new AbortController();

  #boosters = {
    hit: button("Mallet", "mallet", () => this.#aim(!this.#aiming), "tool"),
    shuffle: button("Shuffle", "shuffle", () => this.#boost(() => this.#game.shuffle()), "tool"),
    moves: button("Moves", "plus", () => this.#addMoves(), "tool"),
  };
  #hint = button("Hint", "hint", () => this.#showHint().catch(ignoreAbort), "tool");

  /** @param {import("./store.js").Attempt} attempt @param {AbortSignal} signal */
  constructor(attempt, signal) {
    this.#attempt = attempt;
    this.#game = attempt.game;
    this.#hud = new Hud(attempt.game);
    this.#input = new SwapInput(attempt.game, {
      movable: (cell) => this.#ready && !this.#aiming && this.#board.pieces[cell] !== undefined,
      claim: (cell) => this.#strike(cell),
      swap: (first, second) => this.#swap(first, second),
    });
    this.#board = new Board(this.#input.grid);
    this.element = h(
      "div",
      { class: "play match3" },
      this.#hud.element,
      h("div", { class: "stage" }, this.#board.element),
      h(
        "div",
        { class: "tools" },
        ...Object.values(this.#boosters),
        this.#hint,
        button("Restart", "reset", () => this.#restart(), "tool"),
      ),
      h(
        "div",
        { class: "more" },
        button("Rules", "rules", showHelp),
        saveButton("match3.txt", () => this.#game.save()),
      ),
    );
    addEventListener("keydown", (event) => event.key === "Escape" && this.#aim(false), { signal });
    signal.addEventListener("abort", () => this.#turn.abort());
  }

  get #ready() {
    return !this.#busy && !this.#game.isOver;
  }

  /** Draws the game as it stands. */
  start() {
    this.#board.reset(this.#game.cells);
    this.#settle(false);
  }

  /** @param {keyof typeof ALLOWANCES} booster */
  #left(booster) {
    const used = this.#game.history
      .slice(0, this.#game.cursor)
      .filter((entry) => entry.split(" ")[0] === booster);
    return Math.max(0, ALLOWANCES[booster] - used.length);
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.#busy = busy;
    this.#board.element.setAttribute("aria-busy", String(busy));
  }

  #nextTurn() {
    this.#turn.abort();
    this.#turn = new AbortController();
    this.#input.select(-1);
    this.#input.grid.highlight("hinted", []);
    this.#aim(false);
    return this.#turn.signal;
  }

  /** The board is at rest. @param {boolean} moved */
  #settle(moved) {
    const game = this.#game;
    this.#setBusy(false);
    this.#hud.show(game);
    for (const booster of /** @type {const} */ (["hit", "shuffle", "moves"])) {
      const [element, left] = [this.#boosters[booster], this.#left(booster)];
      element.dataset.left = String(left);
      element.setAttribute("aria-label", `${element.textContent}, ${left} left`);
      enable(element, left > 0 && (!game.isOver || (booster === "moves" && this.#canReopen)));
    }
    enable(this.#hint, !game.isOver);
    announce(
      [
        plural(game.scores[0], "point"),
        `${plural(game.movesLeft, "move")} left`,
        ...game.goals.map(goalInWords),
      ].join(". "),
    );
    if (game.isOver) {
      showResult(game, this.#choices(), moved);
    }
  }

  get #canReopen() {
    return this.#game.outcome === "lost" && this.#game.movesLeft === 0 && this.#left("moves") > 0;
  }

  #choices() {
    const { level } = this.#attempt;
    const won = this.#game.stars > 0;
    /** @type {import("./result.js").Choice[]} */
    const choices = [];
    if (won && level > 0 && level < levelCount()) {
      const action = () => {
        beginLevel(level + 1);
        go("match3/play");
      };
      choices.push({ label: "Next level", picture: "next", action });
    }
    if (this.#canReopen) {
      choices.push({
        label: `${EXTRA_MOVES} more moves`,
        picture: "plus",
        action: () => this.#addMoves(),
      });
    }
    choices.push(
      { label: won ? "Play again" : "Try again", picture: "reset", action: () => this.#restart() },
      level > 0
        ? { label: "Levels", picture: "levels", action: () => go("match3/levels") }
        : { label: "Workshop", picture: "pencil", action: () => go("match3/workshop") },
    );
    return choices;
  }

  async #showMove() {
    const signal = this.#nextTurn();
    storeAttempt(this.#attempt);
    this.#setBusy(true);
    this.#hud.showMoves(this.#game);
    await playEvents(
      this.#board,
      this.#game.events,
      (points) => this.#hud.addPoints(points),
      signal,
    );
    this.#settle(true);
  }

  /** @param {number} first @param {number} second */
  async #swap(first, second) {
    const { signal } = this.#turn;
    try {
      this.#game.play(this.#game.moveFromCells(first, second));
    } catch (error) {
      announce(explain(error));
      this.#setBusy(true);
      await refuseSwap(this.#board, first, second);
      if (!signal.aborted) {
        this.#setBusy(false);
      }
      return;
    }
    await this.#showMove().catch(ignoreAbort);
  }

  /** @param {() => void} action */
  #boost(action) {
    if (this.#busy) {
      return;
    }
    try {
      action();
      this.#showMove().catch(ignoreAbort);
    } catch (error) {
      sound("refuse");
      toast(explain(error));
    }
  }

  #addMoves() {
    this.#boost(() => this.#game.addMoves(EXTRA_MOVES));
  }

  /** @param {boolean} aiming */
  #aim(aiming) {
    this.#aiming = aiming && this.#ready;
    this.#boosters.hit.setAttribute("aria-pressed", String(this.#aiming));
    this.#board.element.classList.toggle("aiming", this.#aiming);
    if (this.#aiming) {
      this.#input.select(-1);
      this.#input.grid.focus();
      announce("Choose a cell to hit.");
    }
  }

  /** Takes a tap if the mallet is raised. @param {number} cell */
  #strike(cell) {
    const aiming = this.#aiming;
    if (aiming) {
      this.#boost(() => this.#game.hit(cell));
    }
    return aiming;
  }

  async #showHint() {
    if (this.#ready) {
      const move = await freshBot("hard").think(this.#game, { signal: this.#turn.signal });
      this.#input.grid.highlight("hinted", this.#game.moveCells(move));
      sound("sparkle");
      announce(`Hint: swap ${this.#game.formatMove(move)}`);
    }
  }

  #restart() {
    try {
      this.#game.restart(this.#attempt.fixedSeed ? undefined : freshSeed());
    } catch (error) {
      toast(explain(error));
      return;
    }
    this.#nextTurn();
    storeAttempt(this.#attempt);
    this.start();
  }
}

/** @param {AbortSignal} signal @returns {import("../shell/router.js").Screen | string} */
export function playScreen(signal) {
  const attempt = loadAttempt();
  if (!attempt) {
    return "match3";
  }
  const { level, game } = attempt;
  const name = game.settings.name || "Your level";
  const view = new PlayView(attempt, signal);
  return {
    title: level > 0 ? `${level}. ${name}` : name,
    back: level > 0 ? "match3/levels" : "match3/workshop",
    element: view.element,
    shown: () => view.start(),
  };
}
