/* Every public function, with good arguments that a scene can spoil one at a time. */
#include "scene.h"

#include <string.h>

static bool is_spoiled(scene *self, argument_kind kind)
{
    bool spoiled = ++self->arguments == self->spoiled;
    self->spoiled_kind = spoiled ? kind : self->spoiled_kind;
    return spoiled;
}

static void *pointer(scene *self, argument_kind kind, const void *good)
{
    return is_spoiled(self, kind) ? NULL : (void *)good;
}

static int64_t wide_number(scene *self, argument_kind kind, int64_t good)
{
    return is_spoiled(self, kind) ? self->bad_number : good;
}

static int32_t number(scene *self, argument_kind kind, int32_t good)
{
    int64_t wide = wide_number(self, kind, good);
    return (int32_t)BK_MAX(INT32_MIN, BK_MIN(INT32_MAX, wide));
}

static int64_t from_number(scene *self, int64_t result)
{
    (void)self;
    return result;
}

static int64_t no_handle(const scene *self)
{
    return self->error.status < 0 ? self->error.status : NO_HANDLE;
}

static int64_t from_text(scene *self, const char *text)
{
    return text ? (int64_t)(hash_bytes(0, text, strlen(text)) >> 1) : no_handle(self);
}

static int64_t from_lent_game(scene *self, const bk_game *game)
{
    return game ? bk_game_save(game, (char *)self->output, OUTPUT_SIZE) : no_handle(self);
}

/* Each leaves a sign of the new handle in the output, and frees it. */
#define FROM_HANDLE(kind, sign)                                                                    \
    static int64_t from_##kind(scene *self, bk_##kind *handle)                                     \
    {                                                                                              \
        int64_t result = handle ? (sign) : no_handle(self);                                        \
        bk_##kind##_free(handle);                                                                  \
        return result;                                                                             \
    }
FROM_HANDLE(game, from_lent_game(self, handle))
FROM_HANDLE(series, bk_series_save(handle, (char *)self->output, OUTPUT_SIZE))
FROM_HANDLE(report, bk_report_save(handle, (char *)self->output, OUTPUT_SIZE))
FROM_HANDLE(board, bk_board_position(handle, (char *)self->output, OUTPUT_SIZE))
FROM_HANDLE(graph, bk_graph_size(handle))
FROM_HANDLE(batch, bk_batch_cells(handle, BATCH_SIZE, (void *)self->output))
FROM_HANDLE(forest, bk_forest_observe(handle, BATCH_SIZE, NULL, self->output))
FROM_HANDLE(bot, bk_bot_cancel(handle))
FROM_HANDLE(tuner, bk_tuner_games(handle))
FROM_HANDLE(study, bk_study_progress(handle))
FROM_HANDLE(trainer, bk_trainer_describe(handle, (char *)self->output, OUTPUT_SIZE))
FROM_HANDLE(motion, bk_motion_length(handle))
FROM_HANDLE(catalog, 0)

static int32_t first_blast(const bk_game *game)
{
    int32_t index = bk_game_events(game, NULL, 0, sizeof(bk_event));
    while (index > 0 && bk_match3_blast_cells(game, index, NULL, 0) < 0) {
        index--;
    }
    return index;
}

/* clang-format off */
#define RESULT(call) _Generic((call), \
    const char *: from_text, const bk_game *: from_lent_game, bk_game *: from_game, \
    bk_series *: from_series, bk_report *: from_report, bk_board *: from_board, \
    bk_graph *: from_graph, bk_batch *: from_batch, bk_bot *: from_bot, \
    bk_forest *: from_forest, bk_catalog *: from_catalog, bk_tuner *: from_tuner, \
    bk_motion *: from_motion, bk_study *: from_study, bk_trainer *: from_trainer, \
    default: from_number)(self, call)
/* clang-format on */

#define ENTRY(function, reads, value)                                                              \
    if ((*index)-- == 0) {                                                                         \
        self->name = #function;                                                                    \
        self->only_reads = (reads);                                                                \
        self->result = (value);                                                                    \
    }
