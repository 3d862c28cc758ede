/* What bots make of dice and of evaluations, in games of one's own. */
#include "support.h"

#include <stdio.h>
#include <string.h>

enum { PLAYERS, DICE, WINNER, ROUNDS }; /* the keys */
enum { MOVES = 300, SIDES = 1000 };

static const bk_key keys[] = {{"players", 2, 1, 8, NULL},
                              {"dice", 0, 0, 2, NULL},
                              {"winner", MOVES, 0, MOVES, NULL},
                              {"rounds", 30, 1, 1000000, NULL},
                              {0}};

/*
 * Each move is followed by `dice` throws. The move `winner` wins whatever they show, and every
 * seventh other move wins unless the first shows 0. Without a winner the game is a draw after many
 * rounds, and only the evaluation likes the move 123.
 */
typedef struct lottery {
    int32_t turns, move, throws, is_unlucky, liked[BK_MOST_PLAYERS];
} lottery;

static const char *configure(bk_setup *setup)
{
    setup->state_size = sizeof(lottery);
    setup->players = setup->keys[PLAYERS];
    setup->other_moves = MOVES;
    return NULL;
}

static void start(const bk_setup *setup, void *state)
{
    (void)setup;
    ((lottery *)state)->move = 1;
}

static int32_t player(const bk_setup *setup, const void *state)
{
    return ((const lottery *)state)->turns % setup->players;
}

static int32_t moves(const bk_setup *setup, const void *state, bk_move *list)
{
    (void)state;
    bool is_long = setup->keys[WINNER] < MOVES;
    int32_t count = is_long ? MOVES : 8;
    for (int32_t i = 0; i < count; i++) {
        list[i] = is_long ? i : 120 + i;
    }
    return count;
}

static void apply(const bk_setup *setup, void *state, bk_move move)
{
    lottery *game = state;
    game->liked[player(setup, state)] += move == 123;
    game->turns++;
    game->move = move;
    game->throws = setup->keys[DICE];
}

static int32_t dice(const bk_setup *setup, const void *state, int32_t *weights)
{
    const lottery *game = state;
    weights[0] = game->throws == setup->keys[DICE] ? 1 : 0;
    weights[1] = SIDES;
    weights[2] = 0;
    weights[3] = SIDES;
    return game->throws > 0 ? 4 : 0;
}

static void roll(const bk_setup *setup, void *state, int32_t result)
{
    lottery *game = state;
    game->is_unlucky = game->throws-- == setup->keys[DICE] ? result == 0 : game->is_unlucky;
}

static int32_t outcome(const bk_setup *setup, const void *state)
{
    const lottery *game = state;
    bool is_gamble = setup->keys[WINNER] < MOVES && setup->keys[DICE] > 0 && game->move % 7 == 0;
    if (game->move == setup->keys[WINNER] || (is_gamble && !game->is_unlucky)) {
        return BK_WINS((game->turns - 1) % setup->players);
    }
    return game->turns < setup->keys[ROUNDS] * setup->players ? BK_ONGOING
           : setup->players > 1                               ? BK_DRAW
                                                              : BK_LOST;
}

/* It says nothing of the other players. */
static int32_t evaluate(const bk_setup *setup, const void *state)
{
    const lottery *game = state;
    int32_t own = game->liked[player(setup, state)];
    return 1000 * (setup->players == 2 ? own - game->liked[1 - player(setup, state)] : own);
}

static bk_game *open_lottery(const char *setup, bool has_dice, bool has_evaluation)
{
    bk_ruleset rules = {sizeof rules,
                        1,
                        "my.lottery",
                        configure,
                        start,
                        player,
                        moves,
                        apply,
                        outcome,
                        .keys = keys,
                        .dice = has_dice ? dice : NULL,
                        .roll = has_dice ? roll : NULL,
                        .evaluate = has_evaluation ? evaluate : NULL};
    bk_catalog *catalog = bk_catalog_new();
    ck_assert_int_eq(bk_catalog_add(catalog, &rules, NULL), BK_OK);
    bk_game *game = bk_catalog_open_game(catalog, setup, (int32_t)strlen(setup), NULL, NULL);
    bk_catalog_free(catalog);
    return game;
}

