/*
 * Tries every line of a solo game without chance, shortest first, for a win. Unlike the solver, it
 * works a move at a time and within memory that it is given.
 */
#ifndef BK_BOTS_SWEEP_H
#define BK_BOTS_SWEEP_H

#include "base/table.h"
#include "games/search.h"

enum { BK_SWEEP_DEPTH = 16 };

typedef struct bk_sweep {
    bk_table table; /* an entry's effort is the moves within which its position has no win */
    unsigned char *states;
    bk_move *moves;
    int32_t untried[BK_SWEEP_DEPTH]; /* the moves of each ply are taken from the last */
    int32_t ply, horizon;
    int32_t limit;     /* the longest line to try; the caller may lower it */
    bool is_cut_short; /* some line went on past the horizon */
    int64_t nodes;
} bk_sweep;

/* The memory that a sweep of up to `limit` moves needs. */
size_t bk_sweep_size(const bk_search *search, int32_t limit);

void bk_sweep_start(bk_sweep *sweep, const bk_search *search, int32_t limit, void *memory);

static inline bool bk_sweep_is_over(const bk_sweep *sweep)
{
    return sweep->horizon > sweep->limit;
}

/*
 * Tries one more move. If it wins, the sweep is over: this gives the state that it reached, the
 * line's first move and its length. Otherwise it gives NULL.
 */
const bk_state *bk_sweep_step(bk_sweep *sweep, const bk_rules *rules, bk_move *first,
                              int32_t *length);

#endif
