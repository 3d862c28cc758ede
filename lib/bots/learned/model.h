/*
 * Weights in memory. A model gives one or more *outputs* for the features of a position, and has a
 * *head* of its own weights for each player who may be to move.
 */
#ifndef BK_BOTS_LEARNED_MODEL_H
#define BK_BOTS_LEARNED_MODEL_H

#include "bots/learned/features.h"
#include "bots/learned/layers/layers.h"

/* Files hold these numbers. */
enum {
    BK_TUPLES = 0,  /* each tuple of slots has a weight for every way to fill it, and they add up */
    BK_NETWORK = 1, /* each value of a slot has a row of weights. Their sums are one layer */
    BK_MESH = 2,    /* see mesh.h */
    BK_FORM_COUNT
};

enum {
    BK_TUPLE_LENGTH = 8,
    BK_TUPLE_LIMIT = 4096,
    BK_WEIGHT_LIMIT = 1 << 24,
    BK_GAIN_ONE = 1 << 16,
    BK_WORTH_LIMIT = 1 << 29, /* of an output too, so that the two can be added */
    BK_IDENTITY_LIMIT = 2048
};

/* Mirror images of a tuple share a table. The first slot is the lowest digit of an index in it. */
typedef struct bk_tuple {
    int32_t table; /* its first entry */
    int32_t length;
    uint16_t slots[BK_TUPLE_LENGTH];
} bk_tuple;

/* A slot's place in a tuple. */
typedef struct bk_digit {
    int32_t tuple, scale;
} bk_digit;

/* Everything of a game that a model's weights are tied to, but its identity. */
typedef struct bk_shape {
    int32_t rows, cols, players, moves, heads, outputs;
} bk_shape;

/* One block of memory, for bk_free(). */
typedef struct bk_model {
    char identity[BK_IDENTITY_LIMIT];
    bk_shape shape;
    bk_features features;
    /* A payoff or a solo score of `least` is worth 0, and each `span` more is worth BK_CERTAIN. */
    int64_t least, span;
    int32_t prize;     /* what a solo win is worth; alone with payoffs, the most that was seen */
    int64_t positions; /* that it has learned from */
    int32_t form;
    int32_t gain; /* from a sum to an output, in parts of BK_GAIN_ONE */
    int32_t units;
    int32_t tuple_count, entries;
    int32_t weight_count;
    bk_tuple *tuples;
    bk_digit *digits;     /* by slot */
    int32_t *first_digit; /* of each slot, and of one past the last */
    int16_t *weights;
} bk_model;

/* The game's name and its keys, such as `acme.hex(version=1,size=7)`. */
void bk_identity_write(const bk_rules *rules, char *identity);

bk_shape bk_shape_of(const bk_rules *rules);

/* How many weights a model needs, if it is filled in down to `entries`. */
int64_t bk_model_weights_needed(const bk_model *plan);

/* From a plan that has its tuples too. The weights are not set. NULL for lack of memory. */
bk_model *bk_model_new(const bk_model *plan);
bk_model *bk_model_copy(const bk_model *model);

/* BK_OK, or BK_ERROR_WRONG_GAME with the cause. */
bk_status bk_model_check(const bk_model *model, const bk_rules *rules, bk_error *error);

/* What a payoff or a solo score is worth. */
int32_t bk_model_worth(const bk_model *model, int64_t points);

/* Where parts of the weights begin. The value 0 has no row. */

static inline size_t bk_table_at(const bk_model *model, int32_t head, int32_t output)
{
    return (size_t)(head * model->shape.outputs + output) * (size_t)model->entries;
}

static inline size_t bk_row_at(const bk_model *model, int32_t slot, int32_t value)
{
    return (size_t)(slot * (model->features.kinds - 1) + value - 1) * (size_t)model->units;
}

static inline size_t bk_biases_at(const bk_model *model, int32_t head)
{
    return bk_row_at(model, model->features.slots, 1 + head * (1 + model->shape.outputs));
}

static inline size_t bk_output_at(const bk_model *model, int32_t head, int32_t output)
{
    return bk_biases_at(model, head) + (size_t)(1 + output) * (size_t)model->units;
}

#endif
