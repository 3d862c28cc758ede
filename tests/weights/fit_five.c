/*
 * Trains the network for five in a row on the games of play_five.c, and prints five/weights.h.
 *
 *   fit_five THOUSANDS <GAMES     learns from so many thousand positions, drawn at random
 *
 * It is the network of five/network.c in floating point. The value learns the chance of winning,
 * and the appeals learn the move that the search chose.
 */
#include "fit_five.h"

#include <math.h>
#include <string.h>

enum { SHAPES = SHAPE_OPEN_FOUR + 1, OWN = FIVE_OWN_SENSES, BATCH = 256, HELD_BACK = 20 };

typedef struct weights {
    /* A filter is the sum of three parts, so that a rare pair of shapes learns from the others. */
    float own[2][SHAPES][OWN], other[2][SHAPES][OWN], joint[2][SHAPES][SHAPES][OWN];
    float moods[FIVE_MOODS][FIVE_SENSES];
    float threats[2][2][FIVE_THREATS][3][FIVE_MOODS];
    float values[FIVE_MOODS];
    float tastes[FIVE_MOODS][FIVE_SENSES];
    float steady_tastes[2][FIVE_SENSES];
    float offsets[2][FIVE_OFFSETS];
} weights;

typedef union weight_list {
    weights named;
    float all[sizeof(weights) / sizeof(float)];
} weight_list;

typedef struct trainer {
    weight_list now, slopes, means, squares;
    float filters[2][256][FIVE_SENSES], filter_slopes[2][256][FIVE_SENSES];
    double value_loss, values, surprise, choices;
} trainer;

/* What the network makes of one lesson. */
typedef struct thought {
    float senses[SIDE * SIDE][FIVE_SENSES];
    float pool[FIVE_SENSES], mood[FIVE_MOODS], tastes[FIVE_SENSES];
    float value_slope, appeal_slopes[SIDE * SIDE];
} thought;

static const float pool_share = (float)FIVE_SENSE_UNIT / FIVE_POOL_UNIT;

static float dot(const float *a, const float *b, int32_t count)
{
    float sum = 0;
    for (int32_t i = 0; i < count; i++) {
        sum += a[i] * b[i];
    }
    return sum;
}

static void add(float *restrict to, const float *restrict from, float times, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        to[i] += times * from[i];
    }
}

static float clamp(float number, float limit)
{
    return number > limit ? limit : number < -limit ? -limit : number;
}

/* It is rounded as the library has it, since a hundred cells would add up the same error. */
static float filter_weight(const weights *net, int32_t slant, int32_t own, int32_t other, int32_t i)
{
    float sum =
        net->own[slant][own][i] + net->other[slant][other][i] + net->joint[slant][own][other][i];
    return own + other == 0 ? 0 : rintf(clamp(sum * FIVE_SENSE_UNIT, FIVE_FILTER_RANGE - 1));
}

/* Hands the filters' slopes on to their parts, or else makes the filters from the parts. */
static void visit_filters(trainer *self, bool hands_on)
{
    weights *slopes = &self->slopes.named;
    for (int32_t index = 0; index < 2 * SHAPES * SHAPES; index++) {
        const int32_t slant = index % 2;
        const int32_t own = index / 2 % SHAPES;
        const int32_t other = index / 2 / SHAPES;
        float *as_mover = self->filters[slant][own | other << 4];
        float *as_waiter = self->filters[slant][other | own << 4] + OWN;
        if (!hands_on) {
            for (int32_t i = 0; i < OWN; i++) {
                as_mover[i] = as_waiter[i] =
                    filter_weight(&self->now.named, slant, own, other, i) / FIVE_SENSE_UNIT;
            }
        } else if (own + other > 0) {
            float *slope = slopes->joint[slant][own][other];
            add(slope, self->filter_slopes[slant][own | other << 4], 1, OWN);
            add(slope, self->filter_slopes[slant][other | own << 4] + OWN, 1, OWN);
            add(slopes->own[slant][own], slope, 1, OWN);
            add(slopes->other[slant][other], slope, 1, OWN);
        }
    }
}

