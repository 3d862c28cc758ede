/* Steps on games, series and plain grids. */
#include "calls.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LARGE_BOARD = 100 };

static void adopt(host *self, bk_game *game)
{
    if (game) {
        bk_game_free(self->other_game);
        self->other_game = self->game;
        self->game = game;
    }
}

void replace_game(host *self)
{
    bk_error error = stale_error();
    const char *setup = pick_setup(self);
    begin_call(self);
    bk_game *game = bk_catalog_open_game(toys, setup, (int32_t)strlen(setup), NULL, &error);
    end_call();
    check_error(&error, game != NULL);
    /* Large boards are slow, so most make way for a small one. */
    if (bk_game_cells(game, NULL, 0) > LARGE_BOARD && pick(self, 16) < 15) {
        bk_game_free(game);
        game = bk_game_new("match3(rows=5,cols=5,colors=4,moves=4)", NULL);
    }
    adopt(self, game);
}

static bk_status put(host *self, bk_game *game)
{
    static const char *const contents[] = {
        "A",           "B+~",         "*",         ".",
        "3",           "C^",          "A[lock:2]", "B-[shell only:A]",
        "C[fuse:1]",   "X[layers:2]", "N",         "M",
        "T~~[carpet]", "?",           "_",         "A[",
        "@[t0]",       "A[t1]",       "@[p0]",     "B[p1]"};
    int32_t cell = pick_number(self, bk_game_cells(game, NULL, 0));
    return bk_match3_put(game, cell, contents[pick(self, BK_LENGTH(contents))]);
}

static bk_status advance(host *self, bk_game *game)
{
    switch (pick(self, 21)) {
    case 7:
        return bk_game_redo(game);
    case 8:
        return bk_match3_hit(game, pick_number(self, bk_game_cells(game, NULL, 0)));
    case 9:
        return bk_match3_shuffle(game);
    case 10:
        return bk_match3_add_moves(game, pick_number(self, 4));
    case 11:
        return bk_game_enter(game, "seed 3");
    case 12:
        return bk_match3_lengthen_fuses(game, pick_number(self, 100));
    case 15:
    case 16:
        return bk_match3_fire(game, (const char *[]){"seeker", "row", "p0", "p1"}[pick(self, 4)],
                              pick_number(self, bk_game_cells(game, NULL, 0)));
    case 17:
        return bk_match3_set_weights(game, pick(self, 2) ? "A:100 C:2" : "none");
    case 18:
        return bk_game_end(game, pick_number(self, 6),
                           pick_number(self, bk_game_player_count(game)));
    case 19:
    case 20:
        return bk_game_throw(game, pick_number(self, 4));
    case 13:
    case 14:
        return put(self, game);
    default:
        return bk_game_play(game, pick_move(self, game));
    }
}

static bk_status go_back(host *self, bk_game *game)
{
    switch (pick(self, 8)) {
    case 5:
        return bk_game_seek(game, pick_number(self, bk_game_entry_count(game) + 1));
    case 6:
        return bk_game_restart(game);
    case 7:
        return bk_game_restart_with_seed(game, (uint64_t)pick_number(self, 100));
    default:
        return bk_game_undo(game);
    }
}

void change_game(host *self)
{
    bk_game *game = self->game;
    int32_t cells[CELL_LIMIT];
    bk_game_cells(game, cells, CELL_LIMIT);
    int32_t cursor = bk_game_cursor(game);
    uint64_t before = game_print(game);
    bool forward = pick(self, 5) < 4;
    begin_call(self);
    bk_status status = forward ? advance(self, game) : go_back(self, game);
    end_call();
    if (status < 0) {
        expect(game_print(game) == before);
    } else if (forward) {
        /* A redo brings back all the parts of a turn. */
        expect(bk_game_cursor(game) == cursor + 1 ||
               bk_game_turn_text(game, bk_game_cursor(game) - 1, NULL, 0) == 0);
        check_events(game, cells);
    } else {
        expect(bk_game_events(game, NULL, 0, sizeof(bk_event)) == 0);
    }
}

