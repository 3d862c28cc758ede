/* Vectors in plain C, for any processor. Sums wrap round, so their order does not matter. */
#ifndef BK_BASE_LANES_PLAIN_H
#define BK_BASE_LANES_PLAIN_H

#include "base/compiler.h"

#include <stdint.h>

/* With no more than two, they stay in a processor's ordinary registers. */
enum { BK_LANES = 2, BK_HAS_VECTORS = 0 };

typedef struct bk_lanes {
    int16_t first, second;
} bk_lanes;

typedef uint32_t bk_wide;

BK_INLINE bk_lanes bk_lanes_from(int32_t first, int32_t second)
{
    return (bk_lanes){(int16_t)(uint16_t)first, (int16_t)(uint16_t)second};
}

BK_INLINE bk_lanes bk_lanes_load(const int16_t *from)
{
    return (bk_lanes){from[0], from[1]};
}

BK_INLINE void bk_lanes_store(int16_t *to, bk_lanes lanes)
{
    to[0] = lanes.first;
    to[1] = lanes.second;
}

BK_INLINE bk_lanes bk_lanes_of(int16_t number)
{
    return (bk_lanes){number, number};
}

/* Two numbers, by turns. */
BK_INLINE bk_lanes bk_lanes_of_pair(const int16_t *pair)
{
    return bk_lanes_load(pair);
}

BK_INLINE bk_lanes bk_lanes_add(bk_lanes a, bk_lanes b)
{
    return bk_lanes_from(a.first + b.first, a.second + b.second);
}

BK_INLINE bk_lanes bk_lanes_subtract(bk_lanes a, bk_lanes b)
{
    return bk_lanes_from(a.first - b.first, a.second - b.second);
}

BK_INLINE bk_lanes bk_lanes_and(bk_lanes a, bk_lanes b)
{
    return bk_lanes_from(a.first & b.first, a.second & b.second);
}

BK_INLINE bk_lanes bk_lanes_max(bk_lanes a, bk_lanes b)
{
    return bk_lanes_from(BK_MAX(a.first, b.first), BK_MAX(a.second, b.second));
}

BK_INLINE bk_lanes bk_lanes_min(bk_lanes a, bk_lanes b)
{
    return bk_lanes_from(BK_MIN(a.first, b.first), BK_MIN(a.second, b.second));
}

BK_INLINE int32_t bk_lower_bytes(int32_t a, int32_t b)
{
    return BK_MAX((a & 0xff) - (b & 0xff), 0) + BK_MAX((a & 0xff00) - (b & 0xff00), 0);
}

/* Subtracts each byte of a lane by itself, and stops at 0. */
BK_INLINE bk_lanes bk_lanes_lower_bytes(bk_lanes a, bk_lanes b)
{
    return bk_lanes_from(bk_lower_bytes(a.first, b.first), bk_lower_bytes(a.second, b.second));
}

/* It rounds down. */
BK_INLINE bk_lanes bk_lanes_halve(bk_lanes lanes, int32_t times)
{
    return bk_lanes_from(lanes.first >> times, lanes.second >> times);
}

BK_INLINE bk_wide bk_wide_zero(void)
{
    return 0;
}

/* Each sum gains the products of two lanes. */
BK_INLINE bk_wide bk_wide_add_products(bk_wide sums, bk_lanes a, bk_lanes b)
{
    return sums + (uint32_t)(a.first * b.first) + (uint32_t)(a.second * b.second);
}

BK_INLINE int32_t bk_wide_total(bk_wide sums)
{
    return (int32_t)sums;
}

/* Halves each sum so often, and gives the nearest numbers that fit in a lane. */
BK_INLINE bk_lanes bk_wide_narrow(bk_wide first, bk_wide second, int32_t halvings)
{
    return bk_lanes_from(BK_MAX(INT16_MIN, BK_MIN((int32_t)first >> halvings, INT16_MAX)),
                         BK_MAX(INT16_MIN, BK_MIN((int32_t)second >> halvings, INT16_MAX)));
}

#endif
