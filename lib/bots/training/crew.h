/* The threads of a training, each with rules and room of its own. */
#ifndef BK_BOTS_TRAINING_CREW_H
#define BK_BOTS_TRAINING_CREW_H

#include "base/system/thread.h"
#include "bots/training/survey.h"
#include "games/guard.h"

/* A round of self-play has work for no more. */
enum { BK_CREW_LIMIT = 32 };

typedef struct bk_hand bk_hand;

/* Works on a shared job until none of it is left to take, or the time is up. Gives a status. */
typedef bk_status (*bk_chore)(const bk_rules *rules, bk_hand *hand, void *job);

struct bk_hand {
    int32_t index;
    double deadline; /* by bk_clock_ms() */
    bk_guarded_rules *rules;
    bk_scratch scratch;
    bk_chore chore;
    void *job;
    bk_status status;
    bk_error error;
    uint64_t room[];
};

typedef struct bk_crew {
    int32_t size;
    bk_hand *hands[BK_CREW_LIMIT];
} bk_crew;

/* False for lack of memory. Either way it must be closed. */
bool bk_crew_open(bk_crew *crew, const bk_guarded_rules *rules, int32_t size);
void bk_crew_close(bk_crew *crew);

/* Gives every hand the chore, and waits for them all. */
bk_status bk_crew_run(bk_crew *crew, bk_chore chore, void *job, double deadline, bk_error *error);

#endif
