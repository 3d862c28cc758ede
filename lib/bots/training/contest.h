/*
 * A match between two bots, for any number of players. Games come in pairs with the same dice and
 * opening. In the first the challenger has one seat and the holder all the others, and in the
 * second they change places.
 */
#ifndef BK_BOTS_TRAINING_CONTEST_H
#define BK_BOTS_TRAINING_CONTEST_H

#include "base/intervals.h"
#include "bots/learned/model.h"
#include "bots/training/crew.h"

typedef struct bk_contest bk_contest;

typedef struct bk_contest_terms {
    char bot[48];
    bk_model *challenger, *holder; /* borrowed. NULL for a bot without weights */
    int32_t opening;               /* so many random moves */
    int32_t pairs;                 /* at most */
    uint64_t seed;
} bk_contest_terms;

/* NULL for lack of memory. */
bk_contest *bk_contest_new(bk_crew *crew, const bk_contest_terms *terms);
void bk_contest_free(bk_contest *contest);

/*
 * Plays until the deadline. Gives 1 once it is over, else 0 or a status. When it `is_closing`, it
 * only finishes the pairs that it has begun, or else one.
 */
int32_t bk_contest_play(bk_contest *contest, bool is_closing, double deadline, bk_error *error);

/* For one that is over: the challenger's share of the points, and the number of games. */
bk_estimate bk_contest_share(const bk_contest *contest, int64_t *games);

#endif
