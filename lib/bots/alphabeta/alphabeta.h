/* The two halves of `alphabeta`: its root (root.h) and the tree below (tree.c). */
#ifndef BK_BOTS_ALPHABETA_ALPHABETA_H
#define BK_BOTS_ALPHABETA_ALPHABETA_H

#include "base/table.h"
#include "bots/alphabeta/ordering.h"
#include "games/search.h"

/* A win n moves from the root is worth AB_WIN - n, which is more than any evaluation. */
enum { AB_PLY_LIMIT = 96, AB_WIN = 30000, AB_SLOWEST_WIN = 20000, AB_INFINITY = 32000 };

/*
 * What a search found, for one player. A value beyond AB_SLOWEST_WIN that is a bound on the
 * winner's side is proved too: the win takes so many moves at most, though deeper searches may find
 * a quicker one.
 */
typedef struct ab_result {
    int32_t value;
    int32_t worst, best; /* the outcome is proved to lie between these: -1, 0 or 1 */
} ab_result;

/* The least value of a position whose outcome is `worst` or better. */
BK_INLINE int32_t ab_least_value(int32_t worst)
{
    return worst > 0 ? AB_SLOWEST_WIN : worst * AB_INFINITY;
}

/* The searches of one move, each of which follows only if the one before says that it is good. */
enum { AB_REDUCED, AB_NARROW, AB_FULL };

/* A position whose moves are being searched. */
typedef struct ab_frame {
    uint64_t key;
    int32_t player, depth;
    int32_t alpha, beta, first_alpha;
    int32_t least, most;         /* what is proved of its value without searching them */
    int32_t first, count, index; /* of its moves, within the tree's list */
    int32_t stage;               /* of the move at `index` */
    int32_t postponed;           /* see bk_claim_next() */
    bk_move best_move;
    ab_result result;
    bool complete;
} ab_frame;

/*
 * Frame and state n are n moves from the root. Frame 0 holds just the root move in hand, which
 * alphabeta.c chooses.
 */
typedef struct ab_tree {
    bk_search *search;
    bk_table table;
    unsigned char *states;
    bk_candidate *moves;
    int32_t move_capacity;
    int32_t ply, ply_limit;
    bk_move killers[AB_PLY_LIMIT]; /* the last move to cause a cutoff at each ply */
    bk_form forms[2];
    ab_frame frames[AB_PLY_LIMIT];
} ab_tree;

/* As bk_list_candidates(), and with every move that the search would follow past its depth. */
int32_t bk_alphabeta_list(const bk_search *search, const bk_state *state, bk_candidate *list,
                          bool *complete);

/* How the position at a ply looks, without a search, to `player`, whose turn it is. */
int32_t bk_alphabeta_estimate(const ab_tree *tree, int32_t ply, int32_t player);

/* Sets out to value a root move `depth` moves deep, if it is worth more than `alpha`. */
void bk_alphabeta_begin(ab_tree *tree, bk_move move, int32_t depth, int32_t alpha);

/* Goes on until the move has its result, and returns true; or until the nodes reach `until`. */
bool bk_alphabeta_resume(ab_tree *tree, int64_t until, ab_result *result);

/* The outcome that a search has proved for its root, or BK_ONGOING. */
int32_t bk_alphabeta_outcome(const bk_search *search);

extern const bk_algorithm bk_alphabeta_algorithm;

#endif
