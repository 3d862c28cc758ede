/* The handle of a study, and its intervals. tests/python/analysis has games whose truth is known.
 */
#include "support.h"

#include "analysis/study/tally.h"

#include <string.h>

enum { JSON_SIZE = 1 << 15 };

static bk_study *balance_of(const char *setup, const char *options)
{
    bk_game *game = new_game(setup);
    bk_study *study = bk_study_new_balance("mcts", options, NULL);
    ck_assert_int_eq(bk_study_add_game(study, game, "game", NULL), BK_OK);
    bk_game_free(game);
    return study;
}

static void finish(bk_study *study, double ms, char json[JSON_SIZE])
{
    int32_t progress = 0;
    int32_t result = 0;
    while ((result = bk_study_think(study, ms, NULL)) > 0) {
        ck_assert(bk_study_progress(study) >= progress && bk_study_progress(study) < 1000);
        ck_assert_int_eq(bk_study_text(study, NULL, 0), BK_ERROR_IN_PROGRESS);
        progress = bk_study_progress(study);
    }
    ck_assert_int_eq(result, 0);
    ck_assert(ms == 0 || progress > 500);
    ck_assert_int_eq(bk_study_progress(study), 1000);
    ck_assert_int_lt(bk_study_json(study, json, JSON_SIZE), JSON_SIZE);
    bk_study_free(study);
}

START_TEST(neither_slices_nor_threads_nor_a_pause_change_the_answer)
{
    static const char *const setups[] = {"mnk(rows=3,cols=4,k=3)",
                                         "match3(rows=4,cols=4,colors=4,moves=3,collect=A:9)"};
    static char whole[JSON_SIZE];
    static char sliced[JSON_SIZE];
    finish(balance_of(setups[_i], "games=15,nodes=16"), 0, whole);

    bk_study *study = balance_of(setups[_i], "games=15,nodes=16,threads=3,seconds=86400");
    ck_assert_int_eq(bk_study_think(study, 1e-9, NULL), 1);
    bk_study_interrupt(study, 1);
    ck_assert_int_eq(bk_study_think(study, 0, NULL), BK_ERROR_INTERRUPTED);
    bk_study_interrupt(study, 0);
    finish(study, 1e-9, sliced);
    ck_assert(strcmp(whole, sliced) == 0);
}

START_TEST(games_come_before_the_thinking_and_eight_at_most)
{
    bk_game *game = new_game("tictactoe");
    bk_study *study = bk_study_new_balance("mcts", NULL, NULL);
    ck_assert_int_eq(bk_study_think(study, 1, NULL), BK_ERROR_NOT_STARTED);
    ck_assert_int_eq(bk_study_add_game(study, game, "", NULL), BK_ERROR_LIMIT);
    for (int32_t i = 0; i < 9; i++) {
        ck_assert_int_eq(bk_study_add_game(study, game, "x", NULL), i < 8 ? BK_OK : BK_ERROR_LIMIT);
    }
    ck_assert_int_eq(bk_study_think(study, 1e-9, NULL), 1);
    ck_assert_int_eq(bk_study_add_game(study, game, "x", NULL), BK_ERROR_IN_PROGRESS);
    bk_study_free(study);

    ck_assert_int_eq(bk_game_play_text(game, "b2"), BK_OK);
    study = bk_study_new_review(game, NULL, NULL);
    ck_assert_int_eq(bk_study_add_game(study, game, "x", NULL), BK_ERROR_WRONG_GAME);
    bk_study_free(study);
    bk_game_free(game);
}

/* A game that is won, drawn or lost, or else a payoff that is as often 0 as from 0 to 10. */
static double sample(bk_random *random, bk_scale_of scale)
{
    double draw = bk_random_fraction(random);
    if (scale == BK_AMOUNT) {
        return draw < 0.5 ? 0 : 20 * draw - 10;
    }
    return draw < 0.3 ? 1 : draw < 0.7 ? 0.5 : 0;
}

START_TEST(intervals_hold_as_often_as_they_claim_alone_and_together)
{
    enum { RUNS = 2000, GAMES = 100 };
    bk_scale_of scale = _i % 2 ? BK_AMOUNT : BK_SHARE;
    int32_t among = _i < 2 ? 1 : 8;
    bk_random random = {1};
    int32_t held = 0;
    for (int32_t run = 0; run < RUNS; run++) {
        bool all_hold = true;
        for (int32_t figure = 0; figure < among; figure++) {
            bk_tally tally = {0};
            for (int32_t game = 0; game < GAMES; game++) {
                bk_tally_add(&tally, sample(&random, scale), false);
            }
            all_hold &= !bk_side_of(bk_tally_estimate(tally, scale, among), _i % 2 ? 2.5 : 0.5);
        }
        held += all_hold;
    }
    ck_assert_int_gt(held, 0.925 * RUNS);
    ck_assert_int_lt(held, (among == 1 ? 0.97 : 0.985) * RUNS);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, neither_slices_nor_threads_nor_a_pause_change_the_answer, 0, 2);
    tcase_add_test(tests, games_come_before_the_thinking_and_eight_at_most);
    tcase_add_loop_test(tests, intervals_hold_as_often_as_they_claim_alone_and_together, 0, 4);
}
