/* The proved openings of four in a row. */
#include "games/mnk/gravity/ordering.h"

/* Columns from the start, counted from 1. The last of each line wins for the first player. */
#include "games/mnk/gravity/opening_lines.h"

/* The cell of a line's last move, if the moves before it lead to the position; or -1. */
static bk_move follow(const mnk_rules *mnk, const mnk_small *small, const char *line,
                      bool is_mirrored)
{
    uint64_t stones[2] = {0, 0};
    for (int32_t placed = 0; line[placed]; placed++) {
        int32_t column = is_mirrored ? mnk->base.cols - (line[placed] - '0') : line[placed] - '1';
        int32_t cell = mnk->area - mnk->base.cols + column;
        while ((stones[0] | stones[1]) & small_bit(cell)) {
            cell -= mnk->base.cols;
        }
        if (!line[placed + 1]) {
            return stones[0] == small->stones[0] && stones[1] == small->stones[1] ? cell : -1;
        }
        stones[placed & 1] |= small_bit(cell);
    }
    return -1;
}

bk_move bk_mnk_opening(const bk_rules *rules, const bk_state *state)
{
    const mnk_small *small = state;
    const int32_t played = small->head.played;
    const bool is_early = played < (int32_t)sizeof *winning_lines - 1;
    bk_move move = -1;
    for (int32_t i = 0; is_early && move < 0 && i < 2 * BK_LENGTH(winning_lines); i++) {
        const char *line = winning_lines[i / 2];
        if (line[played] && !line[played + 1]) {
            move = follow(mnk_of(rules), small, line, i & 1);
        }
    }
    return move;
}
