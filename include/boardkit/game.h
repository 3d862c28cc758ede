/**
 * @file
 * The game handle: setups, moves, the position and saves.
 */
#ifndef BOARDKIT_GAME_H
#define BOARDKIT_GAME_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup game Games
 * @brief Starting, playing, reading and saving a game of any kind.
 *
 * One handle plays any of the games. It owns the position, the history and the last move's events.
 * @{
 */

/** A game in progress. */
typedef struct bk_game bk_game;

/**
 * A move, as a number that is at least 0 and less than bk_game_move_space().
 *
 * A move that places a stone has the number of its cell. A Taiji piece or a swap covers two cells.
 * Its number is `4 * first + way`, where `first` is the first cell, and `way` leads from there to
 * the second. A tap has the number of its cell, or `4 * rows * cols + cell` in a level that has
 * swaps too.
 */
typedef int32_t bk_move;

/** The ways from a cell to those next to it. */
enum {
    BK_WAY_RIGHT = 0, /**< To the next column. */
    BK_WAY_DOWN = 1,  /**< To the next row. */
    BK_WAY_LEFT = 2,  /**< To the column before. */
    BK_WAY_UP = 3     /**< To the row before. */
};

/** Outcomes. A solo game is mostly won, which is #BK_FIRST_WINS, or #BK_LOST. */
enum {
    BK_ONGOING = 0,     /**< Not over. */
    BK_FIRST_WINS = 1,  /**< Player 0 has won. */
    BK_SECOND_WINS = 2, /**< Player 1 has won. */
    BK_DRAW = 3,        /**< Nobody has won. */
    BK_LOST = 4,        /**< The player of a solo game has lost. */
    BK_OVER = 11        /**< It has ended, and bk_game_payoffs() tells how. */
};

/** The outcome in which a player, from 0 to 7, has won: 1 and 2, and then 5 to 10. */
#define BK_WINS(player) ((player) < 2 ? BK_FIRST_WINS + (player) : BK_LOST - 1 + (player))

/**
 * Starts a game from a setup such as `gomoku` or `taiji(size=11,groups=3)`, or from the text of a
 * level file.
 *
 * @return A game to free with bk_game_free(), or NULL with the cause in `error`.
 */
BK_API bk_game *bk_game_new(const char *setup, bk_error *error);

/**
 * Opens the bytes of a level file, a save or a one-line setup, in UTF-8, UTF-16 or Windows-1252.
 * It also opens a record of five in a row, as `.psq`, `.rec` or SGF.
 *
 * @return A game to free with bk_game_free(), or NULL with the cause and its line in `error`.
 */
BK_API bk_game *bk_game_load(const char *bytes, int32_t length, bk_error *error);

/**
 * As bk_game_load(), with some keys replaced by `overrides`, such as `moves=30,seed=7`.
 *
 * `overrides` may be NULL. In a save, only `name` and the host's `x-` keys can be replaced. In a
 * record, `game=renju` names the game, and `record=2` chooses the second of an SGF collection.
 */
BK_API bk_game *bk_game_load_with(const char *bytes, int32_t length, const char *overrides,
                                  bk_error *error);

/** @return An independent copy, with the same history, events and future refills; or NULL. */
BK_API bk_game *bk_game_clone(const bk_game *game);

/**
 * Copies a game, and gives the copy a new seed for everything random that is still to come.
 *
 * If nothing has been played yet, the copy gets a new deal as well as new refills. Otherwise it
 * keeps the position, and its history gains the entry `seed N`. Moves that were undone are not
 * copied. In a game without chance the seed changes nothing. From a seen game, the seed also makes
 * up all that is hidden.
 *
 * @return The copy, or NULL.
 */
BK_API bk_game *bk_game_clone_with_seed(const bk_game *game, uint64_t seed);

/** Frees a game. Accepts NULL. */
BK_API void bk_game_free(bk_game *game);

/** @return `mnk`, `taiji`, `match3` or the name of a ruleset; NULL if `game` is NULL. */
BK_API const char *bk_game_kind(const bk_game *game);

/** @return The number of players: 1 or 2, or up to 8 in a game of your own. */
BK_API int32_t bk_game_player_count(const bk_game *game);

/** @return The number of rows. */
BK_API int32_t bk_game_rows(const bk_game *game);

/** @return The number of columns. */
BK_API int32_t bk_game_cols(const bk_game *game);

/**
 * Writes the name of key number `index` of the game's setup, counted from 0. The game's own keys
 * come first, and then any `x-` keys of the host.
 *
 * @return The key's length, or #BK_ERROR_NOT_FOUND past the last.
 */
BK_API int32_t bk_game_setting_key(const bk_game *game, int32_t index, char *text,
                                   int32_t capacity);

/**
 * Reads the value of a key, such as `k`, `name`, `seed` or `x-music`, defaults included.
 *
 * These are the values at the start, which no move or booster changes. A game that was started
 * from a built-in level has that level's keys, but no key `level`.
 *
 * @return The value's length, or #BK_ERROR_NOT_FOUND.
 */
BK_API int32_t bk_game_setting(const bk_game *game, const char *key, char *text, int32_t capacity);

/**
 * Tells whether a key was given, or was left to its default. A host can use this to pick a fresh
 * `seed` unless the level fixes one.
 *
 * @return 1 if the setup, the file or the overrides gave `key`, else 0.
 */
BK_API int32_t bk_game_setting_given(const bk_game *game, const char *key);

/** @return How many move numbers this game has, legal or not. A mask has this length. */
BK_API int32_t bk_game_move_space(const bk_game *game);

/**
 * Lists the legal moves in ascending order. A finished game has none. Nor has one that waits for a
 * throw, or a seen game in which those of the player to move are secret.
 *
 * @return How many there are.
 */
BK_API int32_t bk_game_legal_moves(const bk_game *game, bk_move *moves, int32_t capacity);

/**
 * Writes one byte for each move number: 1 if bk_game_legal_moves() lists it, else 0.
 *
 * @return bk_game_move_space().
 */
BK_API int32_t bk_game_legal_mask(const bk_game *game, void *mask, int32_t capacity);

/**
 * Gives the legal moves as one number, in which bit i stands for move i. It needs no buffer, which
 * is most of the cost of a call from a slower language.
 *
 * @return The bits, or #BK_ERROR_LIMIT if bk_game_move_space() is more than 63.
 */
BK_API int64_t bk_game_legal_bits(const bk_game *game);

/**
 * Turns text such as `b2` or `c3-d3` into a move, which may still be illegal.
 *
 * A comma or an en dash may stand for the hyphen, so `c3,d3` is read as `c3-d3`. Where a swap means
 * the same in both directions, either one gives the number that bk_game_legal_moves() lists.
 *
 * @return #BK_OK, #BK_ERROR_SYNTAX, #BK_ERROR_OFF_BOARD, #BK_ERROR_NOT_ADJACENT, or
 *         #BK_ERROR_OCCUPIED for a full column.
 */
BK_API bk_status bk_game_parse_move(const bk_game *game, const char *text, bk_move *move);

/** Writes a move as text. @return Its length, or #BK_ERROR_OFF_BOARD. */
BK_API int32_t bk_game_format_move(const bk_game *game, bk_move move, char *text, int32_t capacity);

/**
 * Turns the cells that a player touched into a move. It may still be illegal.
 *
 * To place a stone or to tap, pass the cell as `first` and -1 as `second`. Under gravity, any cell
 * of a column gives the move that puts a stone into it. For Taiji, `first` is the light half. For
 * a swap, `first` is dragged onto `second`.
 *
 * @return #BK_OK, #BK_ERROR_OFF_BOARD, #BK_ERROR_NOT_ADJACENT, or #BK_ERROR_OCCUPIED for a full
 *         column.
 */
BK_API bk_status bk_game_move_from_cells(const bk_game *game, int32_t first, int32_t second,
                                         bk_move *move);

/** Lists a move's cells in the order of its text. @return 0 to 2, or #BK_ERROR_OFF_BOARD. */
BK_API int32_t bk_game_move_cells(const bk_game *game, bk_move move, int32_t *cells,
                                  int32_t capacity);

/** Judges a move without playing it. @return #BK_OK, or why the move is illegal. */
BK_API bk_status bk_game_check_move(const bk_game *game, bk_move move);

/**
 * Plays a move for the player whose turn it is, and forgets any moves that were undone.
 *
 * @return #BK_OK, or why the move is illegal, in which case the game is unchanged.
 * @see bk_motion_follow() for what to draw, and bk_game_events() for what happened.
 */
BK_API bk_status bk_game_play(bk_game *game, bk_move move);

/**
 * Plays a move or a whole turn that is given as text, or in a level a booster such as `hit c3`.
 *
 * @return #BK_OK, or why it is refused, in which case the game is unchanged.
 */
BK_API bk_status bk_game_play_text(bk_game *game, const char *text);

/**
 * As bk_game_play_text(), for anything that bk_game_entry_text() or bk_game_turn_text() can write.
 * That includes what is the host's to decide, such as `seed 4`, `throw 5` and `resign second`, so
 * do not pass it what a player has sent.
 */
BK_API bk_status bk_game_enter(bk_game *game, const char *text);

/** @return Whose turn it is, from 0. Once the game is over, it is still some player. */
BK_API int32_t bk_game_player(const bk_game *game);

/** @return #BK_ONGOING, or how the game ended. */
BK_API int32_t bk_game_outcome(const bk_game *game);

/**
 * @return The current score of `player`, counted from 0. A solo game has only player 0. A game of
 *         your own can have negative scores, so there a fault in its rules gives `INT64_MIN`.
 */
BK_API int64_t bk_game_score(const bk_game *game, int32_t player);

/** Writes the score of every player. @return The number of players. */
BK_API int32_t bk_game_scores(const bk_game *game, int64_t *scores, int32_t capacity);

/**
 * Writes the contents of every cell in reading order, as @ref cell describes them.
 *
 * @return The number of cells.
 */
BK_API int32_t bk_game_cells(const bk_game *game, int32_t *contents, int32_t capacity);

/**
 * Writes a cell's contents as this game's positions do, such as `X` or `A+~`.
 *
 * @return The length, or #BK_ERROR_ARGUMENT for a number that no cell of this game can hold.
 */
BK_API int32_t bk_game_format_contents(const bk_game *game, int32_t contents, char *text,
                                       int32_t capacity);

/** Writes the position as text. It looks like `XO./.X./...`. @return Its length. */
BK_API int32_t bk_game_position(const bk_game *game, char *text, int32_t capacity);

/**
 * Writes a save, which bk_game_load() opens in this and every later release.
 *
 * @return Its length, or #BK_ERROR_LIMIT if it would be too long to load.
 */
BK_API int32_t bk_game_save(const bk_game *game, char *text, int32_t capacity);

/**
 * Stops long calls on a game. Unlike other calls, it is safe from any thread at any time.
 *
 * While `interrupted` is not 0, bk_bot_choose(), bk_perft(), bk_solve(), bk_solve_distance(),
 * bk_graph_new() and bk_simulate() on this handle fail promptly with #BK_ERROR_INTERRUPTED. Pass 0
 * to allow them again. A clone starts uninterrupted.
 *
 * @return #BK_OK.
 */
BK_API bk_status bk_game_interrupt(const bk_game *game, int32_t interrupted);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
