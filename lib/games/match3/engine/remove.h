/* Step 3 of a wave: what is hit loses its piece, or a layer. */
#ifndef BK_GAMES_MATCH3_ENGINE_REMOVE_H
#define BK_GAMES_MATCH3_ENGINE_REMOVE_H

#include "games/match3/engine/wave.h"

static void find_shelter(const match3_layout *layout, match3_state *state)
{
    mask sheltered = {{0}};
    for (mask next = below(layout, iced_cells(state)); any(next); next = below(layout, next)) {
        next = without(next, sheltered);
        sheltered = either(sheltered, next);
    }
    put(state, PLANE_SHELTERED, sheltered);
}

/* Subtracts 1, at each of the cells, from the number that `count` planes hold. */
MASK_FUNCTION void take_layer(match3_state *state, int32_t plane, int32_t count, mask cells)
{
    for (int32_t i = plane; i < plane + count; i++) {
        put(state, i, differ(get(state, i), cells));
        cells = both(cells, get(state, i));
    }
}

static BK_NOINLINE void note_removals(const match3_turn *turn, mask pieces)
{
    for (int32_t spot = 0; take(&pieces, &spot);) {
        bk_match3_note_piece(turn->recorder, BK_EVENT_REMOVE,
                             cell_of_spot(&turn->rules->layout, spot), 0);
    }
}

MASK_FUNCTION void remove_pieces(const match3_turn *turn, wave *now)
{
    match3_state *state = turn->state;
    mask removed = both(now->hit, get(state, PLANE_PIECE));
    for (uint64_t goals = (uint64_t)turn->rules->collected_colors; goals; goals &= goals - 1) {
        int32_t color = bk_first_bit(goals);
        int32_t left =
            state->progress.wanted[color] - size_of(both(removed, pieces_of_color(state, color)));
        state->progress.wanted[color] = BK_MAX(left, 0);
    }
    for (int32_t bit = 0; bit < 3; bit++) {
        now->colors[bit] = get(state, PLANE_COLOR + bit);
    }
    for (int32_t plane = 0; plane <= PLANE_PIECE; plane++) {
        put(state, plane, without(get(state, plane), removed));
    }
    now->points += (int64_t)turn->rules->points[POINTS_PIECE] * size_of(removed);
    if (turn->recorder) {
        note_removals(turn, removed);
    }
}

/* This comes before the ice, which shields the jelly under it for the whole wave. */
MASK_FUNCTION void remove_jelly(const match3_turn *turn, wave *now)
{
    match3_state *state = turn->state;
    mask jelly = either(get(state, PLANE_JELLY), get(state, PLANE_JELLY + 1));
    mask thinned = without(both(jelly, now->hit), iced_cells(state));
    int32_t layers = size_of(thinned);
    take_layer(state, PLANE_JELLY, 2, thinned);
    state->progress.jelly -= layers;
    now->points += (int64_t)turn->rules->points[POINTS_JELLY] * layers;
    if (turn->recorder) {
        note_changes(turn, BK_EVENT_JELLY, thinned, -BK_JELLY_UNIT);
    }
}

MASK_FUNCTION void remove_ice(const match3_turn *turn, wave *now)
{
    const match3_layout *layout = &turn->rules->layout;
    match3_state *state = turn->state;
    mask near_match = either(widened(layout, now->matched), heightened(layout, now->matched));
    mask cracked = both(iced_cells(state), either(now->hit, near_match));
    int32_t layers = size_of(cracked);
    take_layer(state, PLANE_ICE, 3, cracked);
    state->progress.ice -= layers;
    now->points += (int64_t)turn->rules->points[POINTS_ICE] * layers;
    if (any(without(cracked, iced_cells(state)))) {
        find_shelter(layout, state);
    }
    if (turn->recorder) {
        note_changes(turn, BK_EVENT_ICE, cracked, -BK_ICE_UNIT);
    }
}

MASK_FUNCTION void remove_what_is_hit(const match3_turn *turn, wave *now)
{
    remove_pieces(turn, now);
    if (turn->state->progress.jelly > 0) {
        remove_jelly(turn, now);
    }
    if (turn->state->progress.ice > 0) {
        remove_ice(turn, now);
    }
}

#endif
