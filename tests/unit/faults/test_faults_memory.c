/* Every allocation of every public function is made to fail in turn. */
#include "scene.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

typedef struct heap {
    atomic_int live, requests;
    int32_t first_failure, last_failure; /* counted in requests, from 1 */
} heap;

static heap memory;

static void *allocate(void *context, void *block, uint64_t size)
{
    heap *self = context;
    if (size == 0) {
        self->live--;
        free(block);
        return NULL;
    }
    int32_t request = ++self->requests;
    if (request >= self->first_failure && request <= self->last_failure) {
        return NULL;
    }
    self->live += block == NULL;
    return realloc(block, size);
}

static void fail_requests(int32_t first, int32_t last)
{
    memory.requests = 0;
    memory.first_failure = first;
    memory.last_failure = last;
}

typedef struct effect {
    int64_t result;
    uint64_t print;
} effect;

/* After a failure the same call is made again, which shows any damage that the print does not. */
static void try_failing(const scene_plan *plan, int32_t call, effect usual, int32_t first,
                        int32_t last)
{
    scene *self = scene_new(plan);
    uint64_t before = scene_print(self);
    fail_requests(first, last);
    scene_call(self, call);
    fail_requests(0, 0);
    if (self->result == BK_ERROR_MEMORY || self->result == NO_HANDLE) {
        require_of(self, scene_print(self) == before);
        scene_call(self, call);
    }
    require_of(self, self->result == usual.result);
    require_of(self, scene_print(self) == usual.print);
    const char *name = self->name;
    scene_free(self);
    if (memory.live != 0) {
        ck_abort_msg("%s on %s leaks when allocation %d fails", name, plan->setup, first);
    }
}

START_TEST(failed_allocations_change_nothing_and_leak_nothing)
{
    bk_allocator_set(allocate, &memory);
    int32_t failures = 0;
    for (int32_t call = 0;; call++) {
        scene *self = scene_new(&small_plans[_i]);
        fail_requests(0, 0);
        bool exists = scene_call(self, call);
        int32_t requests = memory.requests;
        effect usual = {self->result, scene_print(self)};
        scene_free(self);
        if (!exists) {
            break;
        }
        for (int32_t nth = 1; nth <= requests; nth++) {
            try_failing(&small_plans[_i], call, usual, nth, nth);
            try_failing(&small_plans[_i], call, usual, nth, INT32_MAX);
        }
        failures += requests;
    }
    ck_assert_int_gt(failures, 50);
    bk_allocator_set(NULL, NULL);
}

START_TEST(a_simulation_on_threads_survives_each_failed_allocation)
{
    bk_allocator_set(allocate, &memory);
    bk_game *game = new_game("taiji(size=4)");
    char usual[1024] = "";
    int32_t refusals = 0;
    for (int32_t nth = 0; nth <= memory.requests + 1; nth++) {
        bk_error error;
        fail_requests(nth, nth);
        bk_report *report = bk_simulate(game, "greedy", "random", "games=30,threads=3", &error);
        char text[1024] = "";
        bk_report_save(report, nth == 0 ? usual : text, sizeof text);
        if (!report) {
            ck_assert_int_eq(error.status, BK_ERROR_MEMORY);
            refusals++;
        } else if (nth > 0) {
            ck_assert_str_eq(text, usual);
        }
        bk_report_free(report);
    }
    ck_assert_int_gt(refusals, 10);
    bk_game_free(game);
    ck_assert_int_eq(memory.live, 0);
    bk_allocator_set(NULL, NULL);
}

static bk_status choose_on_threads(const bk_game *game)
{
    bk_bot *bot = bk_bot_new("hard(nodes=40,threads=3)", NULL);
    bk_move move = -1;
    bk_status status = bot ? bk_bot_choose(bot, game, &move) : BK_ERROR_MEMORY;
    bk_bot_free(bot);
    return status < 0 ? status : bk_game_check_move(game, move);
}

