// Written by bindings/generate from the headers. Do not edit.
import { textIn } from "./text.js";

/**
 * The C functions.
 *
 * @typedef {object} Functions
 * @property {(status: number) => number} bk_status_message
 * @property {() => number} bk_version
 * @property {(rows: number, cols: number) => number} bk_board_new
 * @property {(position: number, error: number) => number} bk_board_parse
 * @property {(board: number) => number} bk_board_clone
 * @property {(board: number) => void} bk_board_free
 * @property {(board: number) => number} bk_board_rows
 * @property {(board: number) => number} bk_board_cols
 * @property {(board: number, cell: number, value: number) => number} bk_board_get
 * @property {(board: number, cell: number, value: number) => number} bk_board_set
 * @property {(board: number, values: number, capacity: number) => number} bk_board_cells
 * @property {(board: number, text: number, capacity: number) => number} bk_board_position
 * @property {(board: number, length: number, directions: number) => number} bk_board_mark_lines
 * @property {(board: number, cell: number, marked: number) => number} bk_board_mark
 * @property {(board: number, cells: number, capacity: number) => number} bk_board_marked
 * @property {(board: number) => number} bk_board_clear_marked
 * @property {(board: number) => number} bk_board_drop
 * @property {(board: number, colors: number, seed: number) => number} bk_board_refill
 * @property {(board: number, length: number, directions: number, colors: number, seed: number) => number} bk_board_cascade
 * @property {(board: number, labels: number, capacity: number) => number} bk_board_labels
 * @property {(board: number, sizes: number, capacity: number) => number} bk_board_group_sizes
 * @property {(setup: number, error: number) => number} bk_bot_new
 * @property {(bot: number) => void} bk_bot_free
 * @property {(bot: number, game: number, move: number) => number} bk_bot_choose
 * @property {(bot: number, game: number, hints: number) => number} bk_bot_start
 * @property {(bot: number, nodes: bigint, ms: number) => number} bk_bot_think
 * @property {(bot: number, move: number) => number} bk_bot_best
 * @property {(bot: number, hints: number, capacity: number, recordSize: number) => number} bk_bot_hints
 * @property {(contents: number) => number} bk_cell_color
 * @property {(contents: number) => number} bk_cell_dealt
 * @property {(contents: number) => number} bk_cell_special
 * @property {(contents: number) => number} bk_cell_ice
 * @property {(contents: number) => number} bk_cell_jelly
 * @property {(contents: number) => number} bk_cell_carpet
 * @property {(contents: number) => number} bk_cell_thing
 * @property {(contents: number) => number} bk_cell_amount
 * @property {(contents: number) => number} bk_cell_only
 * @property {(game: number, events: number, capacity: number, recordSize: number) => number} bk_game_events
 * @property {(setup: number, error: number) => number} bk_game_new
 * @property {(game: number) => number} bk_game_clone
 * @property {(game: number, seed: bigint) => number} bk_game_clone_with_seed
 * @property {(game: number) => void} bk_game_free
 * @property {(game: number) => number} bk_game_kind
 * @property {(game: number) => number} bk_game_player_count
 * @property {(game: number) => number} bk_game_rows
 * @property {(game: number) => number} bk_game_cols
 * @property {(game: number, index: number, text: number, capacity: number) => number} bk_game_setting_key
 * @property {(game: number, key: number, text: number, capacity: number) => number} bk_game_setting
 * @property {(game: number, key: number) => number} bk_game_setting_given
 * @property {(game: number, moves: number, capacity: number) => number} bk_game_legal_moves
 * @property {(game: number, text: number, move: number) => number} bk_game_parse_move
 * @property {(game: number, move: number, text: number, capacity: number) => number} bk_game_format_move
 * @property {(game: number, first: number, second: number, move: number) => number} bk_game_move_from_cells
 * @property {(game: number, move: number, cells: number, capacity: number) => number} bk_game_move_cells
 * @property {(game: number, move: number) => number} bk_game_check_move
 * @property {(game: number, move: number) => number} bk_game_play
 * @property {(game: number, text: number) => number} bk_game_play_text
 * @property {(game: number, text: number) => number} bk_game_enter
 * @property {(game: number) => number} bk_game_player
 * @property {(game: number) => number} bk_game_outcome
 * @property {(game: number, scores: number, capacity: number) => number} bk_game_scores
 * @property {(game: number, contents: number, capacity: number) => number} bk_game_cells
 * @property {(game: number, contents: number, text: number, capacity: number) => number} bk_game_format_contents
 * @property {(game: number, text: number, capacity: number) => number} bk_game_position
 * @property {(game: number, text: number, capacity: number) => number} bk_game_save
 * @property {(start: number, firstBot: number, secondBot: number, options: number, error: number) => number} bk_graph_new
 * @property {(graph: number) => void} bk_graph_free
 * @property {(graph: number) => bigint} bk_graph_size
 * @property {(graph: number, node: bigint, text: number, capacity: number) => number} bk_graph_position
 * @property {(graph: number, node: bigint) => number} bk_graph_player
 * @property {(graph: number, node: bigint) => number} bk_graph_outcome
 * @property {(graph: number, node: bigint, edges: number, capacity: number, recordSize: number) => number} bk_graph_edges
 * @property {(graph: number, node: bigint) => number} bk_graph_game
 * @property {(game: number) => number} bk_game_undo
 * @property {(game: number) => number} bk_game_redo
 * @property {(game: number, cursor: number) => number} bk_game_seek
 * @property {(game: number) => number} bk_game_restart
 * @property {(game: number, seed: bigint) => number} bk_game_restart_with_seed
 * @property {(game: number) => number} bk_game_entry_count
 * @property {(game: number) => number} bk_game_cursor
 * @property {(game: number, index: number, move: number) => number} bk_game_entry_move
 * @property {(game: number, index: number, text: number, capacity: number) => number} bk_game_entry_text
 * @property {(game: number, kinds: number, capacity: number, recordSize: number) => number} bk_match3_kinds
 * @property {(game: number, cells: number, capacity: number) => number} bk_match3_origins
 * @property {(game: number, event: number, cells: number, capacity: number) => number} bk_match3_blast_cells
 * @property {(bytes: number, length: number, overrides: number, kit: number, kitLength: number, error: number) => number} bk_game_load_with_kit
 * @property {(game: number, warnings: number, capacity: number, recordSize: number) => number} bk_level_warnings
 * @property {(bytes: number, length: number, text: number, capacity: number, error: number) => number} bk_level_items
 * @property {(bytes: number, length: number, key: number, value: number, text: number, capacity: number, error: number) => number} bk_level_set
 * @property {(bytes: number, length: number, text: number, capacity: number, error: number) => number} bk_text_decode
 * @property {(game: number, look: number, recordSize: number) => number} bk_game_look
 * @property {(game: number, cells: number, capacity: number) => number} bk_game_lines
 * @property {(game: number, contents: number, face: number, recordSize: number) => number} bk_game_face
 * @property {(game: number, faces: number, capacity: number, recordSize: number) => number} bk_game_player_faces
 * @property {(game: number, zones: number, capacity: number, recordSize: number) => number} bk_game_zones
 * @property {(game: number, zone: number, items: number, capacity: number, recordSize: number) => number} bk_game_items
 * @property {(game: number, cells: number, capacity: number, recordSize: number) => number} bk_match3_terrain
 * @property {(game: number, goals: number, capacity: number, recordSize: number) => number} bk_match3_goals
 * @property {(game: number) => number} bk_match3_moves_played
 * @property {(game: number) => number} bk_match3_moves_left
 * @property {(game: number) => number} bk_match3_stars
 * @property {(game: number, two: number, three: number) => number} bk_match3_star_thresholds
 * @property {(game: number, move: number, marks: number, capacity: number) => number} bk_match3_preview
 * @property {(game: number, cell: number) => number} bk_match3_hit
 * @property {(game: number) => number} bk_match3_shuffle
 * @property {(game: number, moves: number) => number} bk_match3_add_moves
 * @property {(game: number, moves: number) => number} bk_match3_lengthen_fuses
 * @property {(game: number, cell: number, contents: number) => number} bk_match3_put
 * @property {(game: number, piece: number, cell: number) => number} bk_match3_fire
 * @property {(game: number, weights: number) => number} bk_match3_set_weights
 * @property {(game: number, counts: number, capacity: number) => number} bk_match3_boosters_used
 * @property {(game: number, contents: number, capacity: number) => number} bk_match3_inventory
 * @property {(game: number, contents: number, capacity: number) => number} bk_match3_level_cells
 * @property {(game: number, position: number, contents: number, capacity: number, cols: number, error: number) => number} bk_match3_parse_position
 * @property {(game: number, color: number, special: number, thing: number, amount: number, only: number, jelly: number, carpet: number, contents: number) => number} bk_match3_compose
 * @property {() => number} bk_match3_level_count
 * @property {(game: number, cells: number, capacity: number) => number} bk_mnk_winning_line
 * @property {(game: number, cells: number, capacity: number, recordSize: number) => number} bk_mnk_forbidden
 * @property {(game: number, options: number, error: number) => number} bk_motion_new
 * @property {(motion: number) => void} bk_motion_free
 * @property {(motion: number, game: number) => number} bk_motion_follow
 * @property {(motion: number, game: number, first: number, second: number) => number} bk_motion_refuse
 * @property {(motion: number) => number} bk_motion_length
 * @property {(motion: number, ms: number, sprites: number, capacity: number, recordSize: number) => number} bk_motion_sprites
 * @property {(motion: number, ms: number, effects: number, capacity: number, recordSize: number) => number} bk_motion_effects
 * @property {(motion: number, ms: number, scores: number, capacity: number) => number} bk_motion_scores
 * @property {(motion: number, ms: number, goals: number, capacity: number, recordSize: number) => number} bk_motion_goals
 * @property {(motion: number, times: number, capacity: number) => number} bk_motion_event_times
 * @property {(game: number, text: number, error: number) => number} bk_game_play_moves
 * @property {(game: number, format: number, text: number, capacity: number, error: number) => number} bk_game_save_as
 * @property {(catalog: number) => void} bk_catalog_free
 * @property {(catalog: number, bytes: number, length: number, overrides: number, error: number) => number} bk_catalog_open_game
 * @property {(catalog: number, bytes: number, length: number, options: number, error: number) => number} bk_catalog_open_series
 * @property {(game: number, state: number, capacity: number) => number} bk_game_state
 * @property {(game: number, text: number, capacity: number) => number} bk_game_describe
 * @property {(game: number, move: number, text: number, capacity: number) => number} bk_game_why_illegal
 * @property {(game: number, options: number, error: number) => number} bk_game_test_rules
 * @property {(setup: number, options: number, error: number) => number} bk_series_new
 * @property {(bytes: number, length: number, error: number) => number} bk_series_load
 * @property {(series: number) => void} bk_series_free
 * @property {(series: number, text: number, capacity: number) => number} bk_series_save
 * @property {(series: number, side: number, name: number) => number} bk_series_set_name
 * @property {(series: number, side: number, text: number, capacity: number) => number} bk_series_name
 * @property {(series: number) => number} bk_series_game
 * @property {(series: number, player: number) => number} bk_series_side
 * @property {(series: number, move: number) => number} bk_series_play
 * @property {(series: number, text: number) => number} bk_series_enter
 * @property {(series: number) => number} bk_series_undo
 * @property {(series: number) => number} bk_series_redo
 * @property {(series: number) => number} bk_series_restart_game
 * @property {(series: number) => number} bk_series_next_game
 * @property {(series: number) => number} bk_series_end
 * @property {(series: number) => number} bk_series_next_series
 * @property {(series: number) => number} bk_series_reset
 * @property {(series: number, side: number) => number} bk_series_points
 * @property {(series: number) => number} bk_series_draws
 * @property {(series: number, side: number) => number} bk_series_wins
 * @property {(series: number) => number} bk_series_target
 * @property {(series: number) => number} bk_series_outcome
 * @property {(start: number, firstBot: number, secondBot: number, options: number, error: number) => number} bk_simulate
 * @property {(report: number) => void} bk_report_free
 * @property {(report: number, outcome: number) => bigint} bk_report_games
 * @property {(report: number) => bigint} bk_report_moves
 * @property {(report: number, player: number, rate: number, low: number, high: number) => number} bk_report_win_rate
 * @property {(report: number, player: number, mean: number, low: number, high: number) => number} bk_report_payoff
 * @property {(report: number, measure: number, outcome: number, values: number, counts: number, capacity: number) => number} bk_report_histogram
 * @property {(report: number, detail: number, counts: number, capacity: number) => number} bk_report_detail
 * @property {(report: number, other: number) => number} bk_report_merge
 * @property {(game: number, depth: number) => bigint} bk_perft
 * @property {(game: number, options: number, outcome: number, best: number, error: number) => number} bk_solve
 * @property {(game: number, options: number, outcome: number, best: number, distance: number, error: number) => number} bk_solve_distance
 * @property {(game: number, payoffs: number, capacity: number) => number} bk_game_payoffs
 * @property {(game: number) => number} bk_game_has_payoffs
 * @property {(game: number) => number} bk_game_has_secrets
 * @property {(game: number, player: number, error: number) => number} bk_game_seen_by
 * @property {(game: number) => number} bk_game_viewer
 * @property {(game: number, ending: number, player: number) => number} bk_game_end
 * @property {(game: number, player: number) => number} bk_game_ending
 * @property {(game: number, weights: number, capacity: number) => number} bk_game_dice
 * @property {(game: number, result: number) => number} bk_game_throw
 * @property {(game: number) => number} bk_game_mid_turn
 * @property {(game: number, index: number, text: number, capacity: number) => number} bk_game_turn_text
 * @property {(game: number, groups: number, capacity: number, recordSize: number) => number} bk_taiji_groups
 * @property {(game: number, labels: number, capacity: number) => number} bk_taiji_labels
 * @property {(level: number, bot: number, aim: number, options: number, error: number) => number} bk_tuner_new
 * @property {(tuner: number) => void} bk_tuner_free
 * @property {(tuner: number, ms: number, error: number) => number} bk_tuner_think
 * @property {(tuner: number) => bigint} bk_tuner_games
 * @property {(tuner: number, text: number, capacity: number) => number} bk_tuner_keys
 * @property {(tuner: number, rates: number, capacity: number, recordSize: number) => number} bk_tuner_curve
 * @property {(tuner: number) => number} bk_tuner_report
 * @property {(game: number, bytes: number, length: number, options: number, verdict: number, recordSize: number, error: number) => number} bk_game_verify
 * @property {(bot: number, weights: number, length: number, error: number) => number} bk_bot_set_weights
 * @property {(bot: number, game: number, error: number) => number} bk_bot_check
 * @property {(start: number, firstBot: number, secondBot: number, weights: number, length: number, options: number, error: number) => number} bk_simulate_with_weights
 */

