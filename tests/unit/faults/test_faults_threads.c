/* Threads that fail to start, that share a handle, and that interrupt each other. */
#include "scene.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { THREADS = 3, CALL_LIMIT = 256 };

static int32_t starts;
static uint32_t failing_starts; /* bit n is for start number n */

/* The linker's --wrap sends every pthread_create here. */
int __real_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
                          void *argument);
int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
                          void *argument);

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
                          void *argument)
{
    bool fails = failing_starts >> (starts++ % 32) & 1;
    return fails ? EAGAIN : __real_pthread_create(thread, attributes, run, argument);
}

static void simulate_to_text(const char *options, char text[OUTPUT_SIZE])
{
    bk_game *game = new_game("match3(level=2)");
    bk_report *report = bk_simulate(game, "random", NULL, options, NULL);
    ck_assert_int_eq(bk_report_games(report, BK_ANY_OUTCOME), 40);
    bk_report_save(report, text, OUTPUT_SIZE);
    bk_report_free(report);
    bk_game_free(game);
}

START_TEST(a_simulation_carries_on_whichever_threads_fail_to_start)
{
    static char alone[OUTPUT_SIZE];
    static char together[OUTPUT_SIZE];
    simulate_to_text("games=40", alone);
    starts = 0;
    failing_starts = (uint32_t)_i;
    simulate_to_text("games=40,threads=4", together);
    failing_starts = 0;
    ck_assert_int_eq(starts, 3);
    ck_assert_str_eq(together, alone);
}

START_TEST(a_search_carries_on_when_no_thread_starts)
{
    bk_game *game = game_after("connect4(rows=5,cols=6)", "a, b, c, d, e, f");
    int32_t outcomes[2] = {0};
    ck_assert_int_eq(bk_solve(game, NULL, &outcomes[0], NULL, NULL), BK_OK);
    starts = 0;
    failing_starts = UINT32_MAX;
    ck_assert_int_eq(bk_solve(game, "threads=2", &outcomes[1], NULL, NULL), BK_OK);
    ck_assert(starts > 0 && outcomes[1] == outcomes[0]);
    starts = 0;
    ck_assert_ptr_nonnull(choice_of("mcts(nodes=500,threads=2)", game));
    ck_assert_int_gt(starts, 0);
    failing_starts = 0;
    bk_game_free(game);
}

static uint64_t effect_of(scene *self, int32_t call)
{
    memset(self->output, 0, sizeof self->output);
    scene_call(self, call);
    return hash_bytes((uint64_t)self->result, self->output, 1024);
}

typedef struct reader {
    scene view; /* the shared handles, with an output of its own */
    const int32_t *calls;
    int32_t count;
    uint64_t effects[CALL_LIMIT];
} reader;

static void *read_everything(void *argument)
{
    reader *self = argument;
    for (int32_t i = 0; i < self->count; i++) {
        self->effects[i] = effect_of(&self->view, self->calls[i]);
    }
    return NULL;
}

static int32_t list_reading_calls(const scene_plan *plan, int32_t calls[CALL_LIMIT])
{
    scene *self = scene_new(plan);
    int32_t count = 0;
    for (int32_t call = 0; call < CALL_LIMIT && scene_call(self, call); call++) {
        calls[count] = call;
        count += self->only_reads;
    }
    scene_free(self);
    return count;
}

START_TEST(const_calls_share_a_handle)
{
    int32_t calls[CALL_LIMIT];
    int32_t count = list_reading_calls(&small_plans[_i], calls);
    scene *shared = scene_new(&small_plans[_i]);
    reader *readers = calloc(THREADS + 1, sizeof *readers);
    pthread_t threads[THREADS];
    for (int32_t i = 0; i <= THREADS; i++) {
        readers[i] = (reader){.view = *shared, .calls = calls, .count = count};
    }
    for (int32_t i = 0; i < THREADS; i++) {
        ck_assert_int_eq(pthread_create(&threads[i], NULL, read_everything, &readers[i]), 0);
    }
    for (int32_t i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
    }
    /* Last, so that the threads would be the first to fill any cache. */
    read_everything(&readers[THREADS]);
    for (int32_t i = 0; i < THREADS; i++) {
        ck_assert_mem_eq(readers[i].effects, readers[THREADS].effects, sizeof readers->effects);
    }
    free(readers);
    scene_free(shared);
}

