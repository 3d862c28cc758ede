/* The inside of a bot. bot.c makes and equips one, start.c gives it a position, and think.c time.
 */
#ifndef BK_BOTS_HANDLE_H
#define BK_BOTS_HANDLE_H

#include "bots/bot.h"
#include "bots/critic.h"
#include "bots/helpers.h"
#include "bots/options.h"

typedef struct bk_block {
    char *bytes;
    int32_t capacity;
} bk_block;

/* The critic of a game's built-in weights, which is kept for as long as the game's are the same. */
typedef struct bk_native {
    const uint8_t *weights;
    bk_critic *critic;
} bk_native;

struct bk_bot {
    bk_bot_options options;
    bk_critic *critic; /* NULL without weights */
    bk_native native;
    const bk_algorithm *algorithm; /* NULL without a position */
    const bk_guarded_rules *rules; /* in `position` */
    bk_search search;
    bk_block position,
        spare;           /* the root, a trial and the rules; a failed start leaves the old ones */
    bk_helpers *helpers; /* NULL until it has wanted any */
    int64_t node_limit, ms_limit;
    int32_t stride;
    double ms_spent;
    bk_move sure_win; /* or -1. No budget is too small to find it */
    bool decided;
};

/* As bk_bot_start(), for a state of a game that goes on. `salt` is as for bk_bot_choose_in(). */
bk_status bk_bot_start_in(bk_bot *bot, const bk_guarded_rules *rules, const bk_state *state,
                          uint64_t salt, int32_t hints);

#endif
