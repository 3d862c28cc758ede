/* Scores, and the end of the game. Part of instance.h. */
#ifndef BK_GAMES_TAIJI_SCORE_H
#define BK_GAMES_TAIJI_SCORE_H

#include "games/taiji/taiji.h"

/* The largest sizes seen so far, largest first. */
typedef struct taiji_podium {
    int32_t count, places;
    int32_t sizes[TAIJI_PIECE_LIMIT];
} taiji_podium;

BK_INLINE void podium_open(taiji_podium *podium, int32_t places)
{
    podium->count = 0;
    podium->places = BK_MIN(places, TAIJI_PIECE_LIMIT);
}

BK_INLINE bool podium_is_full(const taiji_podium *podium)
{
    return podium->count == podium->places;
}

BK_INLINE void podium_add(taiji_podium *podium, int32_t size)
{
    for (int32_t i = 0; i < podium->count; i++) {
        int32_t held = podium->sizes[i];
        podium->sizes[i] = BK_MAX(held, size);
        size = BK_MIN(held, size);
    }
    if (!podium_is_full(podium)) {
        podium->sizes[podium->count++] = size;
    }
}

/* Adds up to `count` groups that are no larger than any before. */
BK_INLINE void podium_fill(taiji_podium *podium, int32_t size, int32_t count)
{
    for (; count > 0 && !podium_is_full(podium); count--) {
        podium->sizes[podium->count++] = size;
    }
}

/* The greatest product, of twenty groups of three, is below 2^32. */
BK_INLINE int64_t podium_score(const taiji_podium *podium, bool product)
{
    int64_t score = product && podium->count > 0;
    for (int32_t i = 0; i < podium->count; i++) {
        score = product ? score * podium->sizes[i] : score + podium->sizes[i];
    }
    return score;
}

/* Most groups have one cell or two, and those are counted all at once, without flooding. */
static inline int64_t score_of_color(const taiji_rules *taiji, taiji_set color)
{
    taiji_set joined = set_joined(color);
    taiji_set pairs = set_joined(set_minus(joined, set_beside_two(color)));
    taiji_set rest = set_minus(joined, pairs);
    taiji_podium podium;
    podium_open(&podium, taiji->groups);
    for (int32_t left = set_count(rest); left > 0;) {
        taiji_set group = set_first_group(rest);
        int32_t size = set_count(group);
        podium_add(&podium, size);
        rest = set_minus(rest, group);
        left -= size;
        if (podium_is_full(&podium) && left <= podium.sizes[podium.count - 1]) {
            break;
        }
    }
    if (!podium_is_full(&podium)) {
        podium_fill(&podium, 2, bk_bit_count(pairs.even));
        podium_fill(&podium, 1, set_count(set_minus(color, joined)));
    }
    return podium_score(&podium, taiji->product);
}

BK_INLINE int32_t outcome_of_scores(int64_t light, int64_t dark)
{
    return light > dark ? BK_FIRST_WINS : BK_SECOND_WINS;
}

BK_INLINE void finish_game(const taiji_rules *taiji, taiji_state *state)
{
    int64_t *scores = state->final_scores;
    scores[TAIJI_LIGHT] = score_of_color(taiji, state->colors[TAIJI_LIGHT]);
    scores[TAIJI_DARK] = score_of_color(taiji, state->colors[TAIJI_DARK]);
    state->outcome = outcome_of_scores(scores[TAIJI_LIGHT], scores[TAIJI_DARK]);
}

static inline int64_t taiji_score(const bk_rules *rules, const bk_state *position, int32_t player)
{
    const taiji_state *state = position;
    return state->outcome == BK_ONGOING ? score_of_color(taiji_of(rules), state->colors[player])
                                        : state->final_scores[player];
}

/* A player's score depends only on where their own half goes, so each spot is scored once. */
static inline void taiji_rate(const bk_rules *rules, const bk_state *position, const bk_move *moves,
                              int32_t count, int64_t *ratings)
{
    const taiji_rules *taiji = taiji_of(rules);
    const taiji_state *state = position;
    taiji_set own = state->colors[state->player];
    int64_t scores[TAIJI_SPOTS] = {0};
    for (int32_t i = 0; i < count; i++) {
        int32_t spot = spot_of_half(taiji, moves[i], state->player);
        if (scores[spot] == 0) {
            scores[spot] = score_of_color(taiji, set_or(own, set_of_spot(spot)));
        }
        ratings[i] = scores[spot];
    }
}

#endif
