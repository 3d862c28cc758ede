// What lies around the board: the seats, the shared zones, and the hand of the person at the screen.
import { h } from "./dom.js";
import { watchDrags } from "./dragging.js";
import { faceElement } from "./faces.js";
import { newItems } from "./picture.js";
import { PERSON, peopleIn } from "./seating.js";
import { capital, sitterName, zoneName } from "./words.js";
import { itemName, zoneElement } from "./zones.js";

/** @import { Choices } from "./choices.js" */
/** @import { Look } from "../look.js" */
/** @import { Picture, standingOf } from "./picture.js" */
/** @import { Drawn } from "./zones.js" */

const FLIGHT_MS = 280;

/** @param {DOMRect} box */
function middleOf({ x, y, width, height }) {
  return [x + width / 2, y + height / 2];
}

/** @param {Drawn} drawn */
function keyOf({ item, zone }) {
  return zone.kind === "hand" || zone.kind === "pile"
    ? `${item.value} ${item.face.name}`
    : undefined;
}

export class Places {
  seats = h("ul", { class: "seats", "aria-label": "Players" });
  shared = h("div", { class: "zones shared" });
  own = h("div", { class: "zones own" });
  #play;
  #tell;
  /** @type {string[]} */
  #names = [];
  /** @type {string[]} */
  #sitters = [];
  /** @type {{ element: HTMLElement, score: HTMLElement, zones: HTMLElement }[]} */
  #cards = [];
  /** @type {Drawn[]} */
  #drawn = [];
  /** @type {Choices | undefined} */
  #choices;