#define READS(function, ...) ENTRY(function, true, RESULT(function(__VA_ARGS__)))
#define CHANGES(function, ...) ENTRY(function, false, RESULT(function(__VA_ARGS__)))
#define RETURNS_NOTHING(function, ...) ENTRY(function, false, (function(__VA_ARGS__), 0))

#define NEEDED(good) pointer(self, NEEDED_POINTER, good)
#define OPTIONAL(good) pointer(self, OPTIONAL_POINTER, good)
#define IN_RANGE(good) number(self, BOUNDED, good)
#define WIDE(good) wide_number(self, BOUNDED, good)
#define SOME(good) number(self, AMOUNT, good)
#define ANY(good) number(self, ANY_NUMBER, good)

#define GAME NEEDED(self->game)
#define BOT NEEDED(self->bot)
#define SERIES NEEDED(self->series)
#define BOARD NEEDED(self->board)
#define REPORT NEEDED(self->report)
#define GRAPH NEEDED(self->graph)
#define FOREST NEEDED(self->forest)
#define TUNER NEEDED(self->tuner)
#define STUDY NEEDED(self->finished_study)
#define TRAINER NEEDED(self->trainer)
#define WEIGHTS NEEDED(self->weights), IN_RANGE(self->weights_length)
#define MOTION NEEDED(self->motion)
#define ERROR OPTIONAL(&self->error)
#define OUT NEEDED(self->output)
#define MAYBE_OUT(part) OPTIONAL(&self->output[(part)*BK_LENGTH(self->output) / 4])
#define BUFFER OUT, number(self, CAPACITY, 100)
/* A huge record would be a promise of room that the output does not have. */
#define SIZE_OF(type) (self->bad_number < 0 ? SOME(sizeof(type)) : (int32_t)sizeof(type))
#define RECORDS(type) BUFFER, SIZE_OF(type)
#define FILE_OF(text) NEEDED(text), IN_RANGE((int32_t)strlen(text))

static void base_calls(scene *self, int32_t *index)
{
    READS(bk_status_message, ANY(BK_ERROR_LIMIT))
    ENTRY(bk_version, true, from_text(self, bk_version()))
    READS(bk_cell_color, ANY(17))
    READS(bk_cell_dealt, ANY(17))
    READS(bk_cell_special, ANY(17))
    READS(bk_cell_ice, ANY(256))
    READS(bk_cell_jelly, ANY(4096))
    READS(bk_cell_carpet, ANY(4096))
    READS(bk_cell_thing, ANY(4096))
    READS(bk_cell_amount, ANY(4096))
    READS(bk_cell_only, ANY(4096))
    RETURNS_NOTHING(bk_game_free, NULL)
    RETURNS_NOTHING(bk_bot_free, NULL)
    RETURNS_NOTHING(bk_series_free, NULL)
    RETURNS_NOTHING(bk_board_free, NULL)
    RETURNS_NOTHING(bk_report_free, NULL)
    RETURNS_NOTHING(bk_graph_free, NULL)
    RETURNS_NOTHING(bk_batch_free, NULL)
    RETURNS_NOTHING(bk_forest_free, NULL)
    RETURNS_NOTHING(bk_tuner_free, NULL)
    RETURNS_NOTHING(bk_study_free, NULL)
    RETURNS_NOTHING(bk_trainer_free, NULL)
    RETURNS_NOTHING(bk_motion_free, NULL)
}

