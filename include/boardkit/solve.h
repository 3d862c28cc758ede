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
 * Counts the sequences of exactly `depth` legal moves. In match-3, each sequence meets the refills
 * that it would meet in real play. A turn of several parts counts as one move.
 *
 * A count that would take decades is refused with #BK_ERROR_LIMIT. So is a depth above 1,024,
 * unless the game has very few sequences to follow.
 *
 * @return The count, which is 1 for a depth of 0; #BK_ERROR_LIMIT; #BK_ERROR_INTERRUPTED;
 *         #BK_ERROR_HIDDEN for a seen game; or #BK_ERROR_THROW_DUE with `throws=entered`.
 */
BK_API int64_t bk_perft(const bk_game *game, int32_t depth);

/**
 * Finds how the game ends under perfect play, and a move that keeps that outcome. For a match-3
 * puzzle with `refill=off`, the move is the first of a shortest win.
 *
 * `options` may be NULL, or set `nodes`, `ms`, `memory` and `threads`. There is no limit on the
 * first two by default, and with `nodes` the result is the same on every machine. `memory` is 256
 * MiB by default, and is taken only as it is needed. Positions are told apart by a 64-bit hash.
 *
 * `threads` is 1 by default. More of them prove the same outcome of a game for two sooner, but
 * which of several best moves they give, and how many nodes they need, vary from run to run.
 *
 * Where positions can repeat, a game that neither side can force to a win is a draw. To prove that,
 * the solver lists every position that can follow, so those have to fit in `memory`.
 *
 * In a lost position `best` is any move, and in a finished game it is -1. `outcome` and `best` may
 * each be NULL.
 *
 * @return #BK_OK; #BK_ERROR_LIMIT if the budget ran out; #BK_ERROR_CHANCE for a game with dice,
 *         random refills or moss; #BK_ERROR_HIDDEN for one with secrets; #BK_ERROR_WRONG_GAME for
 * more than two players, or payoffs; #BK_ERROR_INTERRUPTED; or the status of a fault in the
 * options.
 */
BK_API bk_status bk_solve(const bk_game *game, const char *options, int32_t *outcome, bk_move *best,
                          bk_error *error);

/**
 * As bk_solve(), and also finds the number of moves to the end, which takes longer.
 *
 * `distance` counts the moves of both sides, if the winner wins as soon as possible and the loser
 * holds out as long as possible. `best` is the first move of such a game. For a draw it is the
 * length of one drawn game. In a puzzle it is the fewest moves that win, or if none do, the most
 * that can be played.
 *
 * A deep win on an open board takes far longer, since the solver must show that no move without a
 * threat wins sooner.
 */
BK_API bk_status bk_solve_distance(const bk_game *game, const char *options, int32_t *outcome,
                                   bk_move *best, int32_t *distance, bk_error *error);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
