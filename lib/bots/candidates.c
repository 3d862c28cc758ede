#include "bots/candidates.h"

#include <string.h>

int32_t bk_add_other_moves(const bk_rules *rules, const bk_state *state, bk_candidate *list,
                           int32_t count)
{
    bk_move moves[BK_LIST_LIMIT];
    uint64_t listed[BK_MOVE_SPACE_LIMIT / 64 + 1];
    memset(listed, 0, (size_t)(rules->move_space / 64 + 1) * sizeof *listed);
    for (int32_t i = 0; i < count; i++) {
        listed[list[i].move >> 6] |= (uint64_t)1 << (list[i].move & 63);
    }
    int32_t legal = rules->moves(rules, state, moves);
    for (int32_t i = 0; i < legal; i++) {
        if (!(listed[moves[i] >> 6] >> (moves[i] & 63) & 1)) {
            list[count++] = (bk_candidate){moves[i], 1};
        }
    }
    return count;
}

int32_t bk_add_move(bk_candidate *list, int32_t count, bk_candidate move)
{
    for (int32_t i = 0; i < count; i++) {
        if (list[i].move == move.move) {
            return count;
        }
    }
    list[count] = move;
    return count + 1;
}

void bk_claim_next(bk_claims *claims, uint64_t key, bk_candidate *list, int32_t count,
                   int32_t *postponed)
{
    for (; !bk_claim(claims, key, list->move) && *postponed + 1 < count; ++*postponed) {
        bk_candidate taken = *list;
        memmove(list, list + 1, (size_t)(count - 1) * sizeof *list);
        list[count - 1] = taken;
    }
}