/** Statuses. */
export const STATUS = {
  ok: 0,
  argument: -1,
  memory: -2,
  syntax: -3,
  setup: -4,
  truncated: -5,
  newerFormat: -6,
  damaged: -7,
  limit: -8,
  wrongGame: -9,
  gameOver: -10,
  offBoard: -11,
  occupied: -12,
  floating: -13,
  notAdjacent: -14,
  noPiece: -15,
  noMatch: -16,
  noShuffle: -17,
  noHistory: -18,
  notFound: -19,
  chance: -20,
  interrupted: -21,
  notStarted: -22,
  unnamed: -23,
  inProgress: -24,
  seriesOver: -25,
  wall: -26,
  fixed: -27,
  notEditable: -28,
  illegal: -29,
  rules: -30,
  forbidden: -31,
  hidden: -32,
  throwDue: -33,
};

/** The ways from a cell to those next to it. */
export const WAY = {
  right: 0,
  down: 1,
  left: 2,
  up: 3,
};

/** Outcomes. A solo game is mostly won, which is BK_FIRST_WINS, or BK_LOST. */
export const OUTCOME = {
  ongoing: 0,
  firstWins: 1,
  secondWins: 2,
  draw: 3,
  lost: 4,
  over: 11,
  thirdWins: 5,
  fourthWins: 6,
  fifthWins: 7,
  sixthWins: 8,
  seventhWins: 9,
  eighthWins: 10,
};

