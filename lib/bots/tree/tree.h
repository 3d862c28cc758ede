/*
 * The one Monte Carlo tree. A simulation descends to a leaf, an evaluator says what that is worth
 * to each player, and the payoffs are passed back up. `mcts` and the forest drive it.
 */
#ifndef BK_BOTS_TREE_TREE_H
#define BK_BOTS_TREE_TREE_H

#include "bots/tree/square_roots.h"
#include "games/encoding.h"

/* A tree takes no more, which keeps its sums within 64 bits. */
enum { BK_VISIT_LIMIT = 1 << 30 };

/*
 * A move and the position after it. With chance a move has results in place of children,
 * and each result is a position. Points are those of the player who made the move.
 *
 * With secrets, a result is all the positions that look alike to their mover. They share it
 * whichever move has led there, since that too may be secret.
 */
typedef struct bk_node {
    union {
        struct {
            uint32_t value;  /* one more than its mean; 0 once it is proved, and never before */
            uint32_t spread; /* its share of the urge to explore; 0 once it is proved */
        };
        uint64_t key; /* of a result */
    };
    uint64_t points;
    uint32_t visits;
    union {
        struct {
            uint32_t prior;
            uint16_t lent_visits,
                lent_half_points; /* games that its evaluator counts beside its own */
        };
        int32_t other_results[2]; /* of the same move, by the next bit of their keys; or 0 */
    };
    int32_t children; /* the index of the first, or of the first result; or 0 */
    uint16_t move, child_count;
    uint8_t proof;    /* an outcome */
    uint8_t distance; /* the length of the proof */
    uint8_t player;   /* who chooses among the children */
    uint8_t flags;
} bk_node;

enum {
    BK_NODE_COMPLETE = 1,    /* no move that is left out does better than the children */
    BK_NODE_CAN_DRAW = 2,    /* a child is a proved draw */
    BK_NODE_UNSUGGESTED = 4, /* the evaluator did not suggest this move */
    BK_NODE_RESULT = 8,
    BK_NODE_BUSY = 16 /* a thread is judging it */
};

/* Indices of nodes. The two differ only with chance. */
typedef struct bk_tree_step {
    int32_t move, position;
} bk_tree_step;

/* A descent takes the first child with the highest `value * of_value + spread * of_spread`. */
typedef struct bk_weights {
    uint64_t of_value, of_spread;
} bk_weights;

/* The payoffs of a game that count as nothing, and as BK_WHOLE. */
typedef struct bk_stakes {
    int64_t least, most;
} bk_stakes;

typedef struct bk_tree bk_tree;

/* What knows a leaf's moves and its worth. evaluators.c has those of `mcts`. */
typedef struct bk_evaluator {
    /*
     * Writes a node for each move worth trying, and counts them. Each is zero but for its `move`, a
     * first `value` and `spread`, and with weigh() its `prior`. If no other move can be better, the
     * leaf gets BK_NODE_COMPLETE. NULL if the driver does all that.
     */
    int32_t (*suggest)(bk_tree *tree, bk_node *leaf, bk_node *children);
    /* Gives each player's share of BK_WHOLE, and may spoil the state. NULL if the driver does. */
    void (*judge)(bk_tree *tree, uint32_t *payoffs);
    /*
     * How much to explore from a position with so many visits. A move's spread is then its prior
     * over one more than its visits. NULL where moves have no priors, which means UCT.
     */
    bk_weights (*weigh)(const bk_tree *tree, uint32_t visits);
    /* May be NULL. Hears of each move on the way back, and of what its player got. */
    void (*learn)(bk_tree *tree, const bk_node *parent, bk_move move, uint32_t payoff);
    /* The visits that a leaf needs before it gets children; or 0, to go by how many moves there
     * are. */
    uint32_t patience;
    /* Or else suggest() needs what judge() has found, and a leaf gets its children just after. */
    bool judges_first;
} bk_evaluator;

