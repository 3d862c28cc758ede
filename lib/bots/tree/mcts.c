/* `mcts`: drives one tree within a bot's budget, and proves what it can. */
#include "bots/tree/mcts.h"

#include "bots/algorithms.h"

/* The header counts as this much everywhere, so a full tree has as many nodes on every platform. */
enum { HEADER_SIZE = 2048 };
_Static_assert(sizeof(bk_mcts) <= HEADER_SIZE, "the header must fit");
_Static_assert(sizeof(bk_node) == 40, "a node has no padding");

enum { KEPT_STATE_LIMIT = 128, LEAST_DEPTH_LIMIT = 254 };

/* A playout costs about as much as making this many children, which few leaves ever need. */
enum { CHILDREN_PER_PLAYOUT = 32 };

static void *carve(char **cursor, size_t size)
{
    void *part = *cursor;
    *cursor += size;
    return part;
}

static bool shares_tree(const bk_search *search)
{
    return search->threads > 1 && bk_mcts_evaluator(search)->judges_first;
}

/* Threads that each grow a tree divide the lead's memory among them. */
static size_t memory_for(const bk_search *search)
{
    if (shares_tree(search)) {
        return search->lead ? 0 : search->memory_limit;
    }
    return (search->lead ? search->lead : search)->memory_limit /
           (size_t)BK_MAX(search->threads, 1);
}

/* Lays an empty tree out in the search's memory. NULL if there is none. */
static bk_mcts *plant(bk_search *search)
{
    const bk_rules *rules = search->rules;
    int32_t depth_limit = BK_MAX(rules->move_space, LEAST_DEPTH_LIMIT);
    size_t list_size = ((size_t)depth_limit / 2 + 1) * 2 * sizeof(int32_t);
    size_t fixed = HEADER_SIZE + 2 * rules->state_size + 6 * list_size;
    bool keeps_states =
        rules->state_size <= KEPT_STATE_LIMIT && !rules->has_chance && !rules->course.payoffs;
    int32_t slots =
        keeps_states ? (int32_t)((rules->state_size + sizeof(bk_node) - 1) / sizeof(bk_node)) : 0;

    /* A simulation seldom adds more than one list of moves, and the root takes two. */
    uint64_t growth = (uint64_t)bk_tree_growth(rules, slots);
    uint64_t least = 2 * growth + 1;
    uint64_t useful = least + (uint64_t)BK_MIN(search->budget, INT32_MAX) * growth;
    size_t tally_size = search->threads > 1 ? (size_t)growth * sizeof(bk_node) : 0;
    fixed += tally_size;
    uint64_t allowed = (BK_MAX(memory_for(search), fixed) - fixed) / sizeof(bk_node);
    size_t capacity = (size_t)BK_MAX(least, BK_MIN(useful, allowed));

    char *cursor = bk_search_reserve(search, fixed + capacity * sizeof(bk_node));
    if (!cursor) {
        return NULL;
    }
    bk_mcts *own = carve(&cursor, HEADER_SIZE);
    own->tree = (bk_tree){.rules = rules,
                          .square_roots = &own->square_roots,
                          .capacity = (int32_t)capacity,
                          .depth_limit =
                              search->depth > 0 ? BK_MIN(search->depth, depth_limit) : depth_limit,
                          .state_slots = slots,
                          .proves = bk_is_duel(rules)};
    own->tree.state = carve(&cursor, rules->state_size);
    own->spare = carve(&cursor, rules->state_size);
    own->tree.nodes = carve(&cursor, capacity * sizeof(bk_node));
    own->tally = tally_size > 0 && !shares_tree(search) ? memset(cursor, 0, sizeof(bk_node)) : NULL;
    own->shared = NULL;
    carve(&cursor, tally_size);
    own->tree.path = carve(&cursor, 2 * list_size);
    own->candidates = carve(&cursor, 2 * list_size);
    own->moves = carve(&cursor, list_size);
    own->marks = memset(carve(&cursor, list_size), 0, list_size);
    own->blur = search->blur;
    own->critic = search->critic;
    own->random = (bk_random){search->seed};
    own->asks_verdicts = search->use_knowledge && rules->advice.verdict;
    own->tree.evaluator = bk_mcts_evaluator(search);
    bk_sqrt_fill(&own->square_roots);
    /* With two players, the root's points are those of the one who is not to move. */
    bk_tree_clear(&own->tree, rules->player(rules, search->root) == 0 ? 1 : 0);
    return own;
}

