// The Workshop's routes: a kept level, and a link that brings one.
import { button } from "../../shell/controls.js";
import { Demand, fetchStyles } from "../../shell/demand.js";
import { h } from "../../shell/dom.js";
import { announce } from "../../shell/messages.js";
import { Editor } from "./editor.js";
import { readLink } from "./link.js";
import { designRoute, takeNews } from "./navigation.js";
import { adoptDesign, adoptSoleDraft, latestDesign, loadDesign } from "./shelf.js";

/** The level that this tab last had open, to which it comes back from a game. */
let lastOpen = -1;

const styles = new Demand(() =>
  Promise.all(["workshop", "workshop-canvas", "workshop-kinds"].map(fetchStyles)),
);

/** @param {import("./navigation.js").News} news */
function newsBar({ words, offer }) {
  /** @type {HTMLElement} */
  const bar = h(
    "div",
    { class: "card news" },
    h("p", {}, words),
    offer ? button(offer.label, null, offer.onPress, "primary") : null,
    button("Dismiss", "close", () => bar.remove(), "round"),
  );
  announce(words);
  return bar;
}

/** @type {import("../../shell/router.js").Route} */
export function workshopScreen(signal, id) {
  const { pending } = styles;
  if (pending) {
    return pending;
  }
  adoptSoleDraft();
  const kept = loadDesign(id ?? lastOpen);
  if (!kept || kept.deletedAt > 0) {
    return designRoute(latestDesign());
  }
  if (id === undefined) {
    return designRoute(kept.id);
  }
  lastOpen = id;
  const editor = new Editor(kept, signal);
  const news = takeNews();
  editor.element.prepend(news ? newsBar(news) : "");
  const element = h("div", { class: "studio" }, editor.notice, editor.element);
  return { title: "Workshop", back: "match3", element, shown: () => editor.onShown() };
}

/** @type {import("../../shell/router.js").Route} */
export function sharedScreen(_signal, _number, query = "") {
  adoptSoleDraft();
  const link = readLink(query);
  return "fault" in link
    ? designRoute(latestDesign(), { words: link.fault })
    : designRoute(adoptDesign(link.text), {
        words: "This level came from a link, and is now kept with your own.",
      });
}
