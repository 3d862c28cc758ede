#include "support.h"

#include "inside.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const modes[] = {"knowledge=on", "knowledge=off"};

static bk_bot *new_mcts(const char *mode, const char *options)
{
    char setup[100];
    (void)snprintf(setup, sizeof setup, "mcts(%s,%s)", mode, options);
    bk_error error;
    bk_bot *bot = bk_bot_new(setup, &error);
    ck_assert_msg(bot != NULL, "%s: %s", setup, error.message);
    return bot;
}

/* Thinks to the end, and returns how many hints there are. */
static int32_t analyze(bk_bot *bot, const bk_game *game, bk_hint *hints, int32_t count)
{
    ck_assert_int_eq(bk_bot_start(bot, game, count), BK_OK);
    ck_assert_int_eq(bk_bot_think(bot, 0, 0), 0);
    return bk_bot_hints(bot, hints, count, sizeof *hints);
}

static void assert_chooses(const char *mode, const char *options, const char *setup,
                           const char *moves, const char *expected)
{
    bk_game *game = game_after(setup, moves);
    bk_bot *bot = new_mcts(mode, options);
    bk_move move = -1;
    ck_assert_int_eq(bk_bot_choose(bot, game, &move), BK_OK);
    ck_assert_str_eq(move_text(game, move), expected);
    bk_bot_free(bot);
    bk_game_free(game);
}

/* Plays at random to the end, then takes back some moves. */
static bk_game *endgame(const char *setup, int32_t moves_left, uint64_t seed)
{
    static bk_move moves[BK_LIST_LIMIT];
    bk_game *game = new_game(setup);
    bk_random random = {seed};
    while (bk_game_outcome(game) == BK_ONGOING) {
        int32_t count = bk_game_legal_moves(game, moves, BK_LIST_LIMIT);
        ck_assert_int_eq(bk_game_play(game, moves[bk_random_below(&random, count)]), BK_OK);
    }
    for (int32_t i = 0; i < moves_left; i++) {
        ck_assert_int_eq(bk_game_undo(game), BK_OK);
    }
    return game;
}

static int32_t solved_after(bk_game *game, bk_move move)
{
    int32_t outcome = -1;
    ck_assert_int_eq(bk_game_play(game, move), BK_OK);
    ck_assert_int_eq(bk_solve(game, "memory=1", &outcome, NULL, NULL), BK_OK);
    ck_assert_int_eq(bk_game_undo(game), BK_OK);
    return outcome;
}

static const char *const budgets[] = {"nodes=1", "nodes=30", "nodes=5000"};

START_TEST(takes_a_win_in_one_on_any_budget)
{
    for (int32_t i = 0; i < BK_LENGTH(budgets); i++) {
        assert_chooses(modes[_i], budgets[i], "tictactoe", "a1, b1, b2, c1", "c3");
        assert_chooses(modes[_i], budgets[i], "gomoku", "a1, h8, b1, i8, c1, j8, d1, k8", "e1");
    }
}
END_TEST

START_TEST(blocks_a_single_threat_even_when_lost)
{
    for (int32_t i = 0; i < BK_LENGTH(budgets); i++) {
        assert_chooses(modes[_i], budgets[i], "tictactoe", "a1, b1, b2", "c3");
        assert_chooses(modes[_i], budgets[i], "gomoku", "a1, h8, b1, j2, c1, c12, d1", "e1");
        /* The block lets X win just above it. */
        assert_chooses(modes[_i], budgets[i],
                       "connect4(position=......./......./......./O....../XXX..OO/XXX..OO)", "",
                       "d6");
    }
}
END_TEST

/* X has two open threes, so every move loses. The far ones only take longer to be looked at. */
START_TEST(a_lost_game_is_still_defended)
{
    bk_game *game = game_after("gomoku", "h8, a1, i8, a15, j8, o1, h10, o15, i10, a8, j10");
    for (int32_t nodes = 50; nodes <= 3200; nodes *= 4) {
        char setup[40];
        (void)snprintf(setup, sizeof setup, "mcts(nodes=%d)", nodes);
        const char *choice = choice_of(setup, game);
        long row = strtol(choice + 1, NULL, 10);
        ck_assert_msg(strchr("fgkl", choice[0]) && (row == 8 || row == 10), "%s: %s", setup,
                      choice);
    }
    bk_game_free(game);
}
END_TEST

