/*
 * The moves worth searching. Part of instance.h.
 *
 * A cell's heat is what it would add to Light plus what it would add to Dark: taking it gains the
 * one and denies the other. A good move puts the player's own half on a hot cell, and the
 * opponent's half on a cold one.
 */
#ifndef BK_GAMES_TAIJI_CANDIDATES_H
#define BK_GAMES_TAIJI_CANDIDATES_H

#include "games/taiji/score.h"
#include "games/taiji/weights.h"

#include <string.h>

/*
 * What groups are worth to one colour. A group below par may never count, so its worth grows with
 * the square of its potential. Above par it grows as the score would.
 */
typedef struct taiji_curve {
    int32_t par;
    int32_t scale; /* 2^20 over twice par, which saves dividing */
    bool logarithmic;
} taiji_curve;

BK_INLINE taiji_curve curve_of(const taiji_rules *taiji, const taiji_podium *podium)
{
    const taiji_weights *weights = weights_of(taiji);
    int32_t par = multiplies(taiji) ? TAIJI_CELL : TAIJI_CELL + weights->par_margin;
    if (podium_is_full(podium)) {
        par = podium->sizes[podium->count - 1] * weights->par_share / TAIJI_WHOLE +
              weights->par_margin;
    }
    return (taiji_curve){par, (1 << 19) / par, multiplies(taiji)};
}

BK_INLINE int32_t worth_of_group(taiji_curve curve, int32_t potential)
{
    enum { CELLS_PER_DOUBLING = 4 };
    int32_t below = BK_MIN(potential, curve.par);
    int32_t above = curve.logarithmic
                        ? CELLS_PER_DOUBLING * (logarithm_of(potential) - logarithm_of(below))
                        : potential - below;
    return (int32_t)((int64_t)below * below * curve.scale >> 20) + above;
}

/* Every place where a piece fits. */
typedef struct taiji_places {
    int32_t count;
    int32_t places[2 * TAIJI_SPOTS]; /* 4 times the even spot, plus the way to the odd one */
    int32_t openings[TAIJI_SPOTS];   /* how many places cover each spot */
} taiji_places;

BK_INLINE void find_places(taiji_places *found, taiji_set live)
{
    found->count = 0;
    memset(found->openings, 0, sizeof found->openings);
    for (int32_t way = 0; way < 4; way++) {
        for (uint64_t bits = live.even & even_facing(live.odd, way); bits; bits &= bits - 1) {
            int32_t even = 2 * bk_first_bit(bits);
            found->places[found->count++] = 4 * even + way;
            found->openings[even]++;
            found->openings[spot_toward(even, way)]++;
        }
    }
}

/* Adds to each live spot the worth of the group that it would make, less that of its parts. */
static inline void add_heat(const taiji_rules *taiji, taiji_set color, taiji_set live,
                            const int32_t *openings, int32_t *heat)
{
    const taiji_weights *weights = weights_of(taiji);
    taiji_set liberties[TAIJI_PIECE_LIMIT];
    int32_t potentials[TAIJI_PIECE_LIMIT];
    int32_t count = 0;
    taiji_podium podium;
    podium_open(&podium, taiji->groups);
    taiji_set joined = set_joined(color);
    taiji_set rest = set_or(joined, set_and(color, set_beside(live)));
    for (; set_any(rest); count++) {
        taiji_set group = set_any(joined) ? set_first_group(joined) : set_first(rest);
        joined = set_minus(joined, group);
        rest = set_minus(rest, group);
        liberties[count] = set_and(set_beside(group), live);
        potentials[count] =
            TAIJI_CELL * set_count(group) + weights->liberty * set_count(liberties[count]);
        podium_add(&podium, potentials[count]);
    }

    taiji_curve curve = curve_of(taiji, &podium);
    int32_t merged[TAIJI_SPOTS] = {0};
    for (int32_t i = 0; i < count; i++) {
        int32_t worth = worth_of_group(curve, potentials[i]);
        while (set_any(liberties[i])) {
            int32_t spot = set_take(&liberties[i]);
            merged[spot] += potentials[i] - weights->joint;
            heat[spot] -= worth;
        }
    }
    while (set_any(live)) {
        int32_t spot = set_take(&live);
        heat[spot] += worth_of_group(curve, merged[spot] + weights->new_cell +
                                                weights->opening * openings[spot]);
    }
}

/* Keeps the `width` greatest keys in falling order, and returns how many there now are. */
BK_INLINE int32_t keep_best(int32_t *keys, int32_t count, int32_t width, int32_t key)
{
    if (count == width && key < keys[count - 1]) {
        return count;
    }
    int32_t place = BK_MIN(count, width - 1);
    for (; place > 0 && keys[place - 1] < key; place--) {
        keys[place] = keys[place - 1];
    }
    keys[place] = key;
    return BK_MIN(count + 1, width);
}

/* A key is a move's merit, made positive, above its number. */
enum { TAIJI_MOVE_BITS = 9, TAIJI_MERIT_OFFSET = 1 << 20 };

BK_INLINE int32_t key_of(const taiji_weights *weights, bk_move move, int32_t own_heat,
                         int32_t other_heat)
{
    int32_t merit = own_heat - other_heat * weights->other_half / TAIJI_WHOLE;
    return (TAIJI_MERIT_OFFSET + merit) << TAIJI_MOVE_BITS | move;
}

static inline int32_t taiji_candidates(const bk_rules *rules, const bk_state *position,
                                       bk_candidate *candidates, bool *complete)
{
    /* From here on every move is listed, so that a search can prove the rest of the game. */
    enum { ENDGAME_PLACES = 20 };
    const taiji_rules *taiji = taiji_of(rules);
    const taiji_weights *weights = weights_of(taiji);
    const taiji_state *state = position;
    taiji_set live = set_joined(empty_spots(taiji, state->colors));
    taiji_places found;
    find_places(&found, live);
    int32_t heat[TAIJI_SPOTS] = {0};
    add_heat(taiji, state->colors[TAIJI_LIGHT], live, found.openings, heat);
    add_heat(taiji, state->colors[TAIJI_DARK], live, found.openings, heat);

    *complete = *complete || found.count <= ENDGAME_PLACES;
    int32_t width = *complete ? 2 * found.count : weights->width;
    int32_t keys[4 * TAIJI_SPOTS];
    int32_t count = 0;
    for (int32_t i = 0; i < found.count; i++) {
        int32_t way = found.places[i] & 3;
        int32_t even = found.places[i] >> 2;
        int32_t odd = spot_toward(even, way);
        /* By the colour of the half on the even spot. */
        bk_move moves[2] = {move_from_spot(taiji, even, way), move_from_spot(taiji, odd, way ^ 2)};
        count = keep_best(keys, count, width,
                          key_of(weights, moves[state->player], heat[even], heat[odd]));
        count = keep_best(keys, count, width,
                          key_of(weights, moves[!state->player], heat[odd], heat[even]));
    }
    for (int32_t i = 0; i < count; i++) {
        int32_t behind = (keys[0] >> TAIJI_MOVE_BITS) - (keys[i] >> TAIJI_MOVE_BITS);
        int32_t share = TAIJI_WHOLE * weights->softness / (weights->softness + behind);
        candidates[i] = (bk_candidate){keys[i] & ((1 << TAIJI_MOVE_BITS) - 1), 1 + share * share};
    }
    return count;
}

#endif
