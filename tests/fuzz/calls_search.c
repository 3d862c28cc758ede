/* Steps that think: bots, the solver, simulations, graphs and batches, all on small budgets. */
#include "calls.h"

#include <stdio.h>
#include <string.h>

enum { SETUP_SIZE = 80, SMALL_BOARD = 50, TINY_BOARD = 12, BATCH_SIZE = 3 };

static bool is_small(const bk_game *game)
{
    return bk_game_cells(game, NULL, 0) <= SMALL_BOARD;
}

static const char *pick_bot(host *self, char setup[SETUP_SIZE], int32_t most_nodes)
{
    static const char *const names[] = {"random", "greedy", "scripted", "easy",
                                        "medium", "hard",   "mcts",     "alphabeta"};
    int32_t kind = pick(self, BK_LENGTH(names));
    int32_t nodes = 1 + pick(self, most_nodes);
    int32_t variant = pick(self, 16);
    if (kind < 3) {
        snprintf(setup, SETUP_SIZE, "%s(seed=%d)", names[kind], variant);
    } else if (kind < 6) {
        snprintf(setup, SETUP_SIZE, "%s(nodes=%d,seed=%d)", names[kind], nodes, variant);
    } else {
        snprintf(setup, SETUP_SIZE, "%s(nodes=%d,memory=1,knowledge=%s%s)", names[kind], nodes,
                 variant & 1 ? "off" : "on", kind == 7 && variant & 2 ? ",depth=2" : "");
    }
    return setup;
}

void replace_bot(host *self)
{
    char setup[SETUP_SIZE];
    bk_bot_free(self->bot);
    self->bot = bk_bot_new(pick_bot(self, setup, 100), NULL);
    expect(self->bot != NULL);
}

static void check_hints(const bk_bot *bot, const bk_game *game, int32_t asked)
{
    bk_hint hints[8];
    bk_move best = -1;
    int32_t count = bk_bot_hints(bot, hints, BK_LENGTH(hints), sizeof *hints);
    expect(count >= 1 && count <= asked);
    expect(bk_bot_best(bot, &best) == BK_OK && best == hints[0].move);
    for (int32_t i = 0; i < BK_MIN(count, BK_LENGTH(hints)); i++) {
        expect(bk_game_check_move(game, hints[i].move) == BK_OK);
        expect(hints[i].value >= -1 && hints[i].value <= 1);
        expect(i == 0 || hints[i].move != hints[i - 1].move);
    }
}

void use_bot(host *self)
{
    if (!self->bot) {
        replace_bot(self);
    }
    bk_bot *bot = self->bot;
    int32_t hints = pick_number(self, 5);
    uint64_t before = bot_print(bot);
    begin_call(self);
    bk_status status = bk_bot_start(bot, self->game, hints);
    end_call();
    if (status < 0) {
        expect(bot_print(bot) == before);
        return;
    }
    int32_t slice = 1 + pick(self, 64);
    int32_t more = 1;
    for (int32_t left = is_small(self->game) ? pick(self, 8) : 1; left > 0 && more > 0; left--) {
        check_hints(bot, self->game, hints);
        more = bk_bot_think(bot, slice, 0);
        expect(more >= 0);
    }
    check_hints(bot, self->game, hints);
    if (more == 0 && hints == 1) {
        bk_move sliced = -1;
        bk_move whole = -1;
        bk_bot_best(bot, &sliced);
        expect(bk_bot_choose(bot, self->game, &whole) == BK_OK && whole == sliced);
    }
}

static void check_best_move(const bk_game *game, int32_t outcome, bk_move best, int32_t distance)
{
    bk_game *next =
        bk_game_viewer(game) < 0 ? bk_game_clone(game) : bk_game_clone_with_seed(game, 0);
    int32_t next_outcome = -1;
    int32_t next_distance = -1;
    if (best >= 0) {
        expect(bk_game_play(next, best) == BK_OK);
    }
    if (best >= 0 && bk_solve_distance(next, "nodes=200,memory=1", &next_outcome, NULL,
                                       &next_distance, NULL) == BK_OK) {
        expect(next_outcome == outcome);
        expect(distance < 0 || outcome == BK_LOST || outcome == BK_DRAW ||
               next_distance == distance - 1);
    }
    bk_game_free(next);
}

