// The public names. Everything else in this folder may change.
export { Board } from "./board.js";
export { Bot } from "./bot.js";
export { cellContents, cellParts } from "./cell.js";
export { BoardkitError } from "./error.js";
export { Game, levelCount } from "./game.js";
export { Graph } from "./graph.js";
export { decodeText, levelItems, parsePosition, setLevelKey } from "./level.js";
export { Motion } from "./motion.js";
export { init, linkedGames, version } from "./native.js";
export { Rules } from "./rules.js";
export { Series } from "./series.js";
export { simulate } from "./simulate.js";
export { perft, solve } from "./solve.js";
export { tune } from "./tune.js";
export { verify } from "./verify.js";
export { Weights } from "./weights.js";

/** @typedef {import("./bot.js").Hint} Hint */
/** @typedef {import("./cell.js").CellParts} CellParts */
/** @typedef {import("./details.js").Details} Details */
/** @typedef {import("./graph.js").Edge} Edge */
/** @typedef {import("./graph.js").GraphNode} GraphNode */
/** @typedef {import("./kinds.js").Kind} Kind */
/** @typedef {import("./look.js").Face} Face */
/** @typedef {import("./look.js").Item} Item */
/** @typedef {import("./look.js").Look} Look */
/** @typedef {import("./look.js").Zone} Zone */
/** @typedef {import("./motion.js").Pace} Pace */
/** @typedef {import("./motion.js").Scene} Scene */
/** @typedef {import("./names.js").Ending} Ending */
/** @typedef {import("./names.js").ErrorCode} ErrorCode */
/** @typedef {import("./names.js").Outcome} Outcome */
/** @typedef {import("./names.js").Thing} Thing */
/** @typedef {import("./names.js").Way} Way */
/** @typedef {import("./random.js").Random} Random */
/** @typedef {import("./records.js").Effect} Effect */
/** @typedef {import("./records.js").ForbiddenCell} ForbiddenCell */
/** @typedef {import("./records.js").GameEvent} GameEvent */
/** @typedef {import("./records.js").Goal} Goal */
/** @typedef {import("./records.js").Group} Group */
/** @typedef {import("./records.js").Preview} Preview */
/** @typedef {import("./records.js").Sprite} Sprite */
/** @typedef {import("./records.js").Terrain} Terrain */
/** @typedef {import("./records.js").Warning} Warning */
/** @typedef {import("./rules.js").Change} Change */
/** @typedef {import("./simulate.js").Report} Report */
/** @typedef {import("./solve.js").Solution} Solution */
/** @typedef {import("./tune.js").Tuning} Tuning */
/** @typedef {import("./verify.js").Verdict} Verdict */
