/* What `alphabeta` has found so far. */
#include "bots/alphabeta/root.h"
#include "bots/candidates.h"

int32_t bk_alphabeta_outcome(const bk_search *search)
{
    const ab_root *self = search->memory;
    int32_t sign = self->moves[0].result.worst;
    if (sign < bk_root_best_hope(self, 0)) {
        return BK_ONGOING;
    }
    return bk_sign_outcome(sign, search->rules->player(search->rules, search->root));
}

static bk_hint hint_for(const bk_search *search, const ab_root_move *move)
{
    /* A proved hint is a promise, which only the sequel can keep where the openings end. */
    const ab_root *self = search->memory;
    if (is_proved(move) && (self->sequel || length_of(move->result.value) != BK_NEVER)) {
        int32_t player = search->rules->player(search->rules, search->root);
        return (bk_hint){move->move, bk_sign_outcome(move->result.worst, player),
                         move->result.worst};
    }
    /* A clear lead comes to a half, and no estimate reaches 1. */
    int32_t value = move->result.value;
    int32_t scale = (value < 0 ? -value : value) + BK_EVALUATION_LIMIT / 10;
    return (bk_hint){move->move, BK_ONGOING, (double)value / scale};
}

/*
 * The list is in order, except that a pause can find its first move just proved lost. A candidate
 * that is not known to do as badly is then the better try. Any other move has to earn its place.
 */
static int32_t find_leader(const ab_root *self)
{
    if (self->kept >= 0) {
        return bk_root_place_of(self, self->kept);
    }
    for (int32_t i = 0; i < self->count; i++) {
        const ab_root_move *move = &self->moves[i];
        bool is_eligible = move->kind == CANDIDATE || (move->kind == RESERVE && i == 0);
        if (move->result.worst > 0 || (move->result.best >= 0 && is_eligible)) {
            return i;
        }
    }
    int32_t first = 0;
    while (self->moves[first].kind == SPARE) {
        first++;
    }
    return first;
}

int32_t bk_alphabeta_rank(const bk_search *search, bk_hint *hints, int32_t capacity)
{
    const ab_root *self = search->memory;
    int32_t leader = find_leader(self);
    int32_t count = 0;
    hints[count++] = hint_for(search, &self->moves[leader]);
    for (int32_t i = 0; i < self->count && count < capacity; i++) {
        if (i != leader) {
            count = bk_add_hint(hints, count, hint_for(search, &self->moves[i]));
        }
    }
    return count;
}
