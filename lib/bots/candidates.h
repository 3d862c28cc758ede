/* Lists of moves to search, for games with and without candidates(). */
#ifndef BK_BOTS_CANDIDATES_H
#define BK_BOTS_CANDIDATES_H

#include "base/claims.h"
#include "games/rules.h"

/* Adds the legal moves that are not among the first `count`. Returns the new count. */
int32_t bk_add_other_moves(const bk_rules *rules, const bk_state *state, bk_candidate *list,
                           int32_t count);

/* Adds a move unless it is among the first `count`. Returns the new count. */
int32_t bk_add_move(bk_candidate *list, int32_t count, bk_candidate move);

/*
 * Claims the first of `count` moves, after sending any that are taken to the back. `postponed`
 * counts those, and they do not wait twice.
 */
void bk_claim_next(bk_claims *claims, uint64_t key, bk_candidate *list, int32_t count,
                   int32_t *postponed);

/* For a list in which every move loses: adds any pass that it lacks. Returns the new count. */
BK_INLINE int32_t bk_add_pass(const bk_rules *rules, bk_candidate *list, int32_t count)
{
    bk_move pass = bk_pass_of(rules);
    return pass < 0 ? count : bk_add_move(list, count, (bk_candidate){pass, 1});
}

/* As rules->advice.candidates(), or else every legal move. */
BK_INLINE int32_t bk_list_candidates(const bk_rules *rules, const bk_state *state,
                                     bool use_knowledge, bk_candidate *list, bool *complete)
{
    if (use_knowledge && rules->advice.candidates) {
        return rules->advice.candidates(rules, state, list, complete);
    }
    *complete = true;
    return bk_add_other_moves(rules, state, list, 0);
}

/* 1, 0 or -1, as an outcome is a win, a draw or a loss for `player`. */
BK_INLINE int32_t bk_outcome_sign(int32_t outcome, int32_t player)
{
    if (outcome == BK_DRAW) {
        return 0;
    }
    return outcome == BK_FIRST_WINS + player ? 1 : -1;
}

BK_INLINE int32_t bk_sign_outcome(int32_t sign, int32_t player)
{
    if (sign == 0) {
        return BK_DRAW;
    }
    return BK_FIRST_WINS + (sign > 0 ? player : 1 - player);
}

#endif
