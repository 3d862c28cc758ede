#include "bots/training/designs.h"

#include "base/memory.h"
#include "base/odds.h"

enum {
    UNITS = 64,
    TABLE_LIMIT = 1 << 18,   /* entries. A larger one is filled too slowly */
    TUPLE_WEIGHTS = 1 << 20, /* in all */
    LONG_LINE_PART = 6       /* a line that is too long for one tuple is cut into such */
};

static int32_t source_of(int32_t design)
{
    if (design == BK_DESIGN_MESH) {
        return BK_FROM_GAME;
    }
    return design == BK_DESIGN_STATE_NETWORK ? BK_FROM_BYTES : BK_FROM_CELLS;
}

/* Hands, dice and moves without a cell are signs that the board does not show everything. */
static bool has_more_than_a_board(const bk_rules *rules)
{
    return rules->rows == 0 || rules->notation.zone || rules->has_chance || rules->other_moves > 1;
}

bool bk_design_suits(const bk_rules *rules, int32_t design)
{
    bool is_wanted = rules->advice.sketch                ? design == BK_DESIGN_MESH
                     : design == BK_DESIGN_STATE_NETWORK ? has_more_than_a_board(rules)
                                                         : true;
    return is_wanted && bk_features_of(rules, source_of(design), 0).slots > 0;
}

/* Random play may not get far, so a game's own symbols count whether they were seen or not. */
static int32_t kinds_of_cells(const bk_rules *rules, const bk_survey *survey)
{
    const char *symbols = rules->alphabet.symbols;
    bool is_own = symbols && strcmp(symbols, BK_USUAL_SYMBOLS) != 0;
    int32_t kinds = is_own ? (int32_t)strlen(symbols) : survey->highest_contents + 1;
    return BK_MAX(2, BK_MIN(kinds + survey->has_holes, BK_KIND_LIMIT));
}

typedef struct tiling {
    const bk_mirrors *mirrors;
    bk_model *plan;
    int64_t entries;
    bool is_full;
} tiling;

static bool has_same_slots(const bk_tuple *first, const bk_tuple *second)
{
    bool is_same = first->length == second->length;
    for (int32_t i = 0; i < first->length && is_same; i++) {
        is_same = false;
        for (int32_t j = 0; j < second->length; j++) {
            is_same |= first->slots[i] == second->slots[j];
        }
    }
    return is_same;
}

static bool is_listed(const bk_model *plan, const bk_tuple *tuple)
{
    for (int32_t i = 0; i < plan->tuple_count; i++) {
        if (has_same_slots(&plan->tuples[i], tuple)) {
            return true;
        }
    }
    return false;
}

/* Adds a tuple and its mirror images on one new table, unless it is such an image itself. */
static void add_tuple(tiling *own, const bk_tuple *tuple)
{
    bk_model *plan = own->plan;
    if (own->is_full || is_listed(plan, tuple)) {
        return;
    }
    for (int32_t mirror = 0; mirror < own->mirrors->count; mirror++) {
        bk_tuple image = {.table = (int32_t)own->entries, .length = tuple->length};
        for (int32_t i = 0; i < tuple->length; i++) {
            image.slots[i] = own->mirrors->images[mirror][tuple->slots[i]];
        }
        if (!is_listed(plan, &image)) {
            plan->tuples[plan->tuple_count++] = image;
        }
    }
    int64_t size = 1;
    for (int32_t i = 0; i < tuple->length; i++) {
        size *= plan->features.kinds;
    }
    own->entries += size;
    own->is_full = own->entries * plan->shape.heads * plan->shape.outputs > TUPLE_WEIGHTS ||
                   plan->tuple_count > BK_TUPLE_LIMIT - BK_MIRROR_LIMIT;
}

static void add_rectangles(tiling *own, int32_t height, int32_t width)
{
    const bk_shape *shape = &own->plan->shape;
    for (int32_t row = 0; row + height <= shape->rows; row++) {
        for (int32_t col = 0; col + width <= shape->cols; col++) {
            bk_tuple tuple = {.length = height * width};
            for (int32_t i = 0; i < tuple.length; i++) {
                tuple.slots[i] = (uint16_t)((row + i / width) * shape->cols + col + i % width);
            }
            add_tuple(own, &tuple);
        }
    }
}

static bool is_on_board(const bk_shape *shape, int32_t row, int32_t col)
{
    return row >= 0 && row < shape->rows && col >= 0 && col < shape->cols;
}

