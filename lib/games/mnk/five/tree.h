/*
 * The search below the root. Its depth is counted in surprise, not in moves: a move costs more
 * the less likely it is to be best, and a forced one is free. So threats are followed far.
 */
#ifndef BK_GAMES_MNK_FIVE_TREE_H
#define BK_GAMES_MNK_FIVE_TREE_H

#include "base/table.h"
#include "games/mnk/five/network.h"
#include "games/search.h"

/* A move with an even chance of being best costs about FIVE_BIT. */
enum { FIVE_BIT = 4, FIVE_DEPTH_LIMIT = 250, FIVE_MOVE_ROOM = 8 * FIVE_SPOTS };

/* The searches of one move, each of which follows only if the one before says that it is good. */
enum { FIVE_REDUCED, FIVE_NARROW, FIVE_FULL };

/* What a search is for. */
enum {
    SEEK_VALUE,
    SEEK_THREATS, /* a quicker win than one that is proved, by fours and open threes alone */
    SEEK_FOURS,   /* a win by fours alone, however long */
    SEEK_PROOF    /* that a likely win holds against every move on the board */
};

/* A position whose moves are being searched. */
typedef struct five_frame {
    uint64_t twin; /* the hash differs by this from that of a position searched just before */
    int32_t which; /* its list */
    int32_t depth, alpha, beta, first_alpha;
    int32_t first, count, index; /* of its moves, within the tree's list */
    int32_t likely;              /* so many of them, at the front, have more appeal than the rest */
    int32_t stage, cost;         /* of the move at `index` */
    int32_t top_appeal, least_cost;
    int32_t evaluation, best, best_spot;
} five_frame;

/* Frame 0 holds just the root move in hand. */
typedef struct five_tree {
    five_board board;
    bk_table table;
    int32_t aim;
    five_network network;
    five_mood mood;                  /* of the position that was last evaluated */
    int16_t history[2][FIVE_SPOTS];  /* appeal that a spot has earned by refuting moves */
    int16_t killers[FIVE_PLY_LIMIT]; /* the last spot to refute a move at each ply */
    five_frame frames[FIVE_PLY_LIMIT];
    five_move moves[FIVE_MOVE_ROOM];
} five_tree;

/* The depth that a move costs beyond the most appealing of its list. */
int32_t bk_five_surprise(int32_t top_appeal, int32_t appeal);

/* Sets out to value a root move. With a `surprise`, it first has to beat `alpha` at less depth. */
void bk_five_begin(five_tree *tree, int32_t spot, int32_t depth, int32_t surprise, int32_t alpha,
                   int32_t beta);

/* Sets out to find whether a root move wins by more than `alpha`: SEEK_FOURS or SEEK_PROOF. */
void bk_five_begin_to_seek(five_tree *tree, int32_t aim, int32_t spot, int32_t depth,
                           int32_t alpha);

/* Goes on until the move has its value, and returns true; or until `*nodes` reaches `until`. */
bool bk_five_resume(five_tree *tree, int64_t *nodes, int64_t until, int32_t *value);

#endif