/* None of these would end in a day. */
static const struct {
    const char *setup, *bot;
    enum { CHOOSE, PERFT, SOLVE, DISTANCE, GRAPH, SIMULATE, TEST } call;
} long_calls[] = {
    {"taiji", "alphabeta(ms=100000000)", CHOOSE},
    {"taiji", "mcts(ms=100000000)", CHOOSE},
    {"match3", "hard(ms=100000000)", CHOOSE},
    {"taiji", "hard(ms=100000000,threads=3)", CHOOSE},
    {"gomoku", NULL, PERFT},
    {"gomoku", NULL, SOLVE},
    {"connect4(cols=9)", "threads=3", SOLVE},
    {"taiji", NULL, DISTANCE},
    {"match3(refill=off,rows=20,cols=20,moves=200,target=100000000)", NULL, SOLVE},
    {"connect4", NULL, GRAPH},
    {"taiji", "mcts(ms=100000000)", GRAPH},
    {"gomoku", "random", SIMULATE},
    {"taiji", "hard(ms=100000000)", SIMULATE},
    {"toy.race(players=3,goal=30)", "mcts(ms=100000000)", CHOOSE},
    {"toy.words(length=99)", "random", SIMULATE},
    {"toy.words", NULL, TEST},
};

static bk_status make_long_call(int32_t index, const bk_game *game)
{
    const char *setup = long_calls[index].bot;
    bk_error error = {0};
    bk_move move = -1;
    bk_bot *bot = NULL;
    switch (long_calls[index].call) {
    case CHOOSE:
        bot = bk_bot_new(setup, NULL);
        error.status = bk_bot_choose(bot, game, &move);
        bk_bot_free(bot);
        break;
    case PERFT:
        error.status = (bk_status)bk_perft(game, 8);
        break;
    case SOLVE:
        bk_solve(game, setup, NULL, &move, &error);
        break;
    case DISTANCE:
        bk_solve_distance(game, NULL, NULL, &move, NULL, &error);
        break;
    case GRAPH:
        bk_graph_free(bk_graph_new(game, setup, NULL, "limit=100000000", &error));
        break;
    case SIMULATE:
        bk_report_free(bk_simulate(game, setup, setup, "games=1000000000000,threads=3", &error));
        break;
    case TEST:
        bk_game_test_rules(game, "games=2000000000", &error);
        break;
    }
    ck_assert_int_eq(move, -1);
    return error.status;
}

static void *interrupt_soon(void *game)
{
    nanosleep(&(struct timespec){.tv_nsec = 30000000}, NULL);
    bk_game_interrupt(game, 1);
    return NULL;
}

START_TEST(another_thread_interrupts_a_long_call)
{
    bk_game *game = new_game(long_calls[_i].setup);
    pthread_t thread;
    ck_assert_int_eq(pthread_create(&thread, NULL, interrupt_soon, game), 0);
    ck_assert_int_eq(make_long_call(_i, game), BK_ERROR_INTERRUPTED);
    pthread_join(thread, NULL);
    ck_assert_int_eq(make_long_call(_i, game), BK_ERROR_INTERRUPTED);
    bk_game_interrupt(game, 0);
    ck_assert_int_eq(bk_perft(game, 1), bk_game_legal_moves(game, NULL, 0));
    bk_game_free(game);
}

static void *toggle_interruption(void *game)
{
    for (int32_t i = 0; i < 1000; i++) {
        bk_game_interrupt(game, i % 2);
    }
    return NULL;
}

START_TEST(interrupting_is_safe_while_the_game_changes)
{
    bk_game *game = new_game("match3");
    pthread_t thread;
    ck_assert_int_eq(pthread_create(&thread, NULL, toggle_interruption, game), 0);
    play(game, "hit a1, shuffle");
    ck_assert_int_eq(bk_game_restart_with_seed(game, 2), BK_OK);
    bk_game *copy = bk_game_clone(game);
    pthread_join(thread, NULL);
    ck_assert_int_eq(bk_perft(game, 2), BK_ERROR_INTERRUPTED);
    ck_assert_int_gt(bk_perft(copy, 2), 0);
    bk_game_free(copy);
    bk_game_free(game);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_simulation_carries_on_whichever_threads_fail_to_start, 0, 8);
    tcase_add_test(tests, a_search_carries_on_when_no_thread_starts);
    tcase_add_loop_test(tests, const_calls_share_a_handle, 0, small_plan_count);
    tcase_add_loop_test(tests, another_thread_interrupts_a_long_call, 0, BK_LENGTH(long_calls));
    tcase_add_test(tests, interrupting_is_safe_while_the_game_changes);
}
