/* Training, on budgets of positions, so that nothing here depends on the clock. */
#include "inside.h"
#include "weights.h"

#include "base/memory.h"
#include "bots/learned/file.h"
#include "bots/training/trainer.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

static weights_file file, other;
static char summary[400];

static bk_trainer *new_trainer(const bk_game *game, const weights_file *from, const char *options)
{
    bk_error error;
    bk_trainer *trainer =
        bk_trainer_new(game, from ? from->bytes : NULL, from ? from->length : 0, options, &error);
    ck_assert_msg(trainer != NULL, "%s", error.message);
    return trainer;
}

/* Frees the trainer. */
static bk_training_progress finish(bk_trainer *trainer, double slice, weights_file *into)
{
    bk_error error;
    int32_t verdict = BK_TRAINING_UNDER_WAY;
    while (verdict == BK_TRAINING_UNDER_WAY) {
        verdict = bk_trainer_think(trainer, slice, &error);
    }
    ck_assert_msg(verdict > 0, "%s", error.message);
    bk_training_progress progress;
    ck_assert_int_eq(bk_trainer_progress(trainer, &progress, sizeof progress), BK_OK);
    ck_assert_int_eq(progress.verdict, verdict);
    ck_assert(progress.low <= progress.share && progress.share <= progress.high);
    ck_assert(progress.done == 1 && progress.games > 0);
    bk_trainer_describe(trainer, summary, sizeof summary);
    into->length = bk_trainer_weights(trainer, into->bytes, WEIGHTS_SIZE);
    ck_assert(into->length > 0 && into->length <= WEIGHTS_SIZE);
    bk_trainer_free(trainer);
    return progress;
}

static bk_training_progress train(const char *setup, const char *options, weights_file *into)
{
    bk_game *game = new_game(setup);
    bk_trainer *trainer = new_trainer(game, NULL, options);
    bk_game_free(game);
    return finish(trainer, 0, into);
}

/* The first bot's mean payoff with the weights, less that without. */
static double gain_in(const char *setup, const char *bot, const char *rival)
{
    bk_game *game = new_game(setup);
    bk_report *reports[] = {
        bk_simulate_with_weights(game, bot, rival, file.bytes, file.length, "games=200", NULL),
        bk_simulate(game, bot, rival, "games=200", NULL)};
    double means[2] = {0};
    for (int32_t i = 0; i < 2; i++) {
        ck_assert_int_eq(bk_report_payoff(reports[i], 0, &means[i], NULL, NULL), BK_OK);
        bk_report_free(reports[i]);
    }
    bk_game_free(game);
    return means[0] - means[1];
}

/* Each bot is too short-sighted to do well by its search alone. */
static const struct lesson {
    const char *setup, *options, *bot, *rival;
    double least_gain;
} lessons[] = {
    {"tictactoe", "positions=20000", "alphabeta(depth=1,knowledge=off)", "greedy", 0.3},
    {"toy.nim(heap=21)", "positions=20000", "alphabeta(depth=1)", "hard(nodes=500)", 1},
    {"toy.line(players=3,size=4)", "positions=20000", "mcts(nodes=20)", "random", 0.03},
    {"toy.race(players=3,goal=20)", "positions=20000", "mcts(nodes=4)", "random", 0.05},
    {"toy.bluff(players=3)", "positions=20000", "mcts(nodes=4)", "random", 0.1},
    {"toy.race(players=1,goal=20,rounds=14)", "positions=30000", "hard(nodes=16)", NULL, 0.1},
};

START_TEST(every_kind_of_game_is_learned)
{
    const struct lesson *lesson = &lessons[_i];
    train(lesson->setup, lesson->options, &file);
    ck_assert_double_gt(gain_in(lesson->setup, lesson->bot, lesson->rival), lesson->least_gain);
}

START_TEST(threads_and_slices_do_not_change_the_weights)
{
    const char *setup = _i ? "toy.race(players=3)" : "toy.pawns";
    train(setup, "positions=3000", &file);
    bk_game *game = new_game(setup);
    finish(new_trainer(game, NULL, "positions=3000,threads=3"), 0.01, &other);
    ck_assert_int_eq(other.length, file.length);
    ck_assert_mem_eq(other.bytes, file.bytes, (size_t)file.length);
    finish(new_trainer(game, NULL, "positions=3000,seed=2"), 0, &other);
    ck_assert(memcmp(other.bytes, file.bytes, (size_t)file.length) != 0);
    bk_game_free(game);
}

