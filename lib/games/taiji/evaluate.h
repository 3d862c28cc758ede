/* How a position looks without the network, and when it is decided. Part of instance.h. */
#ifndef BK_GAMES_TAIJI_EVALUATE_H
#define BK_GAMES_TAIJI_EVALUATE_H

#include "games/taiji/score.h"
#include "games/taiji/weights.h"

/* The groups of two cells or more, the most promising first. */
typedef struct taiji_outlook {
    int32_t count;
    int32_t potentials[TAIJI_PIECE_LIMIT / 2];
    taiji_set liberties[TAIJI_PIECE_LIMIT / 2];
} taiji_outlook;

BK_INLINE void survey_groups(taiji_outlook *outlook, taiji_set color, taiji_set live,
                             const taiji_prospects *prospects)
{
    taiji_set rest = set_joined(color);
    taiji_set lone = set_minus(color, rest);
    outlook->count = 0;
    while (set_any(rest)) {
        taiji_set group = set_take_joined(&rest);
        taiji_set liberties = set_and(set_beside(group), live);
        taiji_set beyond = set_minus(set_beside(liberties), liberties);
        int32_t potential = TAIJI_CELL * set_count(group) +
                            prospects->liberty * set_count(liberties) +
                            prospects->room * set_count(set_and(beyond, live)) +
                            prospects->lone_cell * set_count(set_and(beyond, lone));
        int32_t place = outlook->count++;
        for (; place > 0 && outlook->potentials[place - 1] < potential; place--) {
            outlook->potentials[place] = outlook->potentials[place - 1];
            outlook->liberties[place] = outlook->liberties[place - 1];
        }
        outlook->potentials[place] = potential;
        outlook->liberties[place] = liberties;
    }
}

/* Each group hands a share of itself to the better ones that it may join, so chains add up. */
BK_INLINE void link_groups(taiji_outlook *outlook, const taiji_prospects *prospects)
{
    for (int32_t giver = outlook->count - 1; giver > 0; giver--) {
        int32_t left = outlook->potentials[giver];
        for (int32_t taker = 0; taker < giver; taker++) {
            int32_t shared =
                set_count(set_and(outlook->liberties[giver], outlook->liberties[taker]));
            int32_t gift = left * prospects->links[BK_MIN(shared, 2)] / TAIJI_WHOLE;
            outlook->potentials[taker] += gift;
            left -= gift;
        }
        outlook->potentials[giver] = left;
    }
}

/* The score that a colour can expect; for a product, a multiple of its logarithm. */
static inline int32_t potential_of_color(const taiji_rules *taiji, taiji_set color, taiji_set live,
                                         const taiji_prospects *prospects)
{
    enum { CELLS_PER_DOUBLING = 8 };
    taiji_outlook outlook;
    survey_groups(&outlook, color, live, prospects);
    link_groups(&outlook, prospects);

    taiji_largest largest;
    largest_open(&largest, taiji->groups);
    for (int32_t i = 0; i < outlook.count; i++) {
        largest_add(&largest, outlook.potentials[i]);
    }
    largest_fill(&largest, TAIJI_CELL, set_count(set_minus(color, set_beside(color))));
    int32_t total = 0;
    for (int32_t i = 0; i < largest.count; i++) {
        total += multiplies(taiji) ? CELLS_PER_DOUBLING * logarithm_of(largest.sizes[i])
                                   : largest.sizes[i];
    }
    return total;
}

static inline int32_t taiji_evaluate(const bk_rules *rules, const bk_state *position)
{
    const taiji_rules *taiji = taiji_of(rules);
    const taiji_state *state = position;
    taiji_set live = set_joined(empty_spots(taiji, state->colors));
    const taiji_weights *weights = weights_of(taiji);
    int32_t mover = state->player;
    int32_t lead = potential_of_color(taiji, state->colors[mover], live, &weights->mover) -
                   potential_of_color(taiji, state->colors[!mover], live, &weights->waiter) +
                   weights->tempo + (mover == TAIJI_DARK ? weights->tie : -weights->tie);
    /* A lead is worth more as the room to undo it runs out. */
    return bk_clamp_evaluation(lead * weights->confidence / (weights->doubt + set_count(live)));
}

/*
 * A sum never falls as cells are added. So a player has won whose score beats what the other would
 * have with every cell where a piece still fits.
 */
static inline int32_t taiji_verdict(const bk_rules *rules, const bk_state *position)
{
    enum { MOST_LIVE_CELLS = 30 }; /* with more, the test hardly ever pays */
    const taiji_rules *taiji = taiji_of(rules);
    const taiji_set *colors = ((const taiji_state *)position)->colors;
    if (multiplies(taiji)) {
        return BK_ONGOING;
    }
    if (taiji->groups >= rules->rows * rules->cols / 2) {
        return BK_SECOND_WINS; /* every cell counts, so the scores tie */
    }
    taiji_set live = set_joined(empty_spots(taiji, colors));
    if (set_count(live) > MOST_LIVE_CELLS) {
        return BK_ONGOING;
    }
    int64_t light = score_of_color(taiji, colors[TAIJI_LIGHT]);
    int64_t dark = score_of_color(taiji, colors[TAIJI_DARK]);
    int32_t leading = outcome_of_scores(light, dark);
    if (leading == BK_FIRST_WINS) {
        dark = score_of_color(taiji, set_or(colors[TAIJI_DARK], live));
    } else {
        light = score_of_color(taiji, set_or(colors[TAIJI_LIGHT], live));
    }
    return outcome_of_scores(light, dark) == leading ? leading : BK_ONGOING;
}

#endif
