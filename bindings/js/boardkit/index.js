// The public names. Everything else in this folder may change.
export { Bot } from "./bot.js";
export { cellParts } from "./cell.js";
export { BoardkitError } from "./error.js";
export { Game, levelCount } from "./game.js";
export { setLevelKey } from "./level.js";
export { init, version } from "./native.js";
export { Series } from "./series.js";
export { simulate } from "./simulate.js";

/** @typedef {import("./bot.js").Hint} Hint */
/** @typedef {import("./cell.js").CellParts} CellParts */
/** @typedef {import("./details.js").Details} Details */
/** @typedef {import("./records.js").GameEvent} GameEvent */
/** @typedef {import("./records.js").Goal} Goal */
/** @typedef {import("./records.js").Group} Group */
/** @typedef {import("./records.js").Outcome} Outcome */
/** @typedef {import("./records.js").Terrain} Terrain */
/** @typedef {import("./records.js").Thing} Thing */
/** @typedef {import("./records.js").Warning} Warning */
/** @typedef {import("./records.js").Way} Way */
/** @typedef {import("./simulate.js").Report} Report */
