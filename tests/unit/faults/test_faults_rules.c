/* Every call that asks a host's rules, with each of their results made bad in turn. */
#include "saboteur.h"
#include "support.h"

#include <stdio.h>
#include <stdlib.h>

enum { TEXT_SIZE = 1024, SPACE_LIMIT = 128, EVERY_RESULT_UP_TO = IS_INSTRUMENTED ? 40 : 400 };

static const struct {
    const bk_ruleset *toy;
    const char *setup;
} plans[] = {
    {&toy_nim, "toy.nim(heap=9)"},
    {&toy_judged, "toy.judged"},
    {&toy_line, "toy.line(players=3)"},
    {&toy_race, "toy.race(goal=6)"},
    {&toy_race, "toy.race(players=1)"},
    {&toy_nim, "toy.nim(players=1,heap=7)"},
    {&toy_words, "toy.words(moves=3,length=5,bytes=200)"},
    {&toy_spelt, "toy.spelt(moves=2,length=5)"},
    {&toy_bluff, "toy.bluff(position=12)"},
    {&toy_bluff, "toy.bluff(players=3)"},
    {&toy_chase, "toy.chase(size=8)"},
};

typedef struct stage {
    const char *setup;
    bk_catalog *catalog;
    bk_game *game;
    bk_series *series; /* these three are NULL where the game has none */
    bk_graph *graph;
    bk_batch *batch;
    bk_bot *bot;
    bk_move move;
    char move_text[64], save[TEXT_SIZE], series_save[TEXT_SIZE];
    const char *name; /* of the last call */
    bk_error error;
    union {
        char text[TEXT_SIZE];
        int32_t numbers[TEXT_SIZE];
        float floats[TEXT_SIZE];
    } out;
} stage;

static atomic_int live_blocks;

static void *allocate(void *context, void *block, uint64_t size)
{
    (void)context;
    live_blocks += (block == NULL) - (size == 0);
    if (size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, size);
}

static bk_move first_move(const bk_game *game)
{
    bk_move move = 0;
    bk_game_legal_moves(game, &move, 1);
    return move;
}

/* Two moves are played, and a third is undone. */
static void open_stage(stage *self, int32_t plan)
{
    static const uint64_t seeds[] = {1, 2};
    bk_ruleset rules = sabotage(plans[plan].toy);
    *self = (stage){.setup = plans[plan].setup, .catalog = bk_catalog_new()};
    int32_t length = (int32_t)strlen(self->setup);
    bk_catalog_add(self->catalog, &rules, NULL);
    self->game = bk_catalog_open_game(self->catalog, self->setup, length, NULL, NULL);
    self->series = bk_catalog_open_series(self->catalog, self->setup, length, NULL, NULL);
    bk_series_set_name(self->series, 0, "Ann");
    bk_series_set_name(self->series, 1, "Bo");
    self->batch = bk_batch_new(self->game, seeds, 2, NULL);
    for (int32_t i = 0; i < 3; i++) {
        self->move = first_move(self->game);
        bk_game_play(self->game, self->move);
        bk_series_play(self->series, self->move);
    }
    bk_game_undo(self->game);
    bk_series_undo(self->series);
    bk_game_format_move(self->game, self->move, self->move_text, sizeof self->move_text);
    bk_game_save(self->game, self->save, TEXT_SIZE);
    bk_series_save(self->series, self->series_save, TEXT_SIZE);
    self->graph = bk_graph_new(self->game, NULL, NULL, "limit=40", NULL);
}

static void close_stage(stage *self)
{
    bk_catalog_free(self->catalog);
    bk_game_free(self->game);
    bk_series_free(self->series);
    bk_graph_free(self->graph);
    bk_batch_free(self->batch);
    bk_bot_free(self->bot);
}

/* Where a call has no bk_error, NULL is all that it can say. */
#define STATUS_OF(kind)                                                                            \
    static bk_status status_of_##kind(const stage *self, bk_##kind *handle)                        \
    {                                                                                              \
        bk_status status = handle                   ? BK_OK                                        \
                           : self->error.status < 0 ? self->error.status                           \
                                                    : BK_ERROR_RULES;                              \
        bk_##kind##_free(handle);                                                                  \
        return status;                                                                             \
    }
