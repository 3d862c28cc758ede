// Plays a move's events on the board. It never looks at the game: the events alone take the screen
// from the position before to the position after.
import { cellParts } from "../../boardkit/index.js";
import { SPRING, animate, shake } from "../shell/motion.js";
import { sound } from "../shell/sound.js";
import { blast, floatText, sparks } from "./effects.js";

/** @import { GameEvent } from "../../boardkit/index.js" */
/** @import { Board } from "./board.js" */

/**
 * Changes the board at once, and gives the animations that catch up with the change.
 *
 * @typedef {(board: Board, events: GameEvent[], pace: number) => unknown[]} Phase
 */

const SWAP_MS = 170;
const CHEERS = ["Lovely!", "Blooming!", "Bumper crop!", "Glorious!"];

/** The rule that serves every kind of event. @param {Board} board @param {GameEvent} event */
function apply(board, { source, sourceAfter, cell, after }) {
  if (source >= 0) {
    board.paint(source, sourceAfter);
  }
  if (cell >= 0) {
    board.paint(cell, after);
  }
}

/**
 * @param {HTMLElement | undefined} piece
 * @param {string[]} places
 * @param {KeyframeAnimationOptions} options
 */
function travel(piece, places, options) {
  return piece && animate(piece, { translate: places }, { easing: "ease-in-out", ...options });
}

/** @type {Phase} */
function swap(board, [event]) {
  const { source, cell } = event;
  const [moved, other] = [board.lift(source), board.lift(cell)];
  board.put(cell, moved);
  board.put(source, other);
  apply(board, event);
  sound("swap");
  const [from, to] = [board.placeOf(source), board.placeOf(cell)];
  return [
    travel(moved, [from, to], { duration: SWAP_MS }),
    travel(other, [to, from], { duration: SWAP_MS }),
  ];
}

/** @type {Phase} */
function appear(board, events, pace) {
  sound("sparkle");
  return events.map((event) => {
    apply(board, event);
    const art = board.pieces[event.cell]?.children[0];
    return art && animate(art, { scale: [0.2, 1] }, { duration: 240 * pace, easing: SPRING });
  });
}

/** @type {Phase} */
function fire(board, events) {
  sound("blast");
  // The pieces start to pop while the blasts fade.
  events.forEach((event) => blast(board, event));
  return [
    animate(
      board.element,
      { translate: ["0 0", "-4px 2px", "4px -2px", "-2px 0", "0 0"] },
      { duration: 200 },
    ),
  ];
}

/** @type {Phase} */
function clear(board, events, pace) {
  sound("pop", events[0].wave);
  if (events.some(({ kind }) => kind === "ice")) {
    sound("crack");
  }
  return events.map(async (event) => {
    const piece = event.kind === "remove" ? board.lift(event.cell) : undefined;
    apply(board, event);
    sparks(
      board,
      event.cell,
      piece ? `var(--gem-${cellParts(event.before).color || 3})` : `var(--${event.kind})`,
    );
    if (piece) {
      await animate(
        piece.children[0],
        { scale: [1, 1.25, 0] },
        { duration: 250 * pace, easing: "ease-in", fill: "both" },
      );
      piece.remove();
    }
  });
}

/** A piece's path may be several falls, and may begin with a spawn. @type {Phase} */
function settle(board, events, pace) {
  const { grid } = board;
  /** @type {Map<HTMLElement | undefined, { row: number, place: string }[]>} */
  const paths = new Map();
  /** @param {number} cell */
  const stop = (cell, row = grid.rowOf(cell)) => ({ row, place: board.placeOf(cell, row) });

  for (const event of events) {
    if (event.kind === "fall") {
      board.put(event.cell, board.lift(event.source));
    }
    apply(board, event);
    const piece = board.pieces[event.cell];
    const start = event.kind === "fall" ? stop(event.source) : stop(event.cell, -event.value);
    paths.set(piece, [...(paths.get(piece) ?? [start]), stop(event.cell)]);
  }

  return [...paths].map(async ([piece, path]) => {
    const drop = path[path.length - 1].row - path[0].row;
    const frames = path.map(({ row, place }) => ({
      translate: place,
      offset: (row - path[0].row) / drop,
    }));
    if (piece && drop > 0) {
      await animate(piece, frames, {
        duration: 175 * Math.sqrt(drop) * pace,
        easing: "cubic-bezier(0.4, 0, 0.85, 0.6)",
      });
      animate(
        piece.children[0],
        { transform: ["translateY(6%) scale(1.1, 0.86)", "none"] },
        { duration: 160 },
      );
    }
  });
}

