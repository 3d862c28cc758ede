/* Makes sequences of calls, some with bad arguments and some with an allocation that fails. */
#include "calls.h"

#include "../unit/support/random_kinds.h"

enum { STEP_LIMIT = 24 };

int32_t pick(host *self, int32_t count)
{
    return self->next < self->end ? *self->next++ % count : 0;
}

int32_t pick_number(host *self, int32_t count)
{
    const int32_t strays[] = {-1, count, count + 1, INT32_MIN, INT32_MAX, 100000};
    int32_t first = pick(self, 256);
    if (first >= 256 - BK_LENGTH(strays)) {
        return strays[255 - first];
    }
    return (count > 250 ? first + 250 * pick(self, 256) : first) % BK_MAX(count, 1);
}

bk_move pick_move(host *self, const bk_game *game)
{
    bk_move moves[MOVE_LIMIT];
    int32_t count = bk_game_legal_moves(game, moves, MOVE_LIMIT);
    if (count <= 0 || pick(self, 8) == 7) {
        return pick_number(self, bk_game_move_space(game));
    }
    return moves[pick(self, 256) * count / 256];
}

const char *pick_setup(host *self)
{
    static const char *const named[] = {
        "tictactoe",     "connect4",      "connect4(rows=4,cols=4,k=3)",     "gomoku",
        "taiji(size=3)", "taiji(size=4)", "match3(rows=4,cols=5,refill=off)"};
    static setup_writer *const writers[] = {
        write_mnk_setup,      write_taiji_setup,  write_match3_setup, write_mixed_level,
        write_declared_level, write_mixed_puzzle, write_toy_setup,    write_toy_setup};
    static char setup[SETUP_SIZE];
    bk_writer writer = bk_writer_on(setup, SETUP_SIZE);
    int32_t kind = pick(self, 12);
    bk_random random = {(uint64_t)pick(self, 256)};
    random.state += (uint64_t)pick(self, 256) << 8;
    if (kind < BK_LENGTH(writers)) {
        writers[kind](&random, &writer);
    } else if (kind == BK_LENGTH(writers)) {
        bk_write(&writer, "match3(level=%d)", between(&random, 1, bk_match3_level_count()));
    } else {
        bk_write_text(&writer, named[bk_random_below(&random, BK_LENGTH(named))]);
    }
    bk_writer_finish(&writer);
    return setup;
}

void begin_call(host *self)
{
    fail_allocation(self->doomed_allocation);
    self->doomed_allocation = 0;
}

void end_call(void)
{
    fail_allocation(0);
}

static void doom_allocation(host *self)
{
    self->doomed_allocation = 1 + pick(self, 24);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static void (*const steps[])(host *) = {
        change_game,  change_game,   change_game,  change_game,     change_game,   change_game,
        copy_game,    view_game,     replace_game, replace_bot,     use_bot,       use_bot,
        solve_game,   simulate_game, build_graph,  step_batch,      change_series, change_series,
        change_board, change_board,  test_rules,   doom_allocation, study_game,    train_game};
    host self = {.next = data, .end = data + size};
    begin_input();
    replace_game(&self);
    for (int32_t i = 0; i < STEP_LIMIT && self.game && self.next < self.end; i++) {
        steps[pick(&self, BK_LENGTH(steps))](&self);
    }
    if (self.game) {
        check_game(self.game);
    }
    if (self.series) {
        check_series(self.series);
    }
    bk_game_free(self.game);
    bk_game_free(self.other_game);
    bk_bot_free(self.bot);
    bk_series_free(self.series);
    bk_board_free(self.board);
    bk_report_free(self.report);
    end_input();
    return 0;
}