/** Directions, to be added together. */
export const LINES = {
  rows: 1,
  columns: 2,
  diagonals: 4,
};

/** Contents that have a name. */
export const CONTENTS = {
  hole: -1,
  empty: 0,
  dealt: 1073741824,
};

/** Kinds of match-3 piece. */
export const SPECIAL = {
  none: 0,
  row: 1,
  column: 2,
  wrapped: 3,
  bomb: 4,
  seeker: 5,
  declared: 6,
};

/** What a match-3 cell can hold on its piece, or in place of one. */
export const THING = {
  none: 0,
  ice: 1,
  lock: 2,
  shell: 3,
  fuse: 4,
  crate: 5,
  nut: 6,
  moss: 7,
  tree: 8,
  declared: 9,
};

/** Kinds of event. Later releases may add more: animate those that you know. */
export const EVENT = {
  place: 1,
  swap: 2,
  match: 3,
  transform: 4,
  blast: 5,
  remove: 6,
  ice: 7,
  jelly: 8,
  create: 9,
  fall: 10,
  spawn: 11,
  shuffle: 12,
  score: 13,
  tap: 14,
  fuse: 15,
  flight: 16,
  carpet: 17,
  layer: 18,
  portal: 19,
  enter: 20,
  exit: 21,
  belt: 22,
  grow: 23,
  finale: 24,
  move: 25,
  dice: 26,
  leave: 27,
  throw: 28,
};