static void game_calls(scene *self, int32_t *index)
{
    const char *setup = self->plan->setup;
    READS(bk_game_new, NEEDED(setup), ERROR)
    READS(bk_game_load, FILE_OF(self->game_save), ERROR)
    READS(bk_game_load_with, FILE_OF(setup), OPTIONAL("name=Other,x-a=1,x-b=2"), ERROR)
    READS(bk_game_clone, GAME)
    READS(bk_game_clone_with_seed, GAME, (uint64_t)ANY(5))
    READS(bk_game_kind, GAME)
    READS(bk_game_player_count, GAME)
    READS(bk_game_rows, GAME)
    READS(bk_game_cols, GAME)
    READS(bk_game_setting_key, GAME, IN_RANGE(1), BUFFER)
    READS(bk_game_setting, GAME, NEEDED("position"), BUFFER)
    READS(bk_game_setting_given, GAME, NEEDED("name"))
    READS(bk_game_move_space, GAME)
    READS(bk_game_legal_moves, GAME, BUFFER)
    READS(bk_game_legal_bits, GAME)
    READS(bk_game_scores, GAME, BUFFER)
    READS(bk_game_legal_mask, GAME, BUFFER)
    READS(bk_game_parse_move, GAME, NEEDED(self->move_text), OUT)
    READS(bk_game_format_move, GAME, IN_RANGE(self->move), BUFFER)
    READS(bk_game_move_from_cells, GAME, IN_RANGE(self->move_cells[0]),
          self->move_cells[1] < 0 ? -1 : IN_RANGE(self->move_cells[1]), OUT)
    READS(bk_game_move_cells, GAME, IN_RANGE(self->move), BUFFER)
    READS(bk_game_check_move, GAME, IN_RANGE(self->move))
    CHANGES(bk_game_play, GAME, IN_RANGE(self->move))
    CHANGES(bk_game_play_text, GAME, NEEDED(self->move_text))
    CHANGES(bk_game_enter, GAME, NEEDED(self->move_text))
    CHANGES(bk_game_play_moves, GAME, NEEDED(self->move_text), ERROR)
    READS(bk_game_verify, GAME, NEEDED(self->game_save), SOME((int32_t)strlen(self->game_save)),
          OPTIONAL("seed=5,allow=none"), OUT, SIZE_OF(bk_verdict), ERROR)
    READS(bk_game_player, GAME)
    READS(bk_game_outcome, GAME)
    READS(bk_game_score, GAME, IN_RANGE(0))
    READS(bk_game_cells, GAME, BUFFER)
    READS(bk_game_format_contents, GAME, 1, BUFFER)
    READS(bk_game_position, GAME, BUFFER)
    READS(bk_game_save, GAME, BUFFER)
    READS(bk_game_save_as, GAME, NEEDED("save"), BUFFER, ERROR)
    READS(bk_game_events, GAME, RECORDS(bk_event))
    CHANGES(bk_game_interrupt, GAME, ANY(0))
}

static void history_calls(scene *self, int32_t *index)
{
    CHANGES(bk_game_undo, GAME)
    CHANGES(bk_game_redo, GAME)
    CHANGES(bk_game_seek, GAME, IN_RANGE(1))
    CHANGES(bk_game_restart, GAME)
    CHANGES(bk_game_restart_with_seed, GAME, (uint64_t)ANY(5))
    READS(bk_game_entry_count, GAME)
    READS(bk_game_cursor, GAME)
    READS(bk_game_entry_move, GAME, IN_RANGE(0), OUT)
    READS(bk_game_entry_text, GAME, IN_RANGE(0), BUFFER)
}