START_TEST(proves_tic_tac_toe_a_draw_and_stops)
{
    bk_game *game = new_game("tictactoe");
    bk_bot *bot = new_mcts(modes[_i], "nodes=2000000");
    bk_hint hint;
    ck_assert_int_eq(analyze(bot, game, &hint, 1), 1);
    ck_assert_int_eq(hint.outcome, BK_DRAW);
    ck_assert(hint.value == 0);
    ck_assert_int_lt(bk_bot_nodes(bot), 1000000);
    bk_bot_free(bot);
    bk_game_free(game);
}
END_TEST

static void assert_proofs_are_true(bk_bot *bot, bk_game *game)
{
    int32_t best = -1;
    ck_assert_int_eq(bk_solve(game, "memory=1", &best, NULL, NULL), BK_OK);
    for (int32_t wanted = 1; wanted <= 4; wanted += 3) {
        bk_hint hints[4];
        int32_t count = analyze(bot, game, hints, wanted);
        ck_assert_int_eq(count, BK_MIN(wanted, bk_game_legal_moves(game, NULL, 0)));
        ck_assert_int_eq(hints[0].outcome, best);
        for (int32_t i = 0; i < count; i++) {
            ck_assert_int_eq(hints[i].outcome, solved_after(game, hints[i].move));
            ck_assert(i == 0 || hints[i].value <= hints[i - 1].value);
        }
    }
}

static const char *const small_games[] = {"tictactoe", "mnk(rows=3,cols=4,gravity=on)",
                                          "taiji(size=4)", "taiji(size=5,groups=2)",
                                          "taiji(size=4,groups=all,scoring=product)"};

START_TEST(proofs_agree_with_the_solver)
{
    bk_bot *bot = new_mcts(modes[_i], "nodes=2000000");
    for (uint64_t seed = 0; seed < 40; seed++) {
        bk_game *game = endgame(small_games[seed % BK_LENGTH(small_games)], 4, seed);
        assert_proofs_are_true(bot, game);
        bk_game_free(game);
    }
    bk_bot_free(bot);
}
END_TEST

static int32_t first_move_only(const bk_rules *rules, const bk_state *state,
                               bk_candidate *candidates, bool *complete)
{
    bk_move moves[4 * 25];
    int32_t legal = rules->moves(rules, state, moves);
    int32_t count = *complete ? legal : 1;
    for (int32_t i = 0; i < count; i++) {
        candidates[i] = (bk_candidate){moves[i], 1};
    }
    *complete = count == legal;
    return count;
}

START_TEST(proofs_need_no_optional_entry_and_survive_poor_candidates)
{
    bk_bot *bot = new_mcts(modes[0], "nodes=2000000");
    for (uint64_t seed = 0; seed < 40; seed++) {
        bk_game *game = endgame(small_games[seed % BK_LENGTH(small_games)], 4, seed);
        rules_in(game)->advice.candidates = _i ? first_move_only : NULL;
        rules_in(game)->advice.verdict = NULL;
        rules_in(game)->advice.evaluate = NULL;
        rules_in(game)->advice.weights = NULL;
        assert_proofs_are_true(bot, game);
        bk_game_free(game);
    }
    bk_bot_free(bot);
}
END_TEST

/* Taiji in which each player places two pieces in a turn. */
static int32_t player_of_double_turns(const bk_rules *rules, const bk_state *state)
{
    int32_t cells[25];
    int32_t halves = 0;
    rules->cells(rules, state, cells);
    for (int32_t i = 0; i < rules->rows * rules->cols; i++) {
        halves += cells[i] != BK_EMPTY;
    }
    return halves / 4 % 2;
}

START_TEST(turns_need_not_alternate)
{
    bk_bot *bot = new_mcts(modes[_i], "nodes=2000000");
    for (uint64_t seed = 0; seed < 12; seed++) {
        bk_game *game = endgame("taiji(size=4)", 4, seed);
        rules_in(game)->player = player_of_double_turns;
        assert_proofs_are_true(bot, game);
        bk_game_free(game);
    }
    bk_bot_free(bot);
}
END_TEST

static const char *const large_games[] = {"taiji", "connect4", "gomoku"};