START_TEST(it_says_when_it_has_gained_nothing)
{
    ck_assert_int_eq(train("tictactoe", "positions=1", &file).verdict, BK_TRAINING_UNCLEAR);
    ck_assert_ptr_nonnull(strstr(summary, "too few games to tell whether training gained"));
    ck_assert_ptr_nonnull(strstr(summary, "in 4 games (95% interval: "));
}

START_TEST(it_says_when_it_has_gained)
{
    bk_training_progress progress = train("toy.nim(heap=41)", "positions=100000", &file);
    ck_assert_int_eq(progress.verdict, BK_TRAINING_GAINED);
    ck_assert(progress.low > 0.5 && progress.kept > 1);
    ck_assert_ptr_nonnull(strstr(summary, "Training helped."));
}

static int64_t positions_in(const weights_file *weights)
{
    bk_model *model = NULL;
    ck_assert_int_eq(bk_model_read(weights->bytes, weights->length, &model, NULL, NULL), BK_OK);
    int64_t positions = model->positions;
    bk_free(model);
    return positions;
}

START_TEST(it_goes_on_from_weights_and_keeps_them_until_it_has_better)
{
    read_golden_weights("tictactoe", &file);
    bk_game *game = new_game("tictactoe");
    bk_trainer *trainer = new_trainer(game, &file, "positions=2000");
    ck_assert_int_eq(bk_trainer_weights(trainer, other.bytes, WEIGHTS_SIZE), file.length);
    ck_assert_mem_eq(other.bytes, file.bytes, (size_t)file.length);
    ck_assert_int_eq(finish(trainer, 0, &other).kept, 0);
    ck_assert_mem_eq(other.bytes, file.bytes, (size_t)file.length);
    ck_assert_ptr_nonnull(strstr(summary, "gained nothing on the weights that it began with"));
    finish(new_trainer(game, &file, "positions=12000"), 0, &other);
    ck_assert_int_gt(positions_in(&other), positions_in(&file));
    bk_game_free(game);
}

static bool tries_a_network(const char *options)
{
    bk_game *game = new_game("tictactoe");
    bk_trainer *trainer = new_trainer(game, &file, options);
    bool has_tried = false;
    while (trainer->stage != BK_TRAINED && !has_tried) {
        ck_assert_int_eq(bk_trainer_step(trainer, DBL_MAX, NULL), BK_OK);
        has_tried = trainer->school && trainer->school->model->form == BK_NETWORK;
    }
    bk_trainer_free(trainer);
    bk_game_free(game);
    return has_tried;
}

START_TEST(a_very_short_first_run_does_not_decide_the_model)
{
    bk_game *game = new_game("tictactoe");
    bk_trainer *trainer = new_trainer(game, NULL, "positions=2000");
    while (!trainer->best) {
        ck_assert_int_eq(bk_trainer_step(trainer, DBL_MAX, NULL), BK_OK);
    }
    file.length = bk_trainer_weights(trainer, file.bytes, WEIGHTS_SIZE);
    ck_assert_int_eq(trainer->best->form, BK_TUPLES);
    bk_trainer_free(trainer);
    bk_game_free(game);
    ck_assert(tries_a_network("positions=20000") && !tries_a_network("positions=1000"));
}

static int32_t count_mirrors(const char *setup)
{
    bk_game *game = new_game(setup);
    bk_trainer *trainer = new_trainer(game, NULL, "positions=1");
    ck_assert_int_eq(bk_trainer_weights(trainer, NULL, 0), BK_ERROR_NOT_STARTED);
    while (trainer->stage < BK_LEARNING) {
        ck_assert_int_eq(bk_trainer_step(trainer, 0, NULL), BK_OK);
    }
    int32_t count = trainer->survey.mirrors.count;
    bk_trainer_free(trainer);
    bk_game_free(game);
    return count;
}

START_TEST(symmetries_are_found_from_the_rules)
{
    ck_assert_int_eq(count_mirrors("tictactoe"), 8);
    ck_assert_int_eq(count_mirrors("mnk(rows=3,cols=4,k=3)"), 4);
    ck_assert_int_eq(count_mirrors("connect4(rows=4,cols=4)"), 2);
    ck_assert_int_eq(count_mirrors("tictactoe(position=XO./.../...)"), 1);
    ck_assert_int_eq(count_mirrors("taiji(size=4,groups=all)"), 8);
    ck_assert_int_eq(count_mirrors("toy.pawns"), 2);
    ck_assert_int_eq(count_mirrors("toy.nim"), 1);
}

