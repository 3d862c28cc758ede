/* Secrets, payoffs, positions, entered throws, repetition and turns of several parts. */
#include "support.h"

#include "base/compiler.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const bots[] = {"random",           "greedy",         "easy",
                                   "medium(nodes=30)", "hard(nodes=30)", "alphabeta(nodes=30)"};

static void assert_payoffs(const bk_game *game, const int32_t *expected, int32_t count)
{
    int32_t payoffs[BK_MOST_PLAYERS] = {0};
    ck_assert_int_eq(bk_game_payoffs(game, payoffs, BK_MOST_PLAYERS), count);
    ck_assert(memcmp(payoffs, expected, (size_t)count * sizeof *payoffs) == 0);
}

static void assert_same_save(const bk_game *first, const bk_game *second)
{
    char *saves[] = {save_of(first), save_of(second)};
    ck_assert_str_eq(saves[0], saves[1]);
    free(saves[0]);
    free(saves[1]);
}

START_TEST(what_a_player_cannot_see_changes_nothing_that_they_are_given)
{
    bk_game *games[] = {game_after("toy.bluff(players=3,position=030,seed=1)", "0, 0"),
                        game_after("toy.bluff(players=3,position=233,seed=2)", "1, 2")};
    bk_game *seen[2];
    bk_hint hints[2][3] = {0};
    float planes[2][64] = {0};
    char reasons[2][64];
    for (int32_t i = 0; i < 2; i++) {
        seen[i] = bk_game_seen_by(games[i], 1, NULL);
        ck_assert_str_eq(position_of(seen[i]), ".3.");
        ck_assert_int_eq(bk_game_events(seen[i], NULL, 0, sizeof(bk_event)), 0);
        bk_bot *bot = bk_bot_new(bots[_i], NULL);
        ck_assert_int_eq(bk_bot_start(bot, games[i], 3), BK_OK);
        bk_bot_think(bot, 0, 0);
        ck_assert_int_gt(bk_bot_hints(bot, hints[i], 3, sizeof(bk_hint)), 0);
        bk_bot_free(bot);
        ck_assert_int_le(bk_game_planes(games[i], 1, planes[i], 64), 64);
        ck_assert_int_gt(bk_game_why_illegal(games[i], 2, reasons[i], 64), 0);
    }
    assert_same_save(seen[0], seen[1]);
    ck_assert_mem_eq(hints[0], hints[1], sizeof hints[0]);
    ck_assert_mem_eq(planes[0], planes[1], sizeof planes[0]);
    ck_assert_str_eq(reasons[0], reasons[1]);
    ck_assert_str_eq(choice_of(bots[_i], seen[0]), move_text(games[0], hints[0][0].move));
    for (int32_t i = 0; i < 2; i++) {
        bk_game_free(seen[i]);
        bk_game_free(games[i]);
    }
}

START_TEST(a_seen_game_loads_and_is_played_only_once_the_rest_is_made_up)
{
    bk_game *game = game_after("toy.bluff(position=12)", "2");
    bk_game *seen = bk_game_seen_by(game, 0, NULL);
    char *save = save_of(seen);
    bk_game *opened = load_game(save);
    assert_same_save(opened, seen);
    ck_assert_int_eq(bk_game_viewer(opened), 0);
    ck_assert_int_eq(bk_game_mid_turn(opened), 1);
    ck_assert_int_eq(bk_game_play(opened, 0), BK_ERROR_HIDDEN);
    ck_assert_int_eq(bk_perft(opened, 1), BK_ERROR_HIDDEN);
    bk_game *imagined = bk_game_clone_with_seed(opened, 4);
    play(imagined, "1, 0, 0");
    ck_assert_int_eq(bk_game_outcome(imagined), BK_OVER);
    strstr(save, " x")[3] ^= 1;
    assert_refused(save, "damaged");
    free(save);
    bk_game_free(imagined);
    bk_game_free(opened);
    bk_game_free(seen);
    bk_game_free(game);
}

