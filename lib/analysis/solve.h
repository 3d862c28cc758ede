/* The solver, for analysis that has its own flag to stop by. */
#ifndef BK_ANALYSIS_SOLVE_H
#define BK_ANALYSIS_SOLVE_H

#include "base/system/thread.h"
#include "boardkit/solve.h"

/* As bk_solve(), on a budget of `nodes`. It fills `error` only for a fault of the rules. */
bk_status bk_solve_within(const bk_game *game, int64_t nodes, const bk_atomic *interrupted,
                          int32_t *outcome, bk_move *best, bk_error *error);

#endif
