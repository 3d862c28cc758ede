import { eraseProgress } from "./match3/store.js";
import { button, checkbox, radios } from "./shell/controls.js";
import { confirmAction } from "./shell/dialog.js";
import { h } from "./shell/dom.js";
import { toast } from "./shell/messages.js";
import { previousRoute } from "./shell/router.js";
import { changeSettings, onSettings, settings } from "./shell/settings.js";

/** @param {AbortSignal} signal @returns {import("./shell/router.js").Screen} */
export function settingsScreen(signal) {
  const themes = radios(
    "Theme",
    { orchard: "Orchard", lantern: "Lantern" },
    settings.theme,
    (theme) => changeSettings({ theme }),
  );
  // The bar has a theme button too.
  onSettings(() => {
    for (const input of themes.querySelectorAll("input")) {
      input.checked = input.value === settings.theme;
    }
  }, signal);

  async function erase() {
    if (
      await confirmAction(
        "Erase your stars?",
        "Every level but the first is locked again.",
        "Erase",
      )
    ) {
      eraseProgress();
      toast("Your stars are erased.");
    }
  }

  return {
    title: "Settings",
    back: previousRoute(),
    element: h(
      "div",
      { class: "card form narrow" },
      themes,
      checkbox("Sound effects", settings.effects, (effects) => changeSettings({ effects })),
      checkbox("Music", settings.music, (music) => changeSettings({ music })),
      checkbox("Less motion", settings.calm, (calm) => changeSettings({ calm })),
      h("p", { class: "note" }, "Motion is also reduced whenever your system asks for it."),
      button("Erase stars", "reset", erase),
    ),
  };
}