void solve_game(host *self)
{
    const char *options = is_small(self->game) ? "nodes=200,memory=1" : "nodes=5,memory=1";
    int32_t outcome = -1;
    bk_move best = -2;
    int32_t distance = -1;
    bk_error error = stale_error();
    begin_call(self);
    bk_status status =
        pick(self, 2) ? bk_solve(self->game, options, &outcome, &best, &error)
                      : bk_solve_distance(self->game, options, &outcome, &best, &distance, &error);
    int64_t sequences = bk_perft(self->game, is_small(self->game) ? pick(self, 3) : 1);
    end_call();
    expect(sequences >= 0 || sequences == BK_ERROR_MEMORY || sequences == BK_ERROR_HIDDEN ||
           sequences == BK_ERROR_THROW_DUE);
    check_error(&error, status == BK_OK);
    if (status == BK_OK) {
        expect((best == -1) == (bk_game_outcome(self->game) != BK_ONGOING));
        check_best_move(self->game, outcome, best, distance);
    } else {
        expect(outcome == -1 && best == -2 && distance == -1);
    }
}

void simulate_game(host *self)
{
    if (bk_match3_moves_left(self->game) > 50) {
        return;
    }
    char setups[2][SETUP_SIZE] = {"random", "random"};
    if (is_small(self->game)) {
        pick_bot(self, setups[0], 3);
        pick_bot(self, setups[1], 3);
    }
    const char *second = bk_game_player_count(self->game) > 1 ? setups[1] : NULL;
    char options[SETUP_SIZE];
    snprintf(options, sizeof options, "games=1,offset=%d", pick_number(self, 100));
    bk_error error = stale_error();
    begin_call(self);
    bk_report *report = bk_simulate(self->game, setups[0], second, options, &error);
    end_call();
    check_error(&error, report != NULL);
    if (report && self->report) {
        expect(bk_report_merge(report, self->report) == BK_OK);
        check_report(report);
    }
    bk_report_free(self->report);
    self->report = report;
}

static bk_study *open_study(host *self, bk_error *error)
{
    static const char options[] = "games=2,nodes=2,proof=20,work=1";
    if (pick(self, 2)) {
        return bk_study_new_review(self->game, options, error);
    }
    bk_study *study = bk_study_new_balance("mcts", options, error);
    if (study && bk_study_add_game(study, self->game, "\"a\\\n", error) < 0) {
        bk_study_free(study);
        return NULL;
    }
    return study;
}

/* A review of a built-in game asks `hard`, so only the smallest boards are quick enough. */
void study_game(host *self)
{
    if (bk_game_cells(self->game, NULL, 0) > TINY_BOARD || bk_match3_moves_left(self->game) > 5 ||
        bk_game_cursor(self->game) > TINY_BOARD) {
        return;
    }
    bk_error error = stale_error();
    begin_call(self);
    bk_study *study = open_study(self, &error);
    int32_t result = study ? bk_study_think(study, 0, &error) : error.status;
    end_call();
    check_error(&error, result == 0);
    expect((bk_study_text(study, NULL, 0) > 0) == (result == 0));
    expect((bk_study_json(study, NULL, 0) > 0) == (result == 0));
    expect((bk_study_progress(study) == 1000) == (result == 0));
    expect(bk_study_interrupt(study, 1) == (study ? BK_OK : BK_ERROR_ARGUMENT));
    bk_study_free(study);
}

static void check_node(const bk_graph *graph, int64_t node)
{
    bk_game *game = bk_graph_game(graph, node);
    expect((game != NULL) == (node >= 0 && node < bk_graph_size(graph)));
    if (game) {
        char positions[2][5 * CELL_LIMIT];
        bk_game_position(game, positions[0], sizeof positions[0]);
        bk_graph_position(graph, node, positions[1], sizeof positions[1]);
        expect(strcmp(positions[0], positions[1]) == 0);
        expect(bk_graph_outcome(graph, node) == bk_game_outcome(game));
        bk_edge edge;
        if (bk_graph_edges(graph, node, &edge, 1, sizeof edge) > 0) {
            expect(bk_game_check_move(game, edge.move) == BK_OK);
            expect(edge.target >= 0 && edge.target < bk_graph_size(graph));
        }
    }
    bk_game_free(game);
}

void build_graph(host *self)
{
    char setup[SETUP_SIZE];
    int32_t way = pick(self, 8);
    const char *bot = is_small(self->game) ? pick_bot(self, setup, 3) : NULL;
    bk_error error = stale_error();
    begin_call(self);
    bk_graph *graph = bk_graph_new(self->game, way & 1 ? bot : NULL, way & 2 ? bot : NULL,
                                   way & 4 ? "symmetry=on,limit=40" : "limit=40", &error);
    end_call();
    check_error(&error, graph != NULL);
    if (graph) {
        check_node(graph, pick_number(self, (int32_t)bk_graph_size(graph)));
    }
    bk_graph_free(graph);
}