static bk_status solve_on_threads(const bk_game *game)
{
    int32_t outcome = BK_DRAW;
    bk_status status = bk_solve(game, "threads=2", &outcome, NULL, NULL);
    ck_assert_int_eq(outcome, BK_DRAW);
    return status;
}

static bk_status train_a_mesh(const bk_game *game)
{
    bk_trainer *trainer = bk_trainer_new(game, NULL, 0, "positions=1", NULL);
    int32_t verdict = trainer ? bk_trainer_think(trainer, 0, NULL) : BK_ERROR_MEMORY;
    bk_trainer_free(trainer);
    return verdict < 0 ? verdict : BK_OK;
}

START_TEST(threads_and_built_in_weights_survive_each_failed_allocation)
{
    static const char *const setups[] = {"taiji(size=5)", "connect4(rows=4,cols=5)",
                                         "taiji(size=2)"};
    static bk_status (*const calls[])(const bk_game *) = {choose_on_threads, solve_on_threads,
                                                          train_a_mesh};
    bk_allocator_set(allocate, &memory);
    fail_requests(0, 0);
    bk_game *game = new_game(setups[_i]);
    int32_t refusals = 0;
    for (int32_t nth = 1; nth == 1 || memory.requests >= nth - 1; nth++) {
        fail_requests(nth, nth);
        bk_status status = calls[_i](game);
        ck_assert(status == BK_OK || status == BK_ERROR_MEMORY);
        refusals += status < 0;
    }
    ck_assert_int_gt(refusals, 5);
    bk_game_free(game);
    ck_assert_int_eq(memory.live, 0);
    bk_allocator_set(NULL, NULL);
}

static bk_study *new_study(const bk_game *game, bool is_review)
{
    if (is_review) {
        return bk_study_new_review(game, "games=2,nodes=2,proof=12", NULL);
    }
    bk_study *study = bk_study_new_balance("mcts", "games=4,nodes=2", NULL);
    bk_study_add_game(study, game, "two stones", NULL);
    return study;
}

START_TEST(a_study_goes_on_after_each_failed_allocation)
{
    bk_allocator_set(allocate, &memory);
    bk_game *game = new_game("tictactoe");
    ck_assert_int_gt(bk_game_play_moves(game, _i ? "b2 b1 a1 c1 c3" : "b2 b1", NULL), 0);
    static char usual[16384];
    static char json[sizeof usual];
    int32_t refusals = 0;
    int32_t requests = 0;
    for (int32_t nth = 0; nth <= requests; nth += IS_INSTRUMENTED ? 7 : 1) {
        fail_requests(0, 0);
        bk_study *study = new_study(game, _i);
        fail_requests(nth, nth);
        refusals += bk_study_think(study, 0, NULL) == BK_ERROR_MEMORY;
        requests = nth == 0 ? memory.requests : requests;
        ck_assert_int_eq(bk_study_think(study, 0, NULL), 0);
        ck_assert_int_lt(bk_study_json(study, nth == 0 ? usual : json, sizeof json), sizeof json);
        ck_assert(nth == 0 || strcmp(json, usual) == 0);
        bk_study_free(study);
    }
    ck_assert_int_gt(refusals, 10);
    bk_game_free(game);
    ck_assert_int_eq(memory.live, 0);
    bk_allocator_set(NULL, NULL);
}

