/* Running the network of mesh.h. Part of instance.h. */
#ifndef BK_BOTS_LEARNED_LAYERS_MESH_PASS_H
#define BK_BOTS_LEARNED_LAYERS_MESH_PASS_H

#include "base/odds.h"
#include "bots/learned/layers/blocks.h"

#include <stdbool.h>

_Static_assert((int)MESH_UNITS == (int)BK_UNIT_BLOCK, "a row is one block");

/* Rows of units, `stride` apart. */
typedef struct unit_rows {
    int16_t *first;
    size_t stride;
} unit_rows;

BK_INLINE int16_t *row_at(unit_rows rows, int32_t index)
{
    return rows.first + (size_t)index * rows.stride;
}

BK_INLINE unit_rows cell_rows(bk_mesh_pass *pass, int32_t round, int32_t place)
{
    return (unit_rows){(int16_t *)pass->cells[round] + place, MESH_CELL_INPUTS};
}

BK_INLINE unit_rows group_rows(bk_mesh_pass *pass, int32_t round, int32_t place)
{
    return (unit_rows){(int16_t *)pass->groups[round] + place, MESH_GROUP_INPUTS};
}

BK_INLINE unit_block add_traits(unit_block sum, const int16_t *weights, const uint16_t *traits,
                                int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        sum = add_blocks(sum, load_block(weights + bk_mesh_row(MESH_TRAIT_ROWS + traits[i])));
    }
    return sum;
}

/* So many vectors of sums for each of two rows leave registers free on every processor. */
enum { SUMS_AT_ONCE = 4, UNITS_AT_ONCE = SUMS_AT_ONCE * BK_LANES / 2 };

BK_INLINE void store_units(int16_t *to, const bk_wide *sums, const int16_t *biases, int16_t least)
{
    for (size_t i = 0; i < SUMS_AT_ONCE / 2; i++) {
        bk_lanes units =
            bk_lanes_add(bk_wide_narrow(sums[2 * i], sums[2 * i + 1], MESH_FACTOR_BITS),
                         bk_lanes_load(biases + i * BK_LANES));
        bk_lanes_store(to + i * BK_LANES, bk_lanes_min(bk_lanes_max(units, bk_lanes_of(least)),
                                                       bk_lanes_of(MESH_PEAK)));
    }
}

/* Two rows at a time share the loads of the factors. */
BK_INLINE void run_two_rows(int16_t *const to[2], int16_t *const from[2], const int16_t *layer,
                            int32_t inputs, int16_t least)
{
    for (int32_t unit = 0; unit < MESH_UNITS; unit += UNITS_AT_ONCE) {
        bk_wide upper[SUMS_AT_ONCE];
        bk_wide lower[SUMS_AT_ONCE];
        for (int32_t i = 0; i < SUMS_AT_ONCE; i++) {
            upper[i] = lower[i] = bk_wide_zero();
        }
        const int16_t *factors = layer + bk_mesh_factor(0, unit);
        for (int32_t input = 0; input < inputs; input += 2, factors += bk_mesh_row(2)) {
            bk_lanes above = bk_lanes_of_pair(from[0] + input);
            bk_lanes below = bk_lanes_of_pair(from[1] + input);
            for (size_t i = 0; i < SUMS_AT_ONCE; i++) {
                bk_lanes some = bk_lanes_load(factors + i * BK_LANES);
                upper[i] = bk_wide_add_products(upper[i], above, some);
                lower[i] = bk_wide_add_products(lower[i], below, some);
            }
        }
        const int16_t *biases = layer + bk_mesh_row(inputs) + unit;
        store_units(to[0] + unit, upper, biases, least);
        store_units(to[1] + unit, lower, biases, least);
    }
}

