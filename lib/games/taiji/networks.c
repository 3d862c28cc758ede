/* The built-in weights. `boardkit train` has made the files in networks/: see docs/training.md. */
#include "games/taiji/taiji.h"
#include "games/taiji/traits.h"

static const uint8_t for_one_group[] = {
#include "one-group.weights.inc"
};

static const uint8_t for_more_groups[] = {
#include "more-groups.weights.inc"
};

/* Each has learned on one size of board, and serves them all. */
void bk_taiji_choose_weights(taiji_rules *taiji)
{
    bk_advice *advice = &taiji->base.advice;
    if (taiji->groups == 1) {
        advice->weights = for_one_group;
        advice->weights_length = BK_LENGTH(for_one_group);
    } else if (taiji->groups <= 3 && !taiji->product) {
        advice->weights = for_more_groups;
        advice->weights_length = BK_LENGTH(for_more_groups);
    }
    advice->traits = TAIJI_TRAITS;
}
