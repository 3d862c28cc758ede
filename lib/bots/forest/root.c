/* The chance at a tree's root: noise in its priors, and the choice of a move. */
#include "bots/forest/arithmetic.h"
#include "bots/forest/tree.h"

#include <float.h>

/* Draws from a gamma distribution, over their sum, are a draw from a Dirichlet distribution. */
void bk_tree_add_noise(bk_tree *tree, double share, double alpha, bk_random *random,
                       double *weights)
{
    int32_t count = tree->nodes[0].branch_count;
    double highest = -DBL_MAX;
    for (int32_t i = 0; i < count; i++) {
        weights[i] = bk_random_log_gamma(random, alpha);
        highest = BK_MAX(highest, weights[i]);
    }
    double sum = 0;
    for (int32_t i = 0; i < count; i++) {
        weights[i] = bk_exponential(weights[i] - highest);
        sum += weights[i];
    }
    for (int32_t i = 0; i < count; i++) {
        bk_branch *branch = &tree->branches[i];
        branch->prior = (float)((1 - share) * branch->prior + share * weights[i] / sum);
    }
}

static const bk_branch *most_visited(const bk_tree *tree)
{
    const bk_branch *best = tree->branches;
    for (int32_t i = 1; i < tree->nodes[0].branch_count; i++) {
        const bk_branch *other = &tree->branches[i];
        if (other->visits == best->visits ? other->prior > best->prior
                                          : other->visits > best->visits) {
            best = other;
        }
    }
    return best;
}

/* One pass: each branch replaces the choice so far by its share of the weights so far. */
int32_t bk_tree_choose(const bk_tree *tree, double temperature, bk_random random)
{
    const bk_branch *best = most_visited(tree);
    const bk_branch *chosen = best;
    double sum = 0;
    for (int32_t i = 0; temperature > 0 && i < tree->nodes[0].branch_count; i++) {
        const bk_branch *branch = &tree->branches[i];
        double ratio = best->visits > 0 ? (double)branch->visits / best->visits
                                        : (double)branch->prior / best->prior;
        if (ratio > 0) {
            double weight = bk_exponential(bk_logarithm(ratio) / temperature);
            sum += weight;
            chosen = bk_random_fraction(&random) * sum < weight ? branch : chosen;
        }
    }
    return chosen->action;
}
