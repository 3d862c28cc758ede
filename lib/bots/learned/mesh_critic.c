#include "bots/learned/mesh_critic.h"

#include "base/memory.h"

/* Up to ENDGAME_MOVES all are suggested, so that a search can prove the rest of the game. */
enum { WIDTH = 20, ENDGAME_MOVES = 24, FURTHEST_BEHIND = 10 * BK_DOUBLING };

typedef struct mesh_critic {
    bk_critic base;
    bk_model *model;
    bool frees_model;
    const bk_layers *layers;
    bk_mesh_pass *pass;
} mesh_critic;

static mesh_critic *mesh_of(const bk_critic *critic)
{
    return (mesh_critic *)(void *)critic;
}

static int32_t estimate(bk_critic *critic, const bk_rules *rules, const bk_state *state)
{
    mesh_critic *own = mesh_of(critic);
    rules->advice.sketch(rules, state, &own->pass->sketch);
    return bk_clamp_evaluation(own->layers->find_odds(own->pass, own->model->weights));
}

static int32_t suggest(bk_critic *critic, bk_candidate *list, bool *complete)
{
    mesh_critic *own = mesh_of(critic);
    const bk_sketch *sketch = &own->pass->sketch;
    const int32_t *merits = own->pass->merits;
    const int32_t moves = sketch->pairs.count;
    own->layers->find_merits(own->pass, own->model->weights);
    int32_t best = INT32_MIN;
    for (int32_t i = 0; i < moves; i++) {
        best = BK_MAX(best, merits[i]);
    }
    *complete = moves <= ENDGAME_MOVES;
    int32_t least = *complete ? INT32_MIN : best - FURTHEST_BEHIND;
    uint16_t likely[BK_SKETCH_LINKS];
    int32_t left = 0;
    for (int32_t i = 0; i < moves; i++) {
        likely[left] = (uint16_t)i;
        left += merits[i] >= least;
    }
    int32_t count = 0;
    while (left-- > 0) {
        count = bk_shortlist(list, count, *complete ? moves : WIDTH, sketch->moves[likely[left]],
                             merits[likely[left]]);
    }
    for (int32_t i = 0; i < count; i++) {
        list[i].weight = 1 + bk_share_after(best - list[i].weight) / 4;
    }
    return count;
}

static bk_status check(const bk_critic *critic, const bk_rules *rules, bk_error *error)
{
    return bk_model_check(mesh_of(critic)->model, rules, error);
}

static bk_critic *twin(const bk_critic *critic)
{
    return bk_mesh_critic_new(mesh_of(critic)->model, false);
}

static void dismiss(bk_critic *critic)
{
    bk_free(mesh_of(critic)->frees_model ? mesh_of(critic)->model : NULL);
    bk_free(critic);
}

bk_critic *bk_mesh_critic_new(bk_model *model, bool frees_it)
{
    mesh_critic *own = bk_alloc(sizeof *own + BK_CACHE_LINE + sizeof *own->pass);
    if (!own) {
        return NULL;
    }
    *own = (mesh_critic){.base = {.prize = model->prize,
                                  .check = check,
                                  .estimate = estimate,
                                  .suggest = suggest,
                                  .twin = twin,
                                  .dismiss = dismiss},
                         .model = model,
                         .frees_model = frees_it,
                         .layers = bk_fastest_layers(),
                         .pass = bk_line_from(own + 1)};
    return &own->base;
}

const bk_mesh_pass *bk_mesh_critic_pass(const bk_critic *critic)
{
    return mesh_of(critic)->pass;
}
