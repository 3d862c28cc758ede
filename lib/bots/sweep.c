#include "bots/sweep.h"

#include <string.h>

static size_t list_size(const bk_rules *rules)
{
    return (size_t)BK_MIN(rules->move_space, BK_LIST_LIMIT);
}

/* A quarter of the memory holds the line in hand, and another quarter the table. */
static int32_t affordable_depth(const bk_search *search, int32_t limit)
{
    size_t ply_size = search->rules->state_size + list_size(search->rules) * sizeof(bk_move);
    size_t plies = BK_MIN(search->memory_limit / 4 / ply_size, (size_t)BK_SWEEP_DEPTH);
    return BK_MAX(1, BK_MIN(limit, (int32_t)plies));
}

static uint32_t count_buckets(const bk_search *search)
{
    int64_t most = (int64_t)(search->memory_limit / 4 / sizeof(bk_bucket));
    return (uint32_t)BK_MAX(BK_TABLE_LEAST, BK_MIN(search->budget / 8, most));
}

size_t bk_sweep_size(const bk_search *search, int32_t limit)
{
    size_t plies = (size_t)affordable_depth(search, limit);
    return count_buckets(search) * sizeof(bk_bucket) + (plies + 1) * search->rules->state_size +
           plies * list_size(search->rules) * sizeof(bk_move);
}

static bk_state *state_at(const bk_sweep *sweep, const bk_rules *rules, int32_t ply)
{
    return sweep->states + (size_t)ply * rules->state_size;
}

static void enter(bk_sweep *sweep, const bk_rules *rules, int32_t ply)
{
    bk_move *moves = &sweep->moves[(size_t)ply * list_size(rules)];
    sweep->untried[ply] = rules->moves(rules, state_at(sweep, rules, ply), moves);
    sweep->ply = ply;
}

void bk_sweep_start(bk_sweep *sweep, const bk_search *search, int32_t limit, void *memory)
{
    const bk_rules *rules = search->rules;
    uint32_t buckets = count_buckets(search);
    *sweep = (bk_sweep){.table = bk_table_on(memory, buckets),
                        .states = (unsigned char *)memory + buckets * sizeof(bk_bucket),
                        .horizon = 1,
                        .limit = affordable_depth(search, limit)};
    sweep->moves = state_at(sweep, rules, sweep->limit + 1);
    memcpy(sweep->states, search->root, rules->state_size);
    enter(sweep, rules, 0);
}

/* Goes on from a position unless it has been, or is being, searched as far. */
static void follow(bk_sweep *sweep, const bk_rules *rules, const bk_state *state)
{
    int32_t left = sweep->horizon - sweep->ply - 1;
    if (left == 0) {
        sweep->is_cut_short = true;
        return;
    }
    bk_table_entry entry = {.key = rules->hash(rules, state), .effort = (uint8_t)left};
    const bk_table_entry *known = bk_table_find(&sweep->table, entry.key);
    if (!known || known->effort < left) {
        bk_table_put(&sweep->table, &entry);
        enter(sweep, rules, sweep->ply + 1);
    }
}

const bk_state *bk_sweep_step(bk_sweep *sweep, const bk_rules *rules, bk_move *first,
                              int32_t *length)
{
    int32_t ply = sweep->ply;
    if (sweep->untried[ply] == 0) {
        sweep->limit = 0; /* only faulty rules list no move */
        return NULL;
    }
    bk_state *state = state_at(sweep, rules, ply + 1);
    memcpy(state, state_at(sweep, rules, ply), rules->state_size);
    rules->apply(rules, state,
                 sweep->moves[(size_t)ply * list_size(rules) + (size_t)--sweep->untried[ply]],
                 NULL);
    sweep->nodes++;
    int32_t outcome = rules->outcome(rules, state);
    if (outcome == BK_FIRST_WINS) {
        sweep->limit = 0;
        *first = sweep->moves[sweep->untried[0]];
        *length = ply + 1;
        return state;
    }
    if (outcome == BK_ONGOING) {
        follow(sweep, rules, state);
    }
    while (sweep->ply >= 0 && sweep->untried[sweep->ply] == 0) {
        sweep->ply--;
    }
    if (sweep->ply < 0) {
        sweep->limit = sweep->is_cut_short ? sweep->limit : 0;
        sweep->is_cut_short = false;
        sweep->horizon++;
        enter(sweep, rules, 0);
    }
    return NULL;
}