/** The areas of a BK_EVENT_BLAST. bk_match3_blast_cells() gives the cells of any. */
export const BLAST = {
  cell: 1,
  row: 2,
  column: 3,
  square: 4,
  color: 5,
  cross: 6,
  wideCross: 7,
  wideSquare: 8,
  board: 9,
  neighbors: 10,
  declared: 11,
};

/** The words that declare a kind, as bits. Later releases may add more. */
export const TRAIT = {
  declared: 1,
  fixed: 2,
  loose: 4,
  cover: 8,
  hides: 16,
  byHit: 32,
  byNear: 64,
  once: 128,
  whole: 256,
  endless: 512,
  exits: 1024,
  grows: 2048,
  bursts: 4096,
  colorless: 8192,
  takesOnly: 16384,
};

/** Kinds of warning. Later releases may add more. */
export const WARNING = {
  impossibleGoal: 1,
  neverFills: 2,
  noMove: 3,
  impossibleStars: 4,
  columnLetters: 5,
  commentInText: 6,
};

/** Kinds of board. Later releases may add more: draw those as squares. */
export const GRID = {
  none: 0,
  squares: 1,
  checkered: 2,
  hexagons: 3,
  points: 4,
};

/** What a glyph is drawn on. Later releases may add more: draw those as discs. */
export const SHAPE = {
  none: 0,
  disc: 1,
  tile: 2,
  card: 3,
};

