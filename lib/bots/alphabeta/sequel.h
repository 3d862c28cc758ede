/*
 * The search that carries on the first player's win where a game's table of openings ends. The
 * table holds each position on the way that would take it more than BK_SEQUEL_NODES.
 *
 * A win that it has proved once, it proves again on every later turn. It forgets nothing, and the
 * moves that it tries in a position, and their order, depend on that position alone. So a search
 * from within a proof visits only positions that the first search did, and takes no more nodes.
 * Any change that makes it learn as it goes would break this.
 */
#ifndef BK_BOTS_ALPHABETA_SEQUEL_H
#define BK_BOTS_ALPHABETA_SEQUEL_H

#include "games/rules.h"

enum { BK_SEQUEL_NODES = 120000 };

/* For a game in which turns alternate, and which has a symmetric_hash() and the bounds. */
enum { SEQUEL_WIDTH = 8, SEQUEL_PLIES = 64, SEQUEL_STATE_SIZE = 128, SEQUEL_SLOTS = 1 << 17 };

enum { SEQUEL_OPEN, SEQUEL_WON, SEQUEL_NOT_WON };

typedef struct sequel_move {
    uint64_t key; /* of the position that it leads to */
    bk_move move;
    int32_t weight;
} sequel_move;

typedef struct sequel_frame {
    uint64_t state[SEQUEL_STATE_SIZE / sizeof(uint64_t)];
    bk_candidate candidates[SEQUEL_WIDTH];
    sequel_move moves[SEQUEL_WIDTH]; /* the candidates that a glance has not settled, best first */
    int32_t unseen, count, index;
    int32_t goal;   /* the answer that the mover wants */
    bk_move enough; /* a move that gives that answer, or -1 */
} sequel_frame;

typedef struct bk_sequel {
    const bk_rules *rules;
    int32_t nodes; /* of all the questions, which share BK_SEQUEL_NODES */
    int32_t answer;
    bk_move move; /* the first player's, if the answer is SEQUEL_WON */
    int32_t ply;
    sequel_frame frames[SEQUEL_PLIES];
    uint64_t slots[SEQUEL_SLOTS]; /* a key, with an answer in place of its lowest two bits */
} bk_sequel;

void bk_sequel_open(bk_sequel *sequel, const bk_rules *rules);

/* Asks whether the first player, whose turn it is, wins: by `move`, or if that is -1 by any. */
void bk_sequel_ask(bk_sequel *sequel, const bk_state *state, bk_move move);

/* Works until it has an answer, or has spent so many more nodes. Returns how many it spent. */
int32_t bk_sequel_work(bk_sequel *sequel, int64_t nodes);

#endif