static void typed_calls(scene *self, int32_t *index)
{
    READS(bk_mnk_winning_line, GAME, BUFFER)
    READS(bk_mnk_forbidden, GAME, RECORDS(bk_forbidden_cell))
    READS(bk_taiji_groups, GAME, RECORDS(bk_group))
    READS(bk_taiji_labels, GAME, BUFFER)
    READS(bk_level_warnings, GAME, RECORDS(bk_warning))
    READS(bk_text_decode, FILE_OF("caf\xe9\r\n"), BUFFER, ERROR)
    READS(bk_level_items, FILE_OF("game = match3\r\nwalls = a1-b1\r\n"), BUFFER, ERROR)
    READS(bk_level_set, FILE_OF("game = match3\r\nname = Caf\xe9\r\n"), NEEDED("moves"),
          OPTIONAL("9"), BUFFER, ERROR)
    READS(bk_match3_terrain, GAME, RECORDS(bk_terrain))
    READS(bk_match3_goals, GAME, RECORDS(bk_goal))
    READS(bk_match3_moves_played, GAME)
    READS(bk_match3_moves_left, GAME)
    READS(bk_match3_stars, GAME)
    READS(bk_match3_star_thresholds, GAME, MAYBE_OUT(0), MAYBE_OUT(1))
    CHANGES(bk_match3_hit, GAME, IN_RANGE(self->move_cells[0]))
    CHANGES(bk_match3_shuffle, GAME)
    CHANGES(bk_match3_add_moves, GAME, IN_RANGE(2))
    CHANGES(bk_match3_lengthen_fuses, GAME, SOME(2))
    CHANGES(bk_match3_put, GAME, IN_RANGE(self->move_cells[0]), NEEDED("A+~"))
    CHANGES(bk_match3_fire, GAME, NEEDED("seeker"), IN_RANGE(self->move_cells[0]))
    CHANGES(bk_match3_set_weights, GAME, NEEDED("A:3 C:2"))
    READS(bk_match3_kinds, GAME, RECORDS(bk_kind))
    READS(bk_match3_origins, GAME, BUFFER)
    READS(bk_match3_preview, GAME, IN_RANGE(self->move), BUFFER)
    READS(bk_match3_blast_cells, GAME, IN_RANGE(first_blast(self->game)), BUFFER)
    READS(bk_game_load_with_kit, FILE_OF("match3(collect=gem:2)"), OPTIONAL("moves=3"),
          "thing-gem = loose\n", IN_RANGE(18), ERROR)
    READS(bk_match3_boosters_used, GAME, BUFFER)
    READS(bk_match3_inventory, GAME, BUFFER)
    READS(bk_match3_level_cells, GAME, BUFFER)
    READS(bk_match3_parse_position, GAME, NEEDED("?|A+~/X_"), BUFFER, MAYBE_OUT(3), ERROR)
    READS(bk_match3_compose, GAME, IN_RANGE(1), IN_RANGE(BK_SPECIAL_ROW), IN_RANGE(BK_THING_SHELL),
          IN_RANGE(2), IN_RANGE(3), IN_RANGE(1), IN_RANGE(1), OUT)
    ENTRY(bk_match3_level_count, true, bk_match3_level_count())
}

static void rules_calls(scene *self, int32_t *index)
{
    /* Built-in games need no catalogue. */
    bool is_toy = strchr(bk_game_kind(self->game), '.') != NULL;
    const char *series = is_toy ? self->plan->setup : self->series_save;
    bk_ruleset another = toy_nim;
    another.name = "a.b";
    RETURNS_NOTHING(bk_catalog_free, NULL)
    ENTRY(bk_catalog_new, true, RESULT(bk_catalog_new()))
    CHANGES(bk_catalog_add, NEEDED(self->catalog), NEEDED(&another), ERROR)
    READS(bk_catalog_open_game, is_toy ? self->catalog : OPTIONAL(self->catalog),
          FILE_OF(self->game_save), OPTIONAL("name=Other"), ERROR)
    READS(bk_catalog_open_series, self->catalog, FILE_OF(series),
          is_toy ? OPTIONAL("target=2") : NULL, ERROR)
    READS(bk_game_state, GAME, BUFFER)
    READS(bk_game_describe, GAME, BUFFER)
    READS(bk_game_why_illegal, GAME, ANY(2), BUFFER)
    READS(bk_game_test_rules, GAME, self->graph ? OPTIONAL("games=1") : "games=1", ERROR)
}

