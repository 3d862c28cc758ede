/* The mechanics. To add one, write its file beside this, and name it here. */
#ifndef BK_GAMES_MATCH3_MECHANICS_ALL_H
#define BK_GAMES_MATCH3_MECHANICS_ALL_H

#include "games/match3/mechanics/carpet.h"
#include "games/match3/mechanics/crate.h"
#include "games/match3/mechanics/fuse.h"
#include "games/match3/mechanics/ice.h"
#include "games/match3/mechanics/jelly.h"
#include "games/match3/mechanics/lock.h"
#include "games/match3/mechanics/moss.h"
#include "games/match3/mechanics/nut.h"
#include "games/match3/mechanics/shell.h"
#include "games/match3/mechanics/tree.h"

/*
 * They act in this order. Jelly is first, since what is over it shields it for the whole wave. Each
 * use names a constant table, so its traits and its missing hooks cost nothing when the game runs.
 */
/* clang-format off */
#if EXTENDED
#define EACH_MECHANIC(DO) \
    DO(jelly) DO(ice) DO(lock) DO(shell) DO(crate) DO(nut) DO(moss) DO(tree) DO(fuse) DO(carpet)
#else
#define EACH_MECHANIC(DO) DO(jelly) DO(ice)
#endif
/* clang-format on */

TRAIT_FUNCTION mask cells_with(const match3_state *state, int32_t traits)
{
    mask cells = no_cells();
#define ADD_CELLS(own)                                                                             \
    if (has_traits(&(own).facts, traits)) {                                                        \
        cells = either(cells, cells_of(state, &(own).facts));                                      \
    }
    EACH_MECHANIC(ADD_CELLS)
    return cells;
}

/* Whether a mechanic has a hook, and is on the board for the hook to have anything to do. */
#define IS_HOOKED(own, hook, state) ((own).hook != NULL && any(cells_of(state, &(own).facts)))

#endif
