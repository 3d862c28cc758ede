/* The root of a Monte Carlo search: what is plain before any simulation, and the final ranking. */
#include "bots/candidates.h"
#include "bots/tree/mcts.h"

/* A reply to a root move that wins at once, or -1. Tries only `replies`. */
static bk_move winning_reply(bk_mcts *own, const bk_state *root, bk_move move,
                             const bk_move *replies, int32_t count)
{
    const bk_tree *tree = &own->tree;
    const bk_rules *rules = tree->rules;
    int32_t opponent = 1 - tree->nodes[0].player;
    if (bk_try_move(rules, root, move, tree->state) != BK_ONGOING ||
        rules->player(rules, tree->state) != opponent) {
        return -1;
    }
    bool are_legal = !replies;
    if (!replies) {
        replies = own->moves;
        count = rules->moves(rules, tree->state, own->moves);
    }
    for (int32_t i = 0; i < count; i++) {
        if ((are_legal || rules->check(rules, tree->state, replies[i]) == BK_OK) &&
            bk_try_move(rules, tree->state, replies[i], own->spare) == BK_FIRST_WINS + opponent) {
            return replies[i];
        }
    }
    return -1;
}

/*
 * Proves lost, and sooner than any search can, the moves that ignore a threat. A threat shows as
 * the reply to any move but its block, so a few probes find it without trying every pair of moves.
 */
static void refute_idle_moves(bk_mcts *own, const bk_state *root)
{
    enum { PROBES = 3 };
    const bk_tree *tree = &own->tree;
    bk_node *children = bk_children_of(tree, tree->nodes);
    int32_t count = tree->nodes[0].child_count;
    bk_move threat = -1;
    int32_t most_refuted = 0;
    for (int32_t probe = 0; probe < BK_MIN(count, PROBES); probe++) {
        bk_move reply = winning_reply(own, root, children[count - 1 - probe].move, NULL, 0);
        int32_t refuted = 0;
        for (int32_t i = 0; reply >= 0 && reply != threat && i < count; i++) {
            refuted += winning_reply(own, root, children[i].move, &reply, 1) >= 0;
        }
        if (refuted > most_refuted) {
            most_refuted = refuted;
            threat = reply;
        }
    }
    for (int32_t i = 0; threat >= 0 && i < count; i++) {
        if (winning_reply(own, root, children[i].move, &threat, 1) >= 0) {
            bk_node_prove(&children[i], BK_SECOND_WINS - tree->nodes[0].player, 1);
        }
    }
}

void bk_mcts_prove_root(bk_mcts *own, const bk_search *search)
{
    bk_tree *tree = &own->tree;
    bk_node *root = tree->nodes;
    if (search->use_knowledge && tree->rules->advice.candidates) {
        /* For one hint, the other moves wait until the candidates are proved. */
        bk_tree_widen(tree,
                      search->hints > 1 ? *bk_children_of(tree, root) : (bk_node){.value = 1});
    }
    bk_node *children = bk_children_of(tree, root);
    for (int32_t i = 0; i < root->child_count; i++) {
        int32_t outcome = bk_try_move(tree->rules, search->root, children[i].move, tree->state);
        if (outcome != BK_ONGOING) {
            bk_node_prove(&children[i], outcome, 0);
        }
    }
    refute_idle_moves(own, search->root);
    bk_tree_settle(tree, root);
}

/* What a move's standing is measured against. */
typedef struct yardsticks {
    int32_t player;
    const bk_node *leader; /* the unproved move with the most visits, or NULL */
    uint32_t resistance;   /* one more than the most visits of a lost move, or 0 */
} yardsticks;

static yardsticks measure_root(const bk_node *nodes)
{
    const bk_node *children = nodes + nodes->children;
    yardsticks root = {.player = nodes->player};
    for (int32_t i = 0; i < nodes->child_count; i++) {
        const bk_node *child = &children[i];
        if (child->proof == BK_ONGOING) {
            root.leader = !root.leader || child->visits > root.leader->visits ? child : root.leader;
        } else if (child->proof == BK_SECOND_WINS - root.player && child->visits > 0) {
            root.resistance = BK_MAX(root.resistance, child->visits + 1);
        }
    }
    return root;
}

/*
 * Wins, fastest first; a leader that promises more than a draw; draws; the rest; slow losses. A
 * spare move that has not held out as long as a lost one is only not refuted yet, and comes last.
 */
static uint64_t standing(const bk_node *child, const yardsticks *root)
{
    enum { UNTESTED, LOST, OPEN, DRAWN, PROMISING, WON, CLASS_SHIFT = 60 };
    if (child->proof == BK_ONGOING) {
        bool promising =
            child == root->leader && child->points > (uint64_t)child->visits * (BK_WHOLE / 2);
        bool untested = (child->flags & BK_NODE_UNSUGGESTED) && child->visits < root->resistance;
        uint64_t tier = promising ? PROMISING : OPEN;
        return (untested ? UNTESTED : tier) << CLASS_SHIFT | (uint64_t)child->visits << 29 |
               (child->value + child->prior) >> 3;
    }
    switch (bk_outcome_sign(child->proof, root->player)) {
    case 1:
        return (uint64_t)WON << CLASS_SHIFT | (uint32_t)(UINT8_MAX - child->distance);
    case 0:
        return (uint64_t)DRAWN << CLASS_SHIFT | child->points >> 29;
    default:
        return (uint64_t)LOST << CLASS_SHIFT | (uint64_t)child->distance << 32 |
               child->points >> 29;
    }
}

static bk_hint hint_of(const bk_node *child, int32_t player)
{
    bk_hint hint = {.move = child->move, .outcome = child->proof};
    if (child->proof != BK_ONGOING) {
        hint.value = bk_outcome_sign(child->proof, player);
    } else {
        /* One more game, drawn, keeps an unproved move short of -1 and 1. */
        hint.value = (2.0 * (double)child->points / BK_WHOLE - child->visits) / (child->visits + 1);
    }
    return hint;
}

int32_t bk_mcts_rank(const bk_search *search, bk_hint *hints, int32_t capacity)
{
    const bk_mcts *own = search->memory;
    const bk_node *root = own->tally && own->tally->child_count > 0 ? own->tally : own->tree.nodes;
    const bk_node *children = root + root->children;
    yardsticks measures = measure_root(root);
    /* An insertion sort, with each hint holding the index of its child until the end. */
    int32_t count = 0;
    for (int32_t i = 0; i < root->child_count; i++) {
        uint64_t mark = standing(&children[i], &measures);
        int32_t place = count;
        count += count < capacity;
        for (; place > 0 && standing(&children[hints[place - 1].move], &measures) < mark; place--) {
            if (place < count) {
                hints[place].move = hints[place - 1].move;
            }
        }
        if (place < count) {
            hints[place].move = i;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        hints[i] = hint_of(&children[hints[i].move], root->player);
        /* A mean of fewer visits is the poorer guide, so it may not contradict the order. */
        if (i > 0 && hints[i].outcome == BK_ONGOING) {
            hints[i].value = BK_MIN(hints[i].value, hints[i - 1].value);
        }
    }
    return count;
}
