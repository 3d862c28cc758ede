/*
 * What a player can force on a small board with gravity by only ever answering. The empty cells of
 * each column are paired from the top, and the waiting player takes the upper cell of a pair as
 * soon as the mover takes the lower. A column's unpaired cell is its playable one, and is answered
 * with another such. So there must be an even number of those.
 *
 * A winning cell of the waiter that is the upper of its pair is a ceiling: nothing above it is ever
 * played, and the mover must in the end play under it. Where the count of cells is odd, the waiter
 * needs a ceiling in one of the other rows, and pairs that column from there. Part of instance.h.
 */
#ifndef BK_GAMES_MNK_GRAVITY_ZUGZWANG_H
#define BK_GAMES_MNK_GRAVITY_ZUGZWANG_H

#include "games/mnk/gravity/ordering.h"

typedef struct gravity_zugzwang {
    bool holds;       /* the mover cannot win */
    uint64_t played;  /* the cells that may yet be played */
    uint64_t answers; /* those of them that the waiter is sure to get */
} gravity_zugzwang;

/* Whether `stones` fill a window, even as part of a longer line. Kept apart to save space. */
BK_NOINLINE static bool gravity_has_line(const mnk_rules *mnk, uint64_t stones)
{
    return mnk->k == 4 ? small_has_line(mnk, stones, 4, false)
                       : small_has_line(mnk, stones, mnk->k, false);
}

/* With `upper` as the upper cells of the pairs, and `wins` as the waiter's possible ceilings. */
BK_INLINE gravity_zugzwang gravity_pair_off(const mnk_rules *mnk, const mnk_small *small,
                                            uint64_t upper, uint64_t wins)
{
    const int32_t cols = mnk->base.cols;
    const int32_t mover = mnk_mover(&small->head);
    const uint64_t playable = small_playable(mnk, small);
    uint64_t played = small_empty(mnk, small) & ~(gravity_fill_up(mnk, wins & upper) >> cols);
    uint64_t answers = played & upper & ~playable;
    uint64_t reach = small->stones[mover] | (played & ~answers);
    bool holds = !gravity_has_line(mnk, reach);
    /* Of just two unpaired cells, the mover gets only one. */
    uint64_t unpaired = playable & upper;
    if (!holds && bk_bit_count(unpaired) == 2) {
        uint64_t one = bk_lowest_bit(unpaired);
        holds =
            !gravity_has_line(mnk, reach ^ one) && !gravity_has_line(mnk, reach ^ unpaired ^ one);
    }
    return (gravity_zugzwang){holds, played, answers};
}

static gravity_zugzwang gravity_find_zugzwang(const mnk_rules *mnk, const mnk_small *small)
{
    const uint64_t upper = mnk->small.falls_to[mnk->small.filler];
    const int32_t waiter = 1 - mnk_mover(&small->head);
    /* Under `exact`, a player's own answers can spoil a winning cell. */
    const uint64_t wins = mnk->exact ? 0 : small->wins[waiter] & ~small_playable(mnk, small);
    if (!(small->head.empties & 1)) {
        return gravity_pair_off(mnk, small, upper, wins);
    }
    /* Every column is tried, so that a new winning cell cannot hide a zugzwang that held before. */
    gravity_zugzwang found = {false, 0, 0};
    for (uint64_t others = wins & ~upper; others && !found.holds; others &= others - 1) {
        uint64_t column = mnk->small.first_column << (bk_first_bit(others) % mnk->base.cols);
        found = gravity_pair_off(mnk, small, upper ^ column, wins);
    }
    return found;
}

static int32_t gravity_latest_loss(const bk_rules *rules, const bk_state *state)
{
    const mnk_rules *mnk = mnk_of(rules);
    const mnk_small *small = state;
    gravity_zugzwang found = gravity_find_zugzwang(mnk, small);
    uint64_t stones = small->stones[1 - mnk_mover(state)] | found.answers;
    bool loses = found.holds && !mnk->exact && gravity_has_line(mnk, stones);
    return loses ? bk_bit_count(found.played) : BK_NEVER;
}

static int32_t gravity_soonest_win(const bk_rules *rules, const bk_state *state, int32_t player)
{
    const mnk_rules *mnk = mnk_of(rules);
    const mnk_small *small = state;
    bool is_held = player == mnk_mover(state) && gravity_find_zugzwang(mnk, small).holds;
    if (is_held || !gravity_has_line(mnk, ~small->stones[1 - player])) {
        return BK_NEVER;
    }
    return mnk_moves_to_place(state, player, small->wins[player] ? 1 : 2);
}

#endif
