/*
 * The root of `alphabeta`. root.c lists its moves, alphabeta.c deepens their search, and answer.c
 * says what has come of that.
 */
#ifndef BK_BOTS_ALPHABETA_ROOT_H
#define BK_BOTS_ALPHABETA_ROOT_H

#include "bots/alphabeta/alphabeta.h"
#include "bots/alphabeta/sequel.h"

enum {
    CANDIDATE,
    RESERVE, /* left out of the game's shortlist, and searched once all of that has lost */
    SPARE    /* listed only for hints: the game says that another does as well */
};

typedef struct ab_root_move {
    bk_move move;
    ab_result result;
    int32_t kind;
} ab_root_move;

typedef struct ab_root {
    ab_tree tree;
    ab_root_move *moves;
    int32_t count;
    int32_t depth, index; /* of the move in hand; those before it are in order, best first */
    int32_t postponed;    /* at this depth, since other threads had claimed them */
    int32_t blur;
    bk_sequel *sequel; /* or NULL */
    bk_move kept;      /* a win that the openings and their sequel can carry through; or -1 */
    bk_move asked;     /* the last move that the sequel was asked about */
    bool complete, finished;
} ab_root;

static inline bool is_proved(const ab_root_move *move)
{
    return move->result.worst == move->result.best;
}

/* The moves of both sides within which a value is sure to be won or lost; 0 for any other. */
static inline int32_t length_of(int32_t value)
{
    int32_t size = value < 0 ? -value : value;
    return size >= AB_SLOWEST_WIN ? AB_WIN - size : 0;
}

/* Lists the candidates. One that wins at once comes first, so no budget is too small to see it. */
void bk_root_list(ab_root *self);

/* Those that the game likes best come first, so that they win any tie. */
void bk_root_add_others(ab_root *self);

/* Once every listed move has lost, adds the others; and once those have, any pass. */
void bk_root_widen_if_lost(ab_root *self);

/* The place of a move, or `count` if it is not listed. */
int32_t bk_root_place_of(const ab_root *self, bk_move move);

/* Moves the entry at `index` forward to `place`. */
void bk_root_advance_to(ab_root_move *moves, int32_t index, int32_t place);

/* For a listed move that is known to win, though not how soon. */
void bk_root_put_first(ab_root *self, bk_move move);

/* The best outcome not yet ruled out for the moves from `first` on, listed or not. */
int32_t bk_root_best_hope(const ab_root *self, int32_t first);

int32_t bk_alphabeta_rank(const bk_search *search, bk_hint *hints, int32_t capacity);

#endif
