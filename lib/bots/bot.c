#include "base/error.h"
#include "base/memory.h"
#include "bots/handle.h"

bk_bot *bk_bot_new(const char *setup, bk_error *error)
{
    bk_bot bot = {0};
    if (bk_bot_options_read(&bot.options, setup, error) < 0) {
        return NULL;
    }
    bk_bot *handle = bk_alloc_copy(&bot, sizeof bot);
    if (!handle) {
        bk_fail_plainly(error, BK_ERROR_MEMORY);
    }
    return handle;
}

bk_status bk_bot_cancel(bk_bot *bot)
{
    if (!bot) {
        return BK_ERROR_ARGUMENT;
    }
    bk_helpers_free(bot->helpers);
    bk_critic_dismiss(bot->native.critic);
    bk_free(bot->search.memory);
    bk_free(bot->position.bytes);
    bk_free(bot->spare.bytes);
    *bot = (bk_bot){.options = bot->options, .critic = bot->critic};
    return BK_OK;
}

void bk_bot_free(bk_bot *bot)
{
    bk_bot_cancel(bot);
    bk_critic_dismiss(bot ? bot->critic : NULL);
    bk_free(bot);
}

bk_status bk_bot_adopt_critic(bk_bot *bot, bk_critic *critic, bk_error *error)
{
    if (!critic) {
        return bk_fail_plainly(error, BK_ERROR_MEMORY);
    }
    if (!bk_bot_options_search(&bot->options)) {
        critic->dismiss(critic);
        return bk_fail(error, BK_ERROR_SETUP,
                       "only a bot that searches takes weights: medium, hard, alphabeta or mcts");
    }
    bk_critic_dismiss(bot->critic);
    bot->critic = critic;
    bot->options.has_weights = true;
    return bk_bot_cancel(bot);
}

bk_status bk_bot_check_rules(const bk_bot *bot, const bk_rules *rules, bk_error *error)
{
    bk_preset limits;
    if (bot->critic && bot->critic->check(bot->critic, rules, error) < 0) {
        return BK_ERROR_WRONG_GAME;
    }
    return bk_bot_options_resolve(&bot->options, rules, &limits)
               ? BK_OK
               : bk_fail(error, BK_ERROR_WRONG_GAME, "this bot cannot play %s", rules->kind);
}

bk_status bk_bot_new_for(const bk_rules *rules, const char *setup, bk_bot **bot, bk_error *error)
{
    bk_bot_options options = {0};
    bk_preset limits;
    bk_status status = bk_bot_options_read(&options, setup, error);
    if (status < 0) {
        return status;
    }
    if (!bk_bot_options_resolve(&options, rules, &limits)) {
        return bk_fail(error, BK_ERROR_WRONG_GAME, "the bot '%s' cannot play %s", setup,
                       rules->kind);
    }
    *bot = bk_alloc_copy(&(bk_bot){.options = options}, sizeof **bot);
    return *bot ? BK_OK : bk_fail_plainly(error, BK_ERROR_MEMORY);
}

bool bk_bot_is_random(const bk_bot *bot)
{
    return bot->options.algorithm == bk_algorithm_named("random");
}

uint64_t bk_bot_seed(const bk_bot *bot)
{
    return bot->options.seed;
}
