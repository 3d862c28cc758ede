/* Step 2 of a wave: special pieces that are hit fire in turn. */
#ifndef BK_GAMES_MATCH3_ENGINE_FIRE_H
#define BK_GAMES_MATCH3_ENGINE_FIRE_H

#include "games/match3/engine/areas.h"

/* Nothing is removed until every piece has fired, so this is the board as the wave began. */
static int32_t commonest_color(const match3_state *state)
{
    int32_t commonest = 0;
    int32_t most = 0;
    for (int32_t color = 0; color < MATCH3_COLORS; color++) {
        int32_t count = size_of(pieces_of_color(state, color));
        if (count > most) {
            commonest = color;
            most = count;
        }
    }
    return commonest;
}

MASK_FUNCTION void fire(const match3_turn *turn, wave *now)
{
    static const int32_t area_of[] = {[BK_SPECIAL_ROW] = BK_BLAST_ROW,
                                      [BK_SPECIAL_COLUMN] = BK_BLAST_COLUMN,
                                      [BK_SPECIAL_WRAPPED] = BK_BLAST_SQUARE,
                                      [BK_SPECIAL_BOMB] = BK_BLAST_COLOR};
    mask specials = special_pieces(turn->state);
    mask lit = without(both(specials, now->hit), now->spent);
    for (int32_t color = -1; any(lit); lit = without(both(specials, now->hit), now->spent)) {
        now->spent = either(now->spent, lit);
        for (int32_t spot = 0; take(&lit, &spot);) {
            int32_t area = area_of[special_at(turn->state, spot)];
            if (area == BK_BLAST_COLOR && color < 0) {
                color = commonest_color(turn->state);
            }
            blast(turn, now, area, spot, color);
        }
    }
}

#endif
