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
#ifndef BK_GAMES_MNK_DROPS_ZUGZWANG_H
#define BK_GAMES_MNK_DROPS_ZUGZWANG_H

#include "games/mnk/drops.h"

typedef struct drops_zugzwang {
    bool holds;       /* the mover cannot win */
    uint64_t played;  /* the cells that may yet be played */
    uint64_t answers; /* those of them that the waiter is sure to get */
} drops_zugzwang;

BK_INLINE drops_zugzwang drops_find_zugzwang(const mnk_rules *mnk, const mnk_small *small,
                                             int32_t k, bool exact)
{
    const int32_t cols = mnk->base.cols;
    const int32_t mover = mnk_mover(&small->head);
    uint64_t playable = small_playable(mnk, small);
    uint64_t upper = mnk->small.falls_to[(mnk->base.move_space - 1) & 1];
    /* Under `exact`, a player's own answers can spoil a winning cell. */
    uint64_t wins = exact ? 0 : small->wins[1 - mover] & ~playable;
    if ((mnk->base.move_space - small->head.placed) & 1) {
        uint64_t others = wins & ~upper;
        if (!others) {
            return (drops_zugzwang){false, 0, 0};
        }
        upper ^= mnk->small.first_column << (bk_first_bit(others) % cols);
    }
    uint64_t played = small_empty(mnk, small) & ~(drops_fill_up(mnk, wins & upper) >> cols);
    uint64_t answers = played & upper & ~playable;
    uint64_t reach = small->stones[mover] | (played & ~answers);
    bool holds = !small_has_line(mnk, reach, k, false);
    /* Of just two unpaired cells, the mover gets only one. */
    uint64_t unpaired = playable & upper;
    if (!holds && bk_bit_count(unpaired) == 2) {
        uint64_t one = bk_lowest_bit(unpaired);
        holds = !small_has_line(mnk, reach ^ one, k, false) &&
                !small_has_line(mnk, reach ^ unpaired ^ one, k, false);
    }
    return (drops_zugzwang){holds, played, answers};
}

BK_INLINE int32_t drops_latest(const mnk_rules *mnk, const mnk_small *small, int32_t k, bool exact)
{
    drops_zugzwang found = drops_find_zugzwang(mnk, small, k, exact);
    uint64_t stones = small->stones[1 - mnk_mover(&small->head)] | found.answers;
    bool loses = found.holds && !exact && small_has_line(mnk, stones, k, false);
    return loses ? bk_bit_count(found.played) : BK_NEVER;
}

static inline int32_t drops_latest_loss(const bk_rules *rules, const bk_state *state)
{
    return DROPS_SPECIALIZE(mnk_of(rules), drops_latest, state);
}

BK_INLINE int32_t drops_soonest(const mnk_rules *mnk, const mnk_small *small, int32_t player,
                                int32_t k, bool exact)
{
    bool is_held =
        player == mnk_mover(&small->head) && drops_find_zugzwang(mnk, small, k, exact).holds;
    if (is_held || !small_has_line(mnk, ~small->stones[1 - player], k, false)) {
        return BK_NEVER;
    }
    return mnk_moves_to_place(&small->head, player, small->wins[player] ? 1 : 2);
}

static inline int32_t drops_soonest_win(const bk_rules *rules, const bk_state *state,
                                        int32_t player)
{
    return DROPS_SPECIALIZE(mnk_of(rules), drops_soonest, state, player);
}

#endif