/** Kinds of zone. Later releases may add more: draw those as hands. */
export const ZONE = {
  hand: 0,
  pile: 1,
  dice: 2,
  counter: 3,
};

/** A card or a die that has no number. */
export const CARD = {
  faceDown: -1,
};

/** Kinds of goal. */
export const GOAL = {
  collect: 1,
  ice: 2,
  jelly: 3,
  score: 4,
  striped: 5,
  wrapped: 6,
  bomb: 7,
  seeker: 8,
  lock: 9,
  shell: 10,
  crate: 11,
  moss: 12,
  nut: 13,
  fruit: 14,
  carpet: 15,
  declared: 16,
};

/** What earns the second and third stars. */
export const STARS_BY = {
  moves: 1,
  score: 2,
};

/** Kinds of booster, named as the history writes them. Later releases may add more. */
export const BOOSTER = {
  hit: 0,
  shuffle: 1,
  moves: 2,
  fuses: 3,
  put: 4,
  fire: 5,
  weights: 6,
};

/** What a move would do to a cell, as bits. Later releases may add more. */
export const PREVIEW = {
  matched: 1,
  joins: 2,
  hit: 4,
  harmed: 8,
  created: 16,
};

/** Why X may not play a cell in renju. Where several apply, the first of these is given. */
export const FORBIDDEN = {
  overline: 1,
  doubleFour: 2,
  doubleThree: 3,
};

