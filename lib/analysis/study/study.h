/*
 * The inside of a study. Its work is a list of stages. Each call of a stage takes one short step,
 * and a step that fails changes nothing, so that it can be taken again.
 */
#ifndef BK_ANALYSIS_STUDY_STUDY_H
#define BK_ANALYSIS_STUDY_STUDY_H

#include "analysis/study/json.h"
#include "analysis/study/page.h"
#include "boardkit/study.h"
#include "play/game.h"

enum { BK_DONE, BK_BUSY }; /* what a stage gives, if not a status */

enum { BK_USUAL_WORK = 1000000, BK_BOT_SIZE = 160, BK_TURN_SIZE = 96 };

/* It fills `error` for a fault of the rules, and may leave other statuses to its caller. */
typedef int32_t (*bk_study_stage)(bk_study *study, bk_error *error);

typedef struct bk_study_type {
    const bk_study_stage *stages;
    int32_t stage_count;
    double (*share_done)(const bk_study *study);
    void (*tell)(const bk_study *study, bk_page *page);
    void (*write_figures)(const bk_study *study, bk_json *json);
    void (*close)(bk_study *study);
} bk_study_type;

/* A kind of study puts this first in a struct of its own. */
struct bk_study {
    const bk_study_type *type;
    int32_t games; /* the most, until the clock has had its say */
    int32_t threads;
    int64_t nodes; /* 0 until they are chosen */
    int64_t proof; /* -1 to suit the game */
    int64_t work;
    uint64_t seed;
    double ms_limit; /* 0 for none */

    double ms_spent, slice_ms;
    int32_t stage, progress;
    bool has_begun;
    bk_atomic interrupted;
    char *text, *json; /* once it has finished */
};

#define BK_STUDY_KEYS "games seconds nodes proof work seed threads"

void bk_study_read_options(bk_study *study, bk_document *document, int32_t usual_games);

/* Whether work that takes so long still ends in time. */
static inline bool bk_study_has_time(const bk_study *study, double ms)
{
    return study->ms_limit == 0 || study->ms_spent + ms <= study->ms_limit;
}

/* The outcome of perfect play, or BK_ONGOING if unknown; and a move that keeps it, or -1. */
typedef struct bk_proof {
    int32_t outcome;
    bk_move best;
} bk_proof;

/* proofs.c */

bool bk_can_be_solved(const bk_game *game);

/* Tries the game's table of openings, then the solver on its budget divided by `thrift`. */
bk_status bk_study_prove(const bk_study *study, const bk_game *game, int32_t thrift,
                         bk_proof *proof, bk_error *error);

/* "win", "draw" or "loss" for a player; NULL for BK_ONGOING. */
const char *bk_outcome_word(int32_t outcome, int32_t player);

#endif