static void judge(trainer *self, const lesson *taught, thought *made)
{
    const weights *net = &self->now.named;
    float pool[FIVE_SENSES] = {0};
    for (int32_t cell = 0; cell < taught->count; cell++) {
        const uint8_t *lines = taught->cells[cell].lines;
        const float *across = self->filters[0][lines[0]];
        const float *down = self->filters[0][lines[1]];
        const float *falling = self->filters[1][lines[2]];
        const float *rising = self->filters[1][lines[3]];
        float senses[FIVE_SENSES];
        for (int32_t i = 0; i < FIVE_SENSES; i++) {
            float sum = across[i] + down[i] + falling[i] + rising[i];
            pool[i] += senses[i] = sum > 0 ? sum : 0;
        }
        memcpy(made->senses[cell], senses, sizeof senses);
    }
    memset(made->pool, 0, sizeof made->pool);
    add(made->pool, pool, pool_share, FIVE_SENSES);
    for (int32_t i = 0; i < FIVE_MOODS; i++) {
        made->mood[i] = dot(made->pool, net->moods[i], FIVE_SENSES);
    }
    for (int32_t role = 0; role < 2; role++) {
        for (int32_t i = 0; i < FIVE_THREATS; i++) {
            add(made->mood, net->threats[taught->is_pressed][role][i][taught->threats[role][i]], 1,
                FIVE_MOODS);
        }
    }
    memcpy(made->tastes, net->steady_tastes[taught->is_pressed], sizeof made->tastes);
    for (int32_t i = 0; i < FIVE_MOODS; i++) {
        made->mood[i] = made->mood[i] > 0 ? made->mood[i] : 0;
        add(made->tastes, net->tastes[i], made->mood[i], FIVE_SENSES);
    }
    float error = 1 / (1 + expf(-dot(made->mood, net->values, FIVE_MOODS))) - taught->chance;
    made->value_slope = taught->chance < 0 ? 0 : error;
    self->value_loss += made->value_slope * made->value_slope;
    self->values += taught->chance >= 0;
}

static void rate(trainer *self, const lesson *taught, thought *made)
{
    /* The value gets more of the senses than the appeals do. */
    const float importance = 0.1F;
    const weights *net = &self->now.named;
    float *odds = memset(made->appeal_slopes, 0, sizeof made->appeal_slopes);
    if (taught->chosen < 0) {
        return;
    }
    for (int32_t i = 0; i < taught->count; i++) {
        const lesson_cell *cell = &taught->cells[i];
        odds[i] = dot(made->senses[i], made->tastes, FIVE_SENSES) +
                  net->offsets[0][cell->offsets[0]] + net->offsets[1][cell->offsets[1]];
        odds[i] = cell->is_move ? clamp(odds[i], 60) : -100;
    }
    float total = 0;
    for (int32_t i = 0; i < taught->count; i++) {
        total += odds[i] = exp2f(odds[i]);
    }
    self->surprise -= log2f(odds[taught->chosen] / total);
    self->choices++;
    for (int32_t i = 0; i < taught->count; i++) {
        odds[i] = taught->cells[i].is_move ? odds[i] * importance / total : 0;
    }
    odds[taught->chosen] -= importance;
}