static bk_model *model_in(const uint8_t *bytes, int32_t length)
{
    bk_model *model = NULL;
    ck_assert_int_eq(bk_model_read(bytes, length, &model, NULL, NULL), BK_OK);
    return model;
}

START_TEST(taiji_goes_on_from_its_built_in_weights)
{
    bk_game *game = new_game("taiji(size=4,groups=2)");
    finish(new_trainer(game, NULL, "positions=150"), 0, &file);
    bk_model *built_in =
        model_in(rules_in(game)->advice.weights, rules_in(game)->advice.weights_length);
    bk_model *model = model_in(file.bytes, file.length);
    ck_assert(model->form == BK_MESH && model->positions == built_in->positions);
    ck_assert_str_eq(model->identity, "taiji(size=4,groups=2,scoring=sum)");
    bk_bot *bot = trained_bot("hard(nodes=20)", &file);
    bk_move move = 0;
    ck_assert_int_eq(bk_bot_choose(bot, game, &move), BK_OK);
    bk_bot_free(bot);
    bk_free(model);
    bk_free(built_in);
    bk_game_free(game);
}

START_TEST(a_new_mesh_is_the_same_on_any_number_of_threads)
{
    bk_game *game = new_game("taiji(size=4)");
    rules_in(game)->advice.weights = NULL;
    finish(new_trainer(game, NULL, "positions=300"), 0, &file);
    finish(new_trainer(game, NULL, "positions=300,threads=3"), 0.01, &other);
    ck_assert_int_eq(other.length, file.length);
    ck_assert_mem_eq(other.bytes, file.bytes, (size_t)file.length);
    finish(new_trainer(game, &file, "positions=300"), 0, &other);
    bk_model *before = model_in(file.bytes, file.length);
    bk_model *after = model_in(other.bytes, other.length);
    ck_assert(memcmp(before->weights, after->weights, (size_t)before->weight_count * 2) != 0);
    bk_free(before);
    bk_free(after);
    bk_game_free(game);
}

START_TEST(a_trained_bot_does_not_peek)
{
    train("toy.bluff(players=3)", "positions=3000", &file);
    bk_bot *bot = trained_bot("hard(nodes=40)", &file);
    static const char *const deals[] = {"toy.bluff(players=3,position=211)",
                                        "toy.bluff(players=3,position=233,seed=9)"};
    bk_hint hints[2][2];
    for (int32_t i = 0; i < 2; i++) {
        bk_game *game = new_game(deals[i]);
        ck_assert_int_eq(bk_bot_start(bot, game, 2), BK_OK);
        ck_assert_int_eq(bk_bot_think(bot, 0, 0), 0);
        ck_assert_int_eq(bk_bot_hints(bot, hints[i], 2, sizeof(bk_hint)), 2);
        bk_game_free(game);
    }
    ck_assert_mem_eq(hints[0], hints[1], sizeof hints[0]);
    bk_bot_free(bot);
}

static void assert_untrainable(bk_game *game, const weights_file *from, const char *options,
                               const char *cause)
{
    bk_error error;
    bk_trainer *trainer =
        bk_trainer_new(game, from ? from->bytes : NULL, from ? from->length : 0, options, &error);
    ck_assert(!trainer || bk_trainer_think(trainer, 0, &error) < 0);
    ck_assert_msg(strstr(error.message, cause), "%s", error.message);
    bk_trainer_free(trainer);
    bk_game_free(game);
}

static const char *configure_huge(bk_setup *setup)
{
    const char *refusal = toy_nim.configure(setup);
    setup->state_size = 1025;
    return refusal;
}

static int32_t calls_left;

static int32_t fail_in_time(const bk_setup *setup, const void *state, bk_move *moves)
{
    return calls_left-- > 0 ? toy_nim.moves(setup, state, moves) : 0;
}

static bk_game *open_changed(const bk_ruleset *rules)
{
    bk_catalog *catalog = bk_catalog_new();
    bk_catalog_add(catalog, rules, NULL);
    bk_game *game = bk_catalog_open_game(catalog, "toy.nim", 7, NULL, NULL);
    bk_catalog_free(catalog);
    return game;
}