START_TEST(slices_add_up_to_one_call)
{
    for (int32_t i = 0; i < BK_LENGTH(large_games); i++) {
        bk_game *game = new_game(large_games[i]);
        bk_bot *bot = new_mcts(modes[_i], "nodes=1500,seed=3");
        bk_hint whole[5];
        bk_hint sliced[5];
        ck_assert_int_eq(analyze(bot, game, whole, 5), 5);
        ck_assert_int_eq(bk_bot_start(bot, game, 5), BK_OK);
        for (int64_t slice = 1; bk_bot_think(bot, slice, 0) == 1; slice++) {
            bk_move move = -1;
            ck_assert_int_eq(bk_bot_best(bot, &move), BK_OK);
            ck_assert_int_eq(bk_game_check_move(game, move), BK_OK);
        }
        ck_assert_int_eq(bk_bot_nodes(bot), 1500);
        ck_assert_int_eq(bk_bot_hints(bot, sliced, 5, sizeof sliced[0]), 5);
        ck_assert_mem_eq(whole, sliced, sizeof whole);
        for (int32_t j = 1; j < 5; j++) {
            ck_assert(whole[j].value <= whole[j - 1].value);
        }
        ck_assert(whole[0].outcome == BK_ONGOING && whole[0].value > -1 && whole[0].value < 1);
        bk_bot_free(bot);
        bk_game_free(game);
    }
}
END_TEST

static void *note_largest(void *largest, void *block, uint64_t size)
{
    *(uint64_t *)largest = BK_MAX(*(uint64_t *)largest, size);
    if (size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, (size_t)size);
}

START_TEST(keeps_going_within_its_memory)
{
    uint64_t largest = 0;
    bk_allocator_set(note_largest, &largest);
    bk_game *game = new_game("connect4");
    bk_bot *bot = new_mcts(modes[_i], "nodes=60000,memory=1");
    bk_hint hint;
    ck_assert_int_eq(analyze(bot, game, &hint, 1), 1);
    ck_assert_int_eq(bk_bot_nodes(bot), 60000);
    ck_assert_msg(strchr("cde", move_text(game, hint.move)[0]), "not a central column");
    ck_assert(largest > 1000000 && largest <= 1 << 20);
    bk_bot_free(bot);
    bk_game_free(game);
    bk_allocator_set(NULL, NULL);
}
END_TEST

/* The choices and node counts of a whole game. Only a deliberate change of play may alter one. */
START_TEST(signature_of_the_search)
{
    static const struct {
        const char *game, *mode;
        uint64_t signature;
    } cases[] = {
        {"taiji(size=7)", "knowledge=on", 2376748599U},
        {"taiji(size=7)", "knowledge=off", 2383037069U},
        {"taiji(size=6,groups=all,scoring=product)", "knowledge=on", 2584510608U},
        {"connect4", "knowledge=off", 3311127003U},
    };
    bk_game *game = new_game(cases[_i].game);
    bk_bot *bot = new_mcts(cases[_i].mode, "nodes=2000,seed=1");
    uint64_t signature = 0;
    while (bk_game_outcome(game) == BK_ONGOING) {
        bk_move move = -1;
        ck_assert_int_eq(bk_bot_choose(bot, game, &move), BK_OK);
        ck_assert_int_eq(bk_game_play(game, move), BK_OK);
        signature = bk_random_at(signature + (uint64_t)move, (uint64_t)bk_bot_nodes(bot));
    }
    ck_assert_uint_eq(signature >> 32, cases[_i].signature);
    bk_bot_free(bot);
    bk_game_free(game);
}
END_TEST

START_TEST(a_slow_win_does_not_end_the_search_for_a_quick_one)
{
    bk_game *game = game_after("connect4", "d,d,d,d,f,e,e,e,e,c,c,b,d,b,b,b,c,c,c,c,g,d");
    ck_assert_str_eq(choice_of("mcts(nodes=3000,seed=1)", game), "a6");
    bk_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_slow_win_does_not_end_the_search_for_a_quick_one);
    tcase_add_loop_test(tests, takes_a_win_in_one_on_any_budget, 0, 2);
    tcase_add_loop_test(tests, blocks_a_single_threat_even_when_lost, 0, 2);
    tcase_add_test(tests, a_lost_game_is_still_defended);
    tcase_add_loop_test(tests, proves_tic_tac_toe_a_draw_and_stops, 0, 2);
    tcase_add_loop_test(tests, proofs_agree_with_the_solver, 0, 2);
    tcase_add_loop_test(tests, proofs_need_no_optional_entry_and_survive_poor_candidates, 0, 2);
    tcase_add_loop_test(tests, turns_need_not_alternate, 0, 2);
    tcase_add_loop_test(tests, slices_add_up_to_one_call, 0, 2);
    tcase_add_loop_test(tests, keeps_going_within_its_memory, 0, 2);
    tcase_add_loop_test(tests, signature_of_the_search, 0, 4);
}
