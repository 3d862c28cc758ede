/* The bot `mcts`: a tree, with what its evaluators need. */
#ifndef BK_BOTS_TREE_MCTS_H
#define BK_BOTS_TREE_MCTS_H

#include "bots/tree/tree.h"
#include "games/search.h"

typedef struct bk_shared_tree {
    bk_atomic lock;
    int32_t count; /* of its nodes */
} bk_shared_tree;

typedef struct bk_mcts {
    bk_tree tree;
    bk_random random;
    bk_critic *critic;
    int32_t blur; /* see bk_preset */
    bool asks_verdicts;
    bk_state *spare;
    bk_move *moves; /* a list, or a playout's trace */
    bk_candidate *candidates;
    int32_t candidate_count;
    bool are_all_listed;
    uint32_t chance; /* of the mover, at the leaf that a critic has last judged */
    uint32_t *marks; /* for each move: the last simulation that had it, and its player */
    bk_sqrt_table square_roots;
    /* With several threads, one of these two: see threads.c. */
    bk_shared_tree *shared;
    bk_node *tally;
    bk_shared_tree room_to_share;
} bk_mcts;

/* evaluators.c. The one that suits the game. */
const bk_evaluator *bk_mcts_evaluator(const bk_search *search);

/* root.c. Gives the root all its moves, and proves those that end the game or ignore a threat. */
void bk_mcts_prove_root(bk_mcts *own, const bk_search *search);

int32_t bk_mcts_rank(const bk_search *search, bk_hint *hints, int32_t capacity);

/* threads.c. A thread may touch a shared tree only between the first two. */
void bk_mcts_enter(bk_mcts *own);
void bk_mcts_leave(bk_mcts *own);
void bk_mcts_mark_path(bk_tree *tree);
void bk_mcts_regroup(bk_search *search);

#endif
