/*
 * Temporal-difference learning, in rounds. In each, a number of games go on for some moves by the
 * published weights, while one thread learns from the round before. So no thread writes what
 * another reads, and the result does not depend on how many there are.
 */
#ifndef BK_BOTS_TRAINING_SELF_PLAY_H
#define BK_BOTS_TRAINING_SELF_PLAY_H

#include "bots/training/crew.h"
#include "bots/training/learner.h"

typedef struct bk_self_play bk_self_play;

/* It borrows all three. NULL for lack of memory. */
bk_self_play *bk_self_play_new(bk_crew *crew, bk_learner *learner, const bk_mirrors *mirrors,
                               uint64_t seed);
void bk_self_play_free(bk_self_play *play);

/*
 * Goes on with a round until the deadline. If that finishes it, this publishes the weights and
 * gives how many positions were played; else 0, or a status. `pace` is as for the learner.
 */
int32_t bk_self_play_round(bk_self_play *play, float pace, double deadline, bk_error *error);

/* How many moves its games have lately lasted: 1 or more. */
double bk_self_play_length(const bk_self_play *play);

#endif