START_TEST(what_cannot_be_trained_is_refused_with_the_cause)
{
    read_golden_weights("tictactoe", &file);
    assert_untrainable(new_game("match3"), NULL, NULL, "a match-3 level cannot be trained");
    assert_untrainable(new_game("gomoku"), &file, NULL, "these weights are for mnk(rows=3");
    assert_untrainable(new_game("gomoku"), NULL, "seconds=1,positions=9", "not both");
    assert_untrainable(new_game("gomoku"), NULL, "units=9", "units");
    assert_untrainable(new_game("tictactoe(position=XXX/OO./...)"), NULL, NULL, "is over before");
    bk_ruleset rules = toy_nim;
    rules.configure = configure_huge;
    assert_untrainable(open_changed(&rules), NULL, NULL, "its state is over 1024 bytes");
}

START_TEST(a_fault_of_the_rules_stops_it_at_any_stage)
{
    bk_ruleset rules = toy_nim;
    rules.moves = fail_in_time;
    calls_left = INT32_MAX;
    bk_game *game = open_changed(&rules);
    finish(new_trainer(game, NULL, "positions=1000"), 0, &file);
    for (int32_t calls = INT32_MAX - calls_left - 1; calls > 0; calls = calls * 2 / 3) {
        calls_left = calls;
        assert_untrainable(bk_game_clone(game), NULL, "positions=1000", "rules");
    }
    bk_game_free(game);
}

static struct {
    int32_t requests, doomed, live;
} memory;

static void *allocate(void *context, void *block, uint64_t size)
{
    (void)context;
    if (size == 0) {
        memory.live -= block != NULL;
        free(block);
        return NULL;
    }
    if (++memory.requests == memory.doomed) {
        return NULL;
    }
    memory.live += block == NULL;
    return realloc(block, (size_t)size);
}

START_TEST(it_survives_each_failed_allocation)
{
    bk_game *game = new_game("mnk(rows=2,cols=2,k=2)");
    bk_allocator_set(allocate, NULL);
    int32_t refusals = 0;
    for (memory.doomed = 1; memory.doomed == 1 || memory.requests >= memory.doomed - 1;
         memory.doomed++) {
        memory.requests = 0;
        bk_error error;
        bk_trainer *trainer = bk_trainer_new(game, NULL, 0, "positions=1", &error);
        int32_t result = trainer ? bk_trainer_think(trainer, 0, &error) : error.status;
        ck_assert(result > 0 || result == BK_ERROR_MEMORY);
        refusals += result < 0;
        bk_trainer_weights(trainer, file.bytes, WEIGHTS_SIZE);
        bk_trainer_describe(trainer, summary, sizeof summary);
        bk_trainer_free(trainer);
        ck_assert_int_eq(memory.live, 0);
    }
    ck_assert_int_gt(refusals, 20);
    bk_allocator_set(NULL, NULL);
    bk_game_free(game);
}

START_TEST(a_puzzle_is_solved_by_a_short_way)
{
    train("toy.slide", "positions=20000", &file);
    bk_game *game = new_game("toy.slide");
    bk_report *report = bk_simulate_with_weights(game, "hard(nodes=8,depth=1)", NULL, file.bytes,
                                                 file.length, "games=10", NULL);
    ck_assert_int_eq(bk_report_games(report, BK_FIRST_WINS), 10);
    ck_assert_int_le(bk_report_moves(report), 10 * 6);
    bk_report_free(report);
    bk_game_free(game);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_kind_of_game_is_learned, 0, BK_LENGTH(lessons));
    tcase_add_loop_test(tests, threads_and_slices_do_not_change_the_weights, 0, 2);
    tcase_add_test(tests, it_says_when_it_has_gained_nothing);
    tcase_add_test(tests, it_says_when_it_has_gained);
    tcase_add_test(tests, a_puzzle_is_solved_by_a_short_way);
    tcase_add_test(tests, it_goes_on_from_weights_and_keeps_them_until_it_has_better);
    tcase_add_test(tests, symmetries_are_found_from_the_rules);
    tcase_add_test(tests, a_very_short_first_run_does_not_decide_the_model);
    tcase_add_test(tests, taiji_goes_on_from_its_built_in_weights);
    tcase_add_test(tests, a_new_mesh_is_the_same_on_any_number_of_threads);
    tcase_add_test(tests, a_trained_bot_does_not_peek);
    tcase_add_test(tests, what_cannot_be_trained_is_refused_with_the_cause);
    tcase_add_test(tests, a_fault_of_the_rules_stops_it_at_any_stage);
    tcase_add_test(tests, it_survives_each_failed_allocation);
}
