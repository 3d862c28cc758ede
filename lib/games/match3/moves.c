/* Swaps as move numbers, read off the planes that the engine keeps. */
#include "games/match3/engine.h"

#include "base/bits.h"
#include "board/notation.h"

#include <string.h>

static bool is_striped_or_wrapped(const match3_rules *rules, const match3_state *state,
                                  int32_t spot)
{
    return plane_has(rules, state, PLANE_ROW_STRIPE, spot) ||
           plane_has(rules, state, PLANE_COLUMN_STRIPE, spot);
}

static bool direction_matters(const match3_rules *rules, const match3_state *state, int32_t spot,
                              int32_t other_cell)
{
    return is_striped_or_wrapped(rules, state, spot) &&
           is_striped_or_wrapped(rules, state, spot_of_cell(&rules->layout, other_cell));
}

static bk_move reversed(bk_move move, int32_t second)
{
    return 4 * second + (move % 4 ^ 2);
}

static void mark(uint64_t *listed, bk_move move)
{
    listed[move >> 6] |= (uint64_t)1 << (move & 63);
}

int32_t bk_match3_moves(const bk_rules *base, const bk_state *state, bk_move *moves)
{
    const match3_rules *rules = match3_rules_of(base);
    const match3_state *own = state;
    if (own->outcome != BK_ONGOING) {
        return 0;
    }
    /* Masks go by column and moves by row, so one bit for each move number puts them in order. */
    uint64_t listed[BK_MOVE_SPACE_LIMIT / 64];
    int32_t words = (base->move_space + 63) / 64;
    memset(listed, 0, (size_t)words * sizeof *listed);
    for (int32_t way = BK_RIGHT; way <= BK_DOWN; way++) {
        for (int32_t word = 0; word < rules->layout.words; word++) {
            uint64_t swaps = plane_word(rules, own, PLANE_SWAP_RIGHT + way, word);
            for (; swaps; swaps &= swaps - 1) {
                int32_t spot = 64 * word + bk_first_bit(swaps);
                int32_t first = cell_of_spot(&rules->layout, spot);
                int32_t second = first + (way == BK_RIGHT ? 1 : base->cols);
                mark(listed, 4 * first + way);
                if (direction_matters(rules, own, spot, second)) {
                    mark(listed, reversed(4 * first + way, second));
                }
            }
        }
    }
    int32_t count = 0;
    for (int32_t word = 0; word < words; word++) {
        for (uint64_t bits = listed[word]; bits; bits &= bits - 1, count++) {
            if (moves) {
                moves[count] = 64 * word + bk_first_bit(bits);
            }
        }
    }
    return count;
}

bk_move bk_match3_listed_as(const bk_rules *base, const bk_state *state, bk_move move)
{
    const match3_rules *rules = match3_rules_of(base);
    int32_t second = bk_pair_second(base->rows, base->cols, move);
    bool is_listed =
        move % 4 <= BK_DOWN ||
        direction_matters(rules, state, spot_of_cell(&rules->layout, move / 4), second);
    return is_listed ? move : reversed(move, second);
}

bk_status bk_match3_check(const bk_rules *base, const bk_state *state, bk_move move)
{
    const match3_rules *rules = match3_rules_of(base);
    int32_t other = bk_pair_second(base->rows, base->cols, move);
    int32_t first = BK_MIN(move / 4, other);
    int32_t second = BK_MAX(move / 4, other);
    int32_t spot = spot_of_cell(&rules->layout, first);
    if (plane_has(rules, state, PLANE_SWAP_RIGHT + move % 2, spot)) {
        return BK_OK;
    }
    if (rules->board[first] < 0 || rules->board[second] < 0) {
        return BK_ERROR_OFF_BOARD;
    }
    bool two_pieces = plane_has(rules, state, PLANE_PIECE, spot) &&
                      plane_has(rules, state, PLANE_PIECE, spot_of_cell(&rules->layout, second));
    return two_pieces ? BK_ERROR_NO_MATCH : BK_ERROR_NO_PIECE;
}