STATUS_OF(game)
STATUS_OF(series)
STATUS_OF(graph)
STATUS_OF(batch)
STATUS_OF(report)

static bk_status choose(stage *self, const char *setup)
{
    self->bot = self->bot ? self->bot : bk_bot_new(setup, NULL);
    return bk_bot_choose(self->bot, self->game, self->out.numbers);
}

static int32_t think_in_slices(stage *self, const char *setup)
{
    self->bot = self->bot ? self->bot : bk_bot_new(setup, NULL);
    int32_t more = bk_bot_start(self->bot, self->game, 3);
    for (more = more < 0 ? more : 1; more > 0;) {
        more = bk_bot_think(self->bot, 3, 0);
    }
    bk_hint hints[3];
    return bk_bot_hints(self->bot, hints, 3, sizeof *hints);
}

static bk_status simulate(stage *self, const char *bot, const char *options)
{
    const char *second = bk_game_player_count(self->game) > 1 ? bot : NULL;
    return status_of_report(self, bk_simulate(self->game, bot, second, options, &self->error));
}

static bk_status step_batch(stage *self)
{
    bk_status status = BK_OK;
    for (int32_t step = 0; step < 12; step++) {
        const int32_t actions[] = {step % 9, 1};
        bk_batch_result results[2];
        bk_batch_act(self->batch, actions, 2, NULL, results, sizeof *results);
        status = bk_batch_cells(self->batch, 2, self->out.numbers);
    }
    return status;
}

static bk_status act_in_batch(stage *self)
{
    const int32_t actions[] = {0, 1};
    char masks[2 * SPACE_LIMIT];
    bk_batch_restart(self->batch, NULL, NULL, 2);
    bk_batch_act(self->batch, actions, 2, NULL, NULL, 0);
    return bk_batch_observe(self->batch, NULL, 2, self->out.floats, masks);
}

static bk_status grow_forest(stage *self)
{
    static const float priors[2 * SPACE_LIMIT];
    char masks[2 * SPACE_LIMIT];
    int32_t actions[2] = {0};
    bk_error *error = &self->error;
    bk_forest *forest = bk_forest_new(self->game, 2, "noise=0.5", error);
    bk_status status = forest ? bk_forest_set(forest, 1, self->game, error) : error->status;
    for (int32_t round = 1; forest && round <= 6; round++) {
        bk_forest_leaves(forest, 2, self->out.floats, masks);
        status = bk_forest_answer(forest, 2, priors, priors, error);
        if (round % 2 == 0) {
            bk_forest_choose(forest, 1, actions, 2);
            bk_forest_observe(forest, 2, self->out.floats, masks);
            status = bk_forest_play(forest, actions, 2, NULL, error);
        }
    }
    bk_forest_free(forest);
    return status;
}

#define CALL(call)                                                                                 \
    if (index-- == 0) {                                                                            \
        self->name = #call;                                                                        \
        return (call);                                                                             \
    }
#define OUT self->out.text, TEXT_SIZE
#define FILE_OF(text) self->catalog, text, (int32_t)strlen(text), NULL, error
#define BOT(setup) CALL(choose(self, setup)) CALL(think_in_slices(self, setup))

