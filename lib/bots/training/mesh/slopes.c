/* The slopes of the cross entropy of the odds and of the moves, back through layers/mesh_pass.h. */
#include "bots/training/mesh/pupil.h"

/* How much the odds matter, against the moves. */
static const float odds_emphasis = 5;

/* The share that every lesson leaves to any move. Without it, poor moves would sink for ever. */
static const float doubt = 0.01F;

typedef float unit_slopes[MESH_UNITS];

/* Rows of a pass, `stride` apart. */
typedef struct pass_rows {
    const int16_t *first;
    size_t stride;
    int32_t count;
} pass_rows;

static pass_rows cells_after(const bk_pupil *pupil, int32_t rounds)
{
    return (pass_rows){(const int16_t *)pupil->pass.cells[rounds], MESH_CELL_INPUTS,
                       pupil->pass.sketch.cells};
}

static pass_rows groups_after(const bk_pupil *pupil, int32_t rounds)
{
    return (pass_rows){(const int16_t *)pupil->pass.groups[rounds], MESH_GROUP_INPUTS,
                       pupil->pass.sketch.groups};
}

static pass_rows one_row(const int16_t *units)
{
    return (pass_rows){units, 0, 1};
}

static void add_row(float *restrict sums, const float *restrict row, float factor)
{
    for (int32_t unit = 0; unit < MESH_UNITS; unit++) {
        sums[unit] += factor * row[unit];
    }
}

/* A unit that has been cut off passes no slope back, unless that brings it down from its peak. */
static void cut_off(unit_slopes *slopes, pass_rows rows, int16_t least)
{
    for (int32_t i = 0; i < rows.count; i++) {
        const int16_t *units = rows.first + (size_t)i * rows.stride;
        for (int32_t unit = 0; unit < MESH_UNITS; unit++) {
            float slope = slopes[i][unit];
            slopes[i][unit] =
                slope * (float)((units[unit] > least) & ((units[unit] < MESH_PEAK) | (slope > 0)));
        }
    }
}

/* From the slopes of a layer's units to those of its weights, and to `of_inputs`. */
static void back_through(bk_pupil *pupil, int32_t layer, int32_t inputs, pass_rows from,
                         unit_slopes *of_units)
{
    const size_t width = (size_t)inputs;
    float *slopes = pupil->slopes + bk_mesh_row(layer);
    for (size_t row = 0; row < (size_t)from.count; row++) {
        for (size_t i = 0; i < width; i++) {
            pupil->inputs[row * width + i] = (float)from.first[row * from.stride + i] / MESH_ONE;
        }
        add_row(slopes + bk_mesh_row(inputs), of_units[row], 1);
    }
    pupil->layers->add_product(slopes, (bk_matrix){pupil->inputs, 1, width}, (float *)of_units,
                               inputs, from.count, MESH_UNITS);
    memset(pupil->of_inputs, 0, (size_t)from.count * width * sizeof(float));
    pupil->layers->add_product(pupil->of_inputs, (bk_matrix){(float *)of_units, MESH_UNITS, 1},
                               pupil->turned + bk_mesh_row(layer), from.count, MESH_UNITS, inputs);
}

static const float *of_input(const bk_pupil *pupil, int32_t row, int32_t inputs, int32_t place)
{
    return pupil->of_inputs + (size_t)row * (size_t)inputs + place;
}

/* Sets the slopes of some rows from those of their pool. The first row at a peak gets its slope. */
static void back_from_pool(const bk_pupil *pupil, int32_t pool, float scale, unit_slopes *slopes,
                           pass_rows rows, int32_t first)
{
    const int16_t *peaks = pupil->pass.summary + pool + MESH_UNITS;
    const float *of_sums = pupil->of_inputs + pool;
    unit_slopes of_peaks;
    memcpy(of_peaks, of_sums + MESH_UNITS, sizeof of_peaks);
    for (int32_t i = first; i < rows.count; i++) {
        const int16_t *units = rows.first + (size_t)i * rows.stride;
        for (int32_t unit = 0; unit < MESH_UNITS; unit++) {
            float taken = (float)(units[unit] == peaks[unit]) * of_peaks[unit];
            of_peaks[unit] -= taken;
            slopes[i][unit] = scale * of_sums[unit] + taken;
        }
    }
}

