/* Whole games whose moves, boosters and detours come from the test's own dice. */
#include "observe.h"
#include "parts.h"
#include "setups.h"

/* The sides reach each size of representation: 1, 2, 4 and 16 words for match-3. */
static const struct family {
    const char *name;
    const char *(*setup)(int32_t least_side, int32_t most_side);
    int32_t least_side, most_side, games;
} families[] = {
    {"mnk-tiny", mnk_setup, 1, 4, 300},
    {"mnk-small", mnk_setup, 4, 8, 600},
    {"mnk-large", mnk_setup, 8, 19, 200},
    {"mnk-any", mnk_setup, 1, 32, 120},
    {"mnk-largest", mnk_setup, 32, 32, 4},
    {"taiji-small", taiji_setup, 2, 8, 500},
    {"taiji-large", taiji_setup, 9, 11, 200},
    {"match3-tiny", match3_setup, 3, 5, 400},
    {"match3-small", match3_setup, 5, 8, 1200},
    {"match3-medium", match3_setup, 9, 10, 500},
    {"match3-large", match3_setup, 12, 16, 160},
    {"match3-any", match3_setup, 1, 32, 120},
    {"match3-largest", match3_setup, 32, 32, 4},
    {"cascade-large", cascade_setup, 14, 16, 4},
    {"cascade-largest", cascade_setup, 31, 32, 2},
};

static bk_status use_booster(bk_game *game)
{
    switch (between(0, 3)) {
    case 0:
        return bk_match3_shuffle(game);
    case 1:
        return bk_match3_add_moves(game, between(1, 2));
    default:
        return bk_match3_hit(game, between(0, bk_game_rows(game) * bk_game_cols(game) - 1));
    }
}

static bk_game *replace(bk_game *game, bk_game *other)
{
    require(other != NULL, "a copy", bk_game_kind(game));
    bk_game_free(game);
    return other;
}

/* Goes back, and on through a save that holds the undone entries. */
static bk_game *take_detour(bk_game *game)
{
    bk_game_seek(game, between(0, bk_game_cursor(game)));
    add_position(game);
    game = replace(game, add_save(game));
    while (chance(90) && bk_game_redo(game) == BK_OK) {
        add_move(game);
    }
    return game;
}

static void play_to_the_end(bk_game *game)
{
    bool solo = bk_game_player_count(game) == 1;
    int32_t detour_at = chance(30) ? between(1, 12) : -1;
    int32_t reseed_at = solo && chance(20) ? between(1, 4) : -1;
    add_position(game);
    for (int32_t step = 0; bk_game_outcome(game) == BK_ONGOING; step++) {
        /* Most of these are illegal, each for a reason that is part of the rules. */
        add_number(bk_game_check_move(game, between(0, bk_game_move_space(game) - 1)));
        if (step == detour_at) {
            game = take_detour(game);
        } else if (step == reseed_at) {
            game = replace(game, bk_game_clone_with_seed(game, roll()));
        } else if (solo && chance(12)) {
            add_number(use_booster(game));
        } else {
            require(bk_game_play(game, random_move(game)) == BK_OK, "a legal move to play", "");
        }
        add_move(game);
        if (solo || step % 8 == 0) {
            add_position(game);
        }
    }
    add_position(game);
    bk_game_free(add_save(game));
    add_number(bk_game_restart_with_seed(game, roll()));
    add_position(game);
    bk_game_free(game);
}

static void hash_family(const struct family *family)
{
    int32_t played = 0;
    for (int32_t i = 0; i < family->games; i++) {
        start_dice(family->name, i);
        const char *setup = family->setup(family->least_side, family->most_side);
        bk_error error;
        bk_game *game = bk_game_new(setup, &error);
        add_number(error.status);
        if (game) {
            play_to_the_end(game);
            played++;
        }
        end_case(family->name, setup);
    }
    require(played > family->games / 2, "most setups to be accepted", family->name);
}

static void hash_counts(void)
{
    static const char *const setups[] = {
        "tictactoe",
        "connect4",
        "mnk(rows=2,cols=5,k=2,exact=on)",
        "taiji(size=3)",
        "mnk(rows=9,cols=9,k=2,gravity=on)",
        "match3(seed=5,rows=6,cols=6)",
    };
    for (int32_t i = 0; i < LENGTH(setups); i++) {
        bk_game *game = new_game(setups[i]);
        add_number(bk_perft(game, 4));
        bk_game_free(game);
        end_case("perft", setups[i]);
    }
}

void hash_games(void)
{
    for (int32_t i = 0; i < LENGTH(families); i++) {
        hash_family(&families[i]);
    }
    require_variety(BK_EVENT_SCORE, BK_BLAST_BOARD);
    hash_counts();
}
