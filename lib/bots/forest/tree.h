/* One search tree of a forest. Its nodes hold no states: each simulation plays its moves again. */
#ifndef BK_BOTS_FOREST_TREE_H
#define BK_BOTS_FOREST_TREE_H

#include "games/rules.h"

enum { BK_NO_NODE = -1 };

/* A legal move of a node. */
typedef struct bk_branch {
    double total; /* of the values of its visits, for the node's player */
    float prior;
    int32_t visits;
    int32_t child; /* with chance, the first of a list: one for each result that has been met */
    int16_t move, action;
} bk_branch;

typedef struct bk_tree_node {
    uint64_t key;                       /* tells the results of one move apart */
    int32_t first_branch, branch_count; /* none once the game is over */
    int32_t parent, parent_branch;      /* the branch is counted from the parent's first */
    int32_t sibling;
    int32_t visits; /* with the one that made it */
    int32_t player;
    float value;       /* for that player: the evaluator's, or that of the outcome */
    int32_t new_index; /* only while the root moves */
} bk_tree_node;

/*
 * Node 0 is the root. A parent comes before its children, and the branches are in the order of
 * their nodes. A new leaf waits just past the ends of both arrays, so until it is answered the tree
 * has not changed.
 */
typedef struct bk_tree {
    bk_tree_node *nodes;
    bk_branch *branches;
    int32_t node_count, node_capacity, branch_count, branch_capacity;
    int32_t leaf; /* where the last descent ended */
} bk_tree;

static inline bk_branch *bk_tree_branches(const bk_tree *tree, int32_t node)
{
    return tree->branches + tree->nodes[node].first_branch;
}

void bk_tree_clear(bk_tree *tree);
void bk_tree_close(bk_tree *tree);

/* Makes room for one more leaf. */
bk_status bk_tree_reserve(bk_tree *tree, const bk_rules *rules);

/* Plays from the root's position in `state` to a new leaf, or to the end of the game. */
void bk_tree_descend(bk_tree *tree, const bk_rules *rules, bk_state *state, double exploration);

/* Counts the visit of the last descent. `priors` has one for each action. */
void bk_tree_answer(bk_tree *tree, const float *priors, float value);

/* Keeps only what lies beyond the root's `move`, which has led to `state`. */
void bk_tree_advance(bk_tree *tree, const bk_rules *rules, bk_move move, const bk_state *state);

/* root.c. These need a root that has been answered. `weights` has room for each of its branches. */
void bk_tree_add_noise(bk_tree *tree, double share, double alpha, bk_random *random,
                       double *weights);
int32_t bk_tree_choose(const bk_tree *tree, double temperature, bk_random random);

#endif
