/**
 * @file
 * Several games between two named sides.
 */
#ifndef BOARDKIT_SERIES_H
#define BOARDKIT_SERIES_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup series Series
 * @brief Several games between two named sides, with a scoreboard.
 *
 * Two *sides*, 0 and 1, play games of one two-player setup. Whichever side starts a game is its
 * player 0. The scoreboard counts the current game as soon as it ends. Undoing its last move takes
 * the point back, and the series win too if that point decided the series.
 *
 * No move is accepted until both sides have a name. Side 0 starts the first game. To give up a
 * series with no winner, start another with the series wins so far as its options. To replay the
 * current game as a film, clone it and seek in the clone.
 * @{
 */

/** Two names, a scoreboard and the current game. */
typedef struct bk_series bk_series;

/**
 * Starts a series of games of `setup`, as bk_game_new() reads it.
 *
 * `options` may be NULL, or give the points that win the series, as in `target=3`. Its keys
 * `side-0-wins` and `side-1-wins` bring series wins along from earlier series.
 *
 * @return A series to free with bk_series_free(), or NULL with the cause in `error`.
 */
BK_API bk_series *bk_series_new(const char *setup, const char *options, bk_error *error);

/**
 * Opens what bk_series_save() wrote.
 *
 * @return The series, or NULL with the cause in `error`. The save of a single game gives
 *         #BK_ERROR_WRONG_GAME.
 */
BK_API bk_series *bk_series_load(const char *bytes, int32_t length, bk_error *error);

/** Frees a series and its game. Accepts NULL. */
BK_API void bk_series_free(bk_series *series);

/** Writes a save that holds the game in progress too. @return Its length. */
BK_API int32_t bk_series_save(const bk_series *series, char *text, int32_t capacity);

/**
 * Names a side. A name is 1 to 255 bytes of UTF-8. It may not be all spaces, nor hold a control
 * character.
 *
 * @return #BK_OK, #BK_ERROR_ARGUMENT, or #BK_ERROR_IN_PROGRESS once the series has seen a move.
 */
BK_API bk_status bk_series_set_name(bk_series *series, int32_t side, const char *name);

/** Writes a side's name, which is empty until it is set. @return Its length. */
BK_API int32_t bk_series_name(const bk_series *series, int32_t side, char *text, int32_t capacity);

/**
 * Lends the current game, to draw and to show to bots. Change it only through the series.
 *
 * @return The same pointer for as long as the series lives; NULL if `series` is NULL.
 */
BK_API const bk_game *bk_series_game(const bk_series *series);

/** @return The side, 0 or 1, that plays as `player` in the current game. */
BK_API int32_t bk_series_side(const bk_series *series, int32_t player);

/** As bk_game_play(). @return Also #BK_ERROR_UNNAMED or #BK_ERROR_SERIES_OVER. */
BK_API bk_status bk_series_play(bk_series *series, bk_move move);

/** Likewise bk_game_enter(), which also takes an ending such as `resign first`, or a throw. */
BK_API bk_status bk_series_enter(bk_series *series, const char *text);

/** As bk_game_undo(). @return Also #BK_ERROR_SERIES_OVER, after bk_series_end(). */
BK_API bk_status bk_series_undo(bk_series *series);

/** As bk_game_redo(). @return Also #BK_ERROR_SERIES_OVER, after bk_series_end(). */
BK_API bk_status bk_series_redo(bk_series *series);

/**
 * Starts the current game again with the same sides. Its history is cleared, and any point that it
 * brought is taken back.
 *
 * @return #BK_OK, or #BK_ERROR_SERIES_OVER after bk_series_end().
 */
BK_API bk_status bk_series_restart_game(bk_series *series);

/**
 * Starts the next game. The loser of the last game begins it. After a draw, the side that moved
 * second begins.
 *
 * @return #BK_OK, #BK_ERROR_UNNAMED, #BK_ERROR_IN_PROGRESS or #BK_ERROR_SERIES_OVER.
 */
BK_API bk_status bk_series_next_game(bk_series *series);

/** Ends the series; a side that is ahead wins it. @return #BK_OK or #BK_ERROR_SERIES_OVER. */
BK_API bk_status bk_series_end(bk_series *series);

/**
 * Starts a new series, ending this one if need be. Points and draws are cleared, series wins are
 * kept, and the names may change again.
 *
 * @return #BK_OK.
 */
BK_API bk_status bk_series_next_series(bk_series *series);

/** As bk_series_next_series(), and clears the series wins too. @return #BK_OK. */
BK_API bk_status bk_series_reset(bk_series *series);

/** @return The games that a side has won in this series. */
BK_API int32_t bk_series_points(const bk_series *series, int32_t side);

/** @return The drawn games of this series. */
BK_API int32_t bk_series_draws(const bk_series *series);

/** @return The series that a side has won since the last reset. */
BK_API int32_t bk_series_wins(const bk_series *series, int32_t side);

/** @return The points that end the series, or 0 if there is no target. */
BK_API int32_t bk_series_target(const bk_series *series);

/** @return #BK_ONGOING, #BK_FIRST_WINS for side 0, #BK_SECOND_WINS for side 1, or #BK_DRAW. */
BK_API int32_t bk_series_outcome(const bk_series *series);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