/* A driver puts this first in a struct of its own, and gives it its memory. */
struct bk_tree {
    const bk_evaluator *evaluator;
    const bk_rules *rules;
    const bk_sqrt_table *square_roots; /* for UCT */
    bk_state *state;                   /* at the end of the path */
    bk_node *nodes;                    /* the root is the first */
    int32_t count, capacity;
    bk_tree_step *path; /* from the root, which is step 0 */
    int32_t depth, depth_limit;
    int32_t state_slots; /* the nodes' worth of room that a kept state takes, or 0 for none */
    int32_t root_mover;  /* the player whose points the root has */
    int32_t first_view;  /* with secrets: the index of the first result of all; or 0 */
    bk_stakes stakes;
    bool proves; /* only in a duel */
};

static inline bk_node *bk_children_of(const bk_tree *tree, const bk_node *node)
{
    return tree->nodes + node->children;
}

static inline bk_node *bk_tree_leaf(const bk_tree *tree)
{
    return &tree->nodes[tree->path[tree->depth].position];
}

/* Where the next children are written, before bk_tree_adopt() makes them part of the tree. */
static inline bk_node *bk_tree_draft(const bk_tree *tree)
{
    return tree->nodes + tree->count + tree->state_slots;
}

/* The nodes that one more list of moves and one more result can take. */
static inline int32_t bk_tree_growth(const bk_rules *rules, int32_t state_slots)
{
    int32_t most_moves = bk_action_count(rules) + (bk_pass_of(rules) >= 0);
    return BK_MIN(most_moves, BK_LIST_LIMIT) + state_slots + 1;
}

static inline bool bk_tree_is_full(const bk_tree *tree)
{
    return tree->capacity - tree->count < bk_tree_growth(tree->rules, tree->state_slots);
}

static inline uint32_t bk_mean_of(const bk_node *node)
{
    uint64_t lent = (uint64_t)node->lent_half_points * (BK_WHOLE / 2);
    return (uint32_t)((node->points + lent) / (node->visits + node->lent_visits));
}

static inline void bk_node_prove(bk_node *node, int32_t outcome, int32_t distance)
{
    node->proof = (uint8_t)outcome;
    node->distance = (uint8_t)BK_MIN(distance, UINT8_MAX);
    node->value = node->spread = 0;
}

/* tree.c */

/* Leaves only a root, which has no children yet. */
void bk_tree_clear(bk_tree *tree, int32_t root_mover);

/*
 * Lengthens the path, and plays the state along it, to a position that has no child to try. To
 * begin a simulation, set the depth to 0 and the state to the root's.
 */
void bk_tree_descend(bk_tree *tree);

/* Gives the leaf the nodes of the draft as its children, in place of any that it had. */
void bk_tree_adopt(bk_tree *tree, int32_t count, int32_t player);

/* Counts a visit along the path. */
void bk_tree_back_up(bk_tree *tree, uint32_t *payoffs);

/*
 * Keeps only what lies beyond a move, which has led to the state. `spare` has room for the tree. It
 * is not for a game with secrets, where the next player must not inherit what this one knew.
 */
void bk_tree_advance(bk_tree *tree, bk_move move, bk_node *spare);

/* payoffs.c */

void bk_share_outcome(int32_t outcome, int32_t players, uint32_t *payoffs);

/* A payoff beyond the stakes counts as the nearest that is within them. */
uint32_t bk_share_of_stakes(bk_stakes stakes, int64_t payoff);

/* The slow half of bk_tree_share_ending(). It widens the tree's stakes to what it meets. */
void bk_tree_share_payoffs(bk_tree *tree, uint32_t *payoffs);

/* For a state that has ended in `outcome`. */
static inline void bk_tree_share_ending(bk_tree *tree, int32_t outcome, uint32_t *payoffs)
{
    if (tree->rules->course.payoffs) {
        bk_tree_share_payoffs(tree, payoffs);
    } else {
        bk_share_outcome(outcome, tree->rules->players, payoffs);
    }
}

/* proofs.c */

/* Proves a node if its children now settle it, and says whether they do. */
bool bk_tree_settle(const bk_tree *tree, bk_node *node);

/* Adds the legal moves that the leaf lacks, as copies of `model`. False if the tree is full. */
bool bk_tree_widen(bk_tree *tree, bk_node model);

#endif
