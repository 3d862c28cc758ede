#include "bots/training/learner.h"

#include "base/arithmetic.h"
#include "base/memory.h"
#include "base/odds.h"

/* How far one example moves the weights at full pace. For tuples, it is shared among them all. */
static const float odds_tuple_rate = 2;
static const float worth_tuple_rate = 0.15F;
static const float row_rate = 0.05F;
static const float output_rate = 0.003F;

/* A new network's weights are random, within so much of 0. */
static const float row_reach = 0.1F;
static const float output_reach = 0.8F;

/* Sums in so many lanes need no reordering for a compiler to use vectors. */
enum { LANES = 8 };

static bool plays_alone(const bk_model *model)
{
    return model->shape.players == 1;
}

/* The output that stands for 1 here: the span of the stakes, or a natural logarithm of the odds. */
static float output_unit(const bk_model *model)
{
    return plays_alone(model) ? BK_CERTAIN : BK_DOUBLING / 0.693147F;
}

static float clamped(float number, float limit)
{
    number = number > -limit ? number : -limit;
    return number < limit ? number : limit;
}

/* The slope of the squared error playing alone, and otherwise of the cross-entropy. */
static float error_of(const bk_model *model, float output, int32_t target)
{
    if (plays_alone(model)) {
        return (float)target / BK_CERTAIN - output;
    }
    int32_t chance = bk_chance_of((int32_t)(clamped(output, 32) * output_unit(model)));
    return (float)(target - chance) / BK_CERTAIN;
}

static void teach_tuples(bk_learner *learner, const uint8_t *values, int32_t head,
                         const int32_t *targets, float pace)
{
    const bk_model *model = learner->model;
    int32_t indices[BK_TUPLE_LIMIT];
    for (int32_t i = 0; i < model->tuple_count; i++) {
        const bk_tuple *tuple = &model->tuples[i];
        int32_t index = 0;
        for (int32_t place = tuple->length; place-- > 0;) {
            index = index * model->features.kinds + values[tuple->slots[place]];
        }
        indices[i] = tuple->table + index;
    }
    float rate = pace * (plays_alone(model) ? worth_tuple_rate : odds_tuple_rate);
    for (int32_t output = 0; output < model->shape.outputs; output++) {
        float *table = learner->weights + bk_table_at(model, head, output);
        float sum = 0;
        for (int32_t i = 0; i < model->tuple_count; i++) {
            sum += table[indices[i]];
        }
        float step = rate * error_of(model, sum, targets[output]) / (float)model->tuple_count;
        float peak = learner->peak;
        for (int32_t i = 0; i < model->tuple_count; i++) {
            float weight = table[indices[i]] += step;
            peak = BK_MAX(peak, BK_MAX(weight, -weight));
        }
        learner->peak = peak;
    }
}

static void add_to(float *sums, const float *row, int32_t units)
{
    for (int32_t i = 0; i < units; i++) {
        sums[i] += row[i];
    }
}

static float weigh(const float *hidden, const float *weights, int32_t units)
{
    float lanes[LANES] = {0};
    for (int32_t first = 0; first < units; first += LANES) {
        for (int32_t i = 0; i < LANES; i++) {
            lanes[i] += hidden[first + i] * weights[first + i];
        }
    }
    float sum = 0;
    for (int32_t i = 0; i < LANES; i++) {
        sum += lanes[i];
    }
    return sum;
}

