/* The entries that gain from faster instructions. Compiled twice, as base/cpu.h describes. */
#ifndef BK_GAMES_MNK_KERNELS_H
#define BK_GAMES_MNK_KERNELS_H

#include "games/mnk/playout.h"
#include "games/mnk/small_knowledge.h"

static void small_play(const bk_rules *rules, bk_state *state, bk_move move, bk_sink *sink)
{
    small_apply(mnk_of(rules), state, move);
    if (sink) {
        bk_mnk_record(state, move, sink);
    }
}

static void use_kernels(bk_rules *rules)
{
    if (rules->move_space > MNK_SMALL_CELLS) {
        rules->playout = large_playout;
        return;
    }
    rules->apply = small_play;
    bool is_tiny = rules->move_space <= MNK_TINY_CELLS && !mnk_of(rules)->gravity;
    rules->playout = is_tiny ? tiny_playout : small_playout;
    rules->rate = small_rate;
    rules->evaluate = small_evaluate;
    rules->candidates = small_candidates;
    rules->forcing = small_forcing;
    rules->verdict = small_verdict;
    rules->soonest_win = small_soonest_win;
}

#endif