static void expand(bk_tree *tree)
{
    int32_t count = tree->evaluator->suggest(tree, bk_tree_leaf(tree), bk_tree_draft(tree));
    bk_tree_adopt(tree, count, tree->rules->player(tree->rules, tree->state));
}

static bool can_grow(const bk_tree *tree)
{
    return tree->depth < tree->depth_limit && !bk_tree_is_full(tree);
}

static bool is_ripe(const bk_tree *tree, const bk_node *leaf)
{
    const bk_node *parent = &tree->nodes[tree->path[tree->depth - 1].position];
    uint32_t patience = tree->evaluator->patience;
    patience = patience > 0 ? patience : 1U + parent->child_count / CHILDREN_PER_PLAYOUT;
    return leaf->visits >= patience && !tree->evaluator->judges_first && can_grow(tree);
}

static void ask_for_verdict(const bk_tree *tree, bk_node *leaf)
{
    /* Where the game cannot tell, it is taken to be more than that of an ignored threat. */
    enum { UNKNOWN_LENGTH = 2 };
    const bk_rules *rules = tree->rules;
    int32_t outcome = rules->advice.verdict(rules, tree->state);
    if (outcome != BK_ONGOING) {
        bool is_known = rules->advice.soonest_win && outcome != BK_DRAW;
        bk_node_prove(leaf, outcome,
                      is_known
                          ? rules->advice.soonest_win(rules, tree->state, outcome - BK_FIRST_WINS)
                          : UNKNOWN_LENGTH);
    }
}

/* Descends, and grows the tree on the way. Gives the leaf's outcome, if that is known. */
static int32_t find_leaf(bk_mcts *own)
{
    bk_tree *tree = &own->tree;
    for (;;) {
        bk_tree_descend(tree);
        bk_node *leaf = bk_tree_leaf(tree);
        if (leaf->child_count > 0) {
            /* Every candidate is proved and none wins, so the other moves matter after all. */
            if (!bk_tree_widen(tree, (bk_node){.value = 1}) || bk_tree_settle(tree, leaf)) {
                return leaf->proof;
            }
            continue;
        }
        int32_t outcome = tree->rules->outcome(tree->rules, tree->state);
        if (outcome != BK_ONGOING) {
            if (tree->proves) {
                bk_node_prove(leaf, outcome, 0);
            }
            return outcome;
        }
        if (leaf->visits == 0 && own->asks_verdicts) {
            ask_for_verdict(tree, leaf);
        }
        if (!is_ripe(tree, leaf)) {
            return leaf->proof;
        }
        expand(tree);
    }
}

static void judge_leaf(bk_mcts *own, uint32_t *payoffs)
{
    bk_tree *tree = &own->tree;
    if (own->shared) {
        bk_tree_leaf(tree)->flags |= BK_NODE_BUSY;
        bk_mcts_leave(own);
    }
    tree->evaluator->judge(tree, payoffs);
    if (own->shared) {
        bk_mcts_enter(own);
        bk_tree_leaf(tree)->flags &= (uint8_t)~BK_NODE_BUSY;
    }
    if (tree->evaluator->judges_first && can_grow(tree) && bk_tree_leaf(tree)->child_count == 0) {
        expand(tree);
    }
}

static int32_t descend_from_root(bk_mcts *own, const bk_state *root)
{
    bk_tree *tree = &own->tree;
    const bk_rules *rules = tree->rules;
    tree->depth = 0;
    memcpy(tree->state, root, rules->state_size);
    if (rules->has_chance) {
        rules->redraw(rules, tree->state, bk_random_next(&own->random));
    }
    return find_leaf(own);
}