static int64_t call_to_analyse(stage *self, int32_t index)
{
    static const uint64_t seeds[] = {1, 2};
    const bk_game *game = self->game;
    bk_error *error = &self->error;
    int32_t *numbers = self->out.numbers;
    BOT("random")
    BOT("greedy")
    BOT("easy")
    BOT("medium(nodes=20)")
    BOT("hard(nodes=20)")
    BOT("alphabeta(nodes=20,knowledge=off)")
    BOT("mcts(nodes=20)")
    BOT("mcts(nodes=20,knowledge=off)")
    CALL(bk_perft(game, 1))
    CALL(bk_perft(game, 3))
    CALL(bk_solve(game, "nodes=999,memory=1", numbers, numbers + 1, error))
    CALL(bk_solve_distance(game, "nodes=999,memory=1", numbers, NULL, numbers + 1, error))
    CALL(status_of_graph(self, bk_graph_new(game, NULL, NULL, "limit=60", error)))
    CALL(status_of_graph(self, bk_graph_new(game, "greedy", NULL, "limit=60", error)))
    CALL(status_of_graph(self, bk_graph_new(game, NULL, "greedy", "limit=60", error)))
    CALL(bk_graph_position(self->graph, bk_graph_size(self->graph) - 1, OUT))
    CALL(status_of_game(self, bk_graph_game(self->graph, bk_graph_size(self->graph) - 1)))
    CALL(simulate(self, "random", "games=3"))
    CALL(simulate(self, "greedy", "games=2"))
    CALL(simulate(self, "easy", "games=4,threads=3"))
    CALL(status_of_batch(self, bk_batch_new(game, seeds, 2, error)))
    CALL(step_batch(self))
    CALL(act_in_batch(self))
    CALL(grow_forest(self))
    CALL(bk_game_test_rules(game, "games=1", error))
    self->name = NULL;
    return BK_OK;
}

/* Past the last call, the name is NULL. */
static int64_t make_call(stage *self, int32_t index)
{
    bk_game *game = self->game;
    bk_error *error = &self->error;
    *error = (bk_error){0};
    CALL(status_of_game(self, bk_catalog_open_game(FILE_OF(self->setup))))
    CALL(status_of_game(self, bk_catalog_open_game(FILE_OF(self->save))))
    CALL(status_of_game(self, bk_game_clone_with_seed(game, 3)))
    CALL(bk_game_legal_moves(game, self->out.numbers, TEXT_SIZE))
    CALL(bk_game_legal_mask(game, OUT))
    CALL(bk_game_action_mask(game, OUT))
    CALL(bk_game_legal_bits(game))
    CALL(bk_game_scores(game, (int64_t[BK_MOST_PLAYERS]){0}, BK_MOST_PLAYERS))
    CALL(bk_game_key(game, &(uint64_t){0}))
    CALL(bk_game_planes(game, 0, self->out.floats, TEXT_SIZE))
    CALL(bk_game_parse_move(game, self->move_text, self->out.numbers))
    CALL(bk_game_format_move(game, self->move, OUT))
    CALL(bk_game_check_move(game, self->move))
    CALL(bk_game_why_illegal(game, 0, OUT))
    CALL(bk_game_score(game, 0) == INT64_MIN ? BK_ERROR_RULES : BK_OK)
    CALL(bk_game_cells(game, self->out.numbers, TEXT_SIZE))
    CALL(bk_game_position(game, OUT))
    CALL(bk_game_describe(game, OUT))
    CALL(bk_game_lines(game, self->out.numbers, TEXT_SIZE))
    CALL(bk_game_zones(game, NULL, 0, sizeof(bk_face)) > 0
             ? bk_game_items(game, 0, NULL, 0, sizeof(bk_face))
             : 0)
    CALL(bk_game_entry_text(game, 1, OUT))
    CALL(bk_game_save(game, OUT))
    CALL(bk_game_play(game, self->move))
    CALL(bk_game_play(game, 1))
    CALL(bk_game_play_text(game, self->move_text))
    CALL(status_of_game(self, bk_game_seen_by(game, 0, error)))
    CALL(bk_game_turn_text(game, 0, OUT))
    CALL(bk_game_end(game, BK_ENDING_RESIGN, 0))
    CALL(bk_game_undo(game))
    CALL(bk_game_redo(game))
    CALL(bk_game_seek(game, 3))
    CALL(bk_game_restart_with_seed(game, 5))
    CALL(status_of_series(self, bk_catalog_open_series(FILE_OF(self->setup))))
    CALL(status_of_series(self, bk_catalog_open_series(FILE_OF(self->series_save))))
    CALL(bk_series_save(self->series, OUT))
    CALL(bk_series_play(self->series, self->move))
    CALL(bk_series_undo(self->series))
    CALL(bk_series_redo(self->series))
    CALL(bk_series_reset(self->series))
    return call_to_analyse(self, index);
}

