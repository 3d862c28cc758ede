/* What `mcts` asks about a leaf. To add an evaluator, fill in a table, and choose it at the end. */
#include "base/odds.h"
#include "bots/candidates.h"
#include "bots/critic.h"
#include "bots/evaluation.h"
#include "bots/tree/mcts.h"

static bk_mcts *mcts_of(const bk_tree *tree)
{
    return (bk_mcts *)tree;
}

/* Plain playouts, which need no knowledge: UCT. */

/* Their values are above any mean, so every move is tried once, in a random order. */
static int32_t suggest_all(bk_tree *tree, bk_node *leaf, bk_node *children)
{
    bk_mcts *own = mcts_of(tree);
    int32_t count = tree->rules->moves(tree->rules, tree->state, own->moves);
    uint64_t seed = bk_random_next(&own->random);
    memset(children, 0, (size_t)count * sizeof *children);
    for (int32_t i = 0; i < count; i++) {
        children[i].move = (uint16_t)own->moves[i];
        children[i].value = BK_WHOLE + 2 + (uint32_t)(bk_random_at(seed, (uint64_t)i) >> 35);
        children[i].spread = BK_WHOLE;
    }
    leaf->flags |= BK_NODE_COMPLETE;
    return count;
}

static void play_out(bk_tree *tree, uint32_t *payoffs)
{
    const bk_rules *rules = tree->rules;
    rules->playout(rules, tree->state, &mcts_of(tree)->random, NULL);
    bk_tree_share_ending(tree, rules->outcome(rules, tree->state), payoffs);
}

static const bk_evaluator playouts = {.suggest = suggest_all, .judge = play_out};

/* The game's evaluation, where there are dice or more than two players. */

static void evaluate(bk_tree *tree, uint32_t *payoffs)
{
    const bk_rules *rules = tree->rules;
    int32_t values[BK_MOST_PLAYERS];
    if (!bk_evaluate_for_all(rules, tree->state, &mcts_of(tree)->random, values)) {
        bk_share_outcome(rules->outcome(rules, tree->state), rules->players, payoffs);
        return;
    }
    uint64_t total = 0;
    for (int32_t player = 0; player < rules->players; player++) {
        int32_t size = BK_MAX(values[player], -values[player]) + BK_EVALUATION_LIMIT / 10;
        payoffs[player] = (uint32_t)(BK_UNIT + BK_UNIT * values[player] / size);
        total += payoffs[player];
    }
    for (int32_t player = 0; player < rules->players; player++) {
        payoffs[player] = (uint32_t)((uint64_t)payoffs[player] * BK_WHOLE / total);
    }
}

static const bk_evaluator evaluation = {.suggest = suggest_all, .judge = evaluate, .patience = 1};

/* Guided playouts: the game's priors, and each move's mean from all the games that had it. */

/* A new move starts as if it had been tried this often. The lent games are halved at the limit. */
enum { INHERITED_VISITS = 4, LENT_LIMIT = 1024 };

/* Makes children of the listed candidates. `jitters` varies their priors by up to 8 times. */
static int32_t share_priors(bk_tree *tree, bk_node *leaf, bk_node *children, bk_node model,
                            bool jitters)
{
    bk_mcts *own = mcts_of(tree);
    bk_candidate *list = own->candidates;
    int32_t count = own->candidate_count;
    uint64_t total = 0;
    for (int32_t i = 0; i < count; i++) {
        list[i].weight *= jitters ? 1 + bk_random_below(&own->random, 8) : 1;
        total += (uint64_t)list[i].weight;
    }
    uint64_t share = ((uint64_t)BK_WHOLE << 32) / BK_MAX(total, 1);
    for (int32_t i = 0; i < count; i++) {
        children[i] = model;
        children[i].move = (uint16_t)list[i].move;
        children[i].spread = children[i].prior = 1 + (uint32_t)(list[i].weight * share >> 32);
        /* To break ties. */
        children[i].value += 1 + (uint32_t)(bk_random_next(&own->random) >> 45);
    }
    leaf->flags |= own->are_all_listed ? BK_NODE_COMPLETE : 0;
    return count;
}

/* A leaf's points are the opponent's, wherever turns alternate. */
static int32_t suggest_from_experience(bk_tree *tree, bk_node *leaf, bk_node *children)
{
    uint64_t lost = 2 * (uint64_t)leaf->visits - leaf->points / (BK_WHOLE / 2);
    bk_node model = {.lent_visits = INHERITED_VISITS,
                     .lent_half_points = (uint16_t)((lost + INHERITED_VISITS) * INHERITED_VISITS /
                                                    (leaf->visits + INHERITED_VISITS))};
    model.value = bk_mean_of(&model);
    bk_mcts *own = mcts_of(tree);
    own->are_all_listed = false;
    own->candidate_count =
        bk_list_candidates(tree->rules, tree->state, true, own->candidates, &own->are_all_listed);
    return share_priors(tree, leaf, children, model, false);
}

