/*
 * The mesh: a network for a game's own sketch of a position. It gives the mover's odds, and the
 * merit of each move. Its weights do not depend on where anything is, so they fit any board.
 *
 * Each cell and each group has a row of units, at first the sum of the rows of its traits and of
 * the board's. In each round a group hears the cells that touch it, and then a cell hears its
 * neighbours and its groups. The odds come from the sums and the peaks of all rows, through two
 * more layers. A move's merit comes from its two cells.
 */
#ifndef BK_BOTS_LEARNED_MESH_H
#define BK_BOTS_LEARNED_MESH_H

#include "games/sketch.h"

#include <stddef.h>

enum { MESH_UNITS = 32, MESH_ROUNDS = 3, MESH_MOVE_UNITS = MESH_UNITS / 2 };

/* Units, and the rows of traits and of biases, are in parts of MESH_ONE. */
enum { MESH_ONE = 128, MESH_PEAK = 8 * MESH_ONE - 1 };

/* A factor is in parts of MESH_FACTOR_ONE. */
enum { MESH_FACTOR_BITS = 6, MESH_FACTOR_ONE = 1 << MESH_FACTOR_BITS };

/* How often each row is halved as it goes into a sum. */
enum { MESH_PAIR_HALVINGS = 1, MESH_GROUP_HALVINGS = 2, MESH_POOL_HALVINGS = 2 };

/* The places of the inputs of each layer. The first are a cell's or a group's own units. */
enum {
    MESH_OF_CELLS = MESH_UNITS,
    MESH_GROUP_INPUTS = MESH_OF_CELLS + MESH_UNITS,

    MESH_OF_NEIGHBORS = MESH_UNITS,
    MESH_OF_GROUPS = MESH_OF_NEIGHBORS + MESH_UNITS,
    MESH_CELL_INPUTS = MESH_OF_GROUPS + MESH_UNITS,

    MESH_POOL = 2 * MESH_UNITS, /* the sums of some rows, and their peaks */
    MESH_CELL_POOL = MESH_UNITS,
    MESH_OWN_POOL = MESH_CELL_POOL + MESH_POOL,
    MESH_OTHER_POOL = MESH_OWN_POOL + MESH_POOL,
    MESH_SUMMARY_INPUTS = MESH_OTHER_POOL + MESH_POOL
};

/*
 * The weights are rows of MESH_UNITS, and these are the first rows of their parts. A layer has a
 * row of factors for each input, and then one of biases.
 */
enum {
    MESH_GROUP_LAYER = 0,
    MESH_CELL_LAYER = MESH_GROUP_LAYER + MESH_GROUP_INPUTS + 1,
    MESH_ROUND_ROWS = MESH_CELL_LAYER + MESH_CELL_INPUTS + 1,
    MESH_END_LAYER = MESH_ROUNDS * MESH_ROUND_ROWS,
    MESH_SUMMARY_LAYER = MESH_END_LAYER + MESH_UNITS + 1,
    MESH_VERDICT_LAYER = MESH_SUMMARY_LAYER + MESH_SUMMARY_INPUTS + 1,
    MESH_ODDS_ROW = MESH_VERDICT_LAYER + MESH_UNITS + 1,
    MESH_MERIT_ROW = MESH_ODDS_ROW + 1, /* its first half */
    MESH_TRAIT_ROWS = MESH_MERIT_ROW + 1
};

static inline size_t bk_mesh_row(int32_t row)
{
    return (size_t)row * MESH_UNITS;
}

/* Within a layer. The factors of two inputs lie side by side, as vectors multiply them. */
static inline size_t bk_mesh_factor(int32_t input, int32_t unit)
{
    return bk_mesh_row(input - input % 2) + (size_t)(2 * unit + input % 2);
}

/* All that is worked out for one position, which learning goes back through. */
typedef struct bk_mesh_pass {
    int16_t cells[MESH_ROUNDS + 1][BK_SKETCH_CELLS][MESH_CELL_INPUTS];
    int16_t groups[MESH_ROUNDS + 1][BK_SKETCH_GROUPS][MESH_GROUP_INPUTS];
    int16_t summary[MESH_SUMMARY_INPUTS]; /* its own units are the sum of the board's traits */
    int16_t hidden[2][MESH_UNITS];
    int16_t ends[BK_SKETCH_CELLS][MESH_UNITS]; /* for a move from a cell, and for one to it */
    int32_t merits[BK_SKETCH_LINKS];           /* logarithms, as in base/odds.h */
    bk_sketch sketch;
} bk_mesh_pass;

#endif
