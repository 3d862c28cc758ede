/* BK_UNIT_BLOCK units, in as many vectors as that takes. Part of instance.h. */
#ifndef BK_BOTS_LEARNED_LAYERS_BLOCKS_H
#define BK_BOTS_LEARNED_LAYERS_BLOCKS_H

#include "base/lanes/lanes.h"
#include "bots/learned/layers/layers.h"

enum { BLOCK_VECTORS = BK_UNIT_BLOCK / BK_LANES };

typedef struct unit_block {
    bk_lanes of[BLOCK_VECTORS];
} unit_block;

BK_INLINE unit_block empty_block(void)
{
    unit_block block;
    for (int32_t i = 0; i < BLOCK_VECTORS; i++) {
        block.of[i] = bk_lanes_of(0);
    }
    return block;
}

BK_INLINE unit_block load_block(const int16_t *from)
{
    unit_block block;
    for (size_t i = 0; i < BLOCK_VECTORS; i++) {
        block.of[i] = bk_lanes_load(from + i * BK_LANES);
    }
    return block;
}

BK_INLINE void store_block(int16_t *to, unit_block block)
{
    for (size_t i = 0; i < BLOCK_VECTORS; i++) {
        bk_lanes_store(to + i * BK_LANES, block.of[i]);
    }
}

BK_INLINE unit_block add_blocks(unit_block a, unit_block b)
{
    for (int32_t i = 0; i < BLOCK_VECTORS; i++) {
        a.of[i] = bk_lanes_add(a.of[i], b.of[i]);
    }
    return a;
}

BK_INLINE unit_block subtract_blocks(unit_block a, unit_block b)
{
    for (int32_t i = 0; i < BLOCK_VECTORS; i++) {
        a.of[i] = bk_lanes_subtract(a.of[i], b.of[i]);
    }
    return a;
}

BK_INLINE unit_block max_of_blocks(unit_block a, unit_block b)
{
    for (int32_t i = 0; i < BLOCK_VECTORS; i++) {
        a.of[i] = bk_lanes_max(a.of[i], b.of[i]);
    }
    return a;
}

BK_INLINE unit_block halve_block(unit_block a, int32_t times)
{
    for (int32_t i = 0; i < BLOCK_VECTORS; i++) {
        a.of[i] = bk_lanes_halve(a.of[i], times);
    }
    return a;
}

BK_INLINE unit_block clamp_block(unit_block a, int16_t least, int16_t most)
{
    for (int32_t i = 0; i < BLOCK_VECTORS; i++) {
        a.of[i] = bk_lanes_min(bk_lanes_max(a.of[i], bk_lanes_of(least)), bk_lanes_of(most));
    }
    return a;
}

BK_INLINE bk_wide weigh_block(bk_wide total, unit_block block, const int16_t *weights)
{
    for (size_t i = 0; i < BLOCK_VECTORS; i++) {
        total = bk_wide_add_products(total, block.of[i], bk_lanes_load(weights + i * BK_LANES));
    }
    return total;
}

#endif
