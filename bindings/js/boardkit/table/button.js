import { h } from "./dom.js";

/** A button that keeps the focus while `aria-disabled` bars it. @param {string} label @param {() => void} act */
export function tool(label, act) {
  const button = h("button", {}, label);
  button.addEventListener("click", () => button.ariaDisabled === "true" || act());
  return button;
}
