/*
 * Exact answers for a game of two players, one yes-or-no question at a time. One table keeps the
 * proved bounds for all the questions, and turned and mirrored positions share an entry. A full
 * table loses the entries that took least work to prove, which costs time but changes no outcome.
 */
#ifndef BK_ANALYSIS_PROVER_H
#define BK_ANALYSIS_PROVER_H

#include "base/claims.h"
#include "base/table.h"
#include "bots/alphabeta/ordering.h"

/*
 * A position's value, for the player whose turn it is, is 0 for a draw, BK_PROVER_WIN - n for a win
 * in n moves, and the negative of that for a loss. So 1 and -1 are the bounds "wins" and "loses".
 */
enum { BK_PROVER_WIN = 30000 };

typedef struct bk_prover_frame bk_prover_frame;

typedef struct bk_prover {
    const bk_rules *rules;
    size_t memory; /* for the table and the stack together */
    int64_t nodes;
    int32_t goal; /* of the question in hand */

    /* Once a question is answered: a bound on the value, on the side that answers it. */
    int32_t bound;
    bk_move move; /* the move that gave a yes */

    bk_table table;    /* whoever shares it has to make its room */
    bk_claims *claims; /* NULL for one thread */
    bk_form forms[2];
    unsigned char *states;
    bk_prover_frame *frames;
    bk_candidate *moves;
    int32_t state_capacity, frame_capacity, move_capacity;
    int32_t ply;          /* of the top frame; -1 once answered */
    bool is_about_length; /* the question is how soon, not just who wins */
    bool goes_round; /* it has met a circle, or a draw that is owed to the path, and must stop */
} bk_prover;

/*
 * Asks whether a game that goes on has a value of `goal` or more. Start from a prover that is zero
 * but for `rules` and `memory`. It remembers what it has proved for later questions.
 */
bk_status bk_prover_ask(bk_prover *prover, const bk_state *state, int32_t goal);

/*
 * Works until answered or `nodes` reaches `until`. BK_ERROR_LIMIT if the stack outgrows memory, or
 * play goes round.
 */
bk_status bk_prover_work(bk_prover *prover, int64_t until);

void bk_prover_close(bk_prover *prover);

#endif