START_TEST(a_sure_win_in_one_is_never_missed)
{
    static const char *const bots[] = {"medium", "hard", "medium(nodes=1)", "mcts", "greedy"};
    int32_t throws = _i % 3;
    char setup[64];
    snprintf(setup, sizeof setup, "my.lottery(players=%d,dice=%d,winner=291)", 1 + _i / 3,
             (int)throws);
    bk_game *game = open_lottery(setup, throws > 0, _i % 2);
    for (int32_t i = 0; i < 5; i++) {
        ck_assert_str_eq(choice_of(bots[i], game), "291");
    }
    bk_bot *bot = bk_bot_new("medium(nodes=50)", NULL);
    bk_hint hints[3];
    bk_bot_start(bot, game, 3);
    bk_bot_think(bot, 0, 0);
    ck_assert_int_eq(bk_bot_hints(bot, hints, 3, sizeof *hints), 3);
    ck_assert(hints[0].move == 291 && hints[0].outcome == BK_FIRST_WINS);
    ck_assert(hints[1].move != 291 && hints[1].outcome != BK_FIRST_WINS);
    ck_assert(hints[2].move != 291 && hints[2].move != hints[1].move);
    bk_bot_free(bot);
    bk_game_free(game);
}
END_TEST

START_TEST(an_evaluation_serves_any_number_of_players_with_or_without_dice)
{
    static const char *const bots[] = {"greedy", "medium(nodes=2000)", "hard(nodes=2000)"};
    char setup[64];
    snprintf(setup, sizeof setup, "my.lottery(players=%d,dice=%d)", 1 + _i / 2, _i % 2);
    bk_game *game = open_lottery(setup, _i % 2, true);
    for (int32_t i = 0; i < 3; i++) {
        ck_assert_str_eq(choice_of(bots[i], game), "123");
    }
    bk_game_free(game);
}
END_TEST

START_TEST(a_glance_ahead_needs_no_end_to_random_play)
{
    bk_game *game = open_lottery("my.lottery(players=1,rounds=1000000)", false, false);
    ck_assert_str_ge(choice_of(_i ? "easy" : "greedy", game), "120");
    bk_game_free(game);
}
END_TEST

static int32_t count_taken(const bk_setup *setup, const void *state)
{
    return -100 * toy_nim.score(setup, state, 0);
}

/* Twenty moves can take 60 counters, and random ones take about 40. */
START_TEST(a_solo_search_chooses_its_further_moves_by_the_evaluation)
{
    static const char setup[] = "toy.nim(players=1,heap=200)";
    bk_ruleset rules = toy_nim;
    rules.evaluate = count_taken;
    bk_catalog *catalog = bk_catalog_new();
    bk_catalog_add(catalog, &rules, NULL);
    bk_game *game = bk_catalog_open_game(catalog, setup, sizeof setup - 1, NULL, NULL);
    bk_bot *bot = bk_bot_new("hard(nodes=2000,depth=20)", NULL);
    bk_hint hint;
    ck_assert_int_eq(bk_bot_start(bot, game, 1), BK_OK);
    ck_assert_int_eq(bk_bot_think(bot, 0, 0), 0);
    ck_assert_int_eq(bk_bot_hints(bot, &hint, 1, sizeof hint), 1);
    ck_assert_double_gt(hint.value, 0.54);
    bk_bot_free(bot);
    bk_game_free(game);
    bk_catalog_free(catalog);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_solo_search_chooses_its_further_moves_by_the_evaluation);
    tcase_add_loop_test(tests, a_glance_ahead_needs_no_end_to_random_play, 0, 2);
    tcase_add_loop_test(tests, a_sure_win_in_one_is_never_missed, 0, 9);
    tcase_add_loop_test(tests, an_evaluation_serves_any_number_of_players_with_or_without_dice, 0,
                        8);
}