/* Sets the slopes of the last cells and groups, and of the board. */
static void study_odds(bk_pupil *pupil, const bk_lesson *lesson, float *of_board)
{
    const float share = 1.0F / (1 << MESH_POOL_HALVINGS);
    bk_mesh_pass *pass = &pupil->pass;
    int32_t odds = bk_clamp_evaluation(pupil->layers->find_odds(pass, pupil->rounded));
    float error = odds_emphasis * ((float)bk_chance_of(odds) / BK_CERTAIN - lesson->chance);
    unit_slopes of_hidden;
    for (size_t unit = 0; unit < MESH_UNITS; unit++) {
        size_t at = bk_mesh_row(MESH_ODDS_ROW) + unit;
        pupil->slopes[at] += error * (float)pass->hidden[1][unit] / MESH_ONE;
        of_hidden[unit] = error * (float)pupil->rounded[at] / MESH_FACTOR_ONE;
    }
    cut_off(&of_hidden, one_row(pass->hidden[1]), 0);
    back_through(pupil, MESH_VERDICT_LAYER, MESH_UNITS, one_row(pass->hidden[0]), &of_hidden);
    memcpy(of_hidden, pupil->of_inputs, sizeof of_hidden);
    cut_off(&of_hidden, one_row(pass->hidden[0]), 0);
    back_through(pupil, MESH_SUMMARY_LAYER, MESH_SUMMARY_INPUTS, one_row(pass->summary),
                 &of_hidden);
    memcpy(of_board, pupil->of_inputs, sizeof of_hidden);
    back_from_pool(pupil, MESH_CELL_POOL, share * share, pupil->of_cells,
                   cells_after(pupil, MESH_ROUNDS), 0);
    pass_rows groups = groups_after(pupil, MESH_ROUNDS);
    back_from_pool(pupil, MESH_OTHER_POOL, share, pupil->of_groups, groups,
                   pass->sketch.own_groups);
    groups.count = pass->sketch.own_groups;
    back_from_pool(pupil, MESH_OWN_POOL, share, pupil->of_groups, groups, 0);
}

/*
 * How much likelier each move is than it should be. Those not in the lesson count as one. The
 * errors must add up to 0, or all merits would drift together until their units are cut off.
 */
static void compare_moves(const bk_mesh_pass *pass, const bk_lesson *lesson, float *errors)
{
    const int32_t moves = pass->sketch.pairs.count;
    int32_t best = INT32_MIN;
    for (int32_t i = 0; i < moves; i++) {
        best = BK_MAX(best, pass->merits[i]);
    }
    int32_t weights[BK_SKETCH_LINKS];
    int32_t total = 0;
    for (int32_t i = 0; i < moves; i++) {
        weights[i] = 1 + 32 * bk_share_after(best - pass->merits[i]);
        total += weights[i];
    }
    int32_t others = total;
    float listed = 0;
    for (int32_t i = 0; i < lesson->count; i++) {
        others -= weights[lesson->places[i]];
        listed += lesson->shares[i];
    }
    float for_others = others > 0 ? (1 - listed) / (float)others : 0;
    for (int32_t i = 0; i < moves; i++) {
        errors[i] = for_others * (float)weights[i];
    }
    for (int32_t i = 0; i < lesson->count; i++) {
        errors[lesson->places[i]] = lesson->shares[i] / (others > 0 ? 1 : listed);
    }
    for (int32_t i = 0; i < moves; i++) {
        errors[i] =
            (float)weights[i] / (float)total - (1 - doubt) * errors[i] - doubt / (float)moves;
    }
}

static void study_moves(bk_pupil *pupil, const bk_lesson *lesson)
{
    bk_mesh_pass *pass = &pupil->pass;
    const bk_links *pairs = &pass->sketch.pairs;
    const int16_t *factors = pupil->rounded + bk_mesh_row(MESH_MERIT_ROW);
    float errors[BK_SKETCH_LINKS];
    float of_factors[MESH_UNITS] = {0};
    pupil->layers->find_merits(pass, pupil->rounded);
    compare_moves(pass, lesson, errors);
    memset(pupil->of_ends, 0, (size_t)pass->sketch.cells * sizeof *pupil->of_ends);
    for (int32_t move = 0; move < pairs->count; move++) {
        const bk_link pair = pairs->of[move];
        const int16_t *from = pass->ends[pair.from];
        const int16_t *to = pass->ends[pair.to] + MESH_MOVE_UNITS;
        float *restrict of_from = pupil->of_ends[pair.from];
        float *restrict of_to = pupil->of_ends[pair.to] + MESH_MOVE_UNITS;
        for (int32_t i = 0; i < MESH_MOVE_UNITS; i++) {
            int32_t unit = from[i] + to[i];
            float error = (float)(unit > 0) * errors[move];
            of_factors[i] += error * (float)unit;
            of_from[i] += error * (float)factors[i] / MESH_FACTOR_ONE;
            of_to[i] += error * (float)factors[i] / MESH_FACTOR_ONE;
        }
    }
    add_row(pupil->slopes + bk_mesh_row(MESH_MERIT_ROW), of_factors, 1.0F / MESH_ONE);
    cut_off(pupil->of_ends,
            (pass_rows){(const int16_t *)pass->ends, MESH_UNITS, pass->sketch.cells}, -MESH_PEAK);
    back_through(pupil, MESH_END_LAYER, MESH_UNITS, cells_after(pupil, MESH_ROUNDS),
                 pupil->of_ends);
    for (int32_t i = 0; i < pass->sketch.cells; i++) {
        add_row(pupil->of_cells[i], of_input(pupil, i, MESH_UNITS, 0), 1);
    }
}