void test_rules(host *self)
{
    if (!is_small(self->game) || bk_match3_moves_left(self->game) > 50) {
        return;
    }
    char options[SETUP_SIZE];
    snprintf(options, sizeof options, "games=1,seed=%d", pick(self, 256));
    bk_error error = stale_error();
    begin_call(self);
    bk_status status = bk_game_test_rules(self->game, options, &error);
    end_call();
    check_error(&error, status == BK_OK);
    expect(status == BK_OK || status == BK_ERROR_MEMORY);
}

void step_batch(host *self)
{
    const uint64_t seeds[BATCH_SIZE] = {(uint64_t)pick(self, 256), 1, UINT64_MAX};
    bk_error error = stale_error();
    begin_call(self);
    bk_batch *batch = bk_batch_new(self->game, seeds, BATCH_SIZE, &error);
    end_call();
    check_error(&error, batch != NULL);
    bk_game *twin = batch ? bk_game_clone_with_seed(self->game, seeds[0]) : NULL;
    /* A batch throws its own dice, and shows the mover's view. */
    bool is_alike = bk_game_setting(twin, "throws", NULL, 0) < 0 && !bk_game_has_secrets(twin);
    for (int32_t left = pick(self, 4); left >= 0 && bk_game_outcome(twin) == BK_ONGOING; left--) {
        const int32_t action = bk_game_action_from_move(twin, pick_move(self, twin));
        const int32_t actions[BATCH_SIZE] = {action, action, action};
        int32_t cells[BATCH_SIZE * CELL_LIMIT];
        int32_t expected[CELL_LIMIT];
        bk_batch_result results[BATCH_SIZE];
        expect(bk_batch_act(batch, actions, BATCH_SIZE, NULL, results, sizeof *results) == BK_OK);
        expect(bk_batch_cells(batch, BATCH_SIZE, cells) == BK_OK);
        bk_move move = 0;
        bk_status status = bk_game_move_from_action(twin, action, &move);
        status = status == BK_OK ? bk_game_play(twin, move) : status;
        if (status == BK_ERROR_MEMORY) {
            break;
        }
        expect(results[0].status == status || !is_alike);
        size_t count = (size_t)bk_game_cells(twin, expected, CELL_LIMIT);
        expect(memcmp(cells, expected, count * sizeof *cells) == 0 || !is_alike);
    }
    bk_game_free(twin);
    bk_batch_free(batch);
}

/* Training takes long, so it is seldom, and its weights stay with the bot for the steps to come. */
void train_game(host *self)
{
    static char weights[1 << 17];
    if (pick(self, 8) != 1 || bk_game_cells(self->game, NULL, 0) > 9) {
        return;
    }
    bk_error error = stale_error();
    begin_call(self);
    bk_trainer *trainer = bk_trainer_new(self->game, NULL, 0, "positions=1", &error);
    int32_t verdict = trainer ? BK_TRAINING_UNDER_WAY : error.status;
    for (int32_t left = 300; left > 0 && verdict == BK_TRAINING_UNDER_WAY; left--) {
        verdict = bk_trainer_think(trainer, 1e-9, &error);
    }
    end_call();
    check_error(&error, verdict >= 0);
    bk_training_progress progress;
    expect(!trainer || (bk_trainer_progress(trainer, &progress, sizeof progress) == BK_OK &&
                        bk_trainer_describe(trainer, NULL, 0) > 0));
    int32_t length = bk_trainer_weights(trainer, weights, sizeof weights);
    bk_trainer_free(trainer);
    if (length > 0 && length <= BK_LENGTH(weights)) {
        char setup[SETUP_SIZE];
        const char *second = bk_game_player_count(self->game) > 1 ? "random" : NULL;
        bk_report_free(bk_simulate_with_weights(self->game, pick_bot(self, setup, 9), second,
                                                weights, length, "games=1", NULL));
        bk_bot_free(self->bot);
        self->bot = bk_bot_new(setup, NULL);
        expect(bk_bot_set_weights(self->bot, weights, length, NULL) != BK_OK ||
               bk_bot_check(self->bot, self->game, NULL) == BK_OK);
    }
}
