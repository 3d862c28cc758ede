/* The moves worth searching. Part of instance.h. */
#ifndef BK_GAMES_TAIJI_CANDIDATES_H
#define BK_GAMES_TAIJI_CANDIDATES_H

#include "games/taiji/heat.h"
#include "games/taiji/layers.h"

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

BK_INLINE int32_t key_of(bk_move move, int32_t merit)
{
    merit = clamped(merit, -TAIJI_MERIT_OFFSET, TAIJI_MERIT_OFFSET);
    return (TAIJI_MERIT_OFFSET + merit) << TAIJI_MOVE_BITS | move;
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
    int32_t keys[4 * TAIJI_SPOTS];
    int32_t count = 0;
    for (int32_t i = 0; i < room->place_count; i++) {
        int32_t way = room->places[i].way;
        int32_t even = room->places[i].even;
        int32_t odd = room->places[i].odd;
        /* By the colour of the half on the even spot. */
        bk_move moves[2] = {move_from_spot(taiji, even, way), move_from_spot(taiji, odd, way ^ 2)};
        count = keep_best(keys, count, width,
                          key_of(moves[player], merits->own[even] + merits->other[odd]));
        count = keep_best(keys, count, width,
                          key_of(moves[!player], merits->own[odd] + merits->other[even]));
    }
    for (int32_t i = 0; i < count; i++) {
        int32_t behind = (keys[0] >> TAIJI_MOVE_BITS) - (keys[i] >> TAIJI_MOVE_BITS);
        candidates[i] = (bk_candidate){keys[i] & ((1 << TAIJI_MOVE_BITS) - 1), behind};
    }
    return count;
}

static inline int32_t taiji_candidates_by_network(const bk_rules *rules, const bk_state *position,
                                                  bk_candidate *candidates, bool *complete)
{
    enum { WIDTH = 24 };
    const taiji_rules *taiji = taiji_of(rules);
    const taiji_state *state = position;
    taiji_first_layer first;
    taiji_merits merits;
    run_first_layer(&first, taiji, state);
    find_merits(&merits, taiji->network, &first);
    int32_t count = list_by_merit(taiji, state->player, &first.features.room, &merits, WIDTH,
                                  candidates, complete);
    for (int32_t i = 0; i < count; i++) {
        candidates[i].weight = 1 + bk_share_after(candidates[i].weight) / 16;
    }
    return count;
}

static inline int32_t taiji_candidates_by_heat(const bk_rules *rules, const bk_state *position,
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