static void teach_network(bk_learner *learner, const uint8_t *values, int32_t head,
                          const int32_t *targets, float pace)
{
    const bk_model *model = learner->model;
    const float peak = (float)BK_UNIT_PEAK / BK_UNIT_ONE;
    const int32_t units = model->units;
    float *rows[BK_SLOT_LIMIT + 1];
    rows[0] = learner->weights + bk_biases_at(model, head);
    int32_t count = 1;
    for (int32_t slot = 0; slot < model->features.slots; slot++) {
        if (values[slot] > 0) {
            rows[count++] = learner->weights + bk_row_at(model, slot, values[slot]);
        }
    }
    float hidden[BK_UNIT_LIMIT] = {0};
    for (int32_t row = 0; row < count; row++) {
        add_to(hidden, rows[row], units);
    }
    for (int32_t i = 0; i < units; i++) {
        hidden[i] = BK_MAX(0, BK_MIN(hidden[i], peak));
    }
    float steps[BK_UNIT_LIMIT] = {0};
    for (int32_t output = 0; output < model->shape.outputs; output++) {
        float *weights = learner->weights + bk_output_at(model, head, output);
        float error =
            pace * clamped(error_of(model, weigh(hidden, weights, units), targets[output]), 1);
        for (int32_t i = 0; i < units; i++) {
            steps[i] += row_rate * error * weights[i];
            weights[i] += output_rate * error * hidden[i];
        }
    }
    for (int32_t i = 0; i < units; i++) {
        steps[i] = ((hidden[i] > 0) & (hidden[i] < peak)) ? steps[i] : 0;
    }
    for (int32_t row = 0; row < count; row++) {
        add_to(rows[row], steps, units);
    }
}

void bk_learner_teach(bk_learner *learner, const uint8_t *values, int32_t head,
                      const int32_t *targets, float pace)
{
    if (learner->model->form == BK_TUPLES) {
        teach_tuples(learner, values, head, targets, pace);
    } else {
        teach_network(learner, values, head, targets, pace);
    }
}

/* The weights from `first` on that share a scale. Gives where they end. */
static size_t stretch_from(const bk_model *model, size_t first, float *scale)
{
    if (model->form == BK_TUPLES) {
        *scale = output_unit(model) * BK_GAIN_ONE / (float)model->gain;
        return (size_t)model->weight_count;
    }
    *scale = BK_UNIT_ONE;
    for (int32_t head = 0; head < model->shape.heads; head++) {
        if (first < bk_output_at(model, head, 0)) {
            return bk_output_at(model, head, 0);
        }
        if (first == bk_output_at(model, head, 0)) {
            *scale = BK_OUTPUT_ONE;
            return bk_biases_at(model, head + 1);
        }
    }
    return (size_t)model->weight_count;
}

void bk_learner_publish(bk_learner *learner)
{
    /* Finer steps would make the file larger, and the play no better. */
    enum { PEAK_OF_TUPLES = 4096 };
    bk_model *model = learner->model;
    float step = model->form == BK_TUPLES ? learner->peak / PEAK_OF_TUPLES
                                          : 1.0F / (BK_UNIT_ONE * BK_OUTPUT_ONE);
    model->gain = 1 + (int32_t)clamped(step * output_unit(model) * BK_GAIN_ONE, 1 << 29);
    float scale = 0;
    for (size_t i = 0; i < (size_t)model->weight_count;) {
        size_t end = stretch_from(model, i, &scale);
        const float factor = scale;
        const float *from = learner->weights;
        int16_t *to = model->weights;
        for (; i < end; i++) {
            /* Above zero, cutting the fraction off rounds down. */
            to[i] = (int16_t)((int32_t)(clamped(from[i] * factor, INT16_MAX) + 32768.5F) - 32768);
        }
    }
}

bool bk_learner_open(bk_learner *learner, bk_model *model, bk_random *fresh)
{
    *learner = (bk_learner){model, bk_alloc_zeroed((size_t)model->weight_count * sizeof(float)), 0};
    if (!learner->weights) {
        bk_learner_close(learner);
        return false;
    }
    float scale = 0;
    bool stays_zero = fresh && model->form == BK_TUPLES;
    for (size_t i = 0; !stays_zero && i < (size_t)model->weight_count;) {
        for (size_t end = stretch_from(model, i, &scale); i < end; i++) {
            float reach = scale == BK_OUTPUT_ONE ? output_reach : row_reach;
            float weight = fresh ? reach * (float)(2 * bk_random_fraction(fresh) - 1)
                                 : (float)model->weights[i] / scale;
            learner->weights[i] = weight;
            learner->peak = BK_MAX(learner->peak, BK_MAX(weight, -weight));
        }
    }
    bk_learner_publish(learner);
    return true;
}

void bk_learner_close(bk_learner *learner)
{
    bk_free(learner->model);
    bk_free(learner->weights);
    *learner = (bk_learner){0};
}
