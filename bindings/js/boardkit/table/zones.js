// A hand, a pile, dice or a counter as an element.
import { h } from "./dom.js";
import { backElement, dieElement, faceElement } from "./faces.js";
import { roving, setStop } from "./roving.js";

/** @import { Item, Zone } from "../look.js" */

/** An item as it is drawn. @typedef {{ item: Item, zone: Zone, element: HTMLElement }} Drawn */

const MOST_BACKS = 13;

/** @param {Zone} zone @param {Item} item */
export function itemName({ kind }, { value, face }) {
  return value < 0 && (kind === "hand" || kind === "pile") ? "face down" : face.name;
}

/** @param {Zone} zone @param {Item} item @param {boolean} isButton */
function itemElement(zone, item, isButton) {
  const { value, face } = item;
  const pictures = {
    counter: () => h("b", { class: "figure" }, String(value)),
    dice: () => dieElement(value),
  };
  const picture =
    Object(pictures)[zone.kind]?.() ?? (value < 0 ? backElement() : faceElement(face));
  const label = { class: "item", "aria-label": itemName(zone, item) };
  return isButton ? h("button", label, picture) : h("span", { ...label, role: "img" }, picture);
}

/**
 * @param {Zone} zone
 * @param {string} label What a screen reader calls it.
 * @param {boolean} isHeld Whether it is the hand of the person at the screen.
 * @param {string} heading What stands above it.
 * @returns {{ element: HTMLElement, drawn: Drawn[] }}
 */
export function zoneElement(zone, label, isHeld, heading) {
  const { kind, items } = zone;
  const hasButtons = isHeld || items.some(({ move }) => move >= 0);
  const isHidden =
    kind === "hand" && !hasButtons && items.length > 0 && items.every(({ value }) => value < 0);
  const visible = kind === "pile" ? items.slice(-1) : isHidden ? [] : items;
  const drawn = visible.map((item) => ({
    item,
    zone,
    element: itemElement(zone, item, hasButtons),
  }));
  const row = h(
    "div",
    { class: "items", role: hasButtons ? "toolbar" : "group", "aria-label": label },
    ...drawn.map(({ element }) => element),
    isHidden &&
      h(
        "span",
        { class: "fan", role: "img", "aria-label": `${items.length} face down` },
        ...items.slice(0, MOST_BACKS).map(backElement),
      ),
    items.length === 0 && h("span", { class: "vacant", role: "img", "aria-label": "empty" }),
  );
  if (hasButtons) {
    setStop(roving(row), drawn.find(({ item }) => item.move >= 0)?.element);
  }
  const count =
    ((kind === "pile" && items.length > 1) || isHidden) &&
    h("span", { class: "count" }, ` ${items.length}`);
  const caption = h("div", { class: "caption" }, heading, count);
  return { element: h("div", { class: `zone ${kind}` }, caption, row), drawn };
}