/* Each line of one direction that has `shortest` cells or more: whole, or as all its stretches. */
static void add_lines(tiling *own, int32_t down, int32_t right, int32_t shortest, int32_t longest)
{
    const bk_shape *shape = &own->plan->shape;
    for (int32_t cell = 0; cell < shape->rows * shape->cols; cell++) {
        int32_t row = cell / shape->cols;
        int32_t col = cell % shape->cols;
        int32_t length = 0;
        while (is_on_board(shape, row + length * down, col + length * right)) {
            length++;
        }
        if (length < shortest || is_on_board(shape, row - down, col - right)) {
            continue;
        }
        bk_tuple tuple = {.length = length <= longest ? length : BK_MIN(longest, LONG_LINE_PART)};
        for (int32_t first = 0; first + tuple.length <= length; first++) {
            for (int32_t i = 0; i < tuple.length; i++) {
                tuple.slots[i] = (uint16_t)(cell + (first + i) * (down * shape->cols + right));
            }
            add_tuple(own, &tuple);
        }
    }
}

/* False if tuples of up to so many cells take too many weights. */
static bool tile(bk_model *plan, const bk_mirrors *mirrors, int32_t longest)
{
    tiling own = {mirrors, plan, 0, false};
    plan->tuple_count = 0;
    int32_t side = BK_MIN(longest / 2, 3);
    if (side > 1) {
        add_rectangles(&own, 2, side);
        add_rectangles(&own, side, 2);
    }
    int32_t shortest = BK_MIN(2, plan->features.slots);
    add_lines(&own, 0, 1, shortest, longest);
    add_lines(&own, 1, 0, shortest, longest);
    /* Short diagonals tell little that the rectangles do not. */
    int32_t diagonal = BK_MIN(plan->shape.rows, plan->shape.cols) == 3 ? 3 : 5;
    add_lines(&own, 1, 1, diagonal, longest);
    add_lines(&own, 1, -1, diagonal, longest);
    plan->entries = (int32_t)own.entries;
    return !own.is_full;
}

static bk_status lay_out_tuples(bk_model *plan, const bk_mirrors *mirrors, bk_model **model)
{
    int32_t longest = 0;
    for (int64_t size = plan->features.kinds; size <= TABLE_LIMIT && longest < BK_TUPLE_LENGTH;
         size *= plan->features.kinds) {
        longest++;
    }
    plan->tuples = bk_alloc(BK_TUPLE_LIMIT * sizeof *plan->tuples);
    while (plan->tuples && longest > 1 && !tile(plan, mirrors, longest)) {
        longest--;
    }
    *model = plan->tuples && longest > 1 ? bk_model_new(plan) : NULL;
    bk_free(plan->tuples);
    return *model ? BK_OK : longest > 1 ? BK_ERROR_MEMORY : BK_ERROR_LIMIT;
}

bk_status bk_design_lay_out(const bk_rules *rules, const bk_survey *survey, int32_t design,
                            bk_model **model)
{
    bk_model plan = {.shape = bk_shape_of(rules),
                     .features =
                         bk_features_of(rules, source_of(design), kinds_of_cells(rules, survey)),
                     .least = survey->least,
                     .span = BK_MAX(survey->most - survey->least, 1),
                     .prize = BK_CERTAIN,
                     .gain = 1,
                     .form = design == BK_DESIGN_TUPLES ? BK_TUPLES
                             : design == BK_DESIGN_MESH ? BK_MESH
                                                        : BK_NETWORK};
    bk_identity_write(rules, plan.identity);
    if (plan.form == BK_TUPLES) {
        return lay_out_tuples(&plan, &survey->mirrors, model);
    }
    plan.units = UNITS;
    if (bk_model_weights_needed(&plan) > BK_WEIGHT_LIMIT) {
        return BK_ERROR_LIMIT;
    }
    *model = bk_model_new(&plan);
    return *model ? BK_OK : BK_ERROR_MEMORY;
}

int32_t bk_design_of(const bk_model *model)
{
    if (model->form != BK_NETWORK) {
        return model->form == BK_TUPLES ? BK_DESIGN_TUPLES : BK_DESIGN_MESH;
    }
    return model->features.source == BK_FROM_BYTES ? BK_DESIGN_STATE_NETWORK : BK_DESIGN_NETWORK;
}

const char *bk_design_name(const bk_model *model)
{
    static const char *const names[] = {[BK_DESIGN_TUPLES] = "tables of patterns",
                                        [BK_DESIGN_NETWORK] = "a network",
                                        [BK_DESIGN_STATE_NETWORK] = "a network on the state",
                                        [BK_DESIGN_MESH] = "a network of cells and groups"};
    return names[bk_design_of(model)];
}
