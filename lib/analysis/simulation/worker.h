/* One thread's share of a simulation. */
#ifndef BK_ANALYSIS_SIMULATION_WORKER_H
#define BK_ANALYSIS_SIMULATION_WORKER_H

#include "analysis/simulation/referee.h"
#include "analysis/simulation/report.h"
#include "play/game.h"

typedef struct bk_outfitter bk_outfitter;

/* What the workers share. They take the games in batches, in any order. */
typedef struct bk_job {
    const bk_game *start;
    const char *bots[2];
    const bk_referee *referee; /* or NULL */
    bk_outfitter *outfitter;   /* or NULL */
    uint64_t seed;
    bool keeps_seed; /* the game's own, so that only the bots vary */
    bool has_details;
    uint64_t booster;
    int32_t booster_after; /* so many moves; or -1 if there is no booster */
    int64_t games, offset, batch_size;
    bk_atomic next_batch, abandoned;
} bk_job;

/* Gives bots their weights. It is a table so that a plain simulation links none of that. */
struct bk_outfitter {
    /* Takes its own options, and leaves any fault in the document. */
    void (*read)(bk_outfitter *self, const bk_job *job, bk_document *document);
    bk_status (*equip)(const bk_outfitter *self, const bk_rules *rules, bk_bot *bot, int32_t place,
                       bk_error *error);
};

/* simulate.c. As bk_simulate(), for a job that has only what comes before its seed. */
bk_report *bk_job_run(bk_job *job, const char *options, bk_error *error);

/* NULL with the cause in `error`, which may be a bot that does not suit the game. */
bk_worker *bk_worker_new(bk_job *job, bk_error *error);
void bk_worker_free(bk_worker *worker);

/* Plays batches until none is left. Takes a bk_worker, and suits bk_thread_start(). */
void bk_worker_run(void *worker);

/* Adds the games played to `report`, or gives the fault that stopped the worker. */
bk_status bk_worker_collect(bk_worker *worker, bk_report *report, bk_error *error);

#endif
