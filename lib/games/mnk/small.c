/* The constants of a small board, and those of its rules that are not kernels. */
#include "games/mnk/small.h"

#include <string.h>

static bk_status start(const bk_rules *rules, bk_state *state, uint64_t seed)
{
    (void)seed;
    const mnk_rules *mnk = mnk_of(rules);
    mnk_small *small = memset(state, 0, sizeof *small);
    small->head.outcome = mnk->given_outcome;
    for (int32_t player = 0; player < 2; player++) {
        for (int32_t row = 0; row < rules->rows; row++) {
            for (uint64_t rest = mnk->given[row][player]; rest; rest &= rest - 1) {
                mnk_count_stone(mnk, &small->head, row, bk_first_bit(rest), player);
            }
            small->stones[player] |= (uint64_t)mnk->given[row][player] << (row * rules->cols);
        }
    }
    for (int32_t player = 0; player < 2; player++) {
        small->wins[player] = small_completions(mnk, small->stones[player], mnk->k, mnk->exact) &
                              small_empty(mnk, small);
    }
    return BK_OK;
}

static void cells(const bk_rules *rules, const bk_state *state, int32_t *contents)
{
    const mnk_small *small = state;
    for (int32_t cell = 0; cell < rules->move_space; cell++) {
        contents[cell] =
            (int32_t)(((small->stones[0] >> cell) & 1) + 2 * ((small->stones[1] >> cell) & 1));
    }
}

static int32_t list_moves(const bk_rules *rules, const bk_state *state, bk_move *moves)
{
    const mnk_small *small = state;
    uint64_t playable = small->head.outcome ? 0 : small_playable(mnk_of(rules), small);
    if (!moves) {
        return bk_bit_count(playable);
    }
    int32_t count = 0;
    for (; playable; playable &= playable - 1) {
        moves[count++] = bk_first_bit(playable);
    }
    return count;
}

static bk_status check(const bk_rules *rules, const bk_state *state, bk_move move)
{
    if (!(small_empty(mnk_of(rules), state) & small_bit(move))) {
        return BK_ERROR_OCCUPIED;
    }
    return small_playable(mnk_of(rules), state) & small_bit(move) ? BK_OK : BK_ERROR_FLOATING;
}

static int32_t drop(const bk_rules *rules, const bk_state *state, int32_t column)
{
    uint64_t cell = small_playable(mnk_of(rules), state) &
                    mnk_spread(small_bit(column), rules->cols, rules->rows);
    return cell ? bk_first_bit(cell) : BK_ERROR_OCCUPIED;
}

/* Only the sets of stones that cover a window can hold a line, so only those are visited. */
static void tabulate_lines(mnk_rules *mnk, uint64_t window)
{
    for (uint64_t stones = window; stones <= mnk->small.cells; stones = (stones + 1) | window) {
        mnk->small.has_line[stones] = !mnk->exact || small_has_line(mnk, stones, mnk->k, true);
    }
}

/* Moves the windows of a line from its own bits to those of the board. */
static void add_windows(mnk_rules *mnk, int32_t direction, const mnk_line *line)
{
    mnk_windows *windows = &mnk->small.windows[direction];
    mnk_windows in_line = mnk_line_windows(line, mnk->k);
    for (uint64_t rest = in_line.starts; rest; rest &= rest - 1) {
        int32_t bit = bk_first_bit(rest);
        int32_t first = line->origin + bit * line->step;
        /* A direction with no window keeps a step of 0, so that no shift leaves the word. */
        windows->step = line->step;
        windows->starts |= small_bit(first);
        windows->has_before |= ((in_line.has_before >> bit) & 1) << first;
        windows->has_after |= ((in_line.has_after >> bit) & 1) << first;
        for (int32_t i = 0; i < mnk->k; i++) {
            mnk->small.through[first + i * line->step][direction] |= small_bit(first);
        }
        if (mnk->base.move_space <= MNK_TINY_CELLS) {
            tabulate_lines(mnk, mnk_spread(small_bit(first), line->step, mnk->k));
        }
    }
}

void bk_mnk_use_small(mnk_rules *mnk)
{
    bk_rules *rules = &mnk->base;
    mnk_small_board *board = &mnk->small;
    for (int32_t cell = 0; cell < rules->move_space; cell++) {
        int32_t row = cell / rules->cols;
        board->cells |= small_bit(cell);
        board->floor |= !mnk->gravity || row == rules->rows - 1 ? small_bit(cell) : 0;
        board->falls_to[(rules->move_space - 1 - row) & 1] |= small_bit(cell);
    }
    for (int32_t direction = 0; direction < MNK_DIRECTIONS; direction++) {
        for (int32_t i = mnk->first_line[direction]; i < mnk->first_line[direction + 1]; i++) {
            add_windows(mnk, direction, &mnk->lines[i]);
        }
    }
    rules->state_size = sizeof(mnk_small);
    rules->start = start;
    rules->cells = cells;
    rules->moves = list_moves;
    rules->check = check;
    rules->drop = mnk->gravity ? drop : NULL;
}
