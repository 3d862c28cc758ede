/* A simulation: down to a leaf, and back with its value. And keeping a subtree after a move. */
#include "bots/forest/tree.h"

#include "base/memory.h"
#include "bots/forest/arithmetic.h"
#include "games/encoding.h"

void bk_tree_clear(bk_tree *tree)
{
    tree->node_count = tree->branch_count = 0;
}

void bk_tree_close(bk_tree *tree)
{
    bk_free(tree->nodes);
    bk_free(tree->branches);
}

bk_status bk_tree_reserve(bk_tree *tree, const bk_rules *rules)
{
    int32_t room = BK_MIN(bk_action_count(rules), BK_LIST_LIMIT);
    if (tree->branch_count > INT32_MAX - room ||
        (tree->node_count > 0 && tree->nodes[0].visits == INT32_MAX)) {
        return BK_ERROR_LIMIT;
    }
    bk_tree_node *nodes =
        bk_grow(tree->nodes, &tree->node_capacity, tree->node_count + 1, sizeof *nodes);
    if (!nodes) {
        return BK_ERROR_MEMORY;
    }
    tree->nodes = nodes;
    bk_branch *branches = bk_grow(tree->branches, &tree->branch_capacity, tree->branch_count + room,
                                  sizeof *branches);
    if (!branches) {
        return BK_ERROR_MEMORY;
    }
    tree->branches = branches;
    return BK_OK;
}

/* Of equals, the first. */
static int32_t most_promising(const bk_tree *tree, int32_t node, double exploration)
{
    const bk_branch *branches = bk_tree_branches(tree, node);
    double weight = exploration * bk_square_root(tree->nodes[node].visits);
    double highest = -2;
    int32_t best = 0;
    for (int32_t i = 0; i < tree->nodes[node].branch_count; i++) {
        double visits = branches[i].visits;
        double promise = weight * branches[i].prior;
        if (branches[i].visits > 0) {
            promise = branches[i].total / visits + promise / (visits + 1);
        }
        best = promise > highest ? i : best;
        highest = BK_MAX(promise, highest);
    }
    return best;
}

static uint64_t key_of_result(const bk_rules *rules, const bk_state *state)
{
    return rules->redraw ? rules->hash(rules, state) : 0;
}

static int32_t child_with_key(const bk_tree *tree, const bk_branch *branch, uint64_t key)
{
    int32_t child = branch->child;
    while (child != BK_NO_NODE && tree->nodes[child].key != key) {
        child = tree->nodes[child].sibling;
    }
    return child;
}

static float value_of_outcome(int32_t outcome, int32_t player)
{
    if (outcome == BK_DRAW) {
        return 0;
    }
    return outcome == BK_WINS(player) ? 1.0F : -1.0F;
}

static void draft_leaf(bk_tree *tree, const bk_rules *rules, const bk_state *state,
                       bk_tree_node leaf)
{
    bk_move moves[BK_LIST_LIMIT];
    int32_t outcome = rules->outcome(rules, state);
    leaf.first_branch = tree->branch_count;
    leaf.branch_count = outcome == BK_ONGOING ? rules->moves(rules, state, moves) : 0;
    leaf.player = rules->player(rules, state);
    leaf.value = value_of_outcome(outcome, leaf.player);
    for (int32_t i = 0; i < leaf.branch_count; i++) {
        tree->branches[leaf.first_branch + i] = (bk_branch){
            .child = BK_NO_NODE,
            .move = (int16_t)moves[i],
            .action = (int16_t)bk_action_of_move(rules, moves[i]),
        };
    }
    tree->leaf = tree->node_count;
    tree->nodes[tree->leaf] = leaf;
}

