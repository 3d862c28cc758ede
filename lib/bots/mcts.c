/*
 * Monte Carlo tree search that proves what it can. Each simulation descends the tree, plays out at
 * random, and passes the result back up. Plain, it is UCT. Informed, it explores in proportion to
 * the game's priors, and starts each move's mean from all the games in which it was played. Judged,
 * it has the priors too, but plays nothing out: the game itself gives the odds of each leaf.
 */
#include "bots/mcts_tree.h"

#include <string.h>

/* All-moves-as-first counts are halved here, which bounds their weight against real visits. */
enum { AMAF_LIMIT = 1024 };

/* The visits that a leaf needs before the game is asked for candidates. */
enum { INFORMED_PATIENCE = 2 };

/* A judgement has none of a playout's luck, so a judged tree explores this many times less. */
enum { JUDGED_CALM = 4 };

/* Points then fit in 32 bits, and so does a mark. */
enum { VISIT_LIMIT = 1 << 30 };

/* A playout costs about as much as making this many children, which few leaves ever need. */
enum { CHILDREN_PER_PLAYOUT = 32 };

/* 2^30 over the square root of n, to within 1%. */
static uint32_t inverse_root(const mcts_tree *tree, uint32_t n)
{
    int32_t halvings = 0;
    for (; n >= MCTS_TABLE; n >>= 2) {
        halvings++;
    }
    return tree->inverse_roots[n] >> halvings;
}

/* Informed, twice the square root of the visits; plain, in proportion to that of their logarithm.
 */
static uint64_t urge_to_explore(const mcts_tree *tree, uint32_t visits)
{
    if (tree->informed) {
        uint64_t urge = (uint64_t)(visits + 1) * inverse_root(tree, visits + 1) / (MCTS_ONE / 2);
        return tree->judged ? urge / JUDGED_CALM : urge;
    }
    int32_t doublings = 0;
    for (; visits >= MCTS_TABLE; visits >>= 4) {
        doublings += 4;
    }
    return tree->urges[doublings + tree->doublings[visits]];
}

/* The index of the unproved child with the highest bound, or -1 if all are proved. */
static int32_t select_child(const mcts_tree *tree, const mcts_node *node)
{
    /* The low bits of a bound hold its index, so that the loop has no branch to mispredict. */
    const uint64_t index_mask = BK_MOST_LISTED - 1; /* no game for two lists more moves */
    const mcts_node *children = mcts_children(tree, node);
    uint64_t urge = urge_to_explore(tree, node->visits);
    uint64_t best = 0;
    for (uint32_t i = 0; i < node->child_count; i++) {
        uint64_t bound =
            ((uint64_t)children[i].value << MCTS_SPREAD_BITS) + urge * children[i].spread;
        bound = (bound & ~index_mask) | i;
        best = BK_MAX(best, bound);
    }
    return best > index_mask ? node->children + (int32_t)(best & index_mask) : -1;
}

static uint32_t patience(const mcts_tree *tree, const mcts_node *parent)
{
    if (tree->judged) {
        return 1;
    }
    return tree->informed ? INFORMED_PATIENCE : 1U + parent->child_count / CHILDREN_PER_PLAYOUT;
}

static int32_t length_of_verdict(const mcts_tree *tree, int32_t outcome)
{
    /* Where the game cannot tell, it is taken to be more than that of an ignored threat. */
    enum { UNKNOWN_LENGTH = 2 };
    const bk_rules *rules = tree->rules;
    return rules->soonest_win && outcome != BK_DRAW
               ? rules->soonest_win(rules, tree->state, outcome - BK_FIRST_WINS)
               : UNKNOWN_LENGTH;
}

static void settle_new_leaf(const mcts_tree *tree, mcts_node *leaf)
{
    const bk_rules *rules = tree->rules;
    int32_t outcome = rules->outcome(rules, tree->state);
    if (outcome != BK_ONGOING) {
        mcts_prove(leaf, outcome, 0);
    } else if (tree->informed && rules->verdict) {
        outcome = rules->verdict(rules, tree->state);
        if (outcome != BK_ONGOING) {
            mcts_prove(leaf, outcome, length_of_verdict(tree, outcome));
        }
    }
}