/** What a sprite is doing. Later releases may add more. */
export const STAGE = {
  resting: 0,
  moving: 1,
  falling: 2,
  landing: 3,
  appearing: 4,
  changing: 5,
  going: 6,
  refusing: 7,
};

/** What lies over what. */
export const DEPTH = {
  floor: 0,
  board: 1,
  air: 2,
};

/** Kinds of effect. Later releases may add more: draw those that you know. */
export const EFFECT = {
  blast: 1,
  hit: 2,
  flight: 3,
  collect: 4,
  score: 5,
  finale: 6,
  dice: 7,
};

/** Pass this in place of an outcome to ask a report about all of its games. */
export const ANY = {
  outcome: 255,
};

/** What a report records about each game. */
export const MEASURE = {
  moves: 0,
  firstScore: 1,
  secondScore: 2,
  stars: 3,
  thirdScore: 4,
  firstPayoff: 10,
  fourthScore: 5,
  fifthScore: 6,
  sixthScore: 7,
  seventhScore: 8,
  eighthScore: 9,
  secondPayoff: 11,
  thirdPayoff: 12,
  fourthPayoff: 13,
  fifthPayoff: 14,
  sixthPayoff: 15,
  seventhPayoff: 16,
  eighthPayoff: 17,
};

/** What a simulation of match-3 with `details=on` counts as well, over all its games. Each is a list of numbers, which bk_report_detail() gives. Later releases may add more. */
export const DETAIL = {
  games: 0,
  unmet: 1,
  shortfall: 2,
  rescued: 3,
  left: 4,
  removed: 5,
  made: 6,
  fired: 7,
  shuffles: 8,
  fuses: 9,
  stuck: 10,
};

/** Why a game has ended. Later releases may add more. */
export const ENDING = {
  none: 0,
  rules: 1,
  resign: 2,
  timeout: 3,
  agreed: 4,
  repetition: 5,
  length: 6,
};

/** How a tuning stands. The aim is met within five percentage points. Near 0% or 100% it takes half the distance to that end, or one point if that is more. */
export const TUNING = {
  underWay: 0,
  met: 1,
  missed: 2,
  outOfReach: 3,
};

/** What a check has found. Later releases may add more faults. */
export const FINDING = {
  honest: 1,
  unreadable: 2,
  otherSetup: 3,
  otherSeed: 4,
  otherStart: 5,
  tooLong: 6,
  notAllowed: 7,
  illegal: 8,
  otherEnd: 9,
};

/** Why a setup, options or a file was refused. A call that succeeds clears it. */
export const ERROR_RECORD = {
  size: 256,
  /** @param {DataView} at */
  read: (at) => ({
    status: at.getInt32(0, true),
    line: at.getInt32(4, true),
    column: at.getInt32(8, true),
    message: textIn(at, 12),
  }),
};

