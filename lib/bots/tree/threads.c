/*
 * `mcts` on several threads. Where judging a leaf takes far longer than finding it, they share one
 * tree under a lock. Elsewhere they would mostly wait for that, so each grows a tree of its own,
 * and the visits of the first moves are added up.
 */
#include "bots/tree/mcts.h"

void bk_mcts_enter(bk_mcts *own)
{
    bk_lock(&own->shared->lock);
    own->tree.count = own->shared->count;
}

void bk_mcts_leave(bk_mcts *own)
{
    own->shared->count = own->tree.count;
    bk_unlock(&own->shared->lock);
}

/*
 * Each move on the way counts as visited once more, with its mean unchanged, until a result comes
 * back through it. Counting a loss would send the other threads into blunders, which spoil the
 * means.
 */
void bk_mcts_mark_path(bk_tree *tree)
{
    for (int32_t i = 1; i <= tree->depth; i++) {
        bk_node *move = &tree->nodes[tree->path[i].move];
        if (move->spread > 0) {
            move->spread = move->prior / (move->prior / move->spread + 1);
        }
    }
}

/* Two trees mostly list their first moves in the same order. NULL if it has no such move. */
static const bk_node *same_move(const bk_tree *tree, bk_move move, int32_t likely_place)
{
    const bk_node *children = bk_children_of(tree, tree->nodes);
    const int32_t count = tree->nodes->child_count;
    for (int32_t i = 0; i < count; i++) {
        const bk_node *child = &children[(likely_place + i) % count];
        if (child->move == move) {
            return child;
        }
    }
    return NULL;
}

/* Each tree has its own stakes, from the payoffs that it has met. */
static uint64_t points_for(const bk_tree *tree, const bk_tree *other, const bk_node *move)
{
    if (tree->stakes.most == tree->stakes.least || move->visits == 0) {
        return move->points;
    }
    uint64_t least = bk_share_of_stakes(tree->stakes, other->stakes.least);
    uint64_t most = bk_share_of_stakes(tree->stakes, other->stakes.most);
    return (least + move->points / move->visits * (most - least) / BK_WHOLE) * move->visits;
}

void bk_mcts_regroup(bk_search *search)
{
    bk_mcts *own = search->memory;
    bk_tree *tree = &own->tree;
    bk_node *children = bk_children_of(tree, tree->nodes);
    for (int32_t i = 0; own->tally && i < tree->nodes->child_count; i++) {
        bk_node total = children[i];
        for (int32_t helper = 0; helper < search->helper_count; helper++) {
            const bk_tree *other = search->helpers[helper].memory;
            const bk_node *same = same_move(other, total.move, i);
            if (same && same->proof != BK_ONGOING && total.proof == BK_ONGOING) {
                bk_node_prove(&total, same->proof, same->distance);
                bk_node_prove(&children[i], same->proof, same->distance);
                bk_tree_settle(tree, tree->nodes);
            }
            if (same && same->visits < BK_VISIT_LIMIT - total.visits) {
                total.visits += same->visits;
                total.points += points_for(tree, other, same);
            }
        }
        own->tally[1 + i] = total;
    }
    if (own->tally) {
        own->tally[0] = tree->nodes[0];
        own->tally[0].children = 1;
    }
}