static void tabletop_calls(scene *self, int32_t *index)
{
    READS(bk_game_payoffs, GAME, BUFFER)
    READS(bk_game_has_payoffs, GAME)
    READS(bk_game_has_secrets, GAME)
    READS(bk_game_seen_by, GAME, IN_RANGE(0), ERROR)
    READS(bk_game_viewer, NEEDED(self->seen))
    CHANGES(bk_game_end, GAME, IN_RANGE(BK_ENDING_TIMEOUT), IN_RANGE(0))
    READS(bk_game_ending, GAME, MAYBE_OUT(0))
    READS(bk_game_dice, GAME, BUFFER)
    CHANGES(bk_game_throw, GAME, IN_RANGE(2))
    READS(bk_game_mid_turn, GAME)
    READS(bk_game_turn_text, GAME, IN_RANGE(0), BUFFER)
    READS(bk_report_payoff, REPORT, IN_RANGE(1), MAYBE_OUT(0), MAYBE_OUT(1), MAYBE_OUT(2))
    CHANGES(bk_series_enter, SERIES, NEEDED("resign second"))
    CHANGES(bk_batch_payoffs, NEEDED(self->batch), IN_RANGE(BATCH_SIZE), OUT)
}

static void look_calls(scene *self, int32_t *index)
{
    READS(bk_game_look, GAME, OUT, SIZE_OF(bk_look))
    READS(bk_game_lines, GAME, BUFFER)
    READS(bk_game_face, GAME, 1, OUT, SIZE_OF(bk_face))
    READS(bk_game_player_faces, GAME, RECORDS(bk_face))
    READS(bk_game_zones, GAME, RECORDS(bk_zone))
    READS(bk_game_items, GAME, IN_RANGE(0), RECORDS(bk_face))
}

static void bot_calls(scene *self, int32_t *index)
{
    READS(bk_bot_new, NEEDED(self->plan->bot), ERROR)
    CHANGES(bk_bot_choose, BOT, GAME, OUT)
    CHANGES(bk_bot_start, BOT, GAME, SOME(3))
    CHANGES(bk_bot_think, BOT, wide_number(self, AMOUNT, 10), (double)SOME(0))
    READS(bk_bot_best, BOT, OUT)
    READS(bk_bot_hints, BOT, RECORDS(bk_hint))
    READS(bk_bot_nodes, BOT)
    CHANGES(bk_bot_cancel, BOT)
}

static void analysis_calls(scene *self, int32_t *index)
{
    bool is_solo = bk_game_player_count(self->game) == 1;
    /* Without its budget, or to a huge depth, only a game with a graph is small enough to try. */
    const char *budget = "nodes=1000,memory=1";
    READS(bk_perft, GAME, self->graph ? SOME(3) : 2 - (bk_game_rows(self->game) > 11))
    READS(bk_solve, GAME, self->graph ? OPTIONAL(budget) : budget, MAYBE_OUT(0), MAYBE_OUT(1),
          ERROR)
    READS(bk_solve_distance, GAME, self->graph ? OPTIONAL(budget) : budget, MAYBE_OUT(0),
          MAYBE_OUT(1), MAYBE_OUT(2), ERROR)
    READS(bk_graph_new, GAME, self->graph ? OPTIONAL(self->plan->bot) : NULL, NULL,
          self->graph ? OPTIONAL("symmetry=on") : "symmetry=on,limit=50", ERROR)
    READS(bk_graph_size, GRAPH)
    READS(bk_graph_position, GRAPH, WIDE(1), BUFFER)
    READS(bk_graph_player, GRAPH, WIDE(1))
    READS(bk_graph_outcome, GRAPH, WIDE(1))
    READS(bk_graph_edges, GRAPH, WIDE(0), RECORDS(bk_edge))
    READS(bk_graph_game, GRAPH, WIDE(bk_graph_size(self->graph) - 1))
    READS(bk_simulate, GAME, NEEDED(self->plan->bot), is_solo ? NULL : NEEDED("random"),
          bk_game_rows(self->game) == 2 ? OPTIONAL("games=2") : "games=2", ERROR)
}