/** A move, and what a bot thinks of it. */
export const HINT_RECORD = {
  size: 16,
  /** @param {DataView} at */
  read: (at) => ({
    move: at.getInt32(0, true),
    outcome: at.getInt32(4, true),
    value: at.getFloat64(8, true),
  }),
};

/** One thing that happened. Contents are as in cell. Unused fields are 0. */
export const EVENT_RECORD = {
  size: 40,
  /** @param {DataView} at */
  read: (at) => ({
    kind: at.getInt32(0, true),
    wave: at.getInt32(4, true),
    cell: at.getInt32(8, true),
    before: at.getInt32(12, true),
    after: at.getInt32(16, true),
    source: at.getInt32(20, true),
    sourceBefore: at.getInt32(24, true),
    sourceAfter: at.getInt32(28, true),
    value: at.getInt32(32, true),
    detail: at.getInt32(36, true),
  }),
};

/** A way from one node to another. */
export const EDGE_RECORD = {
  size: 16,
  /** @param {DataView} at */
  read: (at) => ({
    move: at.getInt32(0, true),
    reply: at.getInt32(4, true),
    target: Number(at.getBigInt64(8, true)),
  }),
};

/** A kind of thing or of special piece. Later releases may add fields. */
export const KIND_RECORD = {
  size: 200,
  /** @param {DataView} at */
  read: (at) => ({
    thing: at.getInt32(0, true),
    special: at.getInt32(4, true),
    goal: at.getInt32(8, true),
    traits: at.getInt32(12, true),
    contents: at.getInt32(16, true),
    layers: at.getInt32(20, true),
    rows: at.getInt32(24, true),
    cols: at.getInt32(28, true),
    leaves: at.getInt32(32, true),
    throws: at.getInt32(36, true),
    spawns: at.getInt32(40, true),
    every: at.getInt32(44, true),
    flights: at.getInt32(48, true),
    name: textIn(at, 52),
    goalName: textIn(at, 80),
    area: textIn(at, 108),
  }),
};

/** Something that is allowed, but is probably a mistake. */
export const WARNING_RECORD = {
  size: 256,
  /** @param {DataView} at */
  read: (at) => ({
    code: at.getInt32(0, true),
    cell: at.getInt32(4, true),
    message: textIn(at, 8),
  }),
};

/** A game's board. Measured in cells, the middle of a cell is at `x = column + 0.5 + slant * row` and `y = height / 2 + pitch * (row - (rows - 1) / 2.0)`. Later releases may add fields. */
export const LOOK_RECORD = {
  size: 1128,
  /** @param {DataView} at */
  read: (at) => ({
    grid: at.getInt32(0, true),
    color: at.getInt32(4, true),
    top: at.getInt32(8, true),
    right: at.getInt32(12, true),
    bottom: at.getInt32(16, true),
    left: at.getInt32(20, true),
    width: at.getFloat32(24, true),
    height: at.getFloat32(28, true),
    slant: at.getFloat32(32, true),
    pitch: at.getFloat32(36, true),
    title: textIn(at, 40),
    about: textIn(at, 104),
  }),
};

/** How to draw a piece, a player or an item, and what to call it. Later releases may add fields. */
export const FACE_RECORD = {
  size: 104,
  /** @param {DataView} at */
  read: (at) => ({
    value: at.getInt32(0, true),
    move: at.getInt32(4, true),
    shape: at.getInt32(8, true),
    color: at.getInt32(12, true),
    ink: at.getInt32(16, true),
    glyph: textIn(at, 20),
    name: textIn(at, 40),
  }),
};

/** A place off the board. Later releases may add fields. */
export const ZONE_RECORD = {
  size: 72,
  /** @param {DataView} at */
  read: (at) => ({
    kind: at.getInt32(0, true),
    player: at.getInt32(4, true),
    name: textIn(at, 8),
  }),
};

/** A goal, which is met when `progress` reaches `target`. The difference is always what is left to do, so the target of a `clear` goal rises if the board comes to hold more than it began with. */
export const GOAL_RECORD = {
  size: 24,
  /** @param {DataView} at */
  read: (at) => ({
    kind: at.getInt32(0, true),
    color: at.getInt32(4, true),
    target: Number(at.getBigInt64(8, true)),
    progress: Number(at.getBigInt64(16, true)),
  }),
};

