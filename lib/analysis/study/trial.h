/* The games of one simulation, each kept on its own so that they can be sorted and paired. */
#ifndef BK_ANALYSIS_STUDY_TRIAL_H
#define BK_ANALYSIS_STUDY_TRIAL_H

#include "analysis/study/study.h"

enum { BK_PART_LIMIT = 8 };

/* A move, or the parts of a turn. */
typedef struct bk_turn {
    bk_move parts[BK_PART_LIMIT];
    int32_t count;
} bk_turn;

/* What happened in one game. */
typedef struct bk_bout {
    uint64_t start_key, offer_key; /* of the first position, and of its bk_offer_key() */
    uint64_t course_key;           /* of that position, the seating and every move */
    int64_t choices;               /* at the start of each turn, added up */
    int64_t score;                 /* of player 0 */
    int64_t nodes;                 /* that the first bot spent on its decisions */
    int32_t decisions, moves, turns, outcome;
    int32_t nearness; /* in a level: how near it came to its goals */
    int32_t payoffs[BK_MOST_PLAYERS];
    int32_t first_alike, next_alike; /* a hash table by `course_key`, from 1 */
    bool has_choice;                 /* some move was not forced */
    bool is_void;                    /* its deal did not allow its opening */
    bool is_repeat;                  /* see bk_trial_mark_repeats() */
} bk_bout;

typedef struct bk_trial {
    char bots[2][BK_BOT_SIZE];
    bool rotates; /* in game i the first bot has seat i, round the table. Else it has them all */
    bool keeps_seed;
    int32_t random_moves;
    int32_t series;          /* game i has the same deal and dice in all trials of one series */
    const bk_turn *openings; /* game i starts with number i, round the list */
    int32_t opening_count;

    bk_bout *bouts;
    int32_t count, capacity;
    double ms;
} bk_trial;

/* A step toward having `games` games from `start`. It is BK_DONE if they are there already. */
int32_t bk_trial_play(bk_trial *trial, const bk_study *study, const bk_game *start, int32_t games,
                      bk_error *error);

/* Marks each game that went just as an earlier one did, unless each has its own luck. */
void bk_trial_mark_repeats(bk_trial *trial, const bk_game *start);

/* Frees its games. */
void bk_trial_clear(bk_trial *trial);

/* Stands for whose turn it is and the moves that they have. */
uint64_t bk_offer_key(const bk_rules *rules, const bk_state *state);

/* What a game was worth to a seat: its payoff; or else 1 for a win, and its part of a draw. */
double bk_bout_result(const bk_bout *bout, const bk_outline *game, int32_t seat);

/* Whether a solo game has a score to play for, beyond winning or losing. */
bool bk_plays_for_score(const bk_game *game);

#endif