void bk_tree_descend(bk_tree *tree, const bk_rules *rules, bk_state *state, double exploration)
{
    bk_tree_node leaf = {.parent = BK_NO_NODE};
    int32_t node = tree->node_count > 0 ? 0 : BK_NO_NODE;
    while (node != BK_NO_NODE && tree->nodes[node].branch_count > 0) {
        leaf.parent = node;
        leaf.parent_branch = most_promising(tree, node, exploration);
        const bk_branch *branch = bk_tree_branches(tree, node) + leaf.parent_branch;
        rules->apply(rules, state, branch->move, NULL);
        leaf.key = key_of_result(rules, state);
        node = child_with_key(tree, branch, leaf.key);
    }
    tree->leaf = node;
    if (node == BK_NO_NODE) {
        draft_leaf(tree, rules, state, leaf);
    }
}

static bk_branch *branch_to(const bk_tree *tree, const bk_tree_node *node)
{
    return bk_tree_branches(tree, node->parent) + node->parent_branch;
}

/* Takes in the node that lies just past the end. */
static void attach_next_node(bk_tree *tree)
{
    bk_tree_node *node = &tree->nodes[tree->node_count];
    if (node->parent != BK_NO_NODE) {
        bk_branch *branch = branch_to(tree, node);
        node->sibling = branch->child;
        branch->child = tree->node_count;
    }
    tree->node_count++;
    tree->branch_count += node->branch_count;
}

static void set_priors(bk_branch *branches, int32_t count, const float *priors)
{
    double sum = 0;
    for (int32_t i = 0; i < count; i++) {
        sum += priors[branches[i].action];
    }
    double scale = 1 / (sum > 0 ? sum : count);
    for (int32_t i = 0; i < count; i++) {
        branches[i].prior = (float)(sum > 0 ? priors[branches[i].action] * scale : scale);
    }
}

void bk_tree_answer(bk_tree *tree, const float *priors, float value)
{
    bk_tree_node *leaf = &tree->nodes[tree->leaf];
    if (leaf->branch_count > 0) {
        set_priors(bk_tree_branches(tree, tree->leaf), leaf->branch_count, priors);
        leaf->value = value;
    }
    if (tree->leaf == tree->node_count) {
        attach_next_node(tree);
    }
    leaf->visits++;
    for (bk_tree_node *node = leaf; node->parent != BK_NO_NODE;) {
        bk_branch *branch = branch_to(tree, node);
        node = &tree->nodes[node->parent];
        node->visits++;
        branch->visits++;
        branch->total += node->player == leaf->player ? leaf->value : -leaf->value;
    }
}

/* What is kept stays in order, so it can slide to the front with no room to spare. */
static void keep_subtree(bk_tree *tree, int32_t root)
{
    bk_tree_node *nodes = tree->nodes;
    int32_t end = tree->node_count;
    nodes[root].parent = BK_NO_NODE;
    nodes[root].new_index = 0;
    for (int32_t i = root + 1, kept = 1; i < end; i++) {
        nodes[i].parent = nodes[i].parent < root ? BK_NO_NODE : nodes[nodes[i].parent].new_index;
        nodes[i].new_index = nodes[i].parent == BK_NO_NODE ? BK_NO_NODE : kept++;
    }
    bk_tree_clear(tree);
    for (int32_t i = root; i < end; i++) {
        bk_tree_node node = nodes[i];
        if (node.new_index == BK_NO_NODE) {
            continue;
        }
        bk_branch *branches = tree->branches + tree->branch_count;
        for (int32_t j = 0; j < node.branch_count; j++) {
            branches[j] = tree->branches[node.first_branch + j];
            branches[j].child = BK_NO_NODE;
        }
        node.first_branch = tree->branch_count;
        nodes[node.new_index] = node;
        attach_next_node(tree);
    }
}

void bk_tree_advance(bk_tree *tree, const bk_rules *rules, bk_move move, const bk_state *state)
{
    int32_t root = BK_NO_NODE;
    for (int32_t i = 0; tree->node_count > 0 && i < tree->nodes[0].branch_count; i++) {
        if (tree->branches[i].move == move) {
            root = child_with_key(tree, &tree->branches[i], key_of_result(rules, state));
        }
    }
    /* Only rules that are at fault can end the game one time, and not another. */
    if (root == BK_NO_NODE || tree->nodes[root].branch_count == 0) {
        bk_tree_clear(tree);
    } else {
        keep_subtree(tree, root);
    }
}
