/* The inner loops of the networks. Every instance gives the very same numbers. */
#ifndef BK_BOTS_LEARNED_LAYERS_LAYERS_H
#define BK_BOTS_LEARNED_LAYERS_LAYERS_H

#include "bots/learned/mesh.h"

/* A plain network's units come in blocks that fill whole vectors. */
enum { BK_UNIT_BLOCK = 32, BK_UNIT_LIMIT = 256 };

/* What stands for 1 in its units and in an output's weight, and where a unit is cut off. */
enum { BK_UNIT_ONE = 512, BK_OUTPUT_ONE = 1024, BK_UNIT_PEAK = 4 * BK_UNIT_ONE - 1 };

/* A row of weights to add, and one to take away. */
typedef struct bk_exchange {
    const int16_t *added, *removed;
} bk_exchange;

/* Numbers in rows and columns. Exchanging the two steps transposes it. */
typedef struct bk_matrix {
    const float *first;
    size_t down, across;
} bk_matrix;

typedef struct bk_layers {
    void (*exchange)(int16_t *sums, const bk_exchange *rows, int32_t count, int32_t units);
    /* Adds a bias to each sum, keeps that from 0 to BK_UNIT_PEAK, and weighs them all together. */
    int32_t (*output)(const int16_t *sums, const int16_t *biases, const int16_t *weights,
                      int32_t units);
    /* For the pass's sketch: the logarithm of the mover's odds. After that, its merits. */
    int32_t (*find_odds)(bk_mesh_pass *pass, const int16_t *weights);
    void (*find_merits)(bk_mesh_pass *pass, const int16_t *weights);
    /*
     * For learning: adds the product of `left`, `rows` by `depth`, and `right`, `depth` by `cols`.
     * `cols` is a multiple of MESH_UNITS.
     */
    void (*add_product)(float *sums, bk_matrix left, const float *right, int32_t rows,
                        int32_t depth, int32_t cols);
} bk_layers;

/* The fastest instance for this processor. */
const bk_layers *bk_fastest_layers(void);

extern const bk_layers bk_usual_layers, bk_avx2_layers;

#endif
