/* A round of simulations in every tree of a forest, and what the rounds have found. */
#include "bots/forest/forest.h"

#include "base/output.h"
#include "games/encoding.h"

#include <float.h>

/* Writes one row of each output that is wanted. */
static void show_position(bk_forest *forest, size_t row, const bk_state *state, float *planes,
                          char *masks)
{
    const bk_rules *rules = forest->plots[row].rules;
    if (planes) {
        bk_planes_write(rules, state, rules->player(rules, state), planes + row * forest->floats);
    }
    if (masks) {
        bk_action_mask(rules, state, masks + row * forest->actions, (int32_t)forest->actions);
    }
    bk_forest_note_fault(forest, rules);
}

static void find_leaf(bk_forest *forest, size_t row, float *planes, char *masks)
{
    bk_plot *plot = &forest->plots[row];
    bk_tree *tree = &plot->tree;
    bk_origin root = {.rules = plot->rules, .state = plot->state};
    bk_episode_begin(&root, forest->scratch, plot->future_seed);
    bk_tree_descend(tree, plot->rules, forest->scratch, forest->options.exploration);
    int32_t count = tree->nodes[tree->leaf].branch_count;
    if (count == 0) {
        show_position(forest, row, plot->state, planes, masks);
        return;
    }
    show_position(forest, row, forest->scratch, planes, NULL);
    if (masks) {
        char *mask = memset(masks + row * forest->actions, 0, forest->actions);
        const bk_branch *branches = bk_tree_branches(tree, tree->leaf);
        for (int32_t i = 0; i < count; i++) {
            mask[branches[i].action] = 1;
        }
    }
}

bk_status bk_forest_leaves(bk_forest *forest, int32_t count, float *planes, void *masks)
{
    bk_status status = bk_forest_check(forest, count);
    for (int32_t i = 0; status == BK_OK && i < count; i++) {
        status = bk_tree_reserve(&forest->plots[i].tree, forest->plots[i].rules);
    }
    if (status < 0) {
        return status;
    }
    for (int32_t i = 0; i < count && !forest->fault; i++) {
        find_leaf(forest, (size_t)i, planes, masks);
    }
    forest->awaits_answer = true;
    return bk_forest_check(forest, count);
}

/* The comparisons are such that NaN fails them. */
static bk_status check_answer(const bk_tree *tree, int32_t row, const float *priors, float value,
                              bk_error *error)
{
    int32_t count = tree->nodes[tree->leaf].branch_count;
    const bk_branch *branches = bk_tree_branches(tree, tree->leaf);
    for (int32_t i = 0; i < count; i++) {
        float prior = priors[branches[i].action];
        if (!(prior >= 0 && prior <= FLT_MAX)) {
            return bk_fail(error, BK_ERROR_ARGUMENT,
                           "the prior of action %d of tree %d is negative or not finite: give "
                           "probabilities, not logits",
                           branches[i].action, row);
        }
    }
    if (count == 0 || (value >= -1 && value <= 1)) {
        return BK_OK;
    }
    return bk_fail(error, BK_ERROR_ARGUMENT, "the value of tree %d is not from -1 to 1", row);
}

bk_status bk_forest_answer(bk_forest *forest, int32_t count, const float *priors,
                           const float *values, bk_error *error)
{
    bk_status status = priors && values ? bk_forest_check(forest, count) : BK_ERROR_ARGUMENT;
    if (status < 0) {
        return bk_forest_conclude(forest, status, error);
    }
    if (!forest->awaits_answer) {
        return bk_fail(error, BK_ERROR_NOT_STARTED, "no leaves are waiting for an answer");
    }
    for (int32_t i = 0; i < count; i++) {
        const float *row = priors + (size_t)i * forest->actions;
        if (check_answer(&forest->plots[i].tree, i, row, values[i], error) < 0) {
            return BK_ERROR_ARGUMENT;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        bk_plot *plot = &forest->plots[i];
        bk_tree_answer(&plot->tree, priors + (size_t)i * forest->actions, values[i]);
        if (plot->tree.leaf == 0) {
            bk_forest_add_noise(forest, plot);
        }
        plot->future_seed = bk_random_next(&plot->random);
    }
    forest->awaits_answer = false;
    return bk_forest_conclude(forest, BK_OK, error);
}

bk_status bk_forest_observe(bk_forest *forest, int32_t count, float *planes, void *masks)
{
    for (int32_t i = 0; i < count && bk_forest_check(forest, count) == BK_OK; i++) {
        show_position(forest, (size_t)i, forest->plots[i].state, planes, masks);
    }
    return bk_forest_check(forest, count);
}

static int32_t root_branch_count(const bk_tree *tree)
{
    return tree->node_count > 0 ? tree->nodes[0].branch_count : 0;
}

static bk_root describe_root(const bk_plot *plot)
{
    const bk_tree *tree = &plot->tree;
    bk_root root = {.player = plot->rules->player(plot->rules, plot->state), .moves = plot->moves};
    if (tree->node_count > 0) {
        double total = tree->nodes[0].value;
        for (int32_t i = 0; i < root_branch_count(tree); i++) {
            total += tree->branches[i].total;
        }
        root.value = total / tree->nodes[0].visits;
    }
    return root;
}

static void write_visits(const bk_tree *tree, int32_t *visits, size_t actions)
{
    memset(visits, 0, actions * sizeof *visits);
    for (int32_t i = 0; i < root_branch_count(tree); i++) {
        visits[tree->branches[i].action] = tree->branches[i].visits;
    }
}

static void write_values(const bk_tree *tree, float *values, size_t actions)
{
    memset(values, 0, actions * sizeof *values);
    for (int32_t i = 0; i < root_branch_count(tree); i++) {
        const bk_branch *branch = &tree->branches[i];
        values[branch->action] = (float)(branch->total / BK_MAX(branch->visits, 1));
    }
}

bk_status bk_forest_results(const bk_forest *forest, int32_t count, int32_t *visits, float *values,
                            bk_root *roots, int32_t record_size)
{
    bk_status status =
        roots && record_size < 1 ? BK_ERROR_ARGUMENT : bk_forest_check(forest, count);
    for (size_t row = 0; status == BK_OK && row < (size_t)count; row++) {
        const bk_plot *plot = &forest->plots[row];
        if (visits) {
            write_visits(&plot->tree, visits + row * forest->actions, forest->actions);
        }
        if (values) {
            write_values(&plot->tree, values + row * forest->actions, forest->actions);
        }
        if (roots) {
            bk_root root = describe_root(plot);
            bk_output_records((char *)roots + row * (size_t)record_size, 1, record_size, &root, 1,
                              sizeof root);
        }
    }
    return status;
}

bk_status bk_forest_choose(const bk_forest *forest, double temperature, int32_t *actions,
                           int32_t count)
{
    bk_status status =
        actions && temperature >= 0 ? bk_forest_check(forest, count) : BK_ERROR_ARGUMENT;
    for (int32_t i = 0; status == BK_OK && i < count; i++) {
        status = root_branch_count(&forest->plots[i].tree) > 0 ? BK_OK : BK_ERROR_NOT_STARTED;
    }
    for (int32_t i = 0; status == BK_OK && i < count; i++) {
        const bk_plot *plot = &forest->plots[i];
        actions[i] = bk_tree_choose(&plot->tree, temperature, plot->choice);
    }
    return status;
}