static uint32_t mark_of(const bk_tree *tree, int32_t player)
{
    return 2 * (tree->nodes[0].visits + 1) + (uint32_t)player;
}

/* A trace names no players. Where turns do not alternate, only the first guesses suffer. */
static void play_out_and_mark(bk_tree *tree, uint32_t *payoffs)
{
    bk_mcts *own = mcts_of(tree);
    const bk_rules *rules = tree->rules;
    int32_t player = rules->player(rules, tree->state);
    int32_t played = rules->playout(rules, tree->state, &own->random, own->moves);
    for (int32_t i = BK_MIN(played, BK_MIN(rules->move_space, BK_LIST_LIMIT)); i-- > 0;) {
        own->marks[own->moves[i]] = mark_of(tree, player ^ (i & 1));
    }
    bk_share_outcome(rules->outcome(rules, tree->state), 2, payoffs);
}

/* "All moves as first": credits the result to each move that the player made at any later time. */
static void lend_result(bk_tree *tree, const bk_node *parent, bk_move move, uint32_t payoff)
{
    uint32_t *marks = mcts_of(tree)->marks;
    uint32_t mark = marks[move] = mark_of(tree, parent->player);
    bk_node *children = bk_children_of(tree, parent);
    for (bk_node *child = children; child < children + parent->child_count; child++) {
        if (marks[child->move] != mark || child->proof != BK_ONGOING || child->prior == 0) {
            continue;
        }
        child->lent_half_points += (uint16_t)(payoff / (BK_WHOLE / 2));
        if (++child->lent_visits == LENT_LIMIT) {
            child->lent_visits /= 2;
            child->lent_half_points /= 2;
        }
        child->value = 1 + bk_mean_of(child);
    }
}

static bk_weights weigh_boldly(const bk_tree *tree, uint32_t visits)
{
    return (bk_weights){BK_UNIT, 2 * bk_sqrt(tree->square_roots, visits + 1)};
}

static const bk_evaluator guided_playouts = {.suggest = suggest_from_experience,
                                             .judge = play_out_and_mark,
                                             .weigh = weigh_boldly,
                                             .learn = lend_result,
                                             .patience = 2};

/* A critic that gives odds and suggests moves. With no playout's luck, it explores less. */

static void ask_for_odds(bk_tree *tree, uint32_t *payoffs)
{
    bk_mcts *own = mcts_of(tree);
    bk_critic *critic = own->critic;
    int32_t player = tree->rules->player(tree->rules, tree->state);
    int32_t error = bk_random_below(&own->random, 2 * own->blur + 1) - own->blur;
    int32_t odds = critic->estimate(critic, tree->rules, tree->state) + error;
    own->chance = payoffs[player] = (uint32_t)bk_chance_of(odds) * (BK_WHOLE / BK_CERTAIN);
    payoffs[1 - player] = BK_WHOLE - payoffs[player];
    own->candidate_count = critic->suggest(critic, own->candidates, &own->are_all_listed);
    /* A bot that is meant to misjudge is less sure of its moves too. */
    for (int32_t i = 0; own->blur > 0 && i < own->candidate_count; i++) {
        own->candidates[i].weight = 256 + own->candidates[i].weight / 64;
    }
}

/* Most moves are worse than the best. With no playouts, seeds make a difference by the jitter. */
static int32_t suggest_from_odds(bk_tree *tree, bk_node *leaf, bk_node *children)
{
    uint32_t chance = mcts_of(tree)->chance;
    return share_priors(tree, leaf, children, (bk_node){.value = chance - chance / 4},
                        tree->depth == 0);
}

static bk_weights weigh_calmly(const bk_tree *tree, uint32_t visits)
{
    return (bk_weights){BK_UNIT, bk_sqrt(tree->square_roots, visits + 1) / 2};
}

static const bk_evaluator odds = {.suggest = suggest_from_odds,
                                  .judge = ask_for_odds,
                                  .weigh = weigh_calmly,
                                  .judges_first = true};

/* Any other critic. */

static void ask_the_critic(bk_tree *tree, uint32_t *payoffs)
{
    bk_critic *critic = mcts_of(tree)->critic;
    bk_outlook outlook;
    critic->appraise(critic, tree->rules, tree->state, &outlook);
    for (int32_t player = 0; player < tree->rules->players; player++) {
        payoffs[player] = (uint32_t)outlook.worth[player] * (BK_WHOLE / BK_CERTAIN);
    }
}

static const bk_evaluator learned = {
    .suggest = suggest_all, .judge = ask_the_critic, .patience = 1};

const bk_evaluator *bk_mcts_evaluator(const bk_search *search)
{
    const bk_advice *advice = &search->rules->advice;
    if (search->critic) {
        return search->critic->suggest ? &odds : &learned;
    }
    if (!search->use_knowledge) {
        return &playouts;
    }
    if (bk_is_duel(search->rules)) {
        return &guided_playouts;
    }
    return advice->evaluate ? &evaluation : &playouts;
}
