/**
 * @file
 * Calls for match-3: goals, stars and boosters.
 */
#ifndef BOARDKIT_MATCH3_H
#define BOARDKIT_MATCH3_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup match3 Match-3
 * @brief The goals, moves left, stars and boosters of a match-3 level.
 *
 * For any other game, these calls give #BK_ERROR_WRONG_GAME. A booster costs no move, leaves
 * events and is an entry of the history.
 * @{
 */

/** Kinds of goal. Later releases may add more. */
enum {
    BK_GOAL_COLLECT = 1, /**< Remove pieces of one colour. */
    BK_GOAL_ICE = 2,     /**< Remove every layer of ice. */
    BK_GOAL_JELLY = 3,   /**< Remove every layer of jelly. */
    BK_GOAL_SCORE = 4    /**< Reach a score. */
};

/** What earns the second and third stars. */
enum {
    BK_STARS_BY_MOVES = 1, /**< A win within so many moves. */
    BK_STARS_BY_SCORE = 2  /**< A win with at least that score. */
};

/** A goal, which is met when `progress` reaches `target`. */
typedef struct bk_goal {
    int32_t kind;     /**< One of the `BK_GOAL_` numbers. */
    int32_t color;    /**< The colour to collect, from 1; else 0. */
    int64_t target;   /**< The pieces, layers or points needed. */
    int64_t progress; /**< How many of them so far, never more than `target`. */
} bk_goal;

/** Lists the goals: colours in order, then ice, jelly and score. @return How many there are. */
BK_API int32_t bk_match3_goals(const bk_game *game, bk_goal *goals, int32_t capacity,
                               int32_t record_size);

/** @return The number of swaps made. */
BK_API int32_t bk_match3_moves_played(const bk_game *game);

/** @return The number of swaps that are left. */
BK_API int32_t bk_match3_moves_left(const bk_game *game);

/** @return The stars earned: 1 to 3 for a win, else 0. */
BK_API int32_t bk_match3_stars(const bk_game *game);

/**
 * Gives the thresholds for two and for three stars. Either pointer may be NULL.
 *
 * @return #BK_STARS_BY_MOVES or #BK_STARS_BY_SCORE.
 */
BK_API int32_t bk_match3_star_thresholds(const bk_game *game, int64_t *two, int64_t *three);

/**
 * Booster: hits one cell, which must hold a piece, ice or jelly.
 *
 * @return #BK_OK, #BK_ERROR_OFF_BOARD, #BK_ERROR_NO_PIECE or #BK_ERROR_GAME_OVER.
 */
BK_API bk_status bk_match3_hit(bk_game *game, int32_t cell);

/**
 * Booster: shuffles the plain pieces into a board with no run and a legal swap.
 *
 * @return #BK_OK, #BK_ERROR_NO_SHUFFLE or #BK_ERROR_GAME_OVER.
 */
BK_API bk_status bk_match3_shuffle(bk_game *game);

/**
 * Booster: adds one or more moves, which reopens a game that was lost for lack of them.
 *
 * @return #BK_OK, #BK_ERROR_LIMIT past 100,000 moves in all, or #BK_ERROR_GAME_OVER.
 */
BK_API bk_status bk_match3_add_moves(bk_game *game, int32_t moves);

/** @return The number of built-in levels, which `match3(level=1)` and so on start. */
BK_API int32_t bk_match3_level_count(void);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
