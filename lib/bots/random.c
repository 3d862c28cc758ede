/* `random`: every listed move is equally likely. */
#include "games/search.h"

typedef struct draw {
    int32_t count;
    bk_move moves[]; /* as many as were asked for come first, in random order */
} draw;

static bk_status start(bk_search *search)
{
    const bk_rules *rules = search->rules;
    draw *own =
        bk_search_reserve(search, sizeof *own + (size_t)rules->move_space * sizeof(bk_move));
    if (!own) {
        return BK_ERROR_MEMORY;
    }
    int32_t legal = rules->moves(rules, search->root, own->moves);
    bk_random random = {search->seed};
    own->count = BK_MIN(legal, search->hints);
    for (int32_t i = 0; i < own->count; i++) {
        int32_t pick = i + bk_random_below(&random, legal - i);
        bk_move move = own->moves[pick];
        own->moves[pick] = own->moves[i];
        own->moves[i] = move;
    }
    return BK_OK;
}

static int32_t rank(const bk_search *search, bk_hint *hints, int32_t capacity)
{
    const draw *own = search->memory;
    int32_t count = BK_MIN(own->count, capacity);
    for (int32_t i = 0; i < count; i++) {
        hints[i] = (bk_hint){.move = own->moves[i]};
    }
    return count;
}

const bk_algorithm bk_random_algorithm = {.start = start, .rank = rank};
