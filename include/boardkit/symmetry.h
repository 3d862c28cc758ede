/**
 * @file
 * A key for a position, and the symmetries of a game.
 */
#ifndef BOARDKIT_SYMMETRY_H
#define BOARDKIT_SYMMETRY_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup symmetry Keys and symmetries
 * @brief Telling when two positions are the same, or the same when turned or mirrored.
 *
 * A *symmetry* turns or mirrors the board so that the rules stay as they are. It is written as a
 * permutation, whose item i is the image of i. Symmetry 0 changes nothing.
 *
 * | Game | Symmetries |
 * |---|---|
 * | Taiji, and k in a row on a square | 8 |
 * | k in a row on an oblong | 4, or 2 on a single row or column |
 * | k in a row with gravity | 2, or 1 on a single column |
 * | match-3, and games of your own | 1 |
 *
 * A board of a single cell has 1.
 * @{
 */

/**
 * Gives a number that stands for the position, to look it up in a table.
 *
 * It covers the cells, whose turn it is, and all else that a player can know, such as the score and
 * the moves left in match-3. It owes nothing to the order of the moves, or to refills and dice that
 * are still to come. Two different positions share a key about once in 2 to the 64th pairs. In a
 * game of your own it is as good as bk_ruleset::hash.
 *
 * Compare keys only under the same rules and size. They are the same on every platform, but may
 * change between releases, so store positions rather than keys.
 *
 * @return #BK_OK.
 */
BK_API bk_status bk_game_key(const bk_game *game, uint64_t *key);

/** As bk_game_key(), but the key is the same for every image of the position under a symmetry. */
BK_API bk_status bk_game_symmetric_key(const bk_game *game, uint64_t *key);

/** @return The number of symmetries, from 1 to 8. It does not depend on the position. */
BK_API int32_t bk_game_symmetry_count(const bk_game *game);

/** Writes where symmetry number `index` takes each cell. @return The number of cells. */
BK_API int32_t bk_game_symmetry_cells(const bk_game *game, int32_t index, int32_t *images,
                                      int32_t capacity);

/** Writes where it takes each move number, legal or not. @return bk_game_move_space(). */
BK_API int32_t bk_game_symmetry_moves(const bk_game *game, int32_t index, bk_move *images,
                                      int32_t capacity);

/** Writes where it takes each action of @ref planes. @return The number of actions. */
BK_API int32_t bk_game_symmetry_actions(const bk_game *game, int32_t index, int32_t *images,
                                        int32_t capacity);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