  /** @param {(move: number) => void} play @param {(text: string) => void} tell */
  constructor(play, tell) {
    this.#play = play;
    this.#tell = tell;
    for (const area of [this.seats, this.shared, this.own]) {
      area.addEventListener("click", ({ target }) => this.#choose(this.#drawnAt(target)));
      watchDrags(area, ({ target }) => this.#beginDrag(this.#drawnAt(target)));
    }
  }

  /** @param {Look} look @param {string[]} names @param {string[]} sitters */
  setUp({ players }, names, sitters) {
    const isAlone = peopleIn(sitters).length === 1;
    this.#names = names;
    this.#sitters = sitters;
    this.#cards = players.map((face, player) => {
      const [score, zones] = [h("span", { class: "score" }), h("div", { class: "zones" })];
      const sitter = isAlone && sitters[player] === PERSON ? "You" : sitterName(sitters[player]);
      const who = h(
        "span",
        { class: "who" },
        h("b", {}, names[player]),
        " ",
        h("small", {}, sitter),
      );
      const head = h("div", { class: "head" }, faceElement(face), who, score);
      return { element: h("li", { class: "seat" }, head, zones), score, zones };
    });
    this.seats.replaceChildren(...this.#cards.map(({ element }) => element));
  }

  clear() {
    this.#drawn = [];
    const parts = this.#cards.flatMap(({ score, zones }) => [score, zones]);
    [this.shared, this.own, ...parts].forEach((part) => part.replaceChildren());
  }

  /** Marks whose turn it is, or gives the payoffs. @param {ReturnType<typeof standingOf> | undefined} standing */
  drawStanding(standing) {
    this.#cards.forEach(({ element, zones }, player) => {
      element.ariaCurrent =
        standing && !standing.isOver && standing.player === player ? "true" : null;
      if (standing?.isOver && standing.hasPayoffs) {
        zones.append(h("p", { class: "payoff" }, `Payoff ${standing.payoffs[player]}`));
      }
    });
  }

  /**
   * @param {Picture} picture
   * @param {number | undefined} viewer If the picture is one player's.
   * @param {Picture | undefined} before If things are to fly from where they were.
   */
  draw(picture, viewer, before) {
    const root = /** @type {ShadowRoot} */ (this.own.getRootNode());
    const focused = this.#drawnAt(root.activeElement);
    const wasAt = focused?.zone.items.indexOf(focused.item) ?? 0;
    const boxes = new Map(
      before && this.#drawn.map((each) => [keyOf(each), each.element.getBoundingClientRect()]),
    );
    const people = peopleIn(this.#sitters);
    const holder = viewer ?? (people.includes(picture.player) ? picture.player : people[0]);

    this.clear();
    for (const zone of picture.zones) {
      const isHeld = zone.kind === "hand" && zone.player === holder;
      // With no board, the players' piles lie in the middle, as the cards of a trick do.
      const isCentral = zone.player < 0 || (zone.kind === "pile" && picture.cells.length === 0);
      const label = zoneName(zone, this.#names);
      const piles = picture.zones.filter(
        ({ kind, player }) => kind === "pile" && player === zone.player,
      );
      const isOnly = zone.player >= 0 && piles.length === 1 && this.#names.length > 1;
      const heading = !isCentral ? zone.name : isOnly ? this.#names[zone.player] : label;
      const { element, drawn } = zoneElement(zone, label, isHeld, heading);
      (isHeld ? this.own : isCentral ? this.shared : this.#cards[zone.player].zones).append(
        element,
      );
      this.#drawn.push(...drawn);
    }
    this.#drawFacts(picture);
    this.drawStanding(picture);
    this.offer(undefined);

    const fellows = this.#drawn.filter(
      ({ zone }) => zone.name === focused?.zone.name && zone.player === focused.zone.player,
    );
    fellows[Math.min(wasAt, fellows.length - 1)]?.element.focus({ preventScroll: true });
    if (before) {
      this.#fly(before, picture, boxes, this.#cards[before.player].element.getBoundingClientRect());
    }
  }

  /** @param {Choices | undefined} choices */
  offer(choices) {
    this.#choices = choices;
    for (const { item, element } of this.#drawn.filter((each) => each.element.matches("button"))) {
      element.ariaDisabled = String(!choices || item.move < 0);
      element.classList.toggle("barred", choices !== undefined && item.move < 0);
      element.classList.remove("hinted");
    }
  }

  /** Marks the item that plays a move, and gives its name. @param {number} move */
  suggest(move) {
    const found = this.#drawn.find(({ item }) => item.move === move);
    found?.element.classList.add("hinted");
    return found && itemName(found.zone, found.item);
  }

  /** @param {Picture} picture */
  #drawFacts({ scores, zones, aims, throws, description }) {
    if (scores.some(Boolean) || scores.length === 1) {
      this.#cards.forEach(({ score }, player) =>
        score.append(h("span", { class: "unseen" }, "score "), String(scores[player])),
      );
    }
    const hasDice = zones.some(({ kind }) => kind === "dice");
    const thrown =
      hasDice || throws.length === 0
        ? []
        : [{ name: "Thrown", face: undefined, text: throws.join(" ") }];
    for (const { name, face, text } of [...aims, ...thrown]) {
      const figure = h(
        "div",
        { class: "items" },
        face ? faceElement(face) : null,
        h("b", {}, text),
      );
      this.shared.append(
        h("div", { class: "zone aim" }, h("div", { class: "caption" }, capital(name)), figure),
      );
    }
    if (description) {
      this.shared.append(h("p", { class: "description" }, description));
    }
  }

  /**
   * @param {Picture} before
   * @param {Picture} picture
   * @param {Map<string | undefined, DOMRect>} boxes Where the cards were.
   * @param {DOMRect} movers The seat from which any other card comes.
   */
  #fly(before, { throws, zones }, boxes, movers) {
    const timing = { duration: FLIGHT_MS, easing: "ease-out" };
    const now = this.#drawn.map(({ element }) => middleOf(element.getBoundingClientRect()));
    const keys = this.#drawn.map(keyOf);
    this.#drawn.forEach(({ element, item, zone }, index) => {
      const key = keys[index];
      const isNew = () => newItems(zone, before.zones[zones.indexOf(zone)]).includes(item);
      if (zone.kind === "dice" && (throws.length > 0 || isNew())) {
        element.animate({ rotate: ["-200deg", "0deg"], scale: [0.4, 1] }, timing);
      } else if (key && item.value >= 0 && keys.indexOf(key) === keys.lastIndexOf(key)) {
        const [x, y] = middleOf(boxes.get(key) ?? movers);
        element.animate(
          { translate: [`${x - now[index][0]}px ${y - now[index][1]}px`, "0 0"] },
          timing,
        );
      }
    });
  }

  /** @param {EventTarget | null} target */
  #drawnAt(target) {
    const button = target instanceof Element && target.closest("button");
    return this.#drawn.find(({ element }) => element === button);
  }

  /** @param {Drawn | undefined} drawn */
  #choose(drawn) {
    if (!drawn || !this.#choices) {
      return;
    }
    const { item, zone } = drawn;
    // The moves of a zone follow the numbers of its items, so the rules can be asked why not.
    const fellow = zone.items.find(({ move, value }) => move >= 0 && value >= 0);
    const move =
      item.move < 0 && fellow && item.value >= 0
        ? fellow.move - fellow.value + item.value
        : item.move;
    if (item.move >= 0 || (move >= 0 && this.#choices.isRefused(move))) {
      this.#play(move);
    } else {
      this.#tell(`${capital(itemName(zone, item))} cannot be played now.`);
    }
  }

  /** @param {Drawn | undefined} drawn @returns {import("./dragging.js").Drag | undefined} */
  #beginDrag(drawn) {
    if (!drawn || !this.#choices) {
      return undefined;
    }
    const { style, classList } = drawn.element;
    const card = drawn.element.getBoundingClientRect();
    const row = /** @type {Element} */ (drawn.element.parentElement).getBoundingClientRect();
    /** @param {number[]} offset */
    const isOut = ([x, y]) => {
      const [left, top] = middleOf(card);
      return (
        left + x < row.left || left + x > row.right || top + y < row.top || top + y > row.bottom
      );
    };
    classList.add("held");
    return {
      move: ([x, y]) => (style.translate = `${x}px ${y}px`),
      end: (offset) => {
        if (offset && isOut(offset) && drawn.element.isConnected) {
          this.#choose(drawn);
        }
        style.translate = "";
        classList.remove("held");
      },
    };
  }
}
