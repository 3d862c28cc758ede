import { BoardkitError } from "./error.js";
import { ownGame } from "./game.js";
import { attach, bindingOf, pointerOf, readable, release } from "./handle.js";
import { outcomeOf } from "./names.js";
import { c, check, create, int32, lendOptions, lendText, readRecords, readText } from "./native.js";
import { EDGE_RECORD } from "./raw.js";

/** @import { Game } from "./game.js" */

/**
 * @typedef {object} Edge
 * @property {number} move
 * @property {number} reply The move with which a bot answers it, or -1 if none does.
 * @property {number} target The index of the node reached.
 */

/**
 * @typedef {object} GraphNode
 * @property {string} position
 * @property {number} player
 * @property {import("./names.js").Outcome} outcome
 * @property {Edge[]} edges By ascending move.
 */

/** @param {Graph} graph */
function handle(graph) {
  return pointerOf(graph, "graph");
}

/** @param {Graph} graph @param {number} index */
function nodeNumber(graph, index) {
  if (int32(index) < 0 || index >= graph.size) {
    throw new BoardkitError(
      "argument",
      `expected a node from 0 to ${graph.size - 1}, not ${index}`,
    );
  }
  return BigInt(index);
}

/** The positions that follow from a game. Node 0 is the start, and the rest come breadth first. */
export class Graph {
  /**
   * @param {Game} game
   * @param {object} options
   * @param {(string | null)[]} [options.bots] For each side, the setup of a bot whose move alone is
   *   made, or null for every move.
   * @param {boolean} [options.symmetry] Whether turned and mirrored positions are one node.
   * @param {number} [options.limit] The most nodes; by default a million.
   */
  constructor(game, { bots = [], ...options } = {}) {
    if (!Array.isArray(bots) || bots.length > 2) {
      throw new BoardkitError("argument", "expected an array with a bot or null for each side");
    }
    const pointer = create((error) => {
      const [first = 0, second = 0] = bots.map((bot) =>
        bot === null || bot === undefined ? 0 : lendText(bot),
      );
      return c.bk_graph_new(readable(game), first, second, lendOptions(options), error);
    });
    attach(this, { type: "graph", pointer, free: c.bk_graph_free, binding: bindingOf(game) });
  }

  /** Frees the graph now, rather than when it is garbage-collected. */
  free() {
    release(this);
  }

  /** The number of nodes, the start included. */
  get size() {
    return check(c.bk_graph_size(handle(this)));
  }

  /** @param {number} index @returns {GraphNode} */
  node(index) {
    const [graph, node] = [handle(this), nodeNumber(this, index)];
    return {
      position: readText((...buffer) => c.bk_graph_position(graph, node, ...buffer)),
      player: check(c.bk_graph_player(graph, node)),
      outcome: outcomeOf(check(c.bk_graph_outcome(graph, node))),
      edges: readRecords(EDGE_RECORD, (...buffer) => c.bk_graph_edges(graph, node, ...buffer)),
    };
  }

  /** A new game, played up to a node. @param {number} index @returns {Game} */
  game(index) {
    return ownGame(c.bk_graph_game(handle(this), nodeNumber(this, index)), bindingOf(this));
  }

  /** @returns {Generator<GraphNode, void>} */
  *[Symbol.iterator]() {
    for (let index = 0; index < this.size; index++) {
      yield this.node(index);
    }
  }
}
