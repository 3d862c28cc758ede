/**
 * @file
 * Calls for Taiji.
 */
#ifndef BOARDKIT_TAIJI_H
#define BOARDKIT_TAIJI_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup taiji Taiji
 * @brief The groups on a Taiji board, and which of them score.
 *
 * For any other game, these calls give #BK_ERROR_WRONG_GAME.
 * @{
 */

/** Cells of one colour, joined along edges. */
typedef struct bk_group {
    int32_t player;  /**< 0 for Light, 1 for Dark. */
    int32_t size;    /**< The number of cells. */
    int32_t counted; /**< 1 if the group is part of its player's score, else 0. */
} bk_group;

/**
 * Lists Light's groups and then Dark's, each from the largest to the smallest.
 *
 * Groups of equal size come in the reading order of their first cells.
 *
 * @return How many there are.
 */
BK_API int32_t bk_taiji_groups(const bk_game *game, bk_group *groups, int32_t capacity,
                               int32_t record_size);

/**
 * Writes for each cell the index of its group in bk_taiji_groups(), or -1 if it is empty.
 *
 * @return The number of cells.
 */
BK_API int32_t bk_taiji_labels(const bk_game *game, int32_t *labels, int32_t capacity);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
