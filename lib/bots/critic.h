/* A critic judges positions by learned weights. The searches know it only as this table. */
#ifndef BK_BOTS_CRITIC_H
#define BK_BOTS_CRITIC_H

#include "base/odds.h"
#include "games/search.h"

/* How a game is expected to end. */
typedef struct bk_outlook {
    /*
     * For each player, a share of BK_CERTAIN: the chance of winning, or the payoff's place within
     * the stakes. Playing alone it has no bounds, and a win is worth the critic's `prize`.
     */
    int32_t worth[BK_MOST_PLAYERS];
    int32_t tried; /* the moves that were played to find that */
    bk_move move;  /* the best of them */
} bk_outlook;

/* It keeps what it has worked out for the last position, so it serves one thread. */
struct bk_critic {
    int32_t prize; /* 1 or more */
    /* Whether the weights are for these rules. The other functions take only such. */
    bk_status (*check)(const bk_critic *critic, const bk_rules *rules, bk_error *error);
    /* In a duel that goes on: as the advice's evaluate(). */
    int32_t (*estimate)(bk_critic *critic, const bk_rules *rules, const bk_state *state);
    /*
     * As the advice's candidates(), for the position of the last estimate(). A critic has either
     * this, or the next three.
     */
    int32_t (*suggest)(bk_critic *critic, bk_candidate *list, bool *complete);
    /* For any state, finished or not. */
    void (*appraise)(bk_critic *critic, const bk_rules *rules, const bk_state *state,
                     bk_outlook *outlook);
    /* Tries each move of a game that goes on, without throwing any dice. */
    void (*choose)(bk_critic *critic, const bk_rules *rules, const bk_state *state,
                   bk_outlook *outlook);
    /* The worth of one move to its player, likewise. */
    int32_t (*rate)(bk_critic *critic, const bk_rules *rules, const bk_state *state, bk_move move);
    /* One for another thread, which borrows this one's weights. NULL for lack of memory. */
    bk_critic *(*twin)(const bk_critic *critic);
    void (*dismiss)(bk_critic *critic);
};

/* Accepts NULL. */
static inline void bk_critic_dismiss(bk_critic *critic)
{
    if (critic) {
        critic->dismiss(critic);
    }
}

#endif
