#include "games/mnk/five/moves.h"

#include "games/mnk/five/network.h"
#include "games/mnk/play/renju.h"

#include <string.h>

/* A set of cells, by row. */
typedef uint32_t cell_set[BK_SIDE_LIMIT];

static bool has_four(const int16_t *makes)
{
    return makes[MAKES_FOUR] | makes[MAKES_FOUR_PLUS] | makes[MAKES_FOUR_THREE] | makes[MAKES_FORK];
}

int32_t bk_five_foresee(const five_board *board)
{
    const five_totals *now = five_now(board);
    const int16_t *own = now->makes[now->mover];
    const int16_t *other = now->makes[1 - now->mover];
    if (own[MAKES_FIVE]) {
        return FIVE_WIN - 1;
    }
    if (other[MAKES_FIVE]) {
        return other[MAKES_FIVE] > 1 ? 2 - FIVE_WIN : 0;
    }
    if (own[MAKES_FORK]) {
        return FIVE_WIN - 3;
    }
    /* In renju the next stone of X may be forbidden, and a stone of O may free a four of X. */
    bool is_plain = !board->mnk->renju || (now->mover == 1 && now->suspects == 0);
    if ((own[MAKES_FOUR_THREE] || own[MAKES_THREE_THREE]) && !has_four(other) && is_plain) {
        return FIVE_WIN - 5;
    }
    return 0;
}

static void add_spot(cell_set set, int32_t spot)
{
    set[spot / FIVE_ROW] |= (uint32_t)1 << (spot % FIVE_ROW);
}

/* A fork is stopped only on its own cell, or on one that would then win. */
static void keep_spoilers(const five_board *board, int32_t fork, int32_t player, cell_set set)
{
    cell_set spoilers = {0};
    add_spot(spoilers, fork);
    for (int32_t direction = 0; direction < MNK_DIRECTIONS; direction++) {
        if (five_shape_in(five_cell_at(board, fork)->code, direction, player) < SHAPE_FOUR) {
            continue;
        }
        int32_t bit = five_bit_at(direction, fork);
        const mnk_line *line = &board->mnk->lines[five_line_at(board, direction, fork)];
        for (uint64_t rest = (uint64_t)0x1ef << bit >> 4 & line->bits; rest; rest &= rest - 1) {
            int32_t spot = fork + (bk_first_bit(rest) - bit) * mnk_step(direction, FIVE_ROW);
            if (five_shape_in(five_cell_at(board, spot)->code, direction, player) >= SHAPE_FOUR) {
                add_spot(spoilers, spot);
            }
        }
    }
    for (int32_t row = 0; row < BK_SIDE_LIMIT; row++) {
        set[row] &= spoilers[row];
    }
}

static void find_defences(const five_board *board, cell_set set)
{
    const five_totals *now = five_now(board);
    const int32_t waiter = 1 - now->mover;
    memset(set, 0xff, sizeof(cell_set));
    for (int32_t row = 0, forks = now->makes[waiter][MAKES_FORK]; forks > 0; row++) {
        for (uint64_t rest = now->fours[waiter][row]; rest; rest &= rest - 1) {
            int32_t spot = row * FIVE_ROW + bk_first_bit(rest);
            if (five_makes(five_cell_at(board, spot), waiter) == MAKES_FORK) {
                keep_spoilers(board, spot, waiter, set);
                forks--;
            }
        }
    }
    for (int32_t row = 0; row < BK_SIDE_LIMIT; row++) {
        set[row] |= now->fours[now->mover][row];
    }
}

/* Cells among which are all the moves of a list. */
static const uint32_t *find_cells(const five_board *board, int32_t which, cell_set room)
{
    const five_totals *now = five_now(board);
    if (which == LIST_DEFENCES) {
        find_defences(board, room);
        return room;
    }
    if (which == LIST_ALL) {
        return memset(room, 0xff, sizeof(cell_set));
    }
    if (which == LIST_NEAR || which == LIST_THREATS) {
        return now->near;
    }
    return now->fours[now->mover ^ (which == LIST_BLOCKS)];
}

/* The least that a move of a list makes, for the mover or in LIST_BLOCKS for the waiter. */
static int32_t least_made(const five_board *board, int32_t which)
{
    if (which == LIST_FOURS || which == LIST_FOURS_ON) {
        /* Any four of O wins if X may not block it. */
        bool may_trap = five_now(board)->mover == 1 && five_now(board)->suspects > 0;
        return may_trap ? MAKES_FOUR : MAKES_FOUR_PLUS;
    }
    if (which == LIST_ALL_FOURS) {
        return MAKES_FOUR;
    }
    if (which == LIST_FIVES || which == LIST_BLOCKS) {
        return MAKES_FIVE;
    }
    return which == LIST_THREATS ? MAKES_THREE : MAKES_NOTHING;
}

int32_t bk_five_list(const five_board *board, int32_t which, five_move *moves)
{
    /* The offsets that lie in a line with a stone, or a knight's move from it. */
    enum { RELATED = 0x467e };
    const int32_t mover = five_now(board)->mover;
    const int32_t maker = mover ^ (which == LIST_BLOCKS);
    const int32_t least = least_made(board, which);
    const bool takes_all = least == MAKES_NOTHING && (mover == 1 || five_now(board)->suspects == 0);
    cell_set room;
    const uint32_t *cells = find_cells(board, which, room);
    int32_t count = 0;
    for (int32_t row = 0; row < board->mnk->base.rows; row++) {
        for (uint64_t rest = cells[row] & five_empty_in(board, row); rest; rest &= rest - 1) {
            int32_t col = bk_first_bit(rest);
            int32_t spot = row * FIVE_ROW + col;
            const five_cell *cell = five_cell_at(board, spot);
            if (takes_all || (five_makes(cell, maker) >= least &&
                              (which != LIST_FOURS_ON ||
                               RELATED >> five_offset(spot, five_recent_spot(board, 1)) & 1) &&
                              !(five_is_suspect(cell, mover) &&
                                bk_renju_foul(board->mnk, board->lines, row, col)))) {
                moves[count++] = (five_move){(int16_t)spot, 0};
            }
        }
    }
    return count;
}
