#include "bots/learned/model.h"

#include "base/memory.h"
#include "base/odds.h"

/* These say where play starts, or how it is entered, and leave the game as it is. */
static bool is_about_one_game(const char *key)
{
    return strcmp(key, "seed") == 0 || strcmp(key, "position") == 0 || strcmp(key, "turn") == 0 ||
           strcmp(key, "throws") == 0;
}

static bool name_key(const bk_rules *rules, int32_t index, char *name)
{
    bk_writer writer = bk_writer_on(name, BK_KEY_ROOM);
    bk_keys keys = {.writer = &writer, .mode = BK_KEYS_NAME_AT, .index = index};
    rules->write(rules, &keys);
    bk_writer_finish(&writer);
    return keys.found;
}

void bk_identity_write(const bk_rules *rules, char *identity)
{
    bk_writer writer = bk_writer_on(identity, BK_IDENTITY_LIMIT);
    bk_write_text(&writer, rules->kind);
    char name[BK_KEY_ROOM];
    char mark = '(';
    /* The keys of a level are many, and no model is made for one. */
    for (int32_t i = 0; !rules->level && name_key(rules, i, name); i++) {
        if (!is_about_one_game(name)) {
            bk_write(&writer, "%c%s=", mark, name);
            rules->write(rules,
                         &(bk_keys){.writer = &writer, .mode = BK_KEYS_VALUE_OF, .key = name});
            mark = ',';
        }
    }
    bk_write_text(&writer, mark == ',' ? ")" : "");
    bk_writer_finish(&writer);
}

/* With dice, a player has a second head for a move whose throw is still due. */
bk_shape bk_shape_of(const bk_rules *rules)
{
    int32_t players = rules->players;
    return (bk_shape){.rows = rules->rows,
                      .cols = rules->cols,
                      .players = players,
                      .moves = rules->move_space,
                      .heads = rules->course.apply_up_to_dice ? 2 * players : players,
                      .outputs = players == 2 && !rules->course.payoffs ? 1 : players};
}

int64_t bk_model_weights_needed(const bk_model *plan)
{
    if (plan->form == BK_MESH) {
        return (int64_t)bk_mesh_row(MESH_TRAIT_ROWS + plan->features.slots);
    }
    int64_t heads = plan->shape.heads;
    int64_t rows = (int64_t)plan->features.slots * (plan->features.kinds - 1);
    return plan->form == BK_TUPLES ? heads * plan->shape.outputs * plan->entries
                                   : (rows + heads * (1 + plan->shape.outputs)) * plan->units;
}

/* A counting sort. Each slot's count is kept two places on, and moves back as it is used. */
static void index_digits(bk_model *model)
{
    int32_t *first = model->first_digit;
    memset(first, 0, ((size_t)model->features.slots + 2) * sizeof *first);
    for (int32_t i = 0; i < model->tuple_count; i++) {
        for (int32_t place = 0; place < model->tuples[i].length; place++) {
            first[model->tuples[i].slots[place] + 2]++;
        }
    }
    for (int32_t slot = 0; slot < model->features.slots; slot++) {
        first[slot + 2] += first[slot + 1];
    }
    for (int32_t i = 0; i < model->tuple_count; i++) {
        const bk_tuple *tuple = &model->tuples[i];
        for (int32_t place = 0, scale = 1; place < tuple->length; place++) {
            model->digits[first[tuple->slots[place] + 1]++] = (bk_digit){i, scale};
            scale *= model->features.kinds;
        }
    }
}

bk_model *bk_model_new(const bk_model *plan)
{
    size_t tuples = (size_t)plan->tuple_count;
    size_t firsts = (size_t)plan->features.slots + 2;
    size_t weights = (size_t)bk_model_weights_needed(plan);
    bk_model *model =
        bk_alloc(sizeof *model + tuples * (sizeof(bk_tuple) + BK_TUPLE_LENGTH * sizeof(bk_digit)) +
                 firsts * sizeof(int32_t) + BK_CACHE_LINE + weights * sizeof(int16_t));
    if (!model) {
        return NULL;
    }
    *model = *plan;
    model->weight_count = (int32_t)weights;
    model->tuples = (void *)(model + 1);
    model->digits = (void *)(model->tuples + tuples);
    model->first_digit = (void *)(model->digits + tuples * BK_TUPLE_LENGTH);
    model->weights = bk_line_from(model->first_digit + firsts);
    for (size_t i = 0; i < tuples; i++) {
        model->tuples[i] = plan->tuples[i];
    }
    index_digits(model);
    return model;
}

bk_model *bk_model_copy(const bk_model *model)
{
    bk_model *copy = bk_model_new(model);
    if (copy) {
        memcpy(copy->weights, model->weights, (size_t)model->weight_count * sizeof(int16_t));
    }
    return copy;
}

bk_status bk_model_check(const bk_model *model, const bk_rules *rules, bk_error *error)
{
    char identity[BK_IDENTITY_LIMIT];
    bk_identity_write(rules, identity);
    if (strcmp(identity, model->identity) != 0) {
        return bk_fail(error, BK_ERROR_WRONG_GAME, "these weights are for %s, and not for %s",
                       model->identity, identity);
    }
    bk_shape shape = bk_shape_of(rules);
    bk_features features = bk_features_of(rules, model->features.source, model->features.kinds);
    if (rules->level || memcmp(&shape, &model->shape, sizeof shape) != 0 ||
        memcmp(&features, &model->features, sizeof features) != 0) {
        return bk_fail(error, BK_ERROR_WRONG_GAME,
                       "the rules of %s had another board, state, players, dice or moves when "
                       "these weights were trained",
                       rules->kind);
    }
    return BK_OK;
}

int32_t bk_model_worth(const bk_model *model, int64_t points)
{
    int64_t worth = (points - model->least) * BK_CERTAIN / model->span;
    return (int32_t)BK_MAX(-BK_WORTH_LIMIT, BK_MIN(worth, BK_WORTH_LIMIT));
}
