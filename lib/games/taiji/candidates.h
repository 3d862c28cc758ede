/* The moves worth searching. Part of instance.h. */
#ifndef BK_GAMES_TAIJI_CANDIDATES_H
#define BK_GAMES_TAIJI_CANDIDATES_H

#include "games/taiji/heat.h"

/* A key is a move's merit, made positive, above its number, which settles ties. */
enum { TAIJI_MOVE_BITS = 9, TAIJI_MERIT_OFFSET = 1 << 20 };

BK_INLINE int32_t add_by_key(bk_candidate *list, int32_t count, int32_t width, bk_move move,
                             int32_t merit)
{
    merit = BK_MAX(-TAIJI_MERIT_OFFSET, BK_MIN(merit, TAIJI_MERIT_OFFSET));
    return bk_shortlist(list, count, width, move,
                        (TAIJI_MERIT_OFFSET + merit) << TAIJI_MOVE_BITS | move);
}

/* Lists the `width` best moves. Each weight is, for now, how far its merit is behind the first. */
static inline int32_t list_by_merit(const taiji_rules *taiji, int32_t player,
                                    const taiji_room *room, const taiji_merits *merits,
                                    int32_t width, bk_candidate *candidates, bool *complete)
{
    /* From here on every move is listed, so that a search can prove the rest of the game. */
    enum { ENDGAME_PLACES = 20 };
    *complete = *complete || room->place_count <= ENDGAME_PLACES;
    width = *complete ? 2 * room->place_count : width;
    int32_t count = 0;
    /* Backwards, so that among equals a move seldom has to pass those that are listed. */
    for (int32_t i = room->place_count - 1; i >= 0; i--) {
        int32_t way = room->places[i].way;
        int32_t even = room->places[i].even;
        int32_t odd = room->places[i].odd;
        /* By the colour of the half on the even spot. */
        bk_move moves[2] = {move_from_spot(taiji, even, way), move_from_spot(taiji, odd, way ^ 2)};
        count = add_by_key(candidates, count, width, moves[player],
                           merits->own[even] + merits->other[odd]);
        count = add_by_key(candidates, count, width, moves[!player],
                           merits->own[odd] + merits->other[even]);
    }
    const int32_t best = candidates[0].weight >> TAIJI_MOVE_BITS;
    for (int32_t i = 0; i < count; i++) {
        candidates[i].weight = best - (candidates[i].weight >> TAIJI_MOVE_BITS);
    }
    return count;
}

static inline int32_t taiji_candidates(const bk_rules *rules, const bk_state *position,
                                       bk_candidate *candidates, bool *complete)
{
    const taiji_rules *taiji = taiji_of(rules);
    const taiji_weights *weights = weights_of(taiji);
    const taiji_state *state = position;
    taiji_room room;
    taiji_merits merits;
    find_room(&room, set_joined(empty_spots(taiji, state->colors)));
    find_heat(&merits, taiji, state, &room);
    int32_t count =
        list_by_merit(taiji, state->player, &room, &merits, weights->width, candidates, complete);
    for (int32_t i = 0; i < count; i++) {
        int32_t share =
            TAIJI_WHOLE * weights->softness / (weights->softness + candidates[i].weight);
        candidates[i].weight = 1 + share * share;
    }
    return count;
}

#endif
