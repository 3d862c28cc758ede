/* The exact solver for a solo game without chance. */
#ifndef BK_ANALYSIS_PUZZLE_H
#define BK_ANALYSIS_PUZZLE_H

#include "base/thread.h"
#include "games/rules.h"

typedef struct bk_puzzle_limits {
    int64_t nodes; /* moves tried; 0 for no limit */
    double ms;     /* 0 for no limit */
    size_t memory; /* in bytes */
    const bk_atomic *interrupted;
} bk_puzzle_limits;

typedef struct bk_puzzle_answer {
    int32_t outcome;  /* BK_FIRST_WINS or BK_LOST */
    int32_t distance; /* the fewest moves that win, or the most that can be played before losing */
    bk_move best;     /* the lowest move that keeps both */
} bk_puzzle_answer;

/*
 * Solves a game that goes on. Gives BK_ERROR_LIMIT, BK_ERROR_INTERRUPTED or BK_ERROR_MEMORY with
 * `answer` untouched.
 */
bk_status bk_puzzle_solve(const bk_rules *rules, const bk_state *state,
                          const bk_puzzle_limits *limits, bk_puzzle_answer *answer);

#endif
