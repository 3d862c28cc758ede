/**
 * @file
 * Bots that play by trained weights.
 */
#ifndef BOARDKIT_WEIGHTS_H
#define BOARDKIT_WEIGHTS_H

#include "bot.h"
#include "simulate.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup weights Weights
 * @brief What a trainer has learned, for a bot or a simulation.
 *
 * Weights are the bytes that bk_trainer_weights() wrote, in this release or an earlier one. They
 * are tied to a game, its version and its keys. A bot judges by them in integers, so on a `nodes`
 * budget it chooses alike on every platform.
 * @{
 */

/**
 * Gives a bot a copy of some weights, in place of any that it had, and drops its position. The bot
 * must be one that searches: `medium`, `hard`, `alphabeta` or `mcts`. It then plays only the game
 * of the weights, and gives #BK_ERROR_WRONG_GAME for any other.
 *
 * @return #BK_OK, or one of #BK_ERROR_SYNTAX, #BK_ERROR_TRUNCATED, #BK_ERROR_DAMAGED,
 * #BK_ERROR_NEWER_FORMAT and #BK_ERROR_SETUP with the cause in `error`.
 */
BK_API bk_status bk_bot_set_weights(bk_bot *bot, const void *weights, int32_t length,
                                    bk_error *error);

/**
 * Tells whether a bot and its weights suit a game.
 *
 * @return #BK_OK, or #BK_ERROR_WRONG_GAME with the cause in `error`.
 */
BK_API bk_status bk_bot_check(const bk_bot *bot, const bk_game *game, bk_error *error);

/**
 * As bk_simulate(), with weights for the first bot.
 *
 * The option `trained` gives them to other bots. It lists their places, from 0 and in ascending
 * order, as in `trained=1` or `trained=0 2`. The bytes then hold a file for each, one after
 * another.
 */
BK_API bk_report *bk_simulate_with_weights(const bk_game *start, const char *first_bot,
                                           const char *second_bot, const void *weights,
                                           int32_t length, const char *options, bk_error *error);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
