// What stands in for the game while the screen goes from one person to the next.
import { h } from "./dom.js";

export class Curtain {
  element = h("div", { class: "curtain", hidden: true });
  #onLift;

  /** @param {(viewer: number) => void} onLift */
  constructor(onLift) {
    this.#onLift = onLift;
  }

  /** @param {number[]} viewers Those who may lift it. @param {string[]} names */
  lower(viewers, names) {
    const buttons = viewers.map((viewer) =>
      h("button", { class: "main", onclick: () => this.#onLift(viewer) }, `I am ${names[viewer]}`),
    );
    this.element.replaceChildren(h("p", {}, "Everyone else, look away."), ...buttons);
    this.element.hidden = false;
  }

  lift() {
    this.element.replaceChildren();
    this.element.hidden = true;
  }
}