/* Without vectors it is quicker to leave out the inputs that are 0, as many are. */
BK_INLINE void run_sparse_row(int16_t *to, const int16_t *from, const int16_t *layer,
                              int32_t inputs, int16_t least)
{
    uint8_t live[MESH_SUMMARY_INPUTS];
    int32_t count = 0;
    for (int32_t input = 0; input < inputs; input++) {
        live[count] = (uint8_t)input;
        count += from[input] != 0;
    }
    uint32_t sums[MESH_UNITS] = {0};
    for (int32_t i = 0; i < count; i++) {
        const int16_t *factors = layer + bk_mesh_factor(live[i], 0);
        for (size_t unit = 0; unit < MESH_UNITS; unit++) {
            sums[unit] += (uint32_t)(from[live[i]] * factors[2 * unit]);
        }
    }
    const int16_t *biases = layer + bk_mesh_row(inputs);
    for (int32_t unit = 0; unit < MESH_UNITS; unit++) {
        int32_t sum = BK_MAX(INT16_MIN, BK_MIN((int32_t)sums[unit] >> MESH_FACTOR_BITS, INT16_MAX));
        int16_t biased = (int16_t)(uint16_t)(sum + biases[unit]);
        to[unit] = (int16_t)BK_MAX(least, BK_MIN(biased, MESH_PEAK));
    }
}

static BK_NOINLINE void run_layer(unit_rows to, unit_rows from, int32_t count, const int16_t *layer,
                                  int32_t inputs, int16_t least)
{
    for (int32_t row = 0; row < count && !BK_HAS_VECTORS; row++) {
        run_sparse_row(row_at(to, row), row_at(from, row), layer, inputs, least);
    }
    for (int32_t row = 0; row < count && BK_HAS_VECTORS; row += 2) {
        /* An odd one out is its own partner. */
        int32_t next = BK_MIN(row + 1, count - 1);
        run_two_rows((int16_t *[]){row_at(to, row), row_at(to, next)},
                     (int16_t *[]){row_at(from, row), row_at(from, next)}, layer, inputs, least);
    }
}

BK_INLINE void clear_rows(unit_rows rows, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        store_block(row_at(rows, i), empty_block());
    }
}

/* Adds rows to others along links, or against them. */
BK_INLINE void pass_along(unit_rows to, unit_rows from, const bk_links *links, bool is_against,
                          int32_t halvings)
{
    const bk_link *end = links->of + links->count;
    for (const bk_link *link = links->of; link < end; link++) {
        int16_t *sum = row_at(to, is_against ? link->from : link->to);
        unit_block heard = load_block(row_at(from, is_against ? link->to : link->from));
        store_block(sum, add_blocks(load_block(sum), halve_block(heard, halvings)));
    }
}

BK_INLINE void run_round(bk_mesh_pass *pass, const int16_t *layers, int32_t round)
{
    const bk_sketch *sketch = &pass->sketch;
    unit_rows cells = cell_rows(pass, round, 0);
    unit_rows groups = group_rows(pass, round + 1, 0);
    unit_rows of_cells = group_rows(pass, round, MESH_OF_CELLS);
    clear_rows(of_cells, sketch->groups);
    pass_along(of_cells, cells, &sketch->touches, false, MESH_GROUP_HALVINGS);
    run_layer(groups, group_rows(pass, round, 0), sketch->groups,
              layers + bk_mesh_row(MESH_GROUP_LAYER), MESH_GROUP_INPUTS, 0);

    unit_rows of_neighbors = cell_rows(pass, round, MESH_OF_NEIGHBORS);
    clear_rows(of_neighbors, sketch->cells);
    pass_along(of_neighbors, cells, &sketch->pairs, false, MESH_PAIR_HALVINGS);
    unit_rows of_groups = cell_rows(pass, round, MESH_OF_GROUPS);
    clear_rows(of_groups, sketch->cells);
    pass_along(of_groups, groups, &sketch->touches, true, 0);
    run_layer(cell_rows(pass, round + 1, 0), cells, sketch->cells,
              layers + bk_mesh_row(MESH_CELL_LAYER), MESH_CELL_INPUTS, 0);
}

