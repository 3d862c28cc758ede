#include "support.h"

#include "base/odds.h"
#include "games/taiji/taiji.h"
#include "inside.h"

#include <stdio.h>
#include <string.h>

enum { MOVE_LIMIT = 4 * TAIJI_SPOTS };

static const char *const setups[] = {
    "taiji(size=2)",
    "taiji(size=4,groups=all)",
    "taiji(size=5)",
    "taiji(size=6,groups=2,scoring=product)",
    "taiji(size=7,scoring=product)",
    "taiji(size=9,groups=2)",
    "taiji(size=10,groups=12)",
    "taiji(size=11)",
    "taiji(size=11,groups=3)",
    "taiji(size=11,groups=all,scoring=product)",
};

static void play_at_random(bk_game *game, bk_random *random)
{
    bk_move moves[MOVE_LIMIT];
    int32_t count = bk_game_legal_moves(game, moves, MOVE_LIMIT);
    ck_assert_int_eq(bk_game_play(game, moves[bk_random_below(random, count)]), BK_OK);
}

static void assert_sound_candidates(const bk_game *game, const bk_rules *portable, bool wanted)
{
    bk_candidate list[MOVE_LIMIT];
    bk_candidate portable_list[MOVE_LIMIT];
    bool seen[MOVE_LIMIT] = {false};
    bool complete = wanted;
    int32_t count = rules_in(game)->advice.candidates(rules_in(game), game->state, list, &complete);
    ck_assert(count > 0 && (complete || !wanted));
    ck_assert(!complete || count == bk_game_legal_moves(game, NULL, 0));
    bool sound = true;
    for (int32_t i = 0; i < count; i++) {
        sound = sound && bk_game_check_move(game, list[i].move) == BK_OK && !seen[list[i].move] &&
                list[i].weight >= 1 && (i == 0 || list[i].weight <= list[i - 1].weight);
        seen[list[i].move] = true;
    }
    ck_assert_msg(sound, "bad candidates in %s", position_of(game));
    ck_assert_int_eq(portable->advice.candidates(portable, game->state, portable_list, &wanted),
                     count);
    ck_assert(memcmp(list, portable_list, (size_t)count * sizeof list[0]) == 0);
}

START_TEST(advice_is_sound_and_the_same_on_every_path)
{
    for (uint64_t seed = 0; seed < (IS_INSTRUMENTED ? 2 : 10); seed++) {
        bk_game *game = new_game(setups[_i]);
        taiji_rules portable = *taiji_of(rules_in(game));
        bk_taiji_fill_portable(&portable.base);
        for (bk_random random = {seed}; bk_game_outcome(game) == BK_ONGOING;) {
            assert_sound_candidates(game, &portable.base, false);
            assert_sound_candidates(game, &portable.base, true);
            int32_t value = rules_in(game)->advice.evaluate(rules_in(game), game->state);
            ck_assert(value >= -BK_EVALUATION_LIMIT && value <= BK_EVALUATION_LIMIT);
            ck_assert_int_eq(portable.base.advice.evaluate(&portable.base, game->state), value);
            play_at_random(game, &random);
        }
        bk_game_free(game);
    }
}
END_TEST

static bool are_traits(const uint16_t *traits, int32_t count, const bk_rules *rules)
{
    while (count > 0 && traits[count - 1] < rules->advice.traits) {
        count--;
    }
    return count == 0;
}