/* Brings small games near their end, which single steps seldom reach. */
static void play_on(host *self)
{
    int32_t stride = pick(self, 256);
    for (int32_t left = pick(self, 40); left > 0; left--) {
        bk_move moves[MOVE_LIMIT];
        int32_t count = bk_game_legal_moves(self->game, moves, MOVE_LIMIT);
        if (count == 0 || bk_game_play(self->game, moves[left * stride % count]) < 0) {
            return;
        }
    }
}

static void show_to_a_player(host *self)
{
    bk_error error = stale_error();
    int32_t player = pick_number(self, bk_game_player_count(self->game));
    begin_call(self);
    bk_game *seen = bk_game_seen_by(self->game, player, &error);
    end_call();
    check_error(&error, seen != NULL);
    if (seen) {
        expect(bk_game_outcome(seen) == bk_game_outcome(self->game));
        expect(bk_game_player(seen) == bk_game_player(self->game));
        check_game(seen);
    }
    adopt(self, seen);
}

void copy_game(host *self)
{
    int32_t way = pick(self, 6);
    if (way >= 2) {
        (way < 4 ? play_on : show_to_a_player)(self);
        return;
    }
    begin_call(self);
    bk_game *copy = way == 0 ? bk_game_clone(self->game)
                             : bk_game_clone_with_seed(self->game, (uint64_t)pick(self, 256));
    end_call();
    expect(!copy || way != 0 || game_print(copy) == game_print(self->game));
    adopt(self, copy);
}

/* Each buffer has its exact size, so that writing past a capacity is caught. */
void view_game(host *self)
{
    const bk_game *game = self->other_game && pick(self, 4) == 3 ? self->other_game : self->game;
    int32_t capacity = 1 + pick(self, 40);
    int32_t record_size = 1 + pick(self, 48);
    int32_t number = pick_number(self, bk_game_move_space(game));
    char *text = malloc((size_t)capacity);
    int32_t *numbers = calloc((size_t)capacity, sizeof *numbers);
    void *records = calloc((size_t)capacity, (size_t)record_size);

    int32_t length = bk_game_position(game, text, capacity);
    expect((int32_t)strlen(text) == BK_MIN(length, capacity - 1));
    expect(bk_game_save(game, text, capacity) > length);
    expect(bk_game_legal_mask(game, text, capacity) == bk_game_move_space(game));
    expect(bk_game_cells(game, numbers, capacity) == bk_game_rows(game) * bk_game_cols(game));
    expect((bk_game_format_move(game, number, text, capacity) < 0) ==
           (bk_game_move_cells(game, number, numbers, capacity) < 0));
    expect((bk_game_entry_text(game, number, text, capacity) < 0) ==
           (bk_game_entry_move(game, number, numbers) < 0));
    expect((bk_game_why_illegal(game, number, text, capacity) == 0) ==
           (bk_game_check_move(game, number) == BK_OK));
    expect(bk_game_describe(game, text, capacity) >= 0);
    bk_game_state(game, text, capacity);
    expect((bk_game_payoffs(game, numbers, capacity) > 0) == (bk_game_outcome(game) != BK_ONGOING));
    expect((bk_game_ending(game, numbers) > 0) == (bk_game_outcome(game) != BK_ONGOING));
    bk_game_dice(game, numbers, capacity);
    bk_game_turn_text(game, number, text, capacity);
    bk_game_setting_key(game, number, text, capacity);
    bk_game_move_from_cells(game, number, pick_number(self, CELL_LIMIT), numbers);
    bk_game_events(game, records, capacity, record_size);
    bk_match3_goals(game, records, capacity, record_size);
    bk_match3_terrain(game, records, capacity, record_size);
    bk_match3_kinds(game, records, capacity, record_size);
    bk_match3_origins(game, numbers, capacity);
    bk_match3_blast_cells(game, number, numbers, capacity);
    bk_match3_preview(game, number, numbers, capacity);
    bk_motion *motion = bk_motion_new(game, pick(self, 2) ? "pop=1,fall=1,swap=1" : NULL, NULL);
    expect(motion != NULL);
    if (pick(self, 4) == 0) {
        bk_motion_refuse(motion, game, number / 4, pick_number(self, CELL_LIMIT));
    }
    int32_t moment = pick_number(self, bk_motion_length(motion) + 1);
    expect(bk_motion_sprites(motion, moment, records, capacity, record_size) >= 0);
    expect(bk_motion_effects(motion, moment, records, capacity, record_size) >= 0);
    expect(bk_motion_goals(motion, moment, records, capacity, record_size) >= 0);
    bk_motion_event_times(motion, numbers, capacity);
    bk_motion_free(motion);
    bk_taiji_groups(game, records, capacity, record_size);
    bk_taiji_labels(game, numbers, capacity);
    bk_mnk_winning_line(game, numbers, capacity);
    free(records);
    free(numbers);
    free(text);
}

