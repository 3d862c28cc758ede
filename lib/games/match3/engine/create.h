/* Step 4 of a wave: a match of more than three earns a bonus and leaves a special piece. */
#ifndef BK_GAMES_MATCH3_ENGINE_CREATE_H
#define BK_GAMES_MATCH3_ENGINE_CREATE_H

#include "games/match3/engine/hit.h"

typedef struct shape {
    int32_t bonus, allowed_by, special;
} shape;

static int32_t first_in_reading_order(const match3_layout *layout, mask cells)
{
    int32_t first = BK_CELL_LIMIT;
    for (int32_t spot = 0; take(&cells, &spot);) {
        first = BK_MIN(first, cell_of_spot(layout, spot));
    }
    return spot_of_cell(layout, first);
}

static inline int32_t birthplace(const match3_layout *layout, const wave *now, mask match,
                                 mask crossings)
{
    if (any(both(match, now->swapped))) {
        return nth_spot(both(match, now->swapped), 0);
    }
    if (any(both(match, crossings))) {
        return first_in_reading_order(layout, both(match, crossings));
    }
    /* Spots ascend to the right and upward, and of two middles the upper or left one is wanted. */
    return nth_spot(match, (size_of(match) - any(both(match, now->across))) / 2);
}

static inline void place_special(const match3_turn *turn, const wave *now, int32_t spot,
                                 int32_t special)
{
    match3_state *state = turn->state;
    bool has_color = special != BK_SPECIAL_BOMB;
    for (int32_t bit = 0; bit < 3 && has_color; bit++) {
        add_number_at(state, PLANE_COLOR + bit, 1, spot, has(&now->colors[bit], spot));
    }
    add_number_at(state, PLANE_ROW_STRIPE, 3, spot, special);
    add_number_at(state, PLANE_PIECE, 1, spot, 1);
    if (turn->recorder) {
        int32_t color = has_color ? 1 + number_at(state, PLANE_COLOR, 3, spot) : 0;
        bk_match3_note_piece(turn->recorder, BK_EVENT_CREATE,
                             cell_of_spot(&turn->rules->layout, spot),
                             color + special * BK_SPECIAL_UNIT);
    }
}

MASK_FUNCTION void create(const match3_turn *turn, wave *now)
{
    const match3_layout *layout = &turn->rules->layout;
    mask four_across = both(now->across, left_of(layout, now->across));
    mask four_up = both(now->up, below(layout, now->up));
    mask crossings = both(in_row_runs(layout, now), in_column_runs(layout, now));
    mask notable = either(crossings, either(four_across, four_up));
    if (!any(notable)) {
        return;
    }
    mask fives = either(both(four_across, left_of(layout, four_across)),
                        both(four_up, below(layout, four_up)));
    links runs = links_of(layout, now);
    for (int32_t spot = 0; take(&notable, &spot);) {
        mask match = match_around(layout, &runs, spot);
        notable = without(notable, match);
        shape earned = {POINTS_FOUR, MAKES_STRIPED, BK_SPECIAL_ROW};
        if (any(both(match, fives))) {
            earned = (shape){POINTS_FIVE, MAKES_BOMB, BK_SPECIAL_BOMB};
        } else if (any(both(match, crossings))) {
            earned = (shape){POINTS_CORNER, MAKES_WRAPPED, BK_SPECIAL_WRAPPED};
        } else if (any(both(match, four_across))) {
            earned.special = BK_SPECIAL_COLUMN;
        }
        now->points += turn->rules->points[earned.bonus];
        if (turn->rules->specials & earned.allowed_by) {
            place_special(turn, now, birthplace(layout, now, match, crossings), earned.special);
        }
    }
}

#endif
