/* The rules on a large board. */
#include "games/mnk/large.h"

#include <string.h>

/* Puts a stone into the line of one direction, and gives that line's index. */
static int32_t put(const mnk_rules *mnk, mnk_large *large, int32_t direction, int32_t row,
                   int32_t col, int32_t player)
{
    int32_t line = large_line(mnk, direction, row, col);
    large->lines[line].of[player] |= (uint32_t)1 << (direction == MNK_ACROSS ? col : row);
    return line;
}

static bk_status start(const bk_rules *rules, bk_state *state, uint64_t seed)
{
    (void)seed;
    const mnk_rules *mnk = mnk_of(rules);
    mnk_large *large = memset(state, 0, rules->state_size);
    large->head.outcome = mnk->given_outcome;
    for (int32_t player = 0; player < 2; player++) {
        for (int32_t row = 0; row < rules->rows; row++) {
            for (uint64_t rest = mnk->given[row][player]; rest; rest &= rest - 1) {
                mnk_count_stone(mnk, &large->head, row, bk_first_bit(rest), player);
                for (int32_t direction = 0; direction < MNK_DIRECTIONS; direction++) {
                    put(mnk, large, direction, row, bk_first_bit(rest), player);
                }
            }
        }
        large->threats[player][THREAT_NONE] = (int16_t)rules->move_space;
    }
    /* A line that both players fill has no empty cell, and so nothing in the tallies yet. */
    const mnk_stones untallied = {{UINT32_MAX, UINT32_MAX}};
    for (int32_t line = 0; line < mnk->first_line[MNK_DIRECTIONS]; line++) {
        bk_mnk_large_retally(mnk, large, line, &untallied);
    }
    return BK_OK;
}

static void cells(const bk_rules *rules, const bk_state *state, int32_t *contents)
{
    const mnk_large *large = state;
    for (int32_t row = 0; row < rules->rows; row++) {
        mnk_stones stones = large->lines[row];
        for (int32_t col = 0; col < rules->cols; col++) {
            *contents++ = (int32_t)(((stones.of[0] >> col) & 1) + 2 * ((stones.of[1] >> col) & 1));
        }
    }
}

static uint32_t playable_in_row(const mnk_rules *mnk, const mnk_large *large, int32_t row)
{
    bool needs_support = mnk->gravity && row < mnk->base.rows - 1;
    uint32_t supported = needs_support ? large_taken(large, row + 1) : mnk->lines[row].bits;
    return supported & ~large_taken(large, row);
}

static int32_t list_moves(const bk_rules *rules, const bk_state *state, bk_move *moves)
{
    const mnk_large *large = state;
    int32_t count = 0;
    for (int32_t row = 0; row < rules->rows && large->head.outcome == BK_ONGOING; row++) {
        uint64_t playable = playable_in_row(mnk_of(rules), large, row);
        if (!moves) {
            count += bk_bit_count(playable);
            continue;
        }
        for (int32_t first = row * rules->cols; playable; playable &= playable - 1) {
            moves[count++] = first + bk_first_bit(playable);
        }
    }
    return count;
}

static bk_status check(const bk_rules *rules, const bk_state *state, bk_move move)
{
    int32_t row = move / rules->cols;
    uint32_t bit = (uint32_t)1 << (move % rules->cols);
    if (large_taken(state, row) & bit) {
        return BK_ERROR_OCCUPIED;
    }
    return playable_in_row(mnk_of(rules), state, row) & bit ? BK_OK : BK_ERROR_FLOATING;
}

static int32_t drop(const bk_rules *rules, const bk_state *state, int32_t column)
{
    int32_t row = large_drop_row(mnk_of(rules), state, column);
    return row < 0 ? BK_ERROR_OCCUPIED : row * rules->cols + column;
}

static void apply(const bk_rules *rules, bk_state *state, bk_move move, bk_sink *sink)
{
    const mnk_rules *mnk = mnk_of(rules);
    mnk_large *large = state;
    int32_t player = mnk_mover(state);
    int32_t row = move / rules->cols;
    int32_t col = move % rules->cols;
    mnk_count_stone(mnk, state, row, col, player);
    mnk_judge(mnk, state, player, large_tallies(mnk, large)[move].of[player] >= TALLY_WIN);
    for (int32_t direction = 0; direction < MNK_DIRECTIONS; direction++) {
        mnk_stones before = large->lines[large_line(mnk, direction, row, col)];
        bk_mnk_large_retally(mnk, large, put(mnk, large, direction, row, col, player), &before);
    }
    if (sink) {
        bk_mnk_record(state, move, sink);
    }
}

bool bk_mnk_large_has_line(const mnk_rules *mnk, const mnk_large *large, int32_t row, int32_t col,
                           int32_t player)
{
    uint64_t filled = 0;
    for (int32_t direction = 0; direction < MNK_DIRECTIONS; direction++) {
        int32_t line = large_line(mnk, direction, row, col);
        mnk_windows windows = mnk_line_windows(&mnk->lines[line], mnk->k);
        filled |= mnk_filled(&windows, large->lines[line].of[player], mnk->k, mnk->exact);
    }
    return filled != 0;
}

void bk_mnk_use_large(mnk_rules *mnk)
{
    bk_rules *rules = &mnk->base;
    size_t size = sizeof(mnk_large) + (size_t)mnk->first_line[MNK_DIRECTIONS] * sizeof(mnk_stones) +
                  (size_t)rules->move_space * sizeof(mnk_tallies);
    rules->state_size = (size + 7) / 8 * 8;
    rules->start = start;
    rules->cells = cells;
    rules->moves = list_moves;
    rules->check = check;
    rules->apply = apply;
    rules->drop = mnk->gravity ? drop : NULL;
}