/* Leaves in `slopes` those of the rows' own units before the layer. */
static void back_through_rows(bk_pupil *pupil, int32_t layer, pass_rows before, pass_rows after,
                              unit_slopes *slopes)
{
    int32_t inputs = (int32_t)before.stride;
    cut_off(slopes, after, 0);
    back_through(pupil, layer, inputs, before, slopes);
    for (int32_t i = 0; i < before.count; i++) {
        memcpy(slopes[i], of_input(pupil, i, inputs, 0), sizeof *slopes);
    }
}

static void back_through_round(bk_pupil *pupil, int32_t round)
{
    const bk_sketch *sketch = &pupil->pass.sketch;
    back_through_rows(pupil, round * MESH_ROUND_ROWS + MESH_CELL_LAYER, cells_after(pupil, round),
                      cells_after(pupil, round + 1), pupil->of_cells);
    for (int32_t i = 0; i < sketch->pairs.count; i++) {
        bk_link pair = sketch->pairs.of[i];
        add_row(pupil->of_cells[pair.from],
                of_input(pupil, pair.to, MESH_CELL_INPUTS, MESH_OF_NEIGHBORS),
                1.0F / (1 << MESH_PAIR_HALVINGS));
    }
    for (int32_t i = 0; i < sketch->touches.count; i++) {
        bk_link touch = sketch->touches.of[i];
        add_row(pupil->of_groups[touch.to],
                of_input(pupil, touch.from, MESH_CELL_INPUTS, MESH_OF_GROUPS), 1);
    }
    back_through_rows(pupil, round * MESH_ROUND_ROWS + MESH_GROUP_LAYER, groups_after(pupil, round),
                      groups_after(pupil, round + 1), pupil->of_groups);
    for (int32_t i = 0; i < sketch->touches.count; i++) {
        bk_link touch = sketch->touches.of[i];
        add_row(pupil->of_cells[touch.from],
                of_input(pupil, touch.to, MESH_GROUP_INPUTS, MESH_OF_CELLS),
                1.0F / (1 << MESH_GROUP_HALVINGS));
    }
}

static void add_to_traits(bk_pupil *pupil, const uint16_t *traits, int32_t count, const float *row)
{
    for (int32_t i = 0; i < count; i++) {
        add_row(pupil->slopes + bk_mesh_row(MESH_TRAIT_ROWS + traits[i]), row, 1);
    }
}

void bk_pupil_study(bk_pupil *pupil, const bk_rules *rules, const bk_lesson *lesson)
{
    bk_sketch *sketch = &pupil->pass.sketch;
    rules->advice.sketch(rules, lesson->state, sketch);
    unit_slopes of_board;
    study_odds(pupil, lesson, of_board);
    if (lesson->count > 0) {
        study_moves(pupil, lesson);
    }
    for (int32_t round = MESH_ROUNDS; round-- > 0;) {
        back_through_round(pupil, round);
    }
    cut_off(pupil->of_cells, cells_after(pupil, 0), 0);
    for (int32_t i = 0; i < sketch->cells; i++) {
        add_to_traits(pupil, sketch->cell_traits[i], BK_CELL_TRAITS, pupil->of_cells[i]);
        add_row(of_board, pupil->of_cells[i], 1);
    }
    cut_off(pupil->of_groups, groups_after(pupil, 0), 0);
    for (int32_t i = 0; i < sketch->groups; i++) {
        add_to_traits(pupil, sketch->group_traits[i], BK_GROUP_TRAITS, pupil->of_groups[i]);
        add_row(of_board, pupil->of_groups[i], 1);
    }
    add_to_traits(pupil, sketch->board_traits, BK_BOARD_TRAITS, of_board);
}
