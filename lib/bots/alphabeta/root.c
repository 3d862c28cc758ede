#include "bots/alphabeta/root.h"

#include "bots/candidates.h"

/*
 * Takes the tree's list, from the first move that the root lacks up to `count`. Until a move has
 * been searched, nothing speaks for it.
 */
static void adopt_moves(ab_root *self, int32_t count, int32_t kind)
{
    for (; self->count < count; self->count++) {
        self->moves[self->count] = (ab_root_move){.move = self->tree.moves[self->count].move,
                                                  .result = {-BK_EVALUATION_LIMIT, -1, 1},
                                                  .kind = kind};
    }
}

void bk_root_add_others(ab_root *self)
{
    const bk_search *search = self->tree.search;
    const bk_rules *rules = search->rules;
    bk_candidate *list = self->tree.moves;
    int32_t count = self->count;
    for (int32_t i = 0; i < count; i++) {
        list[i].move = self->moves[i].move;
    }
    if (!self->complete) {
        bool wants_all = true;
        const bk_candidate *next = &list[count];
        for (int32_t left = rules->advice.candidates(rules, search->root, &list[count], &wants_all);
             left > 0; left--) {
            count = bk_add_move(list, count, *next++);
        }
        adopt_moves(self, count, RESERVE);
    }
    adopt_moves(self, bk_add_other_moves(rules, search->root, list, count), SPARE);
    self->complete = true;
}

/* Lets the seed decide among moves that look equally good. */
static void shuffle_equals(bk_candidate *list, int32_t count, uint64_t seed)
{
    bk_random random = {seed};
    for (int32_t first = 0, i = 1; i < count; i++) {
        first = list[i].weight == list[first].weight ? first : i;
        int32_t other = first + bk_random_below(&random, i - first + 1);
        bk_candidate swapped = list[i];
        list[i] = list[other];
        list[other] = swapped;
    }
}

void bk_root_advance_to(ab_root_move *moves, int32_t index, int32_t place)
{
    ab_root_move moved = moves[index];
    memmove(&moves[place + 1], &moves[place], (size_t)(index - place) * sizeof *moves);
    moves[place] = moved;
}

static void find_win(ab_root *self)
{
    const bk_rules *rules = self->tree.search->rules;
    const bk_state *root = self->tree.search->root;
    bk_state *state = self->tree.states + rules->state_size;
    for (int32_t i = 0; i < self->count; i++) {
        if (bk_try_move(rules, root, self->moves[i].move, state) ==
            BK_WINS(rules->player(rules, root))) {
            self->moves[i].result = (ab_result){AB_WIN - 1, 1, 1};
            bk_root_advance_to(self->moves, i, 0);
            return;
        }
    }
}

int32_t bk_root_place_of(const ab_root *self, bk_move move)
{
    int32_t place = 0;
    while (place < self->count && self->moves[place].move != move) {
        place++;
    }
    return place;
}

void bk_root_put_first(ab_root *self, bk_move move)
{
    int32_t place = bk_root_place_of(self, move);
    if (!is_proved(&self->moves[place])) {
        self->moves[place].result = (ab_result){AB_WIN - BK_NEVER, 1, 1};
    }
    bk_root_advance_to(self->moves, place, 0);
}

void bk_root_list(ab_root *self)
{
    bk_candidate *list = self->tree.moves;
    const bk_search *search = self->tree.search;
    self->complete = false;
    int32_t count = bk_alphabeta_list(search, search->root, list, &self->complete);
    shuffle_equals(list, count, search->seed);
    self->count = 0;
    adopt_moves(self, count, CANDIDATE);
    self->moves[0].result.value =
        bk_alphabeta_estimate(&self->tree, 0, search->rules->player(search->rules, search->root));
    find_win(self);
}

int32_t bk_root_best_hope(const ab_root *self, int32_t first)
{
    int32_t hope = self->complete ? -1 : 1;
    for (int32_t i = first; i < self->count; i++) {
        hope = BK_MAX(hope, self->moves[i].result.best);
    }
    return hope;
}

static bool are_all_lost(const ab_root *self)
{
    for (int32_t i = 0; i < self->count; i++) {
        if (self->moves[i].result.best >= 0) {
            return false;
        }
    }
    return true;
}

void bk_root_widen_if_lost(ab_root *self)
{
    if (self->index == self->count && !self->complete && are_all_lost(self)) {
        bk_root_add_others(self);
    }
    bk_move pass = bk_pass_of(self->tree.search->rules);
    bool is_needed = pass >= 0 && self->complete && are_all_lost(self);
    for (int32_t i = 0; i < self->count && is_needed; i++) {
        is_needed = self->moves[i].move != pass;
    }
    if (is_needed) {
        self->tree.moves[self->count].move = pass;
        adopt_moves(self, self->count + 1, RESERVE);
    }
}
