/* Payoffs, endings, entered throws and unfinished turns of a game handle. */
#include "play/game.h"

#include "base/output.h"

static int32_t find_ending(const bk_rules *rules, const bk_game *game, void *player)
{
    const bk_step *ending = bk_game_last_ending(game);
    *(int32_t *)player = -1;
    if (ending) {
        int32_t reason = (int32_t)(ending->value % BK_ENDER_UNIT);
        *(int32_t *)player =
            reason == BK_ENDING_AGREED ? -1 : (int32_t)(ending->value / BK_ENDER_UNIT);
        return reason;
    }
    if (bk_is_drawn_by_its_past(rules, game->state)) {
        return rules->course.ending(rules, game->state);
    }
    return rules->outcome(rules, game->state) == BK_ONGOING ? BK_ENDING_NONE : BK_ENDING_RULES;
}

int32_t bk_game_ending(const bk_game *game, int32_t *player)
{
    int32_t ender = -1;
    int32_t ending = bk_game_ask(game, find_ending, &ender, NULL);
    if (ending >= 0 && player) {
        *player = ender;
    }
    return ending;
}

bk_status bk_game_end(bk_game *game, int32_t ending, int32_t player)
{
    player = ending == BK_ENDING_AGREED ? 0 : player;
    if (ending < BK_ENDING_RESIGN || ending > BK_ENDING_AGREED || player < 0 ||
        player >= bk_game_player_count(game)) {
        return BK_ERROR_ARGUMENT;
    }
    uint64_t value = (uint64_t)ending + (uint64_t)player * BK_ENDER_UNIT;
    return bk_game_record(game, bk_step_of(BK_STEP_END, value), BK_WITH_EVENTS);
}

static int32_t find_payoffs(const bk_rules *rules, const bk_game *game, void *data)
{
    int32_t *payoffs = data;
    int32_t ender = -1;
    if (find_ending(rules, game, &ender) == BK_ENDING_NONE) {
        return 0;
    }
    bool has_quitter = ender >= 0 && !rules->course.forfeit;
    if (has_quitter && rules->course.payoffs) {
        return 0;
    }
    bk_payoffs_of(rules, game->state, payoffs);
    for (int32_t player = 0; has_quitter && rules->players > 2 && player < rules->players;
         player++) {
        payoffs[player] = player == ender ? -1 : 1;
    }
    return rules->players;
}

int32_t bk_game_payoffs(const bk_game *game, int32_t *payoffs, int32_t capacity)
{
    int32_t all[BK_MOST_PLAYERS];
    int32_t count = bk_game_ask(game, find_payoffs, all, NULL);
    return count < 0 ? count : bk_output_numbers(payoffs, capacity, all, count);
}

int32_t bk_game_has_payoffs(const bk_game *game)
{
    return game ? game->outline.has_payoffs : BK_ERROR_ARGUMENT;
}

static int32_t find_weights(const bk_rules *rules, const bk_game *game, void *weights)
{
    return rules->course.dice ? rules->course.dice(rules, game->state, weights) : 0;
}

int32_t bk_game_dice(const bk_game *game, int32_t *weights, int32_t capacity)
{
    int32_t all[BK_MOST_LISTED];
    int32_t count = bk_game_ask(game, find_weights, all, NULL);
    return count < 0 ? count : bk_output_numbers(weights, capacity, all, count);
}

bk_status bk_game_throw(bk_game *game, int32_t result)
{
    if (!game) {
        return BK_ERROR_ARGUMENT;
    }
    return game->outline.awaits_throws && result >= 0
               ? bk_game_record(game, bk_step_of(BK_STEP_THROW, (uint64_t)result), BK_WITH_EVENTS)
               : BK_ERROR_ILLEGAL;
}

static int32_t ask_for_turn(const bk_rules *rules, const bk_game *game, void *unused)
{
    (void)unused;
    return bk_is_mid_turn(rules, game->state);
}

int32_t bk_game_mid_turn(const bk_game *game)
{
    return bk_game_ask(game, ask_for_turn, NULL, NULL);
}
