// Inputs that follow the level while they are typed in.
import { h } from "../../shell/dom.js";

/**
 * @param {number} min
 * @param {number} max
 * @param {(value: string) => void} change Hears only of whole numbers within the range.
 * @param {"input" | "change"} when
 */
export function numberInput(min, max, change, when = "input") {
  const input = h("input", { type: "number", inputmode: "numeric", min, max, required: true });
  input.addEventListener(when, () => {
    if (input.validity.valid) {
      change(String(BigInt(/^\d+$/.test(input.value) ? input.value : input.valueAsNumber)));
    }
  });
  return input;
}

/** A space that has just been typed at the end stays. @param {HTMLInputElement | HTMLSelectElement} input @param {string} value */
export function showValue(input, value) {
  if (input.value.trim() !== value) {
    input.value = value;
  }
}