/* Adds the slopes of the layers above the senses, and gives that of each pooled sense. */
static void blame_mood(trainer *self, const lesson *taught, const thought *made, float *pool_slopes)
{
    const weights *net = &self->now.named;
    weights *slopes = &self->slopes.named;
    float taste_slopes[FIVE_SENSES] = {0};
    for (int32_t i = 0; i < taught->count; i++) {
        add(taste_slopes, made->senses[i], made->appeal_slopes[i], FIVE_SENSES);
        slopes->offsets[0][taught->cells[i].offsets[0]] += made->appeal_slopes[i];
        slopes->offsets[1][taught->cells[i].offsets[1]] += made->appeal_slopes[i];
    }
    add(slopes->steady_tastes[taught->is_pressed], taste_slopes, 1, FIVE_SENSES);
    add(slopes->values, made->mood, made->value_slope, FIVE_MOODS);
    float mood_slopes[FIVE_MOODS] = {0};
    for (int32_t i = 0; i < FIVE_MOODS; i++) {
        if (made->mood[i] > 0) {
            mood_slopes[i] =
                made->value_slope * net->values[i] + dot(taste_slopes, net->tastes[i], FIVE_SENSES);
            add(slopes->tastes[i], taste_slopes, made->mood[i], FIVE_SENSES);
            add(slopes->moods[i], made->pool, mood_slopes[i], FIVE_SENSES);
            add(pool_slopes, net->moods[i], mood_slopes[i] * pool_share, FIVE_SENSES);
        }
    }
    for (int32_t role = 0; role < 2; role++) {
        for (int32_t i = 0; i < FIVE_THREATS; i++) {
            add(slopes->threats[taught->is_pressed][role][i][taught->threats[role][i]], mood_slopes,
                1, FIVE_MOODS);
        }
    }
}

static void blame(trainer *self, const lesson *taught, const thought *made)
{
    float pool_slopes[FIVE_SENSES] = {0};
    blame_mood(self, taught, made, pool_slopes);
    for (int32_t cell = 0; cell < taught->count; cell++) {
        float slopes[FIVE_SENSES];
        for (int32_t i = 0; i < FIVE_SENSES; i++) {
            float slope = pool_slopes[i] + made->appeal_slopes[cell] * made->tastes[i];
            slopes[i] = made->senses[cell][i] > 0 ? slope : 0;
        }
        for (int32_t way = 0; way < MNK_DIRECTIONS; way++) {
            add(self->filter_slopes[way / 2][taught->cells[cell].lines[way]], slopes, 1,
                FIVE_SENSES);
        }
    }
}

/* A step of Adam, with decay. Every weight stays small enough for a byte. */
static void improve(trainer *self, float pace)
{
    visit_filters(self, true);
    for (int32_t i = 0; i < BK_LENGTH(self->now.all); i++) {
        float slope = self->slopes.all[i] / BATCH + 1e-12F;
        self->means.all[i] += 0.1F * (slope - self->means.all[i]);
        self->squares.all[i] += 0.01F * (slope * slope - self->squares.all[i]);
        float step = self->means.all[i] / (sqrtf(self->squares.all[i]) + 2e-5F);
        self->now.all[i] = clamp(self->now.all[i] - pace * (step + 0.02F * self->now.all[i]),
                                 (float)INT8_MAX / FIVE_WEIGHT_UNIT);
        self->slopes.all[i] = 0;
    }
    memset(self->filter_slopes, 0, sizeof self->filter_slopes);
    visit_filters(self, false);
}

static void scatter(float *numbers, size_t size, float range, bk_random *random)
{
    for (size_t i = 0; i < size / sizeof *numbers; i++) {
        numbers[i] = range * (float)(bk_random_below(random, 2001) - 1000) / 1000;
    }
}