static void start_series(host *self)
{
    char options[32];
    snprintf(options, sizeof options, "target=%d", pick_number(self, 3));
    const char *setup = pick(self, 2) ? pick_setup(self) : "mnk(rows=1,cols=3,k=2)";
    bk_error error = stale_error();
    begin_call(self);
    self->series = bk_catalog_open_series(toys, setup, (int32_t)strlen(setup), options, &error);
    end_call();
    check_error(&error, self->series != NULL);
    if (pick(self, 4) < 3) {
        bk_series_set_name(self->series, 0, "Ann");
        bk_series_set_name(self->series, 1, "Bo");
    }
}

static bk_status call_series(host *self, bk_series *series)
{
    static bk_status (*const calls[])(bk_series *) = {
        bk_series_undo, bk_series_redo,        bk_series_restart_game, bk_series_next_game,
        bk_series_end,  bk_series_next_series, bk_series_reset};
    static const char *const names[] = {"Cy", " ", "\n", "'end'"};
    int32_t call = pick(self, 2 * BK_LENGTH(calls));
    if (call < BK_LENGTH(calls)) {
        return calls[call](series);
    }
    if (call == BK_LENGTH(calls)) {
        int32_t side = pick_number(self, 2);
        return bk_series_set_name(series, side, names[pick(self, BK_LENGTH(names))]);
    }
    if (call == BK_LENGTH(calls) + 1) {
        return bk_series_enter(series, pick(self, 2) ? "resign" : "draw agreed");
    }
    return bk_series_play(series, pick_move(self, bk_series_game(series)));
}

void change_series(host *self)
{
    if (!self->series) {
        start_series(self);
    }
    for (int32_t left = pick(self, 8); left >= 0 && self->series; left--) {
        uint64_t before = series_print(self->series);
        begin_call(self);
        bk_status status = call_series(self, self->series);
        end_call();
        expect(status == BK_OK || series_print(self->series) == before);
    }
}

static int32_t call_board(host *self, bk_board *board, uint64_t *seed)
{
    int32_t numbers[CELL_LIMIT];
    int32_t call = pick(self, 10);
    int32_t first = pick_number(self, call < 2 ? bk_board_cells(board, NULL, 0) : 6);
    int32_t second = pick_number(self, 8);
    switch (call) {
    case 0:
        return bk_board_set(board, first, second);
    case 1:
        return bk_board_mark(board, first, second);
    case 2:
        return bk_board_mark_lines(board, first, second);
    case 3:
        return bk_board_clear_marked(board);
    case 4:
        return bk_board_drop(board);
    case 5:
        return bk_board_refill(board, first, seed);
    case 6:
        return bk_board_labels(board, numbers, BK_MIN(first, CELL_LIMIT));
    case 7:
        return bk_board_group_sizes(board, numbers, BK_MIN(first, CELL_LIMIT));
    default:
        return bk_board_cascade(board, first, second, pick_number(self, 5), seed);
    }
}

void change_board(host *self)
{
    if (!self->board) {
        int32_t rows = pick_number(self, 9);
        self->board = bk_board_new(rows, pick_number(self, 9));
        return;
    }
    uint64_t before = board_print(self->board);
    uint64_t seed = before;
    begin_call(self);
    int32_t result = call_board(self, self->board, &seed);
    end_call();
    expect(result >= 0 || (board_print(self->board) == before && seed == before));
}
