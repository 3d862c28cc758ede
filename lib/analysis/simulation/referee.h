/* Lets an analysis take part in each game of a simulation, to learn what a report does not count.
 */
#ifndef BK_ANALYSIS_SIMULATION_REFEREE_H
#define BK_ANALYSIS_SIMULATION_REFEREE_H

#include "boardkit/bot.h"
#include "boardkit/simulate.h"
#include "games/guard.h"

typedef struct bk_worker bk_worker;
typedef struct bk_referee bk_referee;

/* Every thread calls these, but each game stays on one. */
struct bk_referee {
    /* Chooses each move, by asking a bot or otherwise. `salt` is the same throughout a game. */
    bk_status (*choose)(const bk_referee *self, const bk_worker *worker, uint64_t salt,
                        bk_move *move);
    void (*see_end)(const bk_referee *self, const bk_worker *worker);
};

typedef struct bk_game_in_hand {
    int64_t number;
    const bk_rules *rules;
    const bk_guarded_rules *guarded;
    const bk_state *state;
    bk_bot *const *bots; /* the first and the second */
} bk_game_in_hand;

bk_game_in_hand bk_worker_game(const bk_worker *worker);

/* As bk_simulate(). `referee` may be NULL. */
bk_report *bk_simulate_with(const bk_referee *referee, const bk_game *start, const char *first_bot,
                            const char *second_bot, const char *options, bk_error *error);

#endif