/* One lesson in HELD_BACK, from the last games, is kept to tell how well it went. */
static void train(trainer *self, const lesson *lessons, int32_t count, int64_t steps)
{
    static thought made;
    weights *net = &self->now.named;
    bk_random random = {0};
    scatter((float *)net->own, sizeof net->own, 0.15F, &random);
    scatter((float *)net->other, sizeof net->other, 0.15F, &random);
    scatter((float *)net->moods, sizeof net->moods, 0.15F, &random);
    scatter(net->values, sizeof net->values, 0.2F, &random);
    visit_filters(self, false);
    const int32_t studied = count - count / HELD_BACK;
    for (int64_t step = 0; step < steps; step++) {
        for (int32_t i = 0; i < BATCH; i++) {
            const lesson *taught = &lessons[bk_random_below(&random, studied)];
            judge(self, taught, &made);
            rate(self, taught, &made);
            blame(self, taught, &made);
        }
        float warmth = step < 50 ? (float)step / 50 : 1;
        improve(self, 0.01F * warmth * (float)(steps - step) / (float)steps);
    }
    self->value_loss = self->values = self->surprise = self->choices = 0;
    for (int32_t i = studied; i < count; i++) {
        judge(self, &lessons[i], &made);
        rate(self, &lessons[i], &made);
    }
    fprintf(stderr, "%d positions; on those held back, squared error %.5f, %.3f bits of surprise\n",
            (int)count, self->value_loss / self->values, self->surprise / self->choices);
}

/* Prints an array whose sides end at a 0, and gives the numbers that follow it. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static const float *print_array(const float *numbers, float unit, const int32_t *sides)
{
    if (*sides == 0) {
        printf("%ld", lroundf(*numbers * unit));
        return numbers + 1;
    }
    for (int32_t i = 0; i < *sides; i++) {
        printf(i == 0 ? "{" : ", ");
        numbers = print_array(numbers, unit, sides + 1);
    }
    printf("}");
    return numbers;
}

static void print_table(const char *declaration, const void *numbers, float unit,
                        const int32_t *sides)
{
    printf("\nstatic const int8_t five_%s", declaration);
    for (const int32_t *side = sides; *side; side++) {
        printf("[%d]", (int)*side);
    }
    printf(" = ");
    print_array(numbers, unit, sides);
    printf(";\n");
}

static void print_weights(const weights *net)
{
    static float filters[2 * SHAPES * SHAPES * OWN];
    for (int32_t i = 0; i < BK_LENGTH(filters); i++) {
        int32_t pair = i / OWN;
        filters[i] = filter_weight(net, pair / SHAPES / SHAPES, pair / SHAPES % SHAPES,
                                   pair % SHAPES, i % OWN);
    }
    const float unit = FIVE_WEIGHT_UNIT;
    printf("/* Written by tests/weights/five. Part of network.c. */\n");
    print_table("filter_weights", filters, 1, (int32_t[]){2, SHAPES, SHAPES, OWN, 0});
    print_table("mood_weights", net->moods, unit, (int32_t[]){FIVE_MOODS, FIVE_SENSES, 0});
    print_table("threat_weights", net->threats, unit,
                (int32_t[]){2, 2, FIVE_THREATS, 3, FIVE_MOODS, 0});
    print_table("value_weights", net->values, unit, (int32_t[]){FIVE_MOODS, 0});
    print_table("taste_weights", net->tastes, unit, (int32_t[]){FIVE_MOODS, FIVE_SENSES, 0});
    print_table("steady_tastes", net->steady_tastes, unit, (int32_t[]){2, FIVE_SENSES, 0});
    print_table("offset_weights", net->offsets, FIVE_APPEAL_GRAIN, (int32_t[]){2, FIVE_OFFSETS, 0});
}

int main(int count, char **words)
{
    static trainer self;
    int64_t thousands = count == 2 ? strtol(words[1], NULL, 10) : 0;
    if (thousands <= 0) {
        fprintf(stderr, "usage: fit_five THOUSANDS <GAMES\n");
        return 2;
    }
    int32_t lesson_count = 0;
    const lesson *lessons = read_lessons(stdin, &lesson_count);
    if (lesson_count < HELD_BACK) {
        fprintf(stderr, "there are no games to learn from, or no memory for them\n");
        return 1;
    }
    train(&self, lessons, lesson_count, thousands * 1000 / BATCH);
    print_weights(&self.now.named);
    return 0;
}
