/* The choices, hints and node counts of bots on a `nodes` budget. */
#include "parts.h"
#include "setups.h"

#include <inttypes.h>
#include <stdio.h>

enum { HINTS = 3 };

static const char *const games[] = {
    "tictactoe",
    "connect4",
    "mnk(rows=8,cols=8,k=5,exact=on)",
    "gomoku",
    "mnk(rows=20,cols=32,k=6,gravity=on)",
    "taiji(size=4)",
    "taiji(size=7,groups=4)",
    "taiji(size=11,groups=all,scoring=product)",
    "match3(collect=A:30 B:30)",
    "match3(rows=10,cols=10,target=50000)",
    "match3(rows=14,cols=14,collect=C:99)",
    "match3(rows=20,cols=20,colors=7,target=900000)",
    "match3(level=5)",
};

/* Each lacks its seed and its closing bracket. */
static const struct {
    const char *setup;
    int32_t positions;
} bots[] = {
    {"random(", 4},
    {"greedy(", 8},
    {"scripted(", 4},
    {"player(skill=45,", 6},
    {"player(skill=90,", 2},
    {"alphabeta(nodes=1500,", 4},
    {"alphabeta(nodes=1000,knowledge=off,", 1},
    {"mcts(nodes=300,", 4},
    {"mcts(nodes=200,knowledge=off,", 1},
    {"easy(", 3},
    {"medium(nodes=500,", 2},
    {"hard(nodes=2000,", 2},
};

/*
 * Searches that fill their memory, where the size of a pointer could change what is kept. And short
 * ones with Taiji's networks, which are slow without vectors.
 */
static const struct {
    const char *game, *bot;
} chosen[] = {
    {"connect4", "alphabeta(nodes=200000,memory=1,"}, {"connect4", "mcts(nodes=40000,memory=1,"},
    {"taiji(size=5)", "mcts(nodes=1200,memory=1,"},   {"taiji", "hard(nodes=80,"},
    {"taiji(size=11,groups=3)", "hard(nodes=40,"},
};

static void add_hints(bk_bot *bot, const bk_game *game)
{
    require(bk_bot_start(bot, game, HINTS) == BK_OK, "a bot to start", "");
    while (bk_bot_think(bot, 97, 0) > 0) {
        add_number(bk_bot_nodes(bot));
    }
    bk_hint hints[HINTS];
    int32_t count = bk_bot_hints(bot, hints, HINTS, sizeof *hints);
    require(count > 0, "a hint", bk_status_message(count));
    for (int32_t i = 0; i < count; i++) {
        add_number(hints[i].move);
        add_number(hints[i].outcome);
        add_real(hints[i].value);
    }
}

static bk_game *random_position(const char *setup, int32_t most_moves)
{
    bk_game *game = new_game(setup);
    bk_game_restart_with_seed(game, roll());
    for (int32_t moves = between(0, most_moves); moves > 0; moves--) {
        bk_game_play(game, random_move(game));
        if (bk_game_outcome(game) != BK_ONGOING) {
            bk_game_undo(game);
        }
    }
    return game;
}

static void hash_choice(bk_game *game, const char *game_setup, const char *unseeded, bool hints)
{
    char setup[100];
    snprintf(setup, sizeof setup, "%sseed=%" PRIu64 ")", unseeded, roll());
    bk_error error;
    bk_bot *bot = bk_bot_new(setup, &error);
    require(bot != NULL, "a bot", error.message);
    bk_move move = -1;
    bk_status status = bk_bot_choose(bot, game, &move);
    require(status == BK_OK || status == BK_ERROR_WRONG_GAME, "a choice", setup);
    add_number(move);
    add_number(bk_bot_nodes(bot));
    if (status == BK_OK && hints) {
        add_hints(bot, game);
    }
    bk_bot_free(bot);
    bk_game_free(game);
    end_case(setup, game_setup);
}

void hash_bots(void)
{
    for (int32_t game = 0; game < LENGTH(games); game++) {
        for (int32_t bot = 0; bot < LENGTH(bots); bot++) {
            for (int32_t i = 0; i < bots[bot].positions; i++) {
                start_dice(games[game], 100 * bot + i);
                hash_choice(random_position(games[game], 16), games[game], bots[bot].setup, i == 0);
            }
        }
    }
    for (int32_t i = 0; i < LENGTH(chosen); i++) {
        start_dice("chosen", i);
        hash_choice(new_game(chosen[i].game), chosen[i].game, chosen[i].bot, true);
    }
}
