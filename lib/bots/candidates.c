#include "bots/candidates.h"

#include <string.h>

int32_t bk_add_other_moves(const bk_rules *rules, const bk_state *state, bk_candidate *list,
                           int32_t count)
{
    bk_move moves[BK_MOVE_SPACE_LIMIT];
    bool is_listed[BK_MOVE_SPACE_LIMIT];
    memset(is_listed, 0, (size_t)rules->move_space * sizeof *is_listed);
    for (int32_t i = 0; i < count; i++) {
        is_listed[list[i].move] = true;
    }
    int32_t legal = rules->moves(rules, state, moves);
    for (int32_t i = 0; i < legal; i++) {
        if (!is_listed[moves[i]]) {
            list[count++] = (bk_candidate){moves[i], 1};
        }
    }
    return count;
}
