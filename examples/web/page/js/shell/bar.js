// The top of every screen: back, title, mute, theme and settings.
import { icon } from "./icons.js";
import { byId, h } from "./dom.js";
import { changeSettings, onSettings, settings } from "./settings.js";

/** @param {AbortSignal} signal */
function muteButton(signal) {
  const button = h("button", { class: "button round", "aria-label": "Mute", title: "Mute" });
  const draw = () => {
    button.setAttribute("aria-pressed", String(settings.muted));
    button.replaceChildren(icon(settings.muted ? "muted" : "sound"));
  };
  button.addEventListener("click", () => changeSettings({ muted: !settings.muted }));
  onSettings(draw, signal);
  draw();
  return button;
}

function switchTheme() {
  changeSettings({ theme: settings.theme === "orchard" ? "lantern" : "orchard" });
}

/** @param {string} label @param {import("./icons.js").IconName} name @param {string} route */
function link(label, name, route) {
  return h(
    "a",
    { class: "button round", href: `#${route}`, "aria-label": label, title: label },
    icon(name),
  );
}

/** @param {import("./router.js").Screen} screen @param {AbortSignal} signal */
export function drawBar({ title, back }, signal) {
  const heading = h("h1", { tabindex: -1, class: back === undefined && "unseen" }, title);
  byId("bar").replaceChildren(
    back === undefined ? "" : link("Back", "back", back),
    heading,
    h(
      "div",
      { class: "bar-tools" },
      muteButton(signal),
      h(
        "button",
        {
          class: "button round",
          "aria-label": "Switch theme",
          title: "Switch theme",
          onclick: switchTheme,
        },
        icon("theme"),
      ),
      location.hash !== "#settings" && link("Settings", "settings", "settings"),
    ),
  );
  // A screen reader then says where the player has arrived.
  heading.focus({ preventScroll: true });
}
