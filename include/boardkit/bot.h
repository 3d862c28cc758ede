/**
 * @file
 * Opponents and hints.
 */
#ifndef BOARDKIT_BOT_H
#define BOARDKIT_BOT_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup bot Bots
 * @brief Computer players and hints, for any game.
 *
 * A bot is made from a setup. The setup names a preset (`easy`, `medium` or `hard`) that picks an
 * algorithm to suit the game, or an algorithm (`random`, `greedy`, `player`, `scripted`,
 * `alphabeta` or `mcts`). Every bot takes the key `seed`. Those that search also take a budget, as
 * `nodes` or `ms`, and a limit on `memory` in MiB. `player` is for match-3 alone, and `scripted`
 * for k in a row.
 *
 * Those that search also take `threads`, which is 1 by default. The threads share the budget and
 * the memory, and exist only while a call is thinking. With more than one, choices are not
 * repeatable.
 *
 * On one thread and a `nodes` budget, the choice depends only on the options and the visible
 * position, so a bot always answers a position in the same way. In a game of your own, the number
 * of moves made counts as part of the position. No bot sees the refills or dice that are to come.
 * @{
 */

/** A player of any game. */
typedef struct bk_bot bk_bot;

/** A move, and what a bot thinks of it. */
typedef struct bk_hint {
    bk_move move;    /**< The move. */
    int32_t outcome; /**< The result of best play after it, if proved; else #BK_ONGOING. */
    double value;    /**< From -1 (a loss) to 1 (a win), for the player who makes the move. */
} bk_hint;

/**
 * Makes a bot from a setup such as `hard` or `mcts(ms=100,seed=7)`.
 *
 * @return A bot to free with bk_bot_free(), or NULL with the cause in `error`.
 */
BK_API bk_bot *bk_bot_new(const char *setup, bk_error *error);

/** Frees a bot. Accepts NULL. */
BK_API void bk_bot_free(bk_bot *bot);

/**
 * Thinks for the bot's whole budget and gives its move, without playing it.
 *
 * @return #BK_OK, #BK_ERROR_GAME_OVER, #BK_ERROR_WRONG_GAME or #BK_ERROR_INTERRUPTED.
 */
BK_API bk_status bk_bot_choose(bk_bot *bot, const bk_game *game, bk_move *move);

/**
 * Gives the bot a position to think about in slices. It takes a copy, so the game may then be
 * changed or freed.
 *
 * `hints` is the number of best moves to find a value for, and is at least 1. With 1, the bot
 * reaches the same move as bk_bot_choose(), however its thinking is sliced. With more, it divides
 * the same budget among them.
 *
 * `greedy` and `easy` do not search, and decide within this call. That is brief, except on the
 * largest match-3 boards, where it takes some milliseconds.
 *
 * @return #BK_OK, #BK_ERROR_GAME_OVER or #BK_ERROR_WRONG_GAME.
 */
BK_API bk_status bk_bot_start(bk_bot *bot, const bk_game *game, int32_t hints);

/**
 * Thinks for about `nodes` nodes or `ms` milliseconds, whichever ends
 * first. Pass 0 for either to set no limit of that kind. Time that passes between calls does not
 * count against the bot's own `ms` budget.
 *
 * @return 1 if there is more to think about, 0 if the bot has decided, or #BK_ERROR_NOT_STARTED.
 */
BK_API int32_t bk_bot_think(bk_bot *bot, int64_t nodes, double ms);

/** Gives the best move so far, which is always legal. @return #BK_OK or #BK_ERROR_NOT_STARTED. */
BK_API bk_status bk_bot_best(const bk_bot *bot, bk_move *move);

/**
 * Lists the best moves so far, best first: at most as many as bk_bot_start() asked for.
 *
 * Bots that do not search give values that are mostly 0, and prove at most the result of a move
 * that ends the game. If `alphabeta` has had no time for a move, its value is near -1.
 *
 * In a puzzle, a search proves a win once it has played a line that wins. With refills it sees only
 * samples of what may fall, so even a sure win is valued near 1 but not proved. In five in a row,
 * `hard` proves only wins in which every move is a threat, and no draws. In four in a row it opens
 * from a table of wins, but does not call them proved, as it can go wrong where the table ends.
 *
 * @return How many there are, or #BK_ERROR_NOT_STARTED.
 */
BK_API int32_t bk_bot_hints(const bk_bot *bot, bk_hint *hints, int32_t capacity,
                            int32_t record_size);

/** @return The nodes spent on this position (for `mcts`, simulations), or #BK_ERROR_NOT_STARTED. */
BK_API int64_t bk_bot_nodes(const bk_bot *bot);

/** Drops the position and frees the memory of its search. @return #BK_OK. */
BK_API bk_status bk_bot_cancel(bk_bot *bot);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