START_TEST(a_tuner_goes_on_after_each_failed_allocation)
{
    bk_allocator_set(allocate, &memory);
    bk_game *level = new_game("match3(rows=4,cols=4,colors=4,moves=1,collect=A:30)");
    char usual[64] = "";
    int32_t refusals = 0;
    for (int32_t nth = 0; nth <= memory.requests; nth += IS_INSTRUMENTED ? 7 : 1) {
        fail_requests(0, 0);
        bk_tuner *tuner = bk_tuner_new(level, "random", 1, "games=1,goals=on,max-moves=2", NULL);
        fail_requests(nth, nth);
        refusals += bk_tuner_think(tuner, 0, NULL) == BK_ERROR_MEMORY;
        ck_assert_int_gt(bk_tuner_think(tuner, 0, NULL), BK_TUNING_UNDER_WAY);
        char keys[64] = "";
        bk_tuner_keys(tuner, nth == 0 ? usual : keys, sizeof keys);
        ck_assert_str_eq(nth == 0 ? usual : keys, usual);
        bk_tuner_free(tuner);
    }
    ck_assert_int_gt(refusals, 10);
    bk_game_free(level);
    ck_assert_int_eq(memory.live, 0);
    bk_allocator_set(NULL, NULL);
}

/* The scenes are too small for a table to grow once it is in use. */
START_TEST(tables_survive_failing_to_grow)
{
    bk_allocator_set(allocate, &memory);
    bk_game *small = new_game("tictactoe");
    bk_game *larger = new_game("connect4(rows=4,cols=5)");
    bool has_failed = true;
    for (int32_t nth = 1; has_failed; nth++) {
        bk_error error;
        fail_requests(nth, nth);
        bk_graph *graph = bk_graph_new(small, NULL, NULL, NULL, &error);
        ck_assert(graph ? bk_graph_size(graph) == 5478 : error.status == BK_ERROR_MEMORY);
        bk_graph_free(graph);
        has_failed = memory.requests >= nth;

        int32_t outcome = -1;
        fail_requests(nth, nth);
        bk_status status = bk_solve(larger, NULL, &outcome, NULL, NULL);
        ck_assert(status == BK_OK ? outcome == BK_DRAW : status == BK_ERROR_MEMORY);
        has_failed |= memory.requests >= nth;
    }
    bk_game_free(small);
    bk_game_free(larger);
    ck_assert_int_eq(memory.live, 0);
    bk_allocator_set(NULL, NULL);
}

/* On a game that gives no advice, `hard` asks for more memory when its first search ends. */
START_TEST(hard_plays_on_without_the_memory_for_its_second_search)
{
    bk_allocator_set(allocate, &memory);
    bk_game *game = new_game("toy.line(size=7)");
    bk_bot *bot = bk_bot_new("hard(nodes=600)", NULL);
    ck_assert_int_eq(bk_bot_start(bot, game, 1), BK_OK);
    fail_requests(1, INT32_MAX);
    ck_assert_int_eq(bk_bot_think(bot, 0, 0), 0);
    ck_assert_int_eq(memory.requests, 1);
    fail_requests(0, 0);
    bk_move move = -1;
    ck_assert_int_eq(bk_bot_best(bot, &move), BK_OK);
    ck_assert_int_eq(bk_game_play(game, move), BK_OK);
    bk_bot_free(bot);
    bk_game_free(game);
    ck_assert_int_eq(memory.live, 0);
    bk_allocator_set(NULL, NULL);
}

START_TEST(a_null_allocator_restores_the_c_library)
{
    bk_allocator_set(allocate, &memory);
    fail_requests(1, INT32_MAX);
    ck_assert_ptr_null(bk_game_new("tictactoe", NULL));
    bk_allocator_set(NULL, &memory);
    bk_game_free(new_game("tictactoe"));
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, failed_allocations_change_nothing_and_leak_nothing, 0,
                        small_plan_count);
    tcase_add_test(tests, a_simulation_on_threads_survives_each_failed_allocation);
    tcase_add_loop_test(tests, a_study_goes_on_after_each_failed_allocation, 0, 2);
    tcase_add_test(tests, a_tuner_goes_on_after_each_failed_allocation);
    tcase_add_loop_test(tests, threads_and_built_in_weights_survive_each_failed_allocation, 0, 3);
    tcase_add_test(tests, tables_survive_failing_to_grow);
    tcase_add_test(tests, hard_plays_on_without_the_memory_for_its_second_search);
    tcase_add_test(tests, a_null_allocator_restores_the_c_library);
}