static void report_calls(scene *self, int32_t *index)
{
    READS(bk_report_games, REPORT, IN_RANGE(BK_SECOND_WINS))
    READS(bk_report_moves, REPORT)
    READS(bk_report_win_rate, REPORT, IN_RANGE(0), MAYBE_OUT(0), MAYBE_OUT(1), MAYBE_OUT(2))
    READS(bk_report_win_rate_within, REPORT, IN_RANGE(1), wide_number(self, AMOUNT, 7),
          MAYBE_OUT(0), MAYBE_OUT(1), MAYBE_OUT(2))
    READS(bk_report_histogram, REPORT, IN_RANGE(BK_MEASURE_MOVES), IN_RANGE(BK_ANY_OUTCOME),
          NEEDED(&self->output[100]), BUFFER)
    READS(bk_report_mean, REPORT, IN_RANGE(BK_MEASURE_MOVES), IN_RANGE(BK_ANY_OUTCOME), OUT)
    READS(bk_report_quantile, REPORT, IN_RANGE(BK_MEASURE_MOVES), IN_RANGE(BK_ANY_OUTCOME),
          (double)IN_RANGE(1))
    READS(bk_report_detail, REPORT, IN_RANGE(BK_DETAIL_LEFT), OUT,
          self->bad_number < 0 ? SOME(100) : 100)
    CHANGES(bk_report_merge, REPORT, NEEDED(self->other_report))
    READS(bk_report_save, REPORT, BUFFER)
    READS(bk_report_load, FILE_OF(self->report_save), ERROR)
}

static void series_calls(scene *self, int32_t *index)
{
    READS(bk_series_new, NEEDED(self->plan->setup), OPTIONAL("target=2"), ERROR)
    READS(bk_series_load, FILE_OF(self->series_save), ERROR)
    READS(bk_series_save, SERIES, BUFFER)
    CHANGES(bk_series_set_name, SERIES, IN_RANGE(1), NEEDED("Cy"))
    READS(bk_series_name, SERIES, IN_RANGE(1), BUFFER)
    READS(bk_series_game, SERIES)
    READS(bk_series_side, SERIES, IN_RANGE(1))
    CHANGES(bk_series_play, SERIES, IN_RANGE(8))
    CHANGES(bk_series_undo, SERIES)
    CHANGES(bk_series_redo, SERIES)
    CHANGES(bk_series_restart_game, SERIES)
    CHANGES(bk_series_next_game, SERIES)
    CHANGES(bk_series_end, SERIES)
    CHANGES(bk_series_next_series, SERIES)
    CHANGES(bk_series_reset, SERIES)
    READS(bk_series_points, SERIES, IN_RANGE(0))
    READS(bk_series_draws, SERIES)
    READS(bk_series_wins, SERIES, IN_RANGE(0))
    READS(bk_series_target, SERIES)
    READS(bk_series_outcome, SERIES)
}

static void board_calls(scene *self, int32_t *index)
{
    READS(bk_board_new, IN_RANGE(self->plan->board_side), IN_RANGE(2))
    READS(bk_board_parse, NEEDED("AAB/._C"), ERROR)
    READS(bk_board_clone, BOARD)
    READS(bk_board_rows, BOARD)
    READS(bk_board_cols, BOARD)
    READS(bk_board_get, BOARD, IN_RANGE(4), OUT)
    CHANGES(bk_board_set, BOARD, IN_RANGE(4), ANY(7))
    READS(bk_board_cells, BOARD, BUFFER)
    READS(bk_board_position, BOARD, BUFFER)
    CHANGES(bk_board_mark_lines, BOARD, SOME(2), IN_RANGE(7))
    CHANGES(bk_board_mark, BOARD, IN_RANGE(0), ANY(1))
    READS(bk_board_marked, BOARD, BUFFER)
    CHANGES(bk_board_clear_marked, BOARD)
    CHANGES(bk_board_drop, BOARD)
    CHANGES(bk_board_refill, BOARD, SOME(4), OUT)
    CHANGES(bk_board_cascade, BOARD, SOME(3), IN_RANGE(3), SOME(1000), OUT)
    READS(bk_board_labels, BOARD, BUFFER)
    READS(bk_board_group_sizes, BOARD, BUFFER)
}

