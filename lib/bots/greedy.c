/* `greedy`: the move that looks best one move ahead. With oversight, it is the `easy` opponent. */
#include "bots/ranking.h"

#include <string.h>

/* For a game that has no opinion: a win, else the most points. */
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
        bool wins = rules->outcome(rules, trial) == BK_FIRST_WINS + player;
        ratings[i] = wins ? INT64_MAX : rules->score(rules, trial, player);
    }
}

static bk_status start(bk_search *search)
{
    return bk_ranking_start(search, rate);
}

const bk_algorithm bk_greedy_algorithm = {.start = start, .rank = bk_ranking_hints};