/** What never changes about a cell. */
export const TERRAIN_RECORD = {
  size: 28,
  /** @param {DataView} at */
  read: (at) => ({
    flow: at.getInt32(0, true),
    walls: at.getInt32(4, true),
    next: at.getInt32(8, true),
    isPortal: at.getInt32(12, true),
    isSource: at.getInt32(16, true),
    isExit: at.getInt32(20, true),
    belt: at.getInt32(24, true),
  }),
};

/** An empty cell that X may not play in renju. */
export const FORBIDDEN_CELL_RECORD = {
  size: 8,
  /** @param {DataView} at */
  read: (at) => ({
    cell: at.getInt32(0, true),
    reason: at.getInt32(4, true),
  }),
};

/** Something to draw. Later releases may add fields. */
export const SPRITE_RECORD = {
  size: 68,
  /** @param {DataView} at */
  read: (at) => ({
    id: at.getInt32(0, true),
    contents: at.getInt32(4, true),
    before: at.getInt32(8, true),
    cell: at.getInt32(12, true),
    rows: at.getInt32(16, true),
    cols: at.getInt32(20, true),
    depth: at.getInt32(24, true),
    stage: at.getInt32(28, true),
    cause: at.getInt32(32, true),
    x: at.getFloat32(36, true),
    y: at.getFloat32(40, true),
    progress: at.getFloat32(44, true),
    scale: at.getFloat32(48, true),
    clipLeft: at.getFloat32(52, true),
    clipTop: at.getFloat32(56, true),
    clipRight: at.getFloat32(60, true),
    clipBottom: at.getFloat32(64, true),
  }),
};

/** Something that is under way, and leaves nothing on the board. Later releases may add fields. */
export const EFFECT_RECORD = {
  size: 48,
  /** @param {DataView} at */
  read: (at) => ({
    id: at.getInt32(0, true),
    kind: at.getInt32(4, true),
    event: at.getInt32(8, true),
    cell: at.getInt32(12, true),
    source: at.getInt32(16, true),
    contents: at.getInt32(20, true),
    value: at.getInt32(24, true),
    detail: at.getInt32(28, true),
    x: at.getFloat32(32, true),
    y: at.getFloat32(36, true),
    progress: at.getFloat32(40, true),
    reach: at.getFloat32(44, true),
  }),
};

/** An event as the rules give it, from which the library makes a bk_event. */
export const CHANGE_RECORD = {
  size: 16,
  /** @param {DataView} at */
  read: (at) => ({
    kind: at.getInt32(0, true),
    cell: at.getInt32(4, true),
    source: at.getInt32(8, true),
    contents: at.getInt32(12, true),
  }),
};

/** Cells of one colour, joined along edges. */
export const GROUP_RECORD = {
  size: 12,
  /** @param {DataView} at */
  read: (at) => ({
    player: at.getInt32(0, true),
    size: at.getInt32(4, true),
    counted: at.getInt32(8, true),
  }),
};

/** The win rate at one move limit, from 0 to 1. Later releases may add fields. */
export const LIMIT_RATE_RECORD = {
  size: 32,
  /** @param {DataView} at */
  read: (at) => ({
    moves: at.getInt32(0, true),
    reserved: at.getInt32(4, true),
    rate: at.getFloat64(8, true),
    low: at.getFloat64(16, true),
    high: at.getFloat64(24, true),
  }),
};

/** The result of a check. */
export const VERDICT_RECORD = {
  size: 356,
  /** @param {DataView} at */
  read: (at) => ({
    finding: at.getInt32(0, true),
    entry: at.getInt32(4, true),
    cause: at.getInt32(8, true),
    undone: at.getInt32(12, true),
    text: textIn(at, 16),
    message: textIn(at, 112),
  }),
};
