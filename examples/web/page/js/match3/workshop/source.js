// The level's text, with line numbers and a mark on the faulty line.
import { h } from "../../shell/dom.js";

export class Source {
  #input = h("textarea", {
    "aria-label": "Level text",
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
  });
  #numbers = h("pre", { "aria-hidden": "true" });
  #fault = h("mark", { hidden: true, "aria-hidden": "true" });
  element = h("div", { class: "source" }, this.#numbers, this.#fault, this.#input);

  /** @param {(text: string) => void} onType */
  constructor(onType) {
    this.#input.addEventListener("input", () => onType(this.#input.value));
    this.#input.addEventListener("scroll", () =>
      this.element.style.setProperty("--scroll", `${this.#input.scrollTop}px`),
    );
  }

  /** @param {string} text @param {number} faultyLine From 1, or 0 for none. */
  show(text, faultyLine) {
    const input = this.#input;
    if (input.value !== text) {
      // The caret goes to the end of the change, as it does when a text box undoes one itself.
      const before = input.value;
      let same = 0;
      while (same < text.length && before.at(-1 - same) === text.at(-1 - same)) {
        same++;
      }
      input.value = text;
      if (document.activeElement === input) {
        input.setSelectionRange(text.length - same, text.length - same);
      }
    }
    const lines = input.value.split("\n");
    this.#numbers.textContent = lines.map((_, at) => at + 1).join("\n");
    this.#fault.hidden = faultyLine === 0;
    this.#fault.textContent = String(faultyLine);
    this.element.style.setProperty("--lines", String(lines.length));
    this.element.style.setProperty("--fault", String(faultyLine - 1));
    input.setAttribute("aria-invalid", String(faultyLine > 0));
  }

  /** Puts the caret at the start of a line. @param {number} line From 1. */
  goTo(line) {
    const input = this.#input;
    const start = input.value.split("\n", line - 1).join("\n").length + (line > 1 ? 1 : 0);
    input.setSelectionRange(start, start);
    input.focus();
    input.scrollTop = (line - 3) * parseFloat(getComputedStyle(input).lineHeight);
  }
}
