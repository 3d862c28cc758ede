/* Many plain states of one setup, stepped together. */
#include "boardkit/batch.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/output.h"
#include "games/match3/match3.h"
#include "play/game.h"

#include <string.h>

enum { COUNT_LIMIT = 1 << 20 };

struct bk_batch {
    bk_rules *rules;
    bk_state *start;
    char *states;
    uint64_t *seeds; /* for the next start of each game */
    int32_t count;
    int32_t goals; /* negative unless the game is match-3 */
    bool deals;    /* the start is before the first move */
};

static bk_state *state_at(const bk_batch *batch, int32_t index)
{
    return batch->states + (size_t)index * batch->rules->state_size;
}

/* A deal that is over at once would give an agent an episode with no move in it. */
static bool deal(const bk_rules *rules, bk_state *state, uint64_t seed)
{
    return rules->start(rules, state, seed) == BK_OK && rules->outcome(rules, state) == BK_ONGOING;
}

static void begin(bk_batch *batch, int32_t index)
{
    const bk_rules *rules = batch->rules;
    bk_state *state = state_at(batch, index);
    uint64_t seed = batch->seeds[index];
    batch->seeds[index] = bk_random_at(bk_mix(seed), 0);
    if (batch->deals && deal(rules, state, seed)) {
        return;
    }
    memcpy(state, batch->start, rules->state_size);
    if (rules->redraw) {
        rules->redraw(rules, state, seed);
    }
}

static bk_batch *allocate(const bk_game *start, const uint64_t *seeds, int32_t count)
{
    size_t state_size = start->rules->state_size;
    bk_batch *batch = (size_t)count <= SIZE_MAX / state_size ? bk_alloc(sizeof *batch) : NULL;
    if (!batch) {
        return NULL;
    }
    *batch = (bk_batch){
        .rules = bk_alloc_copy(start->rules, start->rules->size),
        .start = bk_alloc_copy(start->state, state_size),
        .states = bk_alloc((size_t)count * state_size),
        .seeds = bk_alloc_copy(seeds, (size_t)count * sizeof *seeds),
        .count = count,
        .goals = bk_match3_goals(start, NULL, 0, sizeof(bk_goal)),
        .deals = start->rules->redraw && start->history.cursor == 0,
    };
    if (!batch->rules || !batch->start || !batch->states || !batch->seeds) {
        bk_batch_free(batch);
        return NULL;
    }
    return batch;
}

bk_batch *bk_batch_new(const bk_game *start, const uint64_t *seeds, int32_t count, bk_error *error)
{
    if (!start || !seeds || count < 1 || count > COUNT_LIMIT) {
        bk_fail(error, BK_ERROR_ARGUMENT, "a batch needs a game and 1 to %d seeds", COUNT_LIMIT);
        return NULL;
    }
    if (bk_game_outcome(start) != BK_ONGOING) {
        bk_fail_plainly(error, BK_ERROR_GAME_OVER);
        return NULL;
    }
    bk_batch *batch = allocate(start, seeds, count);
    if (!batch) {
        bk_fail_plainly(error, BK_ERROR_MEMORY);
        return NULL;
    }
    for (int32_t i = 0; i < count; i++) {
        begin(batch, i);
    }
    bk_error_clear(error);
    return batch;
}

void bk_batch_free(bk_batch *batch)
{
    if (batch) {
        bk_free(batch->rules);
        bk_free(batch->start);
        bk_free(batch->states);
        bk_free(batch->seeds);
        bk_free(batch);
    }
}

static void advance(bk_batch *batch, int32_t index, const bk_game *view, bk_move move,
                    bk_batch_result *result)
{
    const bk_rules *rules = batch->rules;
    bk_state *state = view->state;
    bk_status status = bk_game_check_move(view, move);
    if (status == BK_ERROR_GAME_OVER) {
        begin(batch, index);
    } else if (status < 0) {
        result->status = status;
    } else {
        int32_t player = rules->player(rules, state);
        int64_t before = rules->score(rules, state, player);
        rules->apply(rules, state, rules->listed_as ? rules->listed_as(rules, state, move) : move,
                     NULL);
        result->gain = rules->score(rules, state, player) - before;
    }
}

static void write_goals(const bk_game *view, int64_t *left)
{
    bk_goal goals[MATCH3_GOAL_LIMIT];
    int32_t count = bk_match3_goals(view, goals, MATCH3_GOAL_LIMIT, sizeof *goals);
    for (int32_t i = 0; i < count; i++) {
        left[i] = goals[i].target - goals[i].progress;
    }
}

bk_status bk_batch_step(bk_batch *batch, const bk_move *moves, int32_t count, int32_t *cells,
                        void *masks, int64_t *goals, bk_batch_result *results, int32_t record_size)
{
    if (!batch || count != batch->count || (results && record_size < 1)) {
        return BK_ERROR_ARGUMENT;
    }
    const bk_rules *rules = batch->rules;
    size_t area = (size_t)rules->rows * (size_t)rules->cols;
    /* The calls that read a game need only its rules and its state. */
    bk_game view = {.rules = batch->rules};
    for (int32_t i = 0; i < count; i++) {
        size_t index = (size_t)i;
        bk_batch_result result = {0};
        view.state = state_at(batch, i);
        if (moves) {
            advance(batch, i, &view, moves[i], &result);
        }
        if (cells) {
            rules->cells(rules, view.state, cells + index * area);
        }
        if (masks) {
            bk_game_legal_mask(&view, (char *)masks + index * (size_t)rules->move_space,
                               rules->move_space);
        }
        if (goals && batch->goals > 0) {
            write_goals(&view, goals + index * (size_t)batch->goals);
        }
        if (results) {
            result.outcome = rules->outcome(rules, view.state);
            result.player = rules->player(rules, view.state);
            result.moves_left = batch->goals < 0 ? 0 : bk_match3_moves_left(&view);
            bk_output_records((char *)results + index * (size_t)record_size, 1, record_size,
                              &result, 1, sizeof result);
        }
    }
    return BK_OK;
}
