/* The engine for masks of WORDS words, under the name ENGINE. */
#ifndef BK_GAMES_MATCH3_ENGINE_INSTANCE_H
#define BK_GAMES_MATCH3_ENGINE_INSTANCE_H

#include "board/notation.h"
#include "games/match3/engine/resolve.h"
#include "games/match3/engine/swaps.h"

/* A game can be 100,000 slow moves long, and the caller may need to stop. */
enum { PLAYOUT_STRETCH = 64 };

static void derive(const match3_rules *rules, match3_state *state)
{
    find_shelter(&rules->layout, state);
    find_swaps(rules, state);
}

/* Every listed move is equally likely, so a swap whose direction matters counts twice. */
BK_INLINE int32_t pick_swap(const match3_turn *turn, bk_random *random, int32_t *way)
{
    const match3_layout *layout = &turn->rules->layout;
    mask specials = striped_or_wrapped(turn->state);
    mask swaps[4] = {
        [BK_RIGHT] = get(turn->state, PLANE_SWAP_RIGHT),
        [BK_DOWN] = get(turn->state, PLANE_SWAP_DOWN),
        [BK_LEFT] = both(specials, right_of(layout, specials)),
        [BK_UP] = both(specials, below(layout, specials)),
    };
    int32_t before[5] = {0};
    for (int32_t i = 0; i < 4; i++) {
        before[i + 1] = before[i] + size_of(swaps[i]);
    }
    int32_t pick = bk_random_below(random, before[4]);
    *way = (pick >= before[1]) + (pick >= before[2]) + (pick >= before[3]);
    return nth_spot(swaps[*way], pick - before[*way]);
}

static int32_t playout(const bk_rules *base, bk_state *state, bk_random *random, bk_move *trace)
{
    const match3_rules *rules = match3_rules_of(base);
    const match3_turn turn = {.rules = rules, .state = state, .refill = rules->refill};
    int32_t count = 0;
    for (; turn.state->outcome == BK_ONGOING && count < PLAYOUT_STRETCH; count++) {
        int32_t way = 0;
        int32_t first = pick_swap(&turn, random, &way);
        if (trace) {
            trace[count] = 4 * cell_of_spot(&rules->layout, first) + way;
        }
        play_swap(&turn, first, spot_beside(&rules->layout, first, way));
        find_swaps(rules, turn.state);
        bk_match3_conclude(&turn);
    }
    return count;
}

const match3_engine ENGINE = {
    .derive = derive,
    .swap = play_swap,
    .hit = play_hit,
    .find_swaps = find_swaps,
    .playout = playout,
};

#endif