static void batch_calls(scene *self, int32_t *index)
{
    const uint64_t seeds[BATCH_SIZE] = {3, 4};
    READS(bk_batch_new, GAME, NEEDED(seeds), IN_RANGE(BATCH_SIZE), ERROR)
    CHANGES(bk_batch_cells, NEEDED(self->batch), IN_RANGE(BATCH_SIZE), OUT)
    const char chosen[BATCH_SIZE] = {1, 0};
    const int32_t action = bk_game_action_from_move(self->game, self->move);
    const int32_t actions[BATCH_SIZE] = {action, -1};
    CHANGES(bk_batch_act, NEEDED(self->batch), OPTIONAL(actions), IN_RANGE(BATCH_SIZE),
            MAYBE_OUT(2), MAYBE_OUT(3), SIZE_OF(bk_batch_result))
    bool planes_fit = bk_game_planes(self->game, 0, NULL, 0) * BATCH_SIZE <= OUTPUT_SIZE / 8;
    bool masks_fit = bk_game_move_space(self->game) * BATCH_SIZE <= OUTPUT_SIZE / 2;
    CHANGES(bk_batch_observe, NEEDED(self->batch), OPTIONAL(chosen), IN_RANGE(BATCH_SIZE),
            planes_fit ? MAYBE_OUT(0) : NULL, masks_fit ? MAYBE_OUT(2) : NULL)
    CHANGES(bk_batch_restart, NEEDED(self->batch), OPTIONAL(chosen), OPTIONAL(seeds),
            IN_RANGE(BATCH_SIZE))
    READS(bk_game_planes, GAME, IN_RANGE(0), BUFFER)
    READS(bk_game_action_mask, GAME, BUFFER)
    READS(bk_game_move_from_action, GAME, IN_RANGE(action), OUT)
    READS(bk_game_action_from_move, GAME, IN_RANGE(self->move))
}

static void forest_calls(scene *self, int32_t *index)
{
    READS(bk_game_key, GAME, OUT)
    READS(bk_game_symmetric_key, GAME, OUT)
    READS(bk_game_symmetry_count, GAME)
    READS(bk_game_symmetry_cells, GAME, IN_RANGE(0), BUFFER)
    READS(bk_game_symmetry_moves, GAME, IN_RANGE(0), BUFFER)
    READS(bk_game_symmetry_actions, GAME, IN_RANGE(0), BUFFER)
    const int32_t actions[BATCH_SIZE] = {bk_game_action_from_move(self->game, self->move), -1};
    bool planes_fit = bk_game_planes(self->game, 0, NULL, 0) * BATCH_SIZE <= OUTPUT_SIZE / 8;
    bool masks_fit = bk_game_move_space(self->game) * BATCH_SIZE <= OUTPUT_SIZE / 2;
    bool actions_fit = bk_game_move_space(self->game) * BATCH_SIZE <= OUTPUT_SIZE / 16;
    READS(bk_forest_new, GAME, IN_RANGE(BATCH_SIZE), OPTIONAL("alpha=2"), ERROR)
    CHANGES(bk_forest_set, FOREST, IN_RANGE(1), GAME, ERROR)
    CHANGES(bk_forest_leaves, FOREST, IN_RANGE(BATCH_SIZE), planes_fit ? MAYBE_OUT(0) : NULL,
            masks_fit ? MAYBE_OUT(2) : NULL)
    CHANGES(bk_forest_answer, FOREST, IN_RANGE(BATCH_SIZE), NEEDED(self->priors),
            NEEDED(self->priors), ERROR)
    CHANGES(bk_forest_observe, FOREST, IN_RANGE(BATCH_SIZE), planes_fit ? MAYBE_OUT(0) : NULL,
            masks_fit ? MAYBE_OUT(2) : NULL)
    READS(bk_forest_results, FOREST, IN_RANGE(BATCH_SIZE), actions_fit ? MAYBE_OUT(0) : NULL,
          actions_fit ? MAYBE_OUT(1) : NULL, MAYBE_OUT(2), SIZE_OF(bk_root))
    READS(bk_forest_choose, FOREST, SOME(1), OUT, IN_RANGE(BATCH_SIZE))
    CHANGES(bk_forest_play, FOREST, NEEDED(actions), IN_RANGE(BATCH_SIZE), MAYBE_OUT(0), ERROR)
}