/* Whatever a level holds, what is seen of it plays on as the level does with the same new seed. */
START_TEST(a_seen_level_keeps_all_but_its_future)
{
    char setup[32];
    snprintf(setup, sizeof setup, "match3(level=%d)", _i);
    bk_game *game = new_game(setup);
    for (int32_t moves = 0; moves < 12 && bk_game_outcome(game) == BK_ONGOING; moves++) {
        bk_game *seen = bk_game_seen_by(game, 0, NULL);
        char *save = save_of(seen);
        bk_game *opened = load_game(save);
        const char *move = choice_of("greedy", opened);
        for (int32_t i = 0; i < 2; i++) {
            play(i ? game : opened, "seed 5");
            play(i ? game : opened, move);
        }
        ck_assert_str_eq(position_of(opened), position_of(game));
        ck_assert_int_eq(bk_game_score(opened, 0), bk_game_score(game, 0));
        ck_assert_int_eq(bk_game_outcome(opened), bk_game_outcome(game));
        free(save);
        bk_game_free(opened);
        bk_game_free(seen);
    }
    bk_game_free(game);
}

START_TEST(searches_make_their_own_payoff_as_high_as_they_can)
{
    bk_game *game = new_game("toy.bluff(players=3,bust=4,position=123)");
    while (bk_game_outcome(game) == BK_ONGOING) {
        play(game, choice_of("hard(nodes=3000)", game));
    }
    ck_assert_str_eq(position_of(game), "444");
    assert_payoffs(game, (int32_t[]){2, 1, 3}, 3);
    bk_game_free(game);
}

START_TEST(each_seat_has_its_bot_and_its_mean_payoff)
{
    bk_game *game = new_game("toy.bluff(players=3)");
    bk_report *report = bk_simulate(game, "random", "random; hard(nodes=300)", "games=100", NULL);
    double highs[2];
    double low = 0;
    bk_report_payoff(report, 0, NULL, NULL, &highs[0]);
    bk_report_payoff(report, 1, NULL, NULL, &highs[1]);
    bk_report_payoff(report, 2, NULL, &low, NULL);
    ck_assert(low > highs[0] && low > highs[1]);
    ck_assert_int_eq(bk_report_games(report, BK_OVER), 100);
    bk_error error;
    ck_assert_ptr_null(bk_simulate(game, "random", "easy;easy;easy", NULL, &error));
    ck_assert_str_eq(error.message, "there are 4 bots for the 3 players of toy.bluff");
    bk_report_free(report);
    bk_game_free(game);
}

START_TEST(entered_throws_are_entries_and_a_turn_is_undone_whole)
{
    bk_game *game = game_after("toy.bluff(throws=entered)", "throw 3");
    ck_assert_int_eq(bk_game_dice(game, NULL, 0), 4);
    ck_assert_int_eq(bk_game_play(game, 0), BK_ERROR_THROW_DUE);
    ck_assert_int_eq(bk_game_throw(game, 4), BK_ERROR_ILLEGAL);
    play(game, "throw 0, 1 0, 2, 2");
    assert_payoffs(game, (int32_t[]){4, 1}, 2);
    char text[16];
    bk_game_turn_text(game, 4, text, sizeof text);
    ck_assert_str_eq(text, "2 2");
    bk_game_undo(game);
    ck_assert_int_eq(bk_game_cursor(game), 4);
    bk_game_redo(game);
    ck_assert_int_eq(bk_game_cursor(game), 6);
    bk_game_free(game);
}

START_TEST(perft_counts_whole_turns)
{
    bk_game *game = new_game("toy.bluff(position=03)");
    ck_assert_int_eq(bk_perft(game, 1), 9);
    ck_assert_int_eq(bk_perft(game, 2), 36);
    bk_game_free(game);
}

START_TEST(whoever_resigns_among_three_loses_to_both)
{
    bk_game *game = game_after("toy.nim(players=3)", "resign second");
    ck_assert_int_eq(bk_game_outcome(game), BK_OVER);
    assert_payoffs(game, (int32_t[]){1, -1, 1}, 3);
    bk_game_free(game);
}

