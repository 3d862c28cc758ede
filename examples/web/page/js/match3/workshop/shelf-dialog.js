// The kept levels, and the ways to start another.
import { Game, levelCount } from "../../../boardkit/index.js";
import { button, field, select } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { h } from "../../shell/dom.js";
import { plan } from "../levels.js";
import { levelText } from "./draft.js";
import { openDesign } from "./navigation.js";
import { fromLevel, readKeys } from "./reading.js";
import { MOST_DELETED, addDesign, loadDeleted, loadDesigns, setDeleted } from "./shelf.js";

const BLANK = `game = match3
name = New level
colors = 5
moves = 20
collect = A:40
position =
${"  ? ? ? ? ? ? ? ?\n".repeat(8)}`;

/** @param {import("./draft.js").Draft} draft */
export function nameOf({ text, keys = readKeys(text) }) {
  return keys?.name || "Unnamed level";
}

/** @param {import("./shelf.js").Kept} kept @param {boolean} isOpen */
function card(kept, isOpen) {
  const picture = fromLevel(kept.text, plan);
  const open = () => {
    setDeleted(kept.id, false);
    openDesign(kept.id);
  };
  return h(
    "button",
    { class: "card level", "aria-current": String(isOpen), onclick: open },
    picture instanceof Error ? h("small", { class: "plan" }, "Has a mistake") : picture,
    h("strong", {}, nameOf(kept)),
  );
}

/** @param {number} level @param {(game: Game) => string} read */
function fromBuiltIn(level, read) {
  const game = new Game(`match3(level=${level})`);
  const text = read(game);
  game.free();
  return text;
}

function startingPoints() {
  const names = Array.from({ length: levelCount() }, (_, at) => [
    `level ${at + 1}`,
    `${at + 1}. ${fromBuiltIn(at + 1, (game) => game.settings.name)}`,
  ]);
  return select({ blank: "A plain board", ...Object.fromEntries(names) }, "blank", () => {});
}

/** @param {number} openId */
export function showShelf(openId) {
  const live = loadDesigns().filter(({ deletedAt }) => deletedAt === 0);
  const deleted = loadDeleted();
  /** @param {import("./shelf.js").Kept[]} levels */
  const cards = (levels) =>
    h("div", { class: "shelf" }, ...levels.map((kept) => card(kept, kept.id === openId)));
  const menu = startingPoints();
  const create = () => {
    const level = menu.selectedIndex;
    openDesign(addDesign({ text: level > 0 ? fromBuiltIn(level, levelText) : BLANK }));
  };
  const dialog = openDialog(
    "My levels",
    cards(live),
    h(
      "div",
      { class: "new-level" },
      field("Start from", menu),
      button("New level", "plus", create, "primary"),
    ),
    deleted.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, "Deleted levels"),
        h(
          "p",
          { class: "note" },
          `The last ${MOST_DELETED} are kept. Choose one to bring it back.`,
        ),
        cards(deleted),
      ),
    button("Close", null, () => dialog.close()),
  );
  dialog.classList.add("roomy");
}
