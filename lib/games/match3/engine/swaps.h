/* Which swaps are legal. */
#ifndef BK_GAMES_MATCH3_ENGINE_SWAPS_H
#define BK_GAMES_MATCH3_ENGINE_SWAPS_H

#include "games/match3/engine/wave.h"

/*
 * A board at rest has no run, so a swap makes one only where a moved piece meets two of its colour
 * other than through the cell that it left. Each mask below marks such pieces where they start.
 */
static void find_swaps(const match3_rules *rules, match3_state *state)
{
    const match3_layout *l = &rules->layout;
    coloring here = coloring_of(state);
    coloring east = SHIFTED(left_of, l, here);
    coloring north = SHIFTED(below, l, here);

    /* Pieces of the same colour as the one in that direction, two steps off or diagonal. */
    mask far_east = alike(here, SHIFTED(left_of, l, east));
    mask far_north = alike(here, SHIFTED(below, l, north));
    mask north_east = alike(here, SHIFTED(below, l, east));
    mask south_east = alike(here, SHIFTED(above, l, east));
    mask far_west = right_of(l, right_of(l, far_east));
    mask far_south = above(l, above(l, far_north));
    mask south_west = above(l, right_of(l, north_east));
    mask north_west = below(l, right_of(l, south_east));

    /* Cells with a pair of one colour next to them, pointing away in that direction. */
    mask paired_east = alike(here, east);
    mask paired_north = alike(here, north);
    mask pair_east = left_of(l, paired_east);
    mask pair_west = right_of(l, right_of(l, paired_east));
    mask pair_north = below(l, paired_north);
    mask pair_south = above(l, above(l, paired_north));

    mask goes_east = either(
        either(both(far_east, left_of(l, pair_east)), both(north_east, south_east)),
        either(both(north_east, left_of(l, pair_north)), both(south_east, left_of(l, pair_south))));
    mask goes_west =
        either(either(both(far_west, right_of(l, pair_west)), both(north_west, south_west)),
               either(both(north_west, right_of(l, pair_north)),
                      both(south_west, right_of(l, pair_south))));
    mask goes_north = either(
        either(both(far_north, below(l, pair_north)), both(north_east, north_west)),
        either(both(north_east, below(l, pair_east)), both(north_west, below(l, pair_west))));
    mask goes_south = either(
        either(both(far_south, above(l, pair_south)), both(south_east, south_west)),
        either(both(south_east, above(l, pair_east)), both(south_west, above(l, pair_west))));

    /* A bomb goes any way, and so do two special pieces side by side. */
    mask bombs = get(state, PLANE_BOMB);
    mask specials = striped_or_wrapped(state);
    mask right = either(either(either(goes_east, bombs), left_of(l, either(goes_west, bombs))),
                        both(specials, left_of(l, specials)));
    mask down = either(either(either(goes_south, bombs), above(l, either(goes_north, bombs))),
                       both(specials, above(l, specials)));
    mask pieces = get(state, PLANE_PIECE);
    put(state, PLANE_SWAP_RIGHT, both(right, both(pieces, left_of(l, pieces))));
    put(state, PLANE_SWAP_DOWN, both(down, both(pieces, above(l, pieces))));
}

#endif
