/* The public calls that give a bot weights. */
#include "boardkit/weights.h"

#include "bots/bot.h"
#include "bots/learned/judging.h"
#include "play/game.h"

bk_status bk_bot_set_weights(bk_bot *bot, const void *weights, int32_t length, bk_error *error)
{
    bk_error_clear(error);
    if (!bot) {
        return bk_fail(error, BK_ERROR_ARGUMENT, "the bot is missing");
    }
    bk_status status = BK_OK;
    bk_critic *critic = bk_critic_read(weights, length, &status, error);
    return critic ? bk_bot_adopt_critic(bot, critic, error) : status;
}

typedef struct fitting {
    const bk_bot *bot;
    bk_error *error;
} fitting;

static int32_t check_fit(const bk_rules *rules, void *data)
{
    const fitting *asked = data;
    return bk_bot_check_rules(asked->bot, rules, asked->error);
}

bk_status bk_bot_check(const bk_bot *bot, const bk_game *game, bk_error *error)
{
    bk_error_clear(error);
    if (!bot || !game) {
        return bk_fail(error, BK_ERROR_ARGUMENT, "the %s is missing", bot ? "game" : "bot");
    }
    return bk_with_rules(game->rules, check_fit, &(fitting){bot, error}, error);
}
