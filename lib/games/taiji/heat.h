/*
 * The merits of moves, without a network. Part of instance.h.
 *
 * A cell's heat is what it would add to Light plus what it would add to Dark: taking it gains the
 * one and denies the other. A good move puts the player's own half on a hot cell, and the
 * opponent's half on a cold one.
 */
#ifndef BK_GAMES_TAIJI_HEAT_H
#define BK_GAMES_TAIJI_HEAT_H

#include "games/taiji/room.h"
#include "games/taiji/score.h"
#include "games/taiji/weights.h"

/*
 * What groups are worth to one colour. A group below par may never count, so its worth grows with
 * the square of its potential. Above par it grows as the score would.
 */
typedef struct taiji_curve {
    int32_t par;
    int32_t scale; /* 2^20 over twice par, which saves dividing */
    bool logarithmic;
} taiji_curve;

BK_INLINE taiji_curve curve_of(const taiji_rules *taiji, const taiji_largest *largest)
{
    const taiji_weights *weights = weights_of(taiji);
    int32_t par = multiplies(taiji) ? TAIJI_CELL : TAIJI_CELL + weights->par_margin;
    if (largest_is_full(largest)) {
        par = largest->sizes[largest->count - 1] * weights->par_share / TAIJI_WHOLE +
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

/* Adds to each live spot the worth of the group that it would make, less that of its parts. */
static inline void add_heat(const taiji_rules *taiji, taiji_set color, taiji_set live,
                            const uint8_t *openings, int32_t *heat)
{
    const taiji_weights *weights = weights_of(taiji);
    taiji_set liberties[TAIJI_PIECE_LIMIT];
    int32_t potentials[TAIJI_PIECE_LIMIT];
    int32_t count = 0;
    taiji_largest largest;
    largest_open(&largest, taiji->groups);
    taiji_set rest = set_and(color, set_beside(set_or(color, live)));
    for (; set_any(rest); count++) {
        taiji_set group = set_take_group(&rest);
        liberties[count] = set_and(set_beside(group), live);
        potentials[count] =
            TAIJI_CELL * set_count(group) + weights->liberty * set_count(liberties[count]);
        largest_add(&largest, potentials[count]);
    }

    taiji_curve curve = curve_of(taiji, &largest);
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

BK_INLINE void find_heat(taiji_merits *merits, const taiji_rules *taiji, const taiji_state *state,
                         const taiji_room *room)
{
    int32_t other_half = weights_of(taiji)->other_half;
    memset(merits->own, 0, sizeof merits->own);
    add_heat(taiji, state->colors[TAIJI_LIGHT], room->live, room->openings, merits->own);
    add_heat(taiji, state->colors[TAIJI_DARK], room->live, room->openings, merits->own);
    for (int32_t i = 0; i < room->cell_count; i++) {
        merits->other[room->spots[i]] = -merits->own[room->spots[i]] * other_half / TAIJI_WHOLE;
    }
}

#endif