START_TEST(giving_up_has_no_payoffs_that_the_rules_have_not_set)
{
    bk_ruleset rules = toy_bluff;
    rules.forfeit = NULL;
    bk_catalog *catalog = bk_catalog_new();
    ck_assert_int_eq(bk_catalog_add(catalog, &rules, NULL), BK_OK);
    const char *setup = _i ? "toy.bluff(players=3)" : "toy.bluff";
    bk_game *game = bk_catalog_open_game(catalog, setup, (int32_t)strlen(setup), NULL, NULL);
    ck_assert_int_eq(bk_game_end(game, BK_ENDING_RESIGN, 0), BK_OK);
    ck_assert_int_eq(bk_game_outcome(game), _i ? BK_OVER : BK_SECOND_WINS);
    ck_assert_int_eq(bk_game_payoffs(game, NULL, 0), 0);
    bk_game_free(game);
    bk_catalog_free(catalog);
}

START_TEST(a_players_text_cannot_make_the_hosts_entries)
{
    static const char *const cases[][2] = {
        {"gomoku", "resign second"},      {"gomoku", "draw agreed"},
        {"match3(level=1)", "timeout"},   {"match3(level=1)", "seed 4"},
        {"toy.race", "seed 4"},           {"toy.bluff(throws=entered)", "throw 1"},
        {"toy.bluff", "0 resign second"}, {"toy.bluff", "0 seed 4"}};
    bk_game *game = new_game(cases[_i][0]);
    ck_assert_int_eq(bk_game_play_text(game, cases[_i][1]), BK_ERROR_SYNTAX);
    ck_assert_int_eq(bk_game_entry_count(game), 0);
    ck_assert_int_eq(bk_game_enter(game, cases[_i][1]), BK_OK);
    bk_game_free(game);
}

START_TEST(repetition_and_length_end_in_a_draw_that_the_solver_foresees)
{
    bk_game *game = new_game(_i ? "toy.chase(size=8)" : "toy.chase(size=8,repetitions=0)");
    int32_t outcome = -1;
    ck_assert_int_eq(bk_solve(game, NULL, &outcome, NULL, NULL), BK_OK);
    ck_assert_int_eq(outcome, BK_DRAW);
    while (bk_game_outcome(game) == BK_ONGOING) {
        play(game, "0, 0, 1, 1");
    }
    ck_assert_int_eq(bk_game_outcome(game), BK_DRAW);
    ck_assert_int_eq(bk_game_cursor(game), _i ? 8 : 40);
    ck_assert_int_eq(bk_game_ending(game, NULL), _i ? BK_ENDING_REPETITION : BK_ENDING_LENGTH);
    bk_game_free(game);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, what_a_player_cannot_see_changes_nothing_that_they_are_given, 0,
                        BK_LENGTH(bots));
    tcase_add_test(tests, a_seen_game_loads_and_is_played_only_once_the_rest_is_made_up);
    tcase_add_loop_test(tests, a_seen_level_keeps_all_but_its_future, 1,
                        bk_match3_level_count() + 1);
    tcase_add_test(tests, searches_make_their_own_payoff_as_high_as_they_can);
    tcase_add_test(tests, each_seat_has_its_bot_and_its_mean_payoff);
    tcase_add_test(tests, entered_throws_are_entries_and_a_turn_is_undone_whole);
    tcase_add_test(tests, perft_counts_whole_turns);
    tcase_add_test(tests, whoever_resigns_among_three_loses_to_both);
    tcase_add_loop_test(tests, giving_up_has_no_payoffs_that_the_rules_have_not_set, 0, 2);
    tcase_add_loop_test(tests, a_players_text_cannot_make_the_hosts_entries, 0, 8);
    tcase_add_loop_test(tests, repetition_and_length_end_in_a_draw_that_the_solver_foresees, 0, 2);
}