static void training_calls(scene *self, int32_t *index)
{
    CHANGES(bk_bot_set_weights, BOT, WEIGHTS, ERROR)
    READS(bk_bot_check, BOT, GAME, ERROR)
    READS(bk_simulate_with_weights, GAME, NEEDED("hard(nodes=9)"), NEEDED("random"), WEIGHTS,
          "games=2", ERROR)
    READS(bk_trainer_new, GAME, NULL, 0, OPTIONAL("threads=2"), ERROR)
    CHANGES(bk_trainer_think, TRAINER, SOME(1) * 1e-12, ERROR)
    READS(bk_trainer_describe, TRAINER, BUFFER)
    READS(bk_trainer_weights, TRAINER, BUFFER)
    READS(bk_trainer_progress, TRAINER, OUT, SIZE_OF(bk_training_progress))
}

static void tuner_calls(scene *self, int32_t *index)
{
    static const double rates[] = {0, 1};
    READS(bk_tuner_new, GAME, NEEDED("player"), 0.5, OPTIONAL("goals=on"), ERROR)
    CHANGES(bk_tuner_calibrate, TUNER, NEEDED(rates), IN_RANGE(BK_LENGTH(rates)))
    CHANGES(bk_tuner_think, TUNER, (double)SOME(1), ERROR)
    READS(bk_tuner_games, TUNER)
    READS(bk_tuner_keys, TUNER, BUFFER)
    READS(bk_tuner_curve, TUNER, RECORDS(bk_limit_rate))
    READS(bk_tuner_report, TUNER)
}

static void study_calls(scene *self, int32_t *index)
{
    READS(bk_study_new_balance, NEEDED("mcts(seed=2)"), OPTIONAL("games=2"), ERROR)
    READS(bk_study_new_review, GAME, OPTIONAL("games=2"), ERROR)
    CHANGES(bk_study_add_game, NEEDED(self->empty_study), GAME, NEEDED("label"), ERROR)
    CHANGES(bk_study_think, STUDY, (double)SOME(1), ERROR)
    CHANGES(bk_study_interrupt, STUDY, ANY(0))
    READS(bk_study_progress, STUDY)
    READS(bk_study_text, STUDY, BUFFER)
    READS(bk_study_json, STUDY, BUFFER)
}

static void motion_calls(scene *self, int32_t *index)
{
    READS(bk_motion_new, GAME, OPTIONAL("fall=100"), ERROR)
    CHANGES(bk_motion_follow, MOTION, GAME)
    CHANGES(bk_motion_refuse, MOTION, GAME, IN_RANGE(0), 1)
    READS(bk_motion_length, MOTION)
    READS(bk_motion_sprites, MOTION, ANY(200), RECORDS(bk_sprite))
    READS(bk_motion_effects, MOTION, ANY(200), RECORDS(bk_effect))
    READS(bk_motion_scores, MOTION, ANY(200), BUFFER)
    READS(bk_motion_goals, MOTION, ANY(200), RECORDS(bk_goal))
    READS(bk_motion_event_times, MOTION, BUFFER)
}

bool scene_call(scene *self, int32_t index)
{
    static void (*const groups[])(scene *, int32_t *) = {
        base_calls,   game_calls,   history_calls,  typed_calls, bot_calls,    analysis_calls,
        report_calls, series_calls, board_calls,    batch_calls, forest_calls, rules_calls,
        tuner_calls,  motion_calls, tabletop_calls, look_calls,  study_calls,  training_calls};
    self->arguments = 0;
    self->spoiled_kind = NO_ARGUMENT;
    self->error = (bk_error){0};
    for (int32_t i = 0; i < BK_LENGTH(groups) && index >= 0; i++) {
        groups[i](self, &index);
    }
    return index < 0;
}
