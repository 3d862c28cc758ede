/**
 * @file
 * Calls for k in a row.
 */
#ifndef BOARDKIT_MNK_H
#define BOARDKIT_MNK_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mnk k in a row
 * @brief The winning line of tic-tac-toe, gomoku, four in a row and their variants.
 *
 * For any other game, these calls give #BK_ERROR_WRONG_GAME.
 * @{
 */

/**
 * Lists the cells of the winning line in ascending order, which is from one end to the other.
 *
 * If several lines win, it gives the first that it finds. It looks at rows, then columns, then
 * falling diagonals and then rising ones.
 *
 * @return The line's length, which can exceed k; 0 if nobody has won.
 */
BK_API int32_t bk_mnk_winning_line(const bk_game *game, int32_t *cells, int32_t capacity);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
