/* Odds that are given as logarithms, in integers alone. */
#ifndef BK_BASE_ODDS_H
#define BK_BASE_ODDS_H

#include "base/compiler.h"

#include <stdint.h>

/* A logarithm that grows by BK_DOUBLING doubles the odds. Shares are parts of BK_CERTAIN. */
enum { BK_DOUBLING = 512, BK_CERTAIN = 1 << 16 };

/* What is left of a whole that falls by a logarithm of 0 or more, to within 0.5%. */
BK_INLINE int32_t bk_share_after(int32_t fall)
{
    /* Between two halvings, a parabola through both ends and the middle. */
    int32_t part = fall % BK_DOUBLING;
    int32_t share = BK_CERTAIN - part * (86 * BK_DOUBLING - 22 * part) / BK_DOUBLING;
    return share >> BK_MIN(fall / BK_DOUBLING, 30);
}

BK_INLINE int32_t bk_chance_of(int32_t log_odds)
{
    int32_t against = bk_share_after(log_odds < 0 ? -log_odds : log_odds);
    int32_t smaller = (int32_t)((int64_t)against * BK_CERTAIN / (BK_CERTAIN + against));
    return log_odds < 0 ? smaller : BK_CERTAIN - smaller;
}

#endif