/* The sums of cells, of which there are more, are halved as often again at the end. */
BK_INLINE void pool_rows(int16_t *pool, unit_rows rows, int32_t first, int32_t end,
                         int32_t halvings)
{
    unit_block sums = empty_block();
    unit_block peaks = empty_block();
    for (int32_t i = first; i < end; i++) {
        unit_block row = load_block(row_at(rows, i));
        sums = add_blocks(sums, halve_block(row, MESH_POOL_HALVINGS));
        peaks = max_of_blocks(peaks, row);
    }
    store_block(pool, halve_block(sums, halvings));
    store_block(pool + MESH_UNITS, peaks);
}

BK_INLINE int32_t logarithm_of_sum(bk_wide sums)
{
    return bk_wide_total(sums) / (MESH_ONE * MESH_FACTOR_ONE / BK_DOUBLING);
}

static int32_t find_odds(bk_mesh_pass *pass, const int16_t *weights)
{
    const bk_sketch *sketch = &pass->sketch;
    unit_block board = add_traits(empty_block(), weights, sketch->board_traits, BK_BOARD_TRAITS);
    for (int32_t i = 0; i < sketch->cells; i++) {
        unit_block sum = add_traits(board, weights, sketch->cell_traits[i], BK_CELL_TRAITS);
        store_block(pass->cells[0][i], clamp_block(sum, 0, MESH_PEAK));
    }
    for (int32_t i = 0; i < sketch->groups; i++) {
        unit_block sum = add_traits(board, weights, sketch->group_traits[i], BK_GROUP_TRAITS);
        store_block(pass->groups[0][i], clamp_block(sum, 0, MESH_PEAK));
    }
    for (int32_t round = 0; round < MESH_ROUNDS; round++) {
        run_round(pass, weights + bk_mesh_row(round * MESH_ROUND_ROWS), round);
    }
    unit_rows groups = group_rows(pass, MESH_ROUNDS, 0);
    store_block(pass->summary, board);
    pool_rows(pass->summary + MESH_CELL_POOL, cell_rows(pass, MESH_ROUNDS, 0), 0, sketch->cells,
              MESH_POOL_HALVINGS);
    pool_rows(pass->summary + MESH_OWN_POOL, groups, 0, sketch->own_groups, 0);
    pool_rows(pass->summary + MESH_OTHER_POOL, groups, sketch->own_groups, sketch->groups, 0);
    run_layer((unit_rows){pass->hidden[0], 0}, (unit_rows){pass->summary, 0}, 1,
              weights + bk_mesh_row(MESH_SUMMARY_LAYER), MESH_SUMMARY_INPUTS, 0);
    run_layer((unit_rows){pass->hidden[1], 0}, (unit_rows){pass->hidden[0], 0}, 1,
              weights + bk_mesh_row(MESH_VERDICT_LAYER), MESH_UNITS, 0);
    return logarithm_of_sum(weigh_block(bk_wide_zero(), load_block(pass->hidden[1]),
                                        weights + bk_mesh_row(MESH_ODDS_ROW)));
}

static void find_merits(bk_mesh_pass *pass, const int16_t *weights)
{
    const bk_links *pairs = &pass->sketch.pairs;
    const int16_t *factors = weights + bk_mesh_row(MESH_MERIT_ROW);
    run_layer((unit_rows){(int16_t *)pass->ends, MESH_UNITS}, cell_rows(pass, MESH_ROUNDS, 0),
              pass->sketch.cells, weights + bk_mesh_row(MESH_END_LAYER), MESH_UNITS, -MESH_PEAK);
    for (int32_t move = 0; move < pairs->count; move++) {
        const int16_t *from = pass->ends[pairs->of[move].from];
        const int16_t *to = pass->ends[pairs->of[move].to] + MESH_MOVE_UNITS;
        bk_wide sums = bk_wide_zero();
        for (int32_t i = 0; i < MESH_MOVE_UNITS; i += BK_LANES) {
            bk_lanes units = bk_lanes_add(bk_lanes_load(from + i), bk_lanes_load(to + i));
            sums = bk_wide_add_products(sums, bk_lanes_max(units, bk_lanes_of(0)),
                                        bk_lanes_load(factors + i));
        }
        pass->merits[move] = logarithm_of_sum(sums);
    }
}

#endif
