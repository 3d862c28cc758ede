/* `greedy`: the move that looks best one move ahead. With oversight, it is the `easy` opponent. */
#include "bots/ranking.h"

#include <string.h>

/* A win, and else the game's evaluation or the most points; a loss last. */
static int64_t worth_of(const bk_rules *rules, const bk_state *after, int32_t player)
{
    int32_t outcome = rules->outcome(rules, after);
    if (outcome != BK_ONGOING && outcome != BK_DRAW) {
        return outcome == BK_WINS(player) ? INT64_MAX : INT64_MIN;
    }
    if (!rules->evaluate) {
        return rules->score(rules, after, player);
    }
    int32_t value = outcome == BK_DRAW ? 0 : rules->evaluate(rules, after);
    return rules->player(rules, after) == player ? value : -value;
}

static void rate(const bk_search *search, const bk_move *moves, int32_t count, bk_state *trial,
                 int64_t *ratings)
{
    const bk_rules *rules = search->rules;
    if (rules->rate) {
        rules->rate(rules, search->root, moves, count, ratings);
        return;
    }
    int32_t player = rules->player(rules, search->root);
    for (int32_t i = 0; i < count; i++) {
        memcpy(trial, search->root, rules->state_size);
        rules->apply(rules, trial, moves[i], NULL);
        ratings[i] = worth_of(rules, trial, player);
    }
}

static bk_status start(bk_search *search)
{
    return bk_ranking_start(search, rate);
}

const bk_algorithm bk_greedy_algorithm = {.start = start, .rank = bk_ranking_hints};
