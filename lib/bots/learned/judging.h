/* The critic of a model. It judges in integers alone, for bots and for training alike. */
#ifndef BK_BOTS_LEARNED_JUDGING_H
#define BK_BOTS_LEARNED_JUDGING_H

#include "bots/critic.h"
#include "bots/learned/model.h"

/* It borrows the model, unless it is to free it. NULL for lack of memory, with the model intact. */
bk_critic *bk_critic_new(bk_model *model, bool frees_it);

/* The critic of a file of weights. NULL if that fails, with the cause in `*status`. */
bk_critic *bk_critic_read(const void *bytes, int32_t length, bk_status *status, bk_error *error);

/* For a critic that borrows, but not a mesh's: says that the model's weights have changed. */
void bk_critic_bind(bk_critic *critic, bk_model *model);

/*
 * A model judges the position after a move and before any dice. This plays a move so far, and
 * returns whether a throw is due.
 */
static inline bool bk_play_up_to_dice(const bk_rules *rules, bk_state *state, bk_move move)
{
    if (rules->course.apply_up_to_dice) {
        return rules->course.apply_up_to_dice(rules, state, move);
    }
    rules->apply(rules, state, move, NULL);
    return false;
}

/* The head that judges such a position. */
static inline int32_t bk_head_after(const bk_rules *rules, const bk_state *after, int32_t mover,
                                    bool is_throw_due)
{
    return is_throw_due ? rules->players + mover : rules->player(rules, after);
}

/* Alone, a model tells only what is still to be won. This is the worth of the score so far. */
static inline int32_t bk_worth_in_hand(const bk_model *model, const bk_rules *rules,
                                       const bk_state *state)
{
    bool counts = rules->players == 1 && !rules->course.payoffs;
    return counts ? bk_model_worth(model, rules->score(rules, state, 0)) : 0;
}

#endif
