/* The lines of a board in the order of the rules, and the two jobs that scan them in that order. */
#include "games/mnk/large.h"
#include "games/mnk/small.h"

static mnk_line line_through(int32_t origin, int32_t step, int32_t first_bit, int32_t last_bit)
{
    mnk_line line = {(int16_t)origin, (int16_t)step, 0};
    for (int32_t bit = first_bit; bit <= last_bit; bit++) {
        line.bits |= (uint32_t)1 << bit;
    }
    return line;
}

/* In a row, a cell's bit is its column. In any other line it is its row. */
void bk_mnk_lay_out_lines(mnk_rules *mnk)
{
    int32_t rows = mnk->base.rows;
    int32_t cols = mnk->base.cols;
    int32_t count = 0;
    mnk->first_line[MNK_ACROSS] = count;
    for (int32_t row = 0; row < rows; row++) {
        mnk->lines[count++] = line_through(row * cols, 1, 0, cols - 1);
    }
    mnk->first_line[MNK_DOWN] = count;
    for (int32_t col = 0; col < cols; col++) {
        mnk->lines[count++] = line_through(col, cols, 0, rows - 1);
    }
    /* A diagonal is known by the column in which it meets the top row, on the board or off it. */
    mnk->first_line[MNK_FALLING] = count;
    for (int32_t col = 1 - rows; col < cols; col++) {
        mnk->lines[count++] =
            line_through(col, cols + 1, BK_MAX(0, -col), BK_MIN(rows, cols - col) - 1);
    }
    mnk->first_line[MNK_RISING] = count;
    for (int32_t col = 0; col < cols + rows - 1; col++) {
        mnk->lines[count++] =
            line_through(col, cols - 1, BK_MAX(0, col - cols + 1), BK_MIN(rows - 1, col));
    }
    mnk->first_line[MNK_DIRECTIONS] = count;
}

static int32_t cell_at(const mnk_line *line, int32_t bit)
{
    return line->origin + bit * line->step;
}

static uint64_t stones_on(const mnk_line *line, const int32_t *contents, int32_t player)
{
    uint64_t stones = 0;
    for (uint64_t rest = line->bits; rest; rest &= rest - 1) {
        if (contents[cell_at(line, bk_first_bit(rest))] == player + 1) {
            stones |= bk_lowest_bit(rest);
        }
    }
    return stones;
}

int32_t bk_mnk_find_line(const mnk_rules *mnk, const int32_t *contents, int32_t player,
                         int32_t *cells)
{
    for (int32_t i = 0; i < mnk->first_line[MNK_DIRECTIONS]; i++) {
        const mnk_line *line = &mnk->lines[i];
        mnk_windows windows = mnk_line_windows(line, mnk->k);
        uint64_t stones = stones_on(line, contents, player);
        uint64_t filled = mnk_filled(&windows, stones, mnk->k, mnk->exact);
        if (filled) {
            int32_t length = 0;
            for (int32_t bit = bk_first_bit(filled); (stones >> bit) & 1; bit++) {
                cells[length++] = cell_at(line, bit);
            }
            return length;
        }
    }
    return 0;
}

static bool is_legal(const bk_rules *rules, const bk_state *state, bk_move move)
{
    return rules->check(rules, state, move) == BK_OK;
}

static bool has_winning_cell(const bk_rules *rules, const bk_state *state, int32_t player)
{
    if (rules->move_space <= MNK_SMALL_CELLS) {
        return ((const mnk_small *)state)->wins[player] != 0;
    }
    return ((const mnk_large *)state)->threats[player][THREAT_WIN] > 0;
}

/* The first legal cell on which a stone of `player` would win, or -1. */
static bk_move first_win(const bk_rules *rules, const bk_state *state, const int32_t *contents,
                         int32_t player)
{
    if (!has_winning_cell(rules, state, player)) {
        return -1;
    }
    const mnk_rules *mnk = mnk_of(rules);
    for (int32_t i = 0; i < mnk->first_line[MNK_DIRECTIONS]; i++) {
        const mnk_line *line = &mnk->lines[i];
        mnk_windows windows = mnk_line_windows(line, mnk->k);
        if (!windows.starts) {
            continue;
        }
        uint64_t own = stones_on(line, contents, player);
        uint64_t nearly = mnk_survey(&windows, own, 0, mnk->k, mnk->exact).lacking[1];
        for (uint64_t gaps = mnk_spread(nearly, 1, mnk->k) & ~own; gaps; gaps &= gaps - 1) {
            bk_move move = cell_at(line, bk_first_bit(gaps));
            if (is_legal(rules, state, move)) {
                return move;
            }
        }
    }
    return -1;
}

/* What the script likes to play on its first two moves, or -1. */
static bk_move opening(const bk_rules *rules, const bk_state *state, const int32_t *contents)
{
    const mnk_head *head = state;
    int32_t last = rules->move_space - 1;
    int32_t centre_row = mnk_of(rules)->gravity ? rules->rows - 1 : (rules->rows - 1) / 2;
    int32_t centre = centre_row * rules->cols + (rules->cols - 1) / 2;
    if (head->placed < 2) {
        bk_move move = contents[centre] == 0 ? centre : last;
        return is_legal(rules, state, move) ? move : -1;
    }
    if (head->placed < 4 && contents[centre] == 2 - mnk_mover(head)) {
        const bk_move corners[] = {0, rules->cols - 1, last - (rules->cols - 1), last};
        for (int32_t i = 0; i < BK_LENGTH(corners); i++) {
            if (is_legal(rules, state, corners[i])) {
                return corners[i];
            }
        }
    }
    return -1;
}

bk_move bk_mnk_script(const bk_rules *rules, const bk_state *state)
{
    int32_t contents[BK_CELL_LIMIT];
    rules->cells(rules, state, contents);
    bk_move move = first_win(rules, state, contents, mnk_mover(state));
    if (move < 0) {
        move = first_win(rules, state, contents, 1 - mnk_mover(state));
    }
    if (move < 0) {
        move = opening(rules, state, contents);
    }
    while (move < 0 || !is_legal(rules, state, move)) {
        move++;
    }
    return move;
}
