/* The entries of the table that need no speed. */
#include "games/taiji/taiji.h"

#include "base/odds.h"
#include "base/system/cpu.h"

static int32_t player(const bk_rules *rules, const bk_state *state)
{
    (void)rules;
    return ((const taiji_state *)state)->player;
}

static int32_t outcome(const bk_rules *rules, const bk_state *state)
{
    (void)rules;
    return ((const taiji_state *)state)->outcome;
}

static void end(const bk_rules *rules, bk_state *state, int32_t given)
{
    (void)rules;
    ((taiji_state *)state)->outcome = given;
}

static void cells(const bk_rules *rules, const bk_state *state, int32_t *contents)
{
    const taiji_set *colors = ((const taiji_state *)state)->colors;
    for (int32_t cell = 0; cell < rules->rows * rules->cols; cell++) {
        int32_t spot = taiji_of(rules)->spot_of_cell[cell];
        contents[cell] = set_has(colors[TAIJI_LIGHT], spot) + 2 * set_has(colors[TAIJI_DARK], spot);
    }
}

static bk_status check(const bk_rules *rules, const bk_state *state, bk_move move)
{
    const taiji_rules *taiji = taiji_of(rules);
    taiji_set empty = empty_spots(taiji, ((const taiji_state *)state)->colors);
    bool fits = set_has(empty, spot_of_half(taiji, move, TAIJI_LIGHT)) &&
                set_has(empty, spot_of_half(taiji, move, TAIJI_DARK));
    return fits ? BK_OK : BK_ERROR_OCCUPIED;
}

/* A simulation costs in proportion to the cells, and `hard` should stay under about 100 ms. */
static void choose_presets(bk_rules *rules)
{
    int32_t area = rules->rows * rules->cols;
    bk_preset medium = {.algorithm = "mcts", .nodes = 100};
    bk_preset hard = {.algorithm = "mcts", .nodes = BK_MIN(30000, 2000000 / area)};
    if (rules->advice.weights) {
        medium.nodes = 8;
        medium.blur = 3 * BK_DOUBLING;
        hard.nodes = BK_MIN(3000, 140000 / area);
    }
    rules->advice.presets[BK_EASY] = (bk_preset){.algorithm = "greedy", .oversight = 50};
    rules->advice.presets[BK_MEDIUM] = medium;
    rules->advice.presets[BK_HARD] = hard;
}

void bk_taiji_fill_table(bk_rules *rules)
{
    rules->player = player;
    rules->outcome = outcome;
    rules->end = end;
    rules->cells = cells;
    rules->check = check;
    choose_presets(rules);
#if BK_HAS_FAST_PATH
    if (bk_cpu_is_fast()) {
        bk_taiji_fill_fast(rules);
        return;
    }
#endif
    bk_taiji_fill_portable(rules);
}