/* Sets the state to that of an expanded node. Without kept states, the descent has done so. */
static void recall_state(const mcts_tree *tree, const mcts_node *node)
{
    if (tree->state_slots > 0) {
        memcpy(tree->state, mcts_kept_state(tree, node), tree->rules->state_size);
    }
}

/* Fills the path, leaves the state at its last node, and returns that node's depth. */
static int32_t descend(mcts_tree *tree)
{
    mcts_node *node = tree->nodes;
    int32_t depth = 0;
    for (;;) {
        int32_t index = select_child(tree, node);
        if (index < 0) {
            /* Every candidate is proved and none wins, so the other moves matter after all. */
            recall_state(tree, node);
            if (!bk_mcts_widen(tree, node, tree->state, true) || bk_mcts_settle(tree, node)) {
                return depth;
            }
            continue;
        }
        const mcts_node *parent = node;
        node = &tree->nodes[index];
        tree->path[++depth] = index;
        if (node->child_count == 0 || tree->state_slots == 0) {
            recall_state(tree, parent);
            tree->rules->apply(tree->rules, tree->state, node->move, NULL);
        }
        if (node->child_count > 0) {
            continue;
        }
        if (node->visits == 0) {
            settle_new_leaf(tree, node);
            return depth;
        }
        if (node->visits < patience(tree, parent) || depth == tree->depth_limit ||
            tree->rules->outcome(tree->rules, tree->state) != BK_ONGOING ||
            !bk_mcts_expand(tree, node, tree->state)) {
            return depth;
        }
    }
}

static uint16_t value_of(uint64_t points, uint64_t visits)
{
    return (uint16_t)(1 + points * (MCTS_ONE / MCTS_WIN) / visits);
}

static void refresh_informed_value(mcts_node *node)
{
    node->value = value_of((uint64_t)node->points + node->amaf_points,
                           (uint64_t)node->visits + node->amaf_visits);
}

static void record_visit(const mcts_tree *tree, mcts_node *node, int32_t points)
{
    node->visits++;
    node->points += (uint32_t)points;
    if (node->proof != BK_ONGOING) {
        return;
    }
    if (tree->informed) {
        refresh_informed_value(node);
        node->spread = (uint32_t)node->prior * MCTS_ONE / (node->visits + 1);
    } else {
        node->value = value_of(node->points, node->visits);
        node->spread = inverse_root(tree, node->visits);
    }
}

static uint32_t mark_of(const mcts_tree *tree, int32_t player)
{
    return 2 * (tree->nodes[0].visits + 1) + (uint32_t)player;
}

/* Credits the result to each move that the node's player made at any later time. */
static void record_all_moves_as_first(const mcts_tree *tree, const mcts_node *node, int32_t points)
{
    mcts_node *children = mcts_children(tree, node);
    uint32_t mark = mark_of(tree, node->player);
    for (int32_t i = 0; i < node->child_count; i++) {
        mcts_node *child = &children[i];
        if (tree->marks[child->move] != mark || child->proof != BK_ONGOING || child->prior == 0) {
            continue;
        }
        child->amaf_visits++;
        child->amaf_points = (uint16_t)(child->amaf_points + points);
        if (child->amaf_visits == AMAF_LIMIT) {
            child->amaf_visits /= 2;
            child->amaf_points /= 2;
        }
        refresh_informed_value(child);
    }
}

static int32_t play_out(mcts_tree *tree)
{
    const bk_rules *rules = tree->rules;
    if (!tree->informed) {
        rules->playout(rules, tree->state, &tree->random, NULL);
        return rules->outcome(rules, tree->state);
    }
    /* A trace names no players. Where turns do not alternate, only the first guesses suffer. */
    int32_t player = rules->player(rules, tree->state);
    int32_t played = rules->playout(rules, tree->state, &tree->random, tree->moves);
    for (int32_t i = BK_MIN(played, BK_MIN(rules->move_space, BK_LIST_LIMIT)); i-- > 0;) {
        tree->marks[tree->moves[i]] = mark_of(tree, player ^ (i & 1));
    }
    return rules->outcome(rules, tree->state);
}