static bool is_unchanged(stage *self)
{
    bk_game_save(self->game, OUT);
    bool is_same = strcmp(self->out.text, self->save) == 0;
    return is_same && (bk_series_save(self->series, OUT) < 0 ||
                       strcmp(self->out.text, self->series_save) == 0);
}

/* All but its check is as usual. */
static bool is_whole_save(const stage *self)
{
    const char *usual = strstr(self->name, "series") ? self->series_save : self->save;
    const char *check = strstr(self->out.text, "save-check");
    return check && strncmp(self->out.text, usual, (size_t)(check - self->out.text)) == 0;
}

#define require(condition)                                                                         \
    ((condition)                                                                                   \
         ? (void)0                                                                                 \
         : ck_abort_msg("%s on %s, with result %d bad in way %d, gave %lld (%s): expected %s",     \
                        self->name, self->setup, nth, kind, (long long)result,                     \
                        self->error.message, #condition))

/* The stage is kept from one failure to the next, so any damage adds up. */
static void try_failing(stage *self, int32_t call, int32_t nth, int32_t kind)
{
    int32_t events = bk_game_events(self->game, NULL, 0, sizeof(bk_event));
    doom(nth, kind);
    int64_t result = make_call(self, call);
    int32_t late_calls = saboteur.late_calls;
    doom(0, 0);
    /* A save plays a little ahead, and a mistake there must not cost anyone their game. */
    require(result == BK_ERROR_RULES || (strstr(self->name, "_save(") && is_whole_save(self)));
    /* Other threads finish the game that they are in. */
    require(late_calls == 0 || strstr(self->name, "threads"));
    require(self->error.status == BK_OK || strstr(self->error.message, "rules") ||
            strstr(self->name, "test_rules"));
    require(is_unchanged(self));
    require(bk_game_events(self->game, NULL, 0, sizeof(bk_event)) == events);
}

START_TEST(a_bad_result_fails_the_call_at_once_and_changes_nothing)
{
    bk_allocator_set(allocate, NULL);
    int32_t failures = 0;
    for (int32_t call = 0;; call++) {
        stage self;
        open_stage(&self, _i);
        doom(0, 0);
        int64_t usual = make_call(&self, call);
        int32_t results = saboteur.results;
        close_stage(&self);
        if (!self.name) {
            break;
        }
        bool is_batch = strstr(self.name, "_batch(self)") != NULL;
        open_stage(&self, _i);
        for (int32_t nth = 1; nth <= results; nth += 1 + nth / EVERY_RESULT_UP_TO * 7) {
            for (int32_t kind = 0; kind < BAD_KINDS; kind++, failures++) {
                try_failing(&self, call, nth, kind);
                if (is_batch) {
                    close_stage(&self);
                    open_stage(&self, _i);
                }
            }
        }
        ck_assert_int_eq(make_call(&self, call), usual);
        close_stage(&self);
        ck_assert_msg(live_blocks == 0, "%s leaks", self.name);
    }
    ck_assert_int_gt(failures, 2000);
    bk_allocator_set(NULL, NULL);
}

START_TEST(rules_that_make_up_their_answers_crash_nothing)
{
    bk_allocator_set(allocate, NULL);
    int32_t faults = 0;
    bool exists = true;
    for (int32_t call = 0; exists; call++) {
        for (int32_t round = 0; round < 4; round++) {
            stage self;
            open_stage(&self, _i);
            saboteur.draws = (unsigned)round << 24;
            saboteur.whim = 2 + 3 * round * round;
            for (int32_t i = 0; i < (IS_INSTRUMENTED ? 5 : 25); i++) {
                faults += make_call(&self, call) == BK_ERROR_RULES;
            }
            saboteur.whim = 0;
            exists = self.name != NULL;
            close_stage(&self);
        }
    }
    ck_assert_int_eq(live_blocks, 0);
    ck_assert_int_gt(faults, 0);
    bk_allocator_set(NULL, NULL);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_bad_result_fails_the_call_at_once_and_changes_nothing, 0,
                        BK_LENGTH(plans));
    tcase_add_loop_test(tests, rules_that_make_up_their_answers_crash_nothing, 0, BK_LENGTH(plans));
}
