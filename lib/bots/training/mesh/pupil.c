#include "bots/training/mesh/pupil.h"

#include "base/arithmetic.h"
#include "base/memory.h"

/* A stretch of rows of one kind. A new weight is random, within `reach` of 0. */
typedef struct part {
    int32_t first, end;
    float one, reach;
    bool is_layer;
    bool keeps_units; /* a new layer passes its first inputs on, which eases learning in depth */
} part;

static part part_from(int32_t row, int32_t rows)
{
    if (row >= MESH_TRAIT_ROWS) {
        return (part){row, rows, MESH_ONE, 0.08F, false, false};
    }
    if (row == MESH_ODDS_ROW) {
        return (part){row, MESH_TRAIT_ROWS, MESH_FACTOR_ONE, 0.4F, false, false};
    }
    int32_t in_round = row < MESH_END_LAYER ? row % MESH_ROUND_ROWS : -1;
    int32_t inputs = in_round == MESH_GROUP_LAYER                         ? MESH_GROUP_INPUTS
                     : in_round == MESH_CELL_LAYER                        ? MESH_CELL_INPUTS
                     : row == MESH_SUMMARY_LAYER                          ? MESH_SUMMARY_INPUTS
                     : row == MESH_END_LAYER || row == MESH_VERDICT_LAYER ? MESH_UNITS
                                                                          : 0;
    if (inputs == 0) {
        return (part){row, row + 1, MESH_ONE, 0.02F, false, false};
    }
    bool keeps_units = in_round >= 0 || row == MESH_VERDICT_LAYER;
    return (part){row,  row + inputs, MESH_FACTOR_ONE, row == MESH_END_LAYER ? 0.3F : 0.08F,
                  true, keeps_units};
}

static size_t place_in_model(part some, int32_t row, int32_t unit)
{
    return some.is_layer ? bk_mesh_row(some.first) + bk_mesh_factor(row - some.first, unit)
                         : bk_mesh_row(row) + (size_t)unit;
}

static void round_weights(bk_pupil *pupil)
{
    for (int32_t row = 0; row < pupil->rows;) {
        part some = part_from(row, pupil->rows);
        for (; row < some.end; row++) {
            for (int32_t unit = 0; unit < MESH_UNITS; unit++) {
                float scaled = pupil->exact[bk_mesh_row(row) + (size_t)unit] * some.one;
                scaled = BK_MAX(-INT16_MAX, BK_MIN(scaled, INT16_MAX));
                /* Above zero, cutting the fraction off rounds down. */
                int32_t weight = (int32_t)(scaled + 32768.5F) - 32768;
                pupil->rounded[place_in_model(some, row, unit)] = (int16_t)weight;
                if (some.is_layer) {
                    int32_t turned = unit * (some.end - some.first) + row - some.first;
                    pupil->turned[bk_mesh_row(some.first) + (size_t)turned] =
                        (float)weight / MESH_FACTOR_ONE;
                }
            }
        }
    }
}

static void set_weights(bk_pupil *pupil, const int16_t *weights, bk_random *fresh)
{
    for (int32_t row = 0; row < pupil->rows;) {
        for (part some = part_from(row, pupil->rows); row < some.end; row++) {
            for (int32_t unit = 0; unit < MESH_UNITS; unit++) {
                size_t at = bk_mesh_row(row) + (size_t)unit;
                pupil->exact[at] = fresh
                                       ? some.reach * (float)(2 * bk_random_fraction(fresh) - 1) +
                                             (float)(some.keeps_units && row - some.first == unit)
                                       : (float)weights[place_in_model(some, row, unit)] / some.one;
                pupil->squares[at] = pupil->roots[at] = 1;
            }
        }
    }
}

bk_pupil *bk_pupil_new(const bk_model *model, bk_random *fresh)
{
    size_t count = (size_t)model->weight_count;
    void *block = bk_alloc_zeroed(sizeof(bk_pupil) + (size_t)2 * BK_CACHE_LINE +
                                  count * (5 * sizeof(float) + sizeof(int16_t)));
    if (!block) {
        return NULL;
    }
    bk_pupil *pupil = bk_line_from(block);
    pupil->block = block;
    pupil->layers = bk_fastest_layers();
    pupil->rows = model->weight_count / MESH_UNITS;
    pupil->exact = bk_line_from(pupil + 1);
    pupil->slopes = pupil->exact + count;
    pupil->means = pupil->slopes + count;
    pupil->squares = pupil->means + count;
    pupil->roots = pupil->squares + count;
    pupil->rounded = (void *)(pupil->roots + count);
    set_weights(pupil, model->weights, fresh);
    round_weights(pupil);
    return pupil;
}

void bk_pupil_free(bk_pupil *pupil)
{
    bk_free(pupil ? pupil->block : NULL);
}

void bk_pupil_step(bk_pupil *pupil, float rate)
{
    const float decay = 0.02F;
    const float tiny = 1e-8F; /* keeps an idle weight's numbers from becoming subnormal, and slow */
    for (size_t i = 0; i < bk_mesh_row(pupil->rows); i++) {
        float slope = pupil->slopes[i] + tiny;
        pupil->slopes[i] = 0;
        pupil->means[i] += 0.1F * (slope - pupil->means[i]);
        pupil->squares[i] += 0.005F * (slope * slope - pupil->squares[i]);
        /* One of Newton's steps keeps up with a square that changes slowly, and never falls short.
         */
        pupil->roots[i] = (pupil->roots[i] + pupil->squares[i] / pupil->roots[i]) / 2;
        pupil->exact[i] -=
            rate * (pupil->means[i] / (pupil->roots[i] + 0.01F) + decay * pupil->exact[i]);
    }
    round_weights(pupil);
}