START_TEST(a_sketch_has_every_move_and_stays_within_its_bounds)
{
    static bk_sketch sketch;
    bk_game *game = new_game(_i ? "taiji(size=11,groups=3)" : "taiji(size=2)");
    const bk_rules *rules = rules_in(game);
    for (bk_random random = {1}; bk_game_outcome(game) == BK_ONGOING;
         play_at_random(game, &random)) {
        rules->advice.sketch(rules, game->state, &sketch);
        ck_assert_int_eq(sketch.pairs.count, bk_game_legal_moves(game, NULL, 0));
        bool seen[MOVE_LIMIT] = {false};
        bool sound =
            are_traits(sketch.board_traits, BK_BOARD_TRAITS, rules) &&
            are_traits((uint16_t *)sketch.cell_traits, sketch.cells * BK_CELL_TRAITS, rules) &&
            are_traits((uint16_t *)sketch.group_traits, sketch.groups * BK_GROUP_TRAITS, rules);
        for (int32_t i = 0; i < sketch.pairs.count; i++) {
            sound = sound && bk_game_check_move(game, sketch.moves[i]) == BK_OK &&
                    !seen[sketch.moves[i]] && sketch.pairs.of[i].from < sketch.cells &&
                    sketch.pairs.of[i].to < sketch.cells;
            seen[sketch.moves[i]] = true;
        }
        for (int32_t i = 0; i < sketch.touches.count; i++) {
            sound = sound && sketch.touches.of[i].from < sketch.cells &&
                    sketch.touches.of[i].to < sketch.groups;
        }
        ck_assert_msg(sound, "a bad sketch of %s", position_of(game));
    }
    bk_game_free(game);
}
END_TEST

START_TEST(no_play_overturns_a_verdict)
{
    int32_t verdicts = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        bk_game *game = new_game(setups[seed % BK_LENGTH(setups)]);
        const bk_rules *rules = rules_in(game);
        for (bk_random random = {seed}; bk_game_outcome(game) == BK_ONGOING;) {
            int32_t verdict = rules->advice.verdict(rules, game->state);
            verdicts += verdict != BK_ONGOING;
            for (int32_t i = 0; verdict != BK_ONGOING && i < 20; i++) {
                taiji_state state = *(const taiji_state *)game->state;
                rules->playout(rules, &state, &random, NULL);
                ck_assert_int_eq(state.outcome, verdict);
            }
            play_at_random(game, &random);
        }
        bk_game_free(game);
    }
    ck_assert_int_gt(verdicts, 300);
}
END_TEST

static int32_t evaluation_of(const char *setup)
{
    bk_game *game = new_game(setup);
    int32_t value = rules_in(game)->advice.evaluate(rules_in(game), game->state);
    bk_game_free(game);
    return value;
}

START_TEST(groups_that_can_join_are_worth_more)
{
    ck_assert_int_gt(evaluation_of("taiji(position=LL.LL/...../...../D.D.D/.D...)"),
                     evaluation_of("taiji(position=LLDLL/...../...../D.D.D/.....)"));
}
END_TEST

#define TWO_GROUPS_TO_JOIN "position=LLL.LLL/LLD.DLL/DD...DD/......./......./......./D.D.D.D"

START_TEST(the_hottest_candidate_joins_two_groups)
{
    bk_game *game = new_game("taiji(" TWO_GROUPS_TO_JOIN ")");
    bk_candidate list[MOVE_LIMIT];
    rules_in(game)->advice.candidates(rules_in(game), game->state, list, &(bool){false});
    ck_assert_str_eq(move_text(game, list[0].move), "d1-d2");
    bk_game_free(game);
}
END_TEST

START_TEST(a_short_search_with_the_network_joins_two_groups)
{
    bk_game *game = new_game("taiji(" TWO_GROUPS_TO_JOIN ")");
    ck_assert_str_eq(choice_of("hard(nodes=50)", game), "d1-d2");
    bk_game_free(game);
}
END_TEST

START_TEST(medium_and_hard_never_miss_a_win_at_once)
{
    const char *const bots[] = {"medium", "hard", "hard(nodes=1)"};
    int32_t chances = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        bk_game *game = new_game(setups[seed % BK_LENGTH(setups)]);
        for (bk_random random = {seed}; bk_game_outcome(game) == BK_ONGOING;) {
            play_at_random(game, &random);
        }
        int32_t outcome = bk_game_outcome(game);
        ck_assert_int_eq(bk_game_undo(game), BK_OK);
        for (int32_t i = 0; outcome == BK_FIRST_WINS + bk_game_player(game) && i < BK_LENGTH(bots);
             i++, chances++) {
            play(game, choice_of(bots[i], game));
            ck_assert_int_eq(bk_game_outcome(game), outcome);
            ck_assert_int_eq(bk_game_undo(game), BK_OK);
        }
        bk_game_free(game);
    }
    ck_assert_int_gt(chances, 150);
}
END_TEST

