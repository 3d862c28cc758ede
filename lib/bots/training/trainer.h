/* The inside of a trainer. */
#ifndef BK_BOTS_TRAINING_TRAINER_H
#define BK_BOTS_TRAINING_TRAINER_H

#include "boardkit/trainer.h"
#include "bots/training/contest.h"
#include "bots/training/designs.h"
#include "bots/training/school.h"

/* A spell of learning and a challenge follow each other, until it is time for the last match. */
typedef enum bk_training_stage {
    BK_SURVEYING,
    BK_MIRRORING,
    BK_LEARNING,
    BK_CHALLENGING, /* what has just been learned plays the best so far */
    BK_PROVING,     /* the best plays the bot without weights */
    BK_TRAINED
} bk_training_stage;

struct bk_trainer {
    bk_crew crew;
    bk_random random;
    double ms_allowed, ms_spent;
    int64_t positions_allowed; /* or 0, to go by the time */
    int64_t positions;
    double ms_playing; /* spent on those positions */
    bk_error failure;

    bk_training_stage stage;
    double stage_end; /* as a share of the whole budget */
    bk_survey survey;
    int32_t next_design; /* BK_DESIGN_COUNT once there is none left to try */
    bool is_trying;      /* the school has a design on trial */
    bk_school *school;
    bk_contest *contest;
    bk_contest_terms terms;

    bk_model *best;
    int64_t
        inherited; /* the positions that the given weights had learned from, or -1 without any */
    int32_t inherited_design;
    int32_t spells; /* of learning, that it has begun */
    int32_t kept;
    bk_estimate share;
    int64_t games;
};

/* stages.c */

double bk_trainer_used(const bk_trainer *trainer);

/* Does a little work, or as much as there is time for. */
bk_status bk_trainer_step(bk_trainer *trainer, double deadline, bk_error *error);

#endif