static void back_up(mcts_tree *tree, int32_t depth, int32_t outcome)
{
    for (; depth > 0; depth--) {
        mcts_node *node = &tree->nodes[tree->path[depth]];
        mcts_node *parent = &tree->nodes[tree->path[depth - 1]];
        int32_t points = mcts_points(outcome, parent->player);
        record_visit(tree, node, points);
        if (tree->informed) {
            tree->marks[node->move] = mark_of(tree, parent->player);
            record_all_moves_as_first(tree, parent, points);
        }
        if (node->proof != BK_ONGOING && bk_mcts_settle(tree, parent)) {
            outcome = parent->proof;
        } else if ((parent->flags & MCTS_CAN_DRAW) && node->value <= MCTS_ONE / 2) {
            /* Proved moves are never visited, but the player would have taken the draw. */
            outcome = BK_DRAW;
        }
    }
    tree->nodes[0].visits++;
}

/* The first player's points, in parts of MCTS_ONE. */
static uint32_t fine_points(int32_t outcome)
{
    return (uint32_t)mcts_points(outcome, 0) * MCTS_ONE;
}

static uint32_t judge(mcts_tree *tree)
{
    _Static_assert(BK_CERTAIN == MCTS_WIN * MCTS_ONE, "a chance is a number of fine points");
    const bk_rules *rules = tree->rules;
    int32_t log_odds = rules->evaluate(rules, tree->state);
    log_odds += bk_random_below(&tree->random, 2 * tree->blur + 1) - tree->blur;
    return (uint32_t)bk_chance_of(rules->player(rules, tree->state) == 0 ? log_odds : -log_odds);
}

static void back_up_judgement(mcts_tree *tree, int32_t depth, uint32_t points)
{
    for (; depth > 0; depth--) {
        mcts_node *node = &tree->nodes[tree->path[depth]];
        mcts_node *parent = &tree->nodes[tree->path[depth - 1]];
        uint32_t total = node->fraction + (parent->player ? BK_CERTAIN - points : points);
        node->visits++;
        node->points += total / MCTS_ONE;
        node->fraction = (uint16_t)(total % MCTS_ONE);
        if (node->proof == BK_ONGOING) {
            node->value = (uint16_t)(1 + mcts_judged_mean(node));
            node->spread = (uint32_t)node->prior * MCTS_ONE / (node->visits + 1);
        } else if (bk_mcts_settle(tree, parent)) {
            points = fine_points(parent->proof);
        }
    }
    tree->nodes[0].visits++;
}

static void simulate(mcts_tree *tree, const bk_state *root)
{
    memcpy(tree->state, root, tree->rules->state_size);
    tree->path[0] = 0;
    int32_t depth = descend(tree);
    int32_t proof = tree->nodes[tree->path[depth]].proof;
    if (tree->judged) {
        back_up_judgement(tree, depth, proof != BK_ONGOING ? fine_points(proof) : judge(tree));
    } else {
        back_up(tree, depth, proof != BK_ONGOING ? proof : play_out(tree));
    }
}

/*
 * A proved root still has hints to find while some moves are unproved and too few do as well. Only
 * a win in three moves counts as that, for a slower one may hide a quicker.
 */
static bool is_finished(const mcts_tree *tree, int32_t hints)
{
    const mcts_node *root = tree->nodes;
    if (root->proof == BK_ONGOING || root->visits >= VISIT_LIMIT) {
        return root->visits >= VISIT_LIMIT;
    }
    int32_t wins = 0;
    int32_t unproved = 0;
    for (int32_t i = 0; i < root->child_count; i++) {
        const mcts_node *child = &mcts_children(tree, root)[i];
        wins += child->proof == root->proof && child->distance <= 2;
        unproved += child->proof == BK_ONGOING;
    }
    return wins >= hints || unproved == 0;
}

static bk_status start(bk_search *search)
{
    mcts_tree *tree = bk_mcts_plant(search);
    if (!tree) {
        return BK_ERROR_MEMORY;
    }
    bk_mcts_open_root(tree, search);
    return BK_OK;
}

static bool advance(bk_search *search, int64_t until)
{
    mcts_tree *tree = search->memory;
    while (!is_finished(tree, search->hints)) {
        if (search->nodes >= until) {
            return true;
        }
        simulate(tree, search->root);
        search->nodes++;
    }
    return false;
}

const bk_algorithm bk_mcts_algorithm = {.start = start, .advance = advance, .rank = bk_mcts_rank};
