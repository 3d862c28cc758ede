/* Choosing without a search: each move is rated once, and the best come first. */
#ifndef BK_BOTS_RANKING_H
#define BK_BOTS_RANKING_H

#include "games/search.h"

/* `trial` is room for a state. Only the order of the ratings matters. */
typedef void (*bk_rater)(const bk_search *search, const bk_move *moves, int32_t count,
                         bk_state *trial, int64_t *ratings);

/* These two serve as an algorithm's start() and rank(). */
bk_status bk_ranking_start(bk_search *search, bk_rater rate);
int32_t bk_ranking_hints(const bk_search *search, bk_hint *hints, int32_t capacity);

#endif
