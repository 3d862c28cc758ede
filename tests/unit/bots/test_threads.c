/* Searches on several threads. What they choose varies, so these pin only what must hold. */
#include "weights.h"

#include "base/compiler.h"
#include "base/random.h"
#include "bots/handle.h"

#include <pthread.h>
#include <stdatomic.h>

static const struct {
    const char *setup, *entries, *bot;
    int32_t nodes;
} searches[] = {
    {"gomoku", "h8, i9, j8", "hard", 6000},
    {"renju", "h8, i9, j8", "alphabeta", 6000},
    {"connect4", "d, d, c", "hard", 9000},
    {"taiji(size=7)", "c3-d3", "hard", 300},
    {"taiji(size=6,groups=all)", "c3-d3", "hard", 2000},
    {"match3(level=2)", "", "hard", 9000},
    {"toy.pawns", "", "alphabeta", 6000},
    {"toy.line(size=5,players=3)", "", "mcts", 2000},
    {"toy.race(players=3,goal=30)", "", "hard", 2000},
    {"toy.bluff(players=3)", "", "mcts", 2000},
};

static bk_bot *new_bot(const char *name, int32_t nodes, int32_t threads)
{
    char setup[80];
    (void)snprintf(setup, sizeof setup, "%s(nodes=%d,threads=%d)", name, nodes, threads);
    bk_bot *bot = bk_bot_new(setup, NULL);
    ck_assert_ptr_nonnull(bot);
    return bot;
}

START_TEST(threads_share_the_budget_and_give_sound_hints)
{
    enum { HINTS = 2, LARGEST_STEP = 100 };
    bk_game *game = new_game(searches[_i].setup);
    if (*searches[_i].entries) {
        play(game, searches[_i].entries);
    }
    bk_bot *bot = new_bot(searches[_i].bot, searches[_i].nodes, 3);
    for (int32_t turn = 0; turn < 2; turn++) {
        ck_assert_int_eq(bk_bot_start(bot, game, HINTS), BK_OK);
        bk_hint hints[HINTS];
        for (int32_t has_more = 1; has_more;) {
            has_more = bk_bot_think(bot, searches[_i].nodes / 5, 0);
            ck_assert_int_eq(bk_bot_hints(bot, hints, HINTS, sizeof *hints), HINTS);
            ck_assert(hints[0].move != hints[1].move && hints[0].value >= hints[1].value);
            ck_assert(hints[0].value <= 1 && hints[1].value >= -1);
            ck_assert_int_eq(bk_game_check_move(game, hints[1].move), BK_OK);
        }
        ck_assert_int_le(bk_bot_nodes(bot), searches[_i].nodes + LARGEST_STEP);
        ck_assert_int_eq(bot->search.helper_count, 2);
        ck_assert_int_eq(bk_game_play(game, hints[0].move), BK_OK);
    }
    bk_bot_free(bot);
    bk_game_free(game);
}

static bk_game *random_position(const char *setup, int32_t moves, uint64_t seed)
{
    bk_game *game = new_game(setup);
    for (bk_random random = {seed}; moves > 0 && bk_game_outcome(game) == BK_ONGOING; moves--) {
        bk_move legal[512];
        int32_t count = bk_game_legal_moves(game, legal, BK_LENGTH(legal));
        bk_game_play(game, legal[bk_random_below(&random, count)]);
    }
    if (bk_game_outcome(game) != BK_ONGOING) {
        bk_game_undo(game);
    }
    return game;
}

static int32_t outcome_after(bk_game *game, bk_move move)
{
    int32_t outcome = BK_ONGOING;
    ck_assert_int_eq(bk_game_play(game, move), BK_OK);
    ck_assert_int_eq(bk_solve(game, NULL, &outcome, NULL, NULL), BK_OK);
    bk_game_undo(game);
    return outcome;
}

/* Each takes the solver several thousand nodes, after which it calls for help. */
static const struct {
    const char *setup;
    int32_t moves;
} problems[] = {{"connect4(rows=5,cols=6)", 8},
                {"taiji(size=5)", 4},
                {"mnk(rows=4,cols=4,k=4)", 2},
                {"toy.pawns", 1}};

START_TEST(the_solver_proves_the_same_on_any_number_of_threads)
{
    for (uint64_t seed = 0; seed < (IS_INSTRUMENTED ? 1 : 3); seed++) {
        bk_game *game = random_position(problems[_i].setup, problems[_i].moves, seed);
        int32_t outcomes[2];
        int32_t distances[2];
        bk_move best = -1;
        for (int32_t i = 0; i < 2; i++) {
            ck_assert_int_eq(bk_solve_distance(game, i ? "threads=3,memory=8" : NULL, &outcomes[i],
                                               &best, &distances[i], NULL),
                             BK_OK);
        }
        ck_assert_int_eq(outcomes[1], outcomes[0]);
        ck_assert_int_eq(outcome_after(game, best), outcomes[0]);
        ck_assert(outcomes[0] == BK_DRAW || distances[1] == distances[0]);
        bk_game_free(game);
    }
}

START_TEST(the_solver_keeps_to_its_nodes_on_threads)
{
    bk_game *game = game_after("connect4", "a");
    bk_error error;
    ck_assert_int_eq(bk_solve(game, "threads=2,nodes=20000", NULL, NULL, &error), BK_ERROR_LIMIT);
    ck_assert_int_eq(bk_solve(game, "threads=0", NULL, NULL, &error), BK_ERROR_SETUP);
    ck_assert_str_eq(error.message, "threads must be a whole number from 1 to 1024, not '0'");
    bk_game_free(game);
}

