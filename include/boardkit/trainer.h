/**
 * @file
 * Training an opponent by self-play.
 */
#ifndef BOARDKIT_TRAINER_H
#define BOARDKIT_TRAINER_H

#include "weights.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup trainer Training
 * @brief Weights for a bot, learned from the rules alone.
 *
 * A trainer tries a few models, goes on with the one that plays best, and ends with a match of
 * `hard` with its weights against `hard` without.
 * @{
 */

/** The training of one game, under way or finished. */
typedef struct bk_trainer bk_trainer;

/** What the last match has shown, with 95% confidence. */
enum {
    BK_TRAINING_UNDER_WAY = 0, /**< It has not been played yet. */
    BK_TRAINING_GAINED = 1,    /**< The bot plays better with the weights. */
    BK_TRAINING_UNCLEAR = 2,   /**< The match showed no difference, or had too few games to. */
    BK_TRAINING_WORSE = 3      /**< The bot plays better without them. */
};

/** How a training stands. Later releases may add fields. */
typedef struct bk_training_progress {
    int32_t verdict;   /**< A `BK_TRAINING_` number. */
    int32_t kept;      /**< How often it has kept new weights as its best. Save when this grows. */
    int64_t positions; /**< Those that it has played to learn from. */
    int64_t games;     /**< Those of the last match; 0 until that is over. */
    double done;       /**< The share of the work that is done, from 0 to 1. */
    double share;      /**< The trained bot's share of the points in that match. A half is even. */
    double low;        /**< The lower end of its 95% interval. */
    double high;       /**< The upper end. */
} bk_training_progress;

/**
 * Starts to train for the rules and the keys of `game`, whatever has been played in it. `weights`
 * may be NULL, or those of an earlier training to go on from. They stay the best until others have
 * clearly beaten them, or have learned from a quarter as many positions again and not clearly lost.
 *
 * `options` may be NULL, or change the defaults `seconds=60,threads=1,seed=1`. The seconds are
 * those spent within bk_trainer_think(), and include the last match. In their place, `positions`
 * is how many to learn from. Matches then count nodes and not time, so the same build gives the
 * same weights on any number of threads.
 *
 * @return A trainer to free with bk_trainer_free(), or NULL with the cause in `error`. A match-3
 * level gives #BK_ERROR_WRONG_GAME.
 */
BK_API bk_trainer *bk_trainer_new(const bk_game *game, const void *weights, int32_t length,
                                  const char *options, bk_error *error);

/** Frees a trainer. Accepts NULL. */
BK_API void bk_trainer_free(bk_trainer *trainer);

/**
 * Trains for about `ms` milliseconds; or with 0, until it has finished. After a failure it can do
 * no more, but still gives its best weights.
 *
 * @return A `BK_TRAINING_` number; or a status, with the cause in `error`.
 */
BK_API int32_t bk_trainer_think(bk_trainer *trainer, double ms, bk_error *error);

/** Tells how it stands. `record_size` is `sizeof(bk_training_progress)`. @return A status. */
BK_API bk_status bk_trainer_progress(const bk_trainer *trainer, bk_training_progress *standing,
                                     int32_t record_size);

/** Says in a line of English what it is doing, or at the end what came of it. @return Its length.
 */
BK_API int32_t bk_trainer_describe(const bk_trainer *trainer, char *text, int32_t capacity);

/**
 * Writes the best weights so far, as the bytes of a file.
 *
 * @return Their length, or #BK_ERROR_NOT_STARTED if it has not begun to learn.
 */
BK_API int32_t bk_trainer_weights(const bk_trainer *trainer, void *weights, int32_t capacity);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
