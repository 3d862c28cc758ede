/* The inside of a bot, for analysis that plays many positions without game handles. */
#ifndef BK_BOTS_BOT_H
#define BK_BOTS_BOT_H

#include "base/system/thread.h"
#include "boardkit/bot.h"
#include "games/guard.h"
#include "games/search.h"

/* As bk_bot_new(), and refuses a bot that cannot play these rules. */
bk_status bk_bot_new_for(const bk_rules *rules, const char *setup, bk_bot **bot, bk_error *error);

/* Takes a new critic over, even if it fails. NULL stands for a lack of memory. */
bk_status bk_bot_adopt_critic(bk_bot *bot, bk_critic *critic, bk_error *error);

/* As bk_bot_check(). */
bk_status bk_bot_check_rules(const bk_bot *bot, const bk_rules *rules, bk_error *error);

/* Whether the rules' own playout can stand in for the bot. */
bool bk_bot_is_random(const bk_bot *bot);
uint64_t bk_bot_seed(const bk_bot *bot);

/*
 * As bk_bot_choose(), for a state of a game that goes on. `salt` varies the bot's seed, and 0
 * leaves it as it is.
 */
bk_status bk_bot_choose_in(bk_bot *bot, const bk_guarded_rules *rules, const bk_state *state,
                           uint64_t salt, const bk_atomic *interrupted, bk_move *move);

#endif
