/* How long bots think. */
#include "bench.h"

#include <stdio.h>

static const char *const setups[] = {
    "tictactoe", "connect4",       "gomoku", "mnk(rows=32,cols=32,k=5)",
    "taiji",     "taiji(size=11)", "match3", "match3(rows=32,cols=32,colors=4)",
};

enum { SETUP_COUNT = sizeof setups / sizeof *setups };

typedef struct timing {
    double mean_cpu_ms, slowest_cpu_ms, slowest_wall_ms;
} timing;

/* Times a bot over positions from its own games, in which every third move is random. */
static timing time_moves(const char *setup, const char *bot_setup, int32_t positions)
{
    bk_game *game = start_game(setup);
    bk_bot *bot = start_bot(bot_setup);
    uint64_t seed = 1;
    timing result = {0, 0, 0};
    for (int32_t timed = 0; timed < positions;) {
        if (bk_game_outcome(game) != BK_ONGOING) {
            must(bk_game_restart_with_seed(game, seed) == BK_OK, "a new game");
        }
        bk_move move = random_move(game, &seed);
        if (bk_game_cursor(game) % 3 != 1) {
            double wall_began = wall_seconds();
            double cpu_began = cpu_seconds();
            must(bk_bot_choose(bot, game, &move) == BK_OK, bot_setup);
            double cpu_ms = 1e3 * (cpu_seconds() - cpu_began);
            double wall_ms = 1e3 * (wall_seconds() - wall_began);
            result.mean_cpu_ms += cpu_ms / positions;
            result.slowest_cpu_ms = larger(result.slowest_cpu_ms, cpu_ms);
            result.slowest_wall_ms = larger(result.slowest_wall_ms, wall_ms);
            timed++;
        }
        must(bk_game_play(game, move) == BK_OK, "a bot's move");
    }
    bk_bot_free(bot);
    bk_game_free(game);
    return result;
}

/* A budget may be overrun by 10% or 1 ms. A bot that has proved its move stops early. */
void bench_budgets(void)
{
    static const int32_t budgets[] = {2, 16, 100};
    for (int32_t i = 0; i < SETUP_COUNT; i++) {
        for (int32_t j = 0; j < 3; j++) {
            int32_t ms = budgets[j];
            char bot[32];
            char name[96];
            snprintf(bot, sizeof bot, "hard(ms=%d)", ms);
            timing taken = time_moves(setups[i], bot, scaled(5 + 100 / ms));
            snprintf(name, sizeof name, "%s, %s (CPU %.1f)", setups[i], bot, taken.slowest_cpu_ms);
            show_at_most(name, taken.slowest_wall_ms, "ms", ms < 10 ? ms + 1 : 1.1 * ms);
        }
    }
}

void bench_presets(void)
{
    static const char *const presets[] = {"easy", "medium", "hard"};
    for (int32_t i = 0; i < SETUP_COUNT; i++) {
        for (int32_t j = 0; j < 3; j++) {
            timing taken = time_moves(setups[i], presets[j], scaled(40));
            char name[96];
            snprintf(name, sizeof name, "%s, %s (mean %.1f)", setups[i], presets[j],
                     taken.mean_cpu_ms);
            show_at_most(name, taken.slowest_cpu_ms, "ms", 100);
        }
    }
}
