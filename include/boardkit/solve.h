/**
 * @file
 * Exact analysis: move counts and game values.
 */
#ifndef BOARDKIT_SOLVE_H
#define BOARDKIT_SOLVE_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup solve Solving
 * @brief The result of perfect play, and exact counts of move sequences.
 *
 * The answers are exact: a call that cannot finish fails, and never guesses. Each call starts from
 * the game's current position, and leaves the game as it is.
 * @{
 */

/**
 * Counts the sequences of exactly `depth` legal moves. In match-3 it follows the game's refills.
 *
 * @return The count, which is 1 for a depth of 0; #BK_ERROR_INTERRUPTED; or #BK_ERROR_LIMIT if the
 *         count would take decades, or the depth is above 1,024 and the tree is not tiny.
 */
BK_API int64_t bk_perft(const bk_game *game, int32_t depth);

/**
 * Finds how the game ends under perfect play, and a move that keeps that outcome. A match-3 puzzle
 * with `refill=off` is won in the fewest moves.
 *
 * `options` may be NULL, or set `nodes`, `ms` and `memory` (MiB). For a finished game `best` is -1.
 * `outcome` and `best` may each be NULL.
 *
 * @return #BK_OK; #BK_ERROR_LIMIT if the budget ran out, for it never guesses; #BK_ERROR_CHANCE;
 *         #BK_ERROR_INTERRUPTED; or a fault in the options.
 */
BK_API bk_status bk_solve(const bk_game *game, const char *options, int32_t *outcome, bk_move *best,
                          bk_error *error);

/**
 * As bk_solve(), and also finds the number of moves to the end when the winner hurries and the
 * loser holds out. `best` keeps that distance too. This takes longer.
 */
BK_API bk_status bk_solve_distance(const bk_game *game, const char *options, int32_t *outcome,
                                   bk_move *best, int32_t *distance, bk_error *error);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
