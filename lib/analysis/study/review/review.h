/* The inside of a review. */
#ifndef BK_ANALYSIS_STUDY_REVIEW_REVIEW_H
#define BK_ANALYSIS_STUDY_REVIEW_REVIEW_H

#include "analysis/study/budget.h"
#include "boardkit/bot.h"

enum { BK_PLAYED, BK_BETTER };

typedef enum bk_unit { BK_BY_SHARE, BK_BY_PAYOFF, BK_BY_SCORE } bk_unit;

/* A move that may be a mistake. Each pair is for the move played and for the better one. */
typedef struct bk_suspect {
    int32_t entry, player;
    bk_turn moves[2];
    int32_t outcomes[2]; /* of perfect play, or BK_ONGOING */
    bk_trial trials[2];
    bool is_cleared;

    bk_unit unit;
    bk_estimate results[2], cost;
    int32_t number; /* of its turn, from 1 */
    char texts[2][BK_TURN_SIZE];
} bk_suspect;

typedef struct bk_review {
    bk_study base;
    bk_game *game;
    int32_t length; /* in entries */
    bk_trial pilot;
    bk_pace pace;
    char bot[BK_BOT_SIZE]; /* who plays the games out */
    bk_bot *adviser;
    bk_proof *proofs; /* by cursor */
    int32_t misses;   /* of the solver, in a row */
    int32_t next;     /* the cursor, entry or suspect that the stage has come to */
    int32_t stint;    /* the games that each suspect is to have next */
    int32_t decisions, proved_decisions;
    int32_t compared[BK_MOST_PLAYERS]; /* by player: the suspects that are not proved */
    bk_suspect *suspects;
    int32_t suspect_count, suspect_capacity;
} bk_review;

static inline bool bk_is_proved(const bk_suspect *suspect)
{
    return suspect->outcomes[BK_PLAYED] != BK_ONGOING && suspect->outcomes[BK_BETTER] != BK_ONGOING;
}

/* The moves among the first entries of a history. A turn of several parts is one. */
int32_t bk_count_turns(const bk_game *game, int32_t entries);

/* suspects.c. Stages, in order. */
int32_t bk_review_prove(bk_study *study, bk_error *error);
int32_t bk_review_question(bk_study *study, bk_error *error);
int32_t bk_review_name_moves(bk_study *study, bk_error *error);

/* comparison.c. The stage before the last. */
int32_t bk_review_compare(bk_study *study, bk_error *error);

/* answer.c */
void bk_review_tell(const bk_study *study, bk_page *page);
void bk_review_write_figures(const bk_study *study, bk_json *json);

#endif
