/* How many nodes the bots of a study can afford. */
#ifndef BK_ANALYSIS_STUDY_BUDGET_H
#define BK_ANALYSIS_STUDY_BUDGET_H

#include "analysis/study/trial.h"

/* A few random games, which tell how long a game is and how it starts. */
enum { BK_PILOT_GAMES = 32 };

static inline bk_trial bk_pilot(bool keeps_seed)
{
    return (bk_trial){{"random", "random"}, .keeps_seed = keeps_seed, .random_moves = INT32_MAX};
}

/* Adds a budget to a setup that has none. */
void bk_name_bot(char setup[BK_BOT_SIZE], const char *bot, int64_t nodes);

/* The budget, a power of two, with which a bot tries about `work` moves in a game. */
int64_t bk_pilot_nodes(const bk_trial *pilot, const bk_game *game, const char *bot, int64_t work);

/* The speed of a bot, timed on budgets that double until a few games take long enough to tell. */
typedef struct bk_pace {
    bk_trial probe;
    int64_t nodes;
    double ms_per_node; /* for a game, with all the threads at work */
    bool is_known;
} bk_pace;

/* A step. It is BK_DONE at once, with no time for a node, unless the clock chooses the nodes. */
int32_t bk_pace_measure(bk_pace *pace, const bk_study *study, const bk_game *game, const char *bot,
                        int64_t most_nodes, bk_error *error);

/* Halves a budget, though not below `least`, until `games` games fit in the study's time. */
int64_t bk_fit_nodes(const bk_study *study, int64_t nodes, int64_t least, double ms_per_node,
                     int32_t games);

#endif
