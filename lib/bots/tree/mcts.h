/* The bot `mcts`: a tree, with what its evaluators need. */
#ifndef BK_BOTS_TREE_MCTS_H
#define BK_BOTS_TREE_MCTS_H

#include "bots/tree/tree.h"
#include "games/search.h"

typedef struct bk_mcts {
    bk_tree tree;
    bk_random random;
    bk_critic *critic;
    int32_t blur; /* see bk_preset */
    bool asks_verdicts;
    bk_state *spare;
    bk_move *moves; /* a list, or a playout's trace */
    bk_candidate *candidates;
    uint32_t *marks; /* for each move: the last simulation that had it, and its player */
    bk_sqrt_table square_roots;
} bk_mcts;

/* evaluators.c. The one that suits the game. */
const bk_evaluator *bk_mcts_evaluator(const bk_tree *tree, const bk_search *search);

/* root.c. Gives the root all its moves, and proves those that end the game or ignore a threat. */
void bk_mcts_prove_root(bk_mcts *own, const bk_search *search);

int32_t bk_mcts_rank(const bk_search *search, bk_hint *hints, int32_t capacity);

#endif