/**
 * Every `source` is a cell of the board before the shuffle, or -1 for a new piece.
 *
 *
 * @type {Phase}
 */
function shuffle(board, events) {
  sound("shuffle");
  const middle = `${50 * (board.grid.cols - 1)}% ${50 * (board.grid.rows - 1)}%`;
  const pieces = events.map(({ source }) => (source >= 0 ? board.lift(source) : undefined));
  return events.map(({ source, cell, after }, index) => {
    board.lift(cell)?.remove();
    board.put(cell, pieces[index]);
    board.paint(cell, after);
    return travel(
      board.pieces[cell],
      [source >= 0 ? board.placeOf(source) : middle, board.placeOf(cell)],
      { duration: 650 },
    );
  });
}

/** For kinds with nothing to show, and kinds of a later release. @type {Phase} */
function plain(board, events) {
  events.forEach((event) => apply(board, event));
  return [];
}

/** @type {Partial<Record<GameEvent["kind"], Phase>>} */
const PHASES = {
  swap,
  transform: appear,
  blast: fire,
  remove: clear,
  ice: clear,
  jelly: clear,
  create: appear,
  fall: settle,
  spawn: settle,
  shuffle,
};

/** Splits events into the runs that are shown together. @param {GameEvent[]} events */
function runsOf(events) {
  /** @type {{ phase: Phase, run: GameEvent[] }[]} */
  const runs = [];
  for (const event of events) {
    const phase = PHASES[event.kind] ?? plain;
    const last = runs.at(-1);
    if (last?.phase === phase && last.run[0].wave === event.wave) {
      last.run.push(event);
    } else {
      runs.push({ phase, run: [event] });
    }
  }
  return runs;
}

/**
 * @param {Board} board
 * @param {GameEvent[]} events
 * @param {(points: number) => void} scored
 * @param {AbortSignal} signal
 */
export async function playEvents(board, events, scored, signal) {
  let hit = -1;
  for (const { phase, run } of runsOf(events)) {
    const { wave } = run[0];
    hit = phase === clear ? run[Math.floor(run.length / 2)].cell : hit;
    for (const { value } of run.filter(({ kind }) => kind === "score")) {
      scored(value);
      if (hit >= 0 && value > 0) {
        floatText(
          board,
          hit,
          wave >= 3 ? `${CHEERS[Math.min(wave - 3, CHEERS.length - 1)]}\n+${value}` : `+${value}`,
        );
      }
    }
    // A long cascade speeds up.
    await Promise.all(phase(board, run, Math.max(0.3, 1.05 - wave / 20)));
    signal.throwIfAborted();
  }
}

/**
 * Two pieces start to change places, shake and go back.
 *
 *
 * @param {Board} board
 *
 * @param {number} first
 *
 * @param {number} second
 */
export async function refuseSwap(board, first, second) {
  sound("refuse");
  const swappable = board.pieces[first] && board.pieces[second];
  const tries = [
    [first, second],
    [second, first],
  ].map(async ([from, to]) => {
    const piece = board.pieces[from];
    const [home, away] = [board.placeOf(from), board.placeOf(swappable ? to : from)];
    await Promise.all([
      travel(piece, [home, away, away, home], { duration: 480, easing: "linear" }),
      piece && shake(piece.children[0]),
    ]);
  });
  await Promise.all(tries);
}
