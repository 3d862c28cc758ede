/*
 * A search of a few dozen simulations that still improves on the network's own choice. Moves are
 * drawn by their merits, and the worse half of them drops out after each phase. The method is that
 * of Danihelka and others, "Policy improvement by planning with Gumbel" (2022).
 */
#include "bots/training/mesh/lesson.h"

#include "base/arithmetic.h"
#include "bots/algorithms.h"
#include "bots/learned/mesh_critic.h"
#include "bots/tree/mcts.h"

enum { PHASES = 4, NODES_PER_PHASE = BK_LESSON_MOVES, TREE_SIZE = 1 << 20 };

/* By how much the best result outweighs the worst, as a natural logarithm. */
static const double trust = 6.5;

/* Results that are closer than this are mostly noise. */
static const double least_range = 0.03;

/* Its merit and its luck are natural logarithms. */
typedef struct entrant {
    int32_t place;
    bk_node *node;
    double prior, merit, luck, chance;
} entrant;

typedef struct field {
    int32_t count;
    entrant of[BK_LESSON_MOVES];
    double best, range; /* of the chances */
} field;

static double promise_of(const field *all, const entrant *one)
{
    return one->merit + trust * (one->chance - all->best) / all->range;
}

static bk_node *child_for(const bk_tree *tree, bk_move move)
{
    bk_node *child = bk_children_of(tree, tree->nodes);
    while (child->move != move) {
        child++;
    }
    return child;
}

static void draw_entrants(field *all, const bk_search *search, bk_random *random)
{
    const double per_part = 0.693147 / BK_DOUBLING;
    const bk_mesh_pass *pass = bk_mesh_critic_pass(search->critic);
    int32_t best = INT32_MIN;
    for (int32_t i = 0; i < pass->sketch.pairs.count; i++) {
        best = BK_MAX(best, pass->merits[i]);
    }
    bk_candidate drawn[BK_LESSON_MOVES];
    double total = 0;
    all->count = 0;
    for (int32_t i = 0; i < pass->sketch.pairs.count; i++) {
        double luck = -bk_logarithm(-bk_logarithm(bk_random_fraction(random)));
        all->count = bk_shortlist(drawn, all->count, BK_LESSON_MOVES, i,
                                  pass->merits[i] + (int32_t)(luck / per_part));
        total += bk_share_after(best - pass->merits[i]);
    }
    for (int32_t i = 0; i < all->count; i++) {
        int32_t place = drawn[i].move;
        double merit = per_part * (pass->merits[place] - best);
        all->of[i] = (entrant){.place = place,
                               .node = child_for(search->memory, pass->sketch.moves[place]),
                               .prior = bk_exponential(merit) * BK_CERTAIN / total,
                               .merit = merit,
                               .luck = per_part * (drawn[i].weight - pass->merits[place])};
    }
}

/* The other moves of the root are made to look hopeless. */
static void visit(bk_search *search, const bk_algorithm *mcts, bk_node *node)
{
    if (node->proof == BK_ONGOING) {
        node->value = BK_WHOLE;
        mcts->advance(search, search->nodes + 1);
        node->value = node->proof == BK_ONGOING;
        node->spread = 0;
    }
}

/* Takes the results in, and sorts the first `left` by their promise and their luck. */
static void rank_entrants(field *all, int32_t left, int32_t player)
{
    double worst = 1;
    all->best = 0;
    for (entrant *one = all->of; one < all->of + all->count; one++) {
        one->chance = one->node->proof == BK_ONGOING ? (double)bk_mean_of(one->node) / BK_WHOLE
                                                     : one->node->proof == BK_WINS(player);
        worst = BK_MIN(worst, one->chance);
        all->best = BK_MAX(all->best, one->chance);
    }
    all->range = BK_MAX(all->best - worst, least_range);
    for (int32_t i = 1; i < left; i++) {
        entrant next = all->of[i];
        int32_t at = i;
        for (; at > 0 && promise_of(all, &all->of[at - 1]) + all->of[at - 1].luck <
                             promise_of(all, &next) + next.luck;
             at--) {
            all->of[at] = all->of[at - 1];
        }
        all->of[at] = next;
    }
}

/* The moves that were not tried are taken to do as well as the others do on average. */
static void note_shares(bk_lesson *lesson, const field *all)
{
    double tried = 1e-9;
    double mean = 0;
    for (const entrant *one = all->of; one < all->of + all->count; one++) {
        tried += one->prior;
        mean += one->prior * one->chance;
    }
    double total = BK_MAX(1 - tried, 0) *
                   bk_exponential(BK_MIN(trust * (mean / tried - all->best) / all->range, 0));
    double weights[BK_LESSON_MOVES];
    for (int32_t i = 0; i < all->count; i++) {
        const entrant *one = &all->of[i];
        weights[i] = one->prior * bk_exponential(trust * (one->chance - all->best) / all->range);
        total += weights[i];
    }
    lesson->count = all->count;
    for (int32_t i = 0; i < all->count; i++) {
        lesson->places[i] = (uint16_t)all->of[i].place;
        lesson->shares[i] = (float)(weights[i] / total);
    }
}

/* Where the game is lost, no move teaches anything. */
static bk_move note_proof(bk_lesson *lesson, bk_search *search, const bk_algorithm *mcts)
{
    bk_hint best;
    mcts->rank(search, &best, 1);
    lesson->chance = (float)(best.value > 0);
    lesson->regret = 0;
    lesson->count = best.value > 0;
    lesson->shares[0] = 1;
    bk_sketch sketch;
    search->rules->advice.sketch(search->rules, search->root, &sketch);
    for (lesson->places[0] = 0; sketch.moves[lesson->places[0]] != best.move;) {
        lesson->places[0]++;
    }
    return best.move;
}

int32_t bk_lesson_find(bk_lesson *lesson, bk_search *search, bk_random *random)
{
    const bk_algorithm *mcts = bk_algorithm_named("mcts")->algorithm;
    search->root = lesson->state;
    search->seed = bk_random_next(random);
    search->budget = (int64_t)PHASES * NODES_PER_PHASE;
    search->memory_limit = TREE_SIZE;
    search->hints = 1;
    search->use_knowledge = true;
    search->nodes = 0;
    if (mcts->start(search) < 0) {
        return BK_ERROR_MEMORY;
    }
    const bk_tree *tree = search->memory;
    const bk_node *root = tree->nodes;
    field all;
    draw_entrants(&all, search, random);
    bk_node *children = bk_children_of(tree, root);
    for (bk_node *child = children; child < children + root->child_count; child++) {
        child->value = child->proof == BK_ONGOING;
        child->spread = 0;
    }
    for (int32_t phase = 0; phase < PHASES; phase++) {
        int32_t left = BK_MIN(all.count, BK_LESSON_MOVES >> phase);
        for (int32_t i = 0; i < NODES_PER_PHASE && left > 0; i++) {
            visit(search, mcts, all.of[i % left].node);
            if (root->proof != BK_ONGOING) {
                return note_proof(lesson, search, mcts);
            }
        }
        rank_entrants(&all, left, root->player);
    }
    note_shares(lesson, &all);
    /* The position is worth what the likeliest of the last few is, whichever luck has chosen. */
    const entrant *best = all.of;
    for (int32_t i = 1; i < BK_MIN(all.count, 4); i++) {
        best = promise_of(&all, &all.of[i]) > promise_of(&all, best) ? &all.of[i] : best;
    }
    lesson->chance = (float)best->chance;
    lesson->regret = (float)(best->chance - all.of->chance);
    return all.of->node->move;
}
