/* The entries of bk_layers. Compiled once for each kind of vector: see base/system/cpu.h. */
#ifndef BK_BOTS_LEARNED_LAYERS_INSTANCE_H
#define BK_BOTS_LEARNED_LAYERS_INSTANCE_H

#include "bots/learned/layers/mesh_pass.h"

static void exchange_rows(int16_t *sums, const bk_exchange *rows, int32_t count, int32_t units)
{
    for (int32_t first = 0; first < units; first += BK_UNIT_BLOCK) {
        unit_block block = load_block(sums + first);
        for (const bk_exchange *row = rows; row < rows + count; row++) {
            block = add_blocks(block, load_block(row->added + first));
            block = subtract_blocks(block, load_block(row->removed + first));
        }
        store_block(sums + first, block);
    }
}

static int32_t find_output(const int16_t *sums, const int16_t *biases, const int16_t *weights,
                           int32_t units)
{
    bk_wide total = bk_wide_zero();
    for (int32_t first = 0; first < units; first += BK_UNIT_BLOCK) {
        unit_block block = add_blocks(load_block(sums + first), load_block(biases + first));
        total = weigh_block(total, clamp_block(block, 0, BK_UNIT_PEAK), weights + first);
    }
    return bk_wide_total(total);
}

/* Each sum is taken in one order, however wide the vectors are that a compiler uses here. */
static void add_product(float *sums, bk_matrix left, const float *right, int32_t rows,
                        int32_t depth, int32_t cols)
{
    for (size_t row = 0; row < (size_t)rows; row += 2) {
        /* Two at a time share their loads. An odd one out is its own partner. */
        size_t next = BK_MIN(row + 1, (size_t)rows - 1);
        for (size_t col = 0; col < (size_t)cols; col += MESH_UNITS) {
            float upper[MESH_UNITS];
            float lower[MESH_UNITS];
            for (size_t i = 0; i < MESH_UNITS; i++) {
                upper[i] = sums[row * (size_t)cols + col + i];
                lower[i] = sums[next * (size_t)cols + col + i];
            }
            for (size_t step = 0; step < (size_t)depth; step++) {
                const float *from = right + step * (size_t)cols + col;
                float above = left.first[row * left.down + step * left.across];
                float below = left.first[next * left.down + step * left.across];
                for (int32_t i = 0; i < MESH_UNITS; i++) {
                    upper[i] += above * from[i];
                    lower[i] += below * from[i];
                }
            }
            for (size_t i = 0; i < MESH_UNITS; i++) {
                sums[row * (size_t)cols + col + i] = upper[i];
            }
            for (size_t i = 0; i < MESH_UNITS; i++) {
                sums[next * (size_t)cols + col + i] = lower[i];
            }
        }
    }
}

#define LAYERS_OF_INSTANCE                                                                         \
    {                                                                                              \
        exchange_rows, find_output, find_odds, find_merits, add_product                            \
    }

#endif