START_TEST(medium_beats_greedy_whatever_the_scoring)
{
    const char *const scorings[] = {"taiji(size=7)", "taiji(size=8,groups=3)",
                                    "taiji(size=7,groups=2,scoring=product)",
                                    "taiji(size=7,groups=all,scoring=product)"};
    bk_game *game = new_game(scorings[_i]);
    bk_report *report = bk_simulate(game, "medium", "greedy", "games=40,seed=1,threads=1", NULL);
    ck_assert_int_ge(bk_report_games(report, BK_FIRST_WINS), 32);
    bk_report_free(report);
    bk_game_free(game);
}
END_TEST

START_TEST(log_odds_become_chances)
{
    ck_assert_int_eq(bk_chance_of(0), BK_CERTAIN / 2);
    ck_assert_int_eq(bk_chance_of(-BK_DOUBLING), BK_CERTAIN / 3);
    ck_assert_int_eq(bk_chance_of(2 * BK_DOUBLING), BK_CERTAIN - BK_CERTAIN / 5);
    ck_assert_int_eq(bk_share_after(BK_DOUBLING / 2), 46336); /* 46341 is exact */
    ck_assert_int_eq(bk_share_after(INT32_MAX), 0);
    bool rises = true;
    for (int32_t odds = -BK_EVALUATION_LIMIT; odds < BK_EVALUATION_LIMIT; odds++) {
        rises = rises && bk_chance_of(odds) <= bk_chance_of(odds + 1);
    }
    ck_assert(rises);
}
END_TEST

/* Weights that no longer fit the features would still give legal moves, so this plays for it. */
START_TEST(the_network_beats_ten_times_as_many_random_games_even_as_light)
{
    const char *const scorings[] = {"taiji(size=7)", "taiji(size=7,groups=2)"};
    const int32_t games = IS_INSTRUMENTED ? 4 : 20;
    char options[40];
    (void)snprintf(options, sizeof options, "games=%d,seed=1,threads=1", games);
    bk_game *game = new_game(scorings[_i]);
    bk_report *report =
        bk_simulate(game, "hard(nodes=100)", "mcts(nodes=1000,knowledge=off)", options, NULL);
    ck_assert_int_ge(bk_report_games(report, BK_FIRST_WINS), games * 3 / 4);
    bk_report_free(report);
    bk_game_free(game);
}
END_TEST

/* Nothing is played out at random, so variety has to come from elsewhere. */
START_TEST(seeds_give_different_games)
{
    enum { GAMES = 12, MOVES = 14 };
    uint64_t reached[GAMES];
    int32_t different = 0;
    for (int32_t seed = 0; seed < GAMES; seed++) {
        char bot[40];
        (void)snprintf(bot, sizeof bot, _i ? "hard(nodes=100,seed=%d)" : "medium(seed=%d)", seed);
        bk_game *game = game_after("taiji(size=7)", "c3-d3");
        for (int32_t i = 0; i < MOVES; i++) {
            play(game, choice_of(bot, game));
        }
        reached[seed] = rules_in(game)->advice.symmetric_hash(rules_in(game), game->state);
        int32_t first = 0;
        while (reached[first] != reached[seed]) {
            first++;
        }
        different += first == seed;
        bk_game_free(game);
    }
    ck_assert_int_ge(different, GAMES * 3 / 4);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, advice_is_sound_and_the_same_on_every_path, 0, BK_LENGTH(setups));
    tcase_add_loop_test(tests, a_sketch_has_every_move_and_stays_within_its_bounds, 0, 2);
    tcase_add_test(tests, no_play_overturns_a_verdict);
    tcase_add_test(tests, groups_that_can_join_are_worth_more);
    tcase_add_test(tests, the_hottest_candidate_joins_two_groups);
    tcase_add_test(tests, a_short_search_with_the_network_joins_two_groups);
    tcase_add_test(tests, medium_and_hard_never_miss_a_win_at_once);
    tcase_add_loop_test(tests, medium_beats_greedy_whatever_the_scoring, 0, 4);
    tcase_add_test(tests, log_odds_become_chances);
    tcase_add_loop_test(tests, the_network_beats_ten_times_as_many_random_games_even_as_light, 0,
                        2);
    tcase_add_loop_test(tests, seeds_give_different_games, 0, 2);
}