/* Each try that ends where another thread is at makes that way less attractive. */
static int32_t find_free_leaf(bk_mcts *own, const bk_state *root)
{
    enum { MOST_TRIES = 16 };
    for (int32_t tries = 1;; tries++) {
        int32_t outcome = descend_from_root(own, root);
        if (outcome != BK_ONGOING) {
            return outcome;
        }
        bk_mcts_mark_path(&own->tree);
        if (!(bk_tree_leaf(&own->tree)->flags & BK_NODE_BUSY) || tries == MOST_TRIES) {
            return outcome;
        }
    }
}

static void simulate(bk_mcts *own, const bk_state *root)
{
    bk_tree *tree = &own->tree;
    const bk_rules *rules = tree->rules;
    uint32_t payoffs[BK_MOST_PLAYERS];
    int32_t outcome = own->shared ? find_free_leaf(own, root) : descend_from_root(own, root);
    /* Weights have stakes of their own, by which the payoffs of an ending must count too. */
    if (outcome == BK_ONGOING || (own->critic && rules->course.payoffs)) {
        judge_leaf(own, payoffs);
    } else {
        bk_tree_share_ending(tree, outcome, payoffs);
    }
    bk_tree_back_up(tree, payoffs);
}

/*
 * A proved root still has hints to find while some moves are unproved and too few do as well. Only
 * a win in three moves counts as that, for a slower one may hide a quicker.
 */
static bool is_finished(const bk_tree *tree, int32_t hints)
{
    const bk_node *root = tree->nodes;
    if (root->proof == BK_ONGOING || root->visits >= BK_VISIT_LIMIT) {
        bool is_forced = !tree->proves && hints == 1 && root->child_count == 1;
        return is_forced || root->visits >= BK_VISIT_LIMIT;
    }
    int32_t wins = 0;
    int32_t unproved = 0;
    for (int32_t i = 0; i < root->child_count; i++) {
        const bk_node *child = &bk_children_of(tree, root)[i];
        wins += child->proof == root->proof && child->distance <= 2;
        unproved += child->proof == BK_ONGOING;
    }
    return wins >= hints || unproved == 0;
}

static bk_status start(bk_search *search)
{
    bk_mcts *own = plant(search);
    if (!own) {
        return BK_ERROR_MEMORY;
    }
    if (shares_tree(search) && search->lead) {
        const bk_mcts *lead = search->lead->memory;
        own->tree.nodes = lead->tree.nodes;
        own->tree.capacity = lead->tree.capacity;
        own->shared = lead->shared;
        return BK_OK;
    }
    memcpy(own->tree.state, search->root, search->rules->state_size);
    if (own->tree.evaluator->judges_first) {
        uint32_t payoffs[BK_MOST_PLAYERS];
        own->tree.evaluator->judge(&own->tree, payoffs);
    }
    expand(&own->tree);
    if (own->tree.proves) {
        bk_mcts_prove_root(own, search);
    }
    if (shares_tree(search)) {
        own->room_to_share = (bk_shared_tree){.count = own->tree.count};
        own->shared = &own->room_to_share;
    }
    return BK_OK;
}

static bool advance(bk_search *search, int64_t until)
{
    bk_mcts *own = search->memory;
    if (own->shared) {
        bk_mcts_enter(own);
    }
    bool has_more = !is_finished(&own->tree, search->hints);
    for (; has_more && search->nodes < until; search->nodes++) {
        simulate(own, search->root);
        has_more = !is_finished(&own->tree, search->hints);
    }
    if (own->shared) {
        bk_mcts_leave(own);
    }
    return has_more;
}

static const bk_algorithm *ask_for_help(const bk_search *search)
{
    (void)search;
    return bk_algorithm_named("mcts")->algorithm;
}

const bk_algorithm bk_mcts_algorithm = {.start = start,
                                        .advance = advance,
                                        .rank = bk_mcts_rank,
                                        .ask_for_help = ask_for_help,
                                        .regroup = bk_mcts_regroup};