START_TEST(what_threads_prove_is_true)
{
    static const struct {
        const char *setup, *bot;
        int32_t moves;
    } endings[] = {{"connect4(rows=4,cols=5)", "alphabeta", 6},
                   {"connect4(rows=4,cols=5)", "mcts", 11},
                   {"taiji(size=5)", "hard", 7},
                   {"toy.pawns", "hard", 4}};
    bk_bot *bot = new_bot(endings[_i].bot, IS_INSTRUMENTED ? 5000 : 30000, 3);
    int32_t proofs = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        bk_game *game = random_position(endings[_i].setup, endings[_i].moves, seed);
        bk_hint hints[3];
        ck_assert_int_eq(bk_bot_start(bot, game, 3), BK_OK);
        ck_assert_int_eq(bk_bot_think(bot, 0, 0), 0);
        for (int32_t i = bk_bot_hints(bot, hints, 3, sizeof *hints); i-- > 0;) {
            proofs += hints[i].outcome != BK_ONGOING;
            ck_assert(hints[i].outcome == BK_ONGOING ||
                      hints[i].outcome == outcome_after(game, hints[i].move));
        }
        bk_game_free(game);
    }
    ck_assert_int_gt(proofs, 2);
    bk_bot_free(bot);
}

START_TEST(each_thread_has_its_own_critic)
{
    static weights_file file;
    read_golden_weights("four", &file);
    bk_game *game = game_after("connect4(rows=4,cols=5)", "a, c, a, c, a");
    bk_bot *bot =
        trained_bot(_i ? "mcts(nodes=3000,threads=3)" : "hard(nodes=3000,threads=3)", &file);
    bk_move move = -1;
    ck_assert_int_eq(bk_bot_choose(bot, game, &move), BK_OK);
    ck_assert_str_eq(move_text(game, move), move_text(game, 0));
    ck_assert(bot->search.helpers[0].critic && bot->search.helpers[0].critic != bot->critic);
    bk_bot_free(bot);
    bk_game_free(game);
}

static pthread_t caller;
static atomic_int calls_elsewhere;

/* It is at fault on any thread but the caller's. */
static int32_t homesick_outcome(const bk_setup *setup, const void *state)
{
    bool is_elsewhere = !pthread_equal(pthread_self(), caller);
    calls_elsewhere += is_elsewhere;
    return is_elsewhere ? BK_RULES_FAILED : toy_words.outcome(setup, state);
}

static bk_game *open_homesick(int32_t one_thread)
{
    static const char setup[] = "toy.words(length=60)";
    bk_ruleset rules = toy_words;
    rules.outcome = homesick_outcome;
    rules.one_thread = one_thread;
    caller = pthread_self();
    calls_elsewhere = 0;
    bk_catalog *catalog = bk_catalog_new();
    ck_assert_int_eq(bk_catalog_add(catalog, &rules, NULL), BK_OK);
    bk_game *game = bk_catalog_open_game(catalog, setup, sizeof setup - 1, NULL, NULL);
    bk_catalog_free(catalog);
    return game;
}

START_TEST(a_fault_on_a_helper_fails_the_call)
{
    bk_game *game = open_homesick(0);
    bk_bot *bot = new_bot("mcts", INT32_MAX, 2);
    bk_move move = -1;
    ck_assert_int_eq(bk_bot_choose(bot, game, &move), BK_ERROR_RULES);
    ck_assert_int_eq(bk_bot_best(bot, &move), BK_ERROR_RULES);
    bk_bot_free(bot);
    bk_game_free(game);
}

START_TEST(rules_can_keep_to_one_thread)
{
    bk_game *game = open_homesick(1);
    bk_bot *bots[] = {new_bot("mcts", 500, 1), new_bot("mcts", 500, 4)};
    bk_move moves[2];
    for (int32_t i = 0; i < 2; i++) {
        ck_assert_int_eq(bk_bot_choose(bots[i], game, &moves[i]), BK_OK);
        ck_assert_int_eq(bots[i]->search.helper_count, 0);
        bk_bot_free(bots[i]);
    }
    ck_assert_int_eq(moves[0], moves[1]);
    ck_assert_int_ne(bk_solve(game, "threads=4,nodes=30000", NULL, NULL, NULL), BK_ERROR_RULES);
    bk_report_free(bk_simulate(game, "random", "random", "games=2000,threads=4", NULL));
    bk_trainer *trainer = bk_trainer_new(game, NULL, 0, "positions=200,threads=4", NULL);
    ck_assert_int_gt(bk_trainer_think(trainer, 0, NULL), 0);
    bk_trainer_free(trainer);
    ck_assert_int_eq(calls_elsewhere, 0);
    bk_game_free(game);
}

START_TEST(each_thread_needs_a_mebibyte)
{
    bk_game *game = new_game("gomoku");
    play(game, "h8");
    bk_bot *bot = bk_bot_new("mcts(nodes=100,memory=2,threads=1024)", NULL);
    bk_move move = -1;
    ck_assert_int_eq(bk_bot_choose(bot, game, &move), BK_OK);
    ck_assert_int_eq(bot->search.helper_count, 1);
    bk_bot_free(bot);
    bk_game_free(game);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, threads_share_the_budget_and_give_sound_hints, 0,
                        BK_LENGTH(searches));
    tcase_add_loop_test(tests, the_solver_proves_the_same_on_any_number_of_threads, 0,
                        BK_LENGTH(problems));
    tcase_add_test(tests, the_solver_keeps_to_its_nodes_on_threads);
    tcase_add_loop_test(tests, what_threads_prove_is_true, 0, 4);
    tcase_add_loop_test(tests, each_thread_has_its_own_critic, 0, 2);
    tcase_add_test(tests, a_fault_on_a_helper_fails_the_call);
    tcase_add_test(tests, rules_can_keep_to_one_thread);
    tcase_add_test(tests, each_thread_needs_a_mebibyte);
}
