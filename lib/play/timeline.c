/* Moving a game forward and back along its history. */
#include "play/game.h"

#include "boardkit/history.h"

#include <string.h>

static void adopt_spare(bk_game *game)
{
    bk_state *previous = game->state;
    game->state = game->spare;
    game->spare = previous;
}

/* New events go after the old ones, which a failure must leave as they were. */
static bk_status advance(bk_game *game, bk_step step, bool with_events)
{
    bk_sink *sink = &game->events;
    int32_t old_count = sink->count;
    sink->failed = false;
    memcpy(game->spare, game->state, game->rules->state_size);
    bk_rules_room room;
    const bk_rules *rules = bk_rules_borrow(game->rules, &room);
    bk_status status =
        bk_unless_faulty(rules, bk_step_apply(step, rules, game->spare, with_events ? sink : NULL));
    if (status < 0 || sink->failed) {
        sink->count = old_count;
        return status < 0 ? status : BK_ERROR_MEMORY;
    }
    sink->count -= old_count;
    if (sink->count > 0) {
        memmove(sink->events, sink->events + old_count, (size_t)sink->count * sizeof(bk_event));
    }
    adopt_spare(game);
    return BK_OK;
}

static bk_status record(bk_game *game, bk_step step, bool with_events)
{
    bk_status status = bk_history_reserve(&game->history, game->rules);
    if (status == BK_OK) {
        status = advance(game, step, with_events);
    }
    if (status == BK_OK) {
        bk_history_push(&game->history, game->rules, step, game->state);
    }
    return status;
}

bk_status bk_game_record(bk_game *game, bk_step step)
{
    return record(game, step, true);
}

bk_status bk_game_record_quietly(bk_game *game, bk_step step)
{
    return record(game, step, false);
}

bk_status bk_game_undo(bk_game *game)
{
    if (!game) {
        return BK_ERROR_ARGUMENT;
    }
    int32_t cursor = game->history.cursor;
    return cursor == 0 ? BK_ERROR_NO_HISTORY : bk_game_seek(game, cursor - 1);
}

bk_status bk_game_redo(bk_game *game)
{
    if (!game) {
        return BK_ERROR_ARGUMENT;
    }
    bk_history *history = &game->history;
    if (history->cursor == history->count) {
        return BK_ERROR_NO_HISTORY;
    }
    bk_status status = advance(game, history->steps[history->cursor], true);
    history->cursor += status == BK_OK;
    return status;
}

bk_status bk_game_seek(bk_game *game, int32_t cursor)
{
    if (!game || cursor < 0 || cursor > game->history.count) {
        return BK_ERROR_ARGUMENT;
    }
    bk_rules_room room;
    const bk_rules *rules = bk_rules_borrow(game->rules, &room);
    int32_t old_cursor = game->history.cursor;
    memcpy(game->spare, game->state, rules->state_size);
    bk_history_seek(&game->history, rules, cursor, game->spare);
    if (rules->fault) {
        game->history.cursor = old_cursor;
        return BK_ERROR_RULES;
    }
    adopt_spare(game);
    game->events.count = 0;
    return BK_OK;
}

bk_status bk_game_restart(bk_game *game)
{
    bk_status status = bk_game_seek(game, 0);
    if (status == BK_OK) {
        game->history.count = 0;
    }
    return status;
}

bk_status bk_game_restart_with_seed(bk_game *game, uint64_t seed)
{
    bk_rules_room room;
    bk_status status =
        game ? game->rules->start(bk_rules_borrow(game->rules, &room), game->spare, seed)
             : BK_ERROR_ARGUMENT;
    if (status < 0) {
        return status;
    }
    if (game->rules->redraw) {
        game->rules->seed = seed;
    }
    adopt_spare(game);
    bk_history_begin(&game->history, game->rules, game->state);
    game->events.count = 0;
    return BK_OK;
}

int32_t bk_game_entry_count(const bk_game *game)
{
    return game ? game->history.count : BK_ERROR_ARGUMENT;
}

int32_t bk_game_cursor(const bk_game *game)
{
    return game ? game->history.cursor : BK_ERROR_ARGUMENT;
}

static const bk_step *step_at(const bk_game *game, int32_t index)
{
    return game && index >= 0 && index < game->history.count ? &game->history.steps[index] : NULL;
}

bk_status bk_game_entry_move(const bk_game *game, int32_t index, bk_move *move)
{
    const bk_step *step = step_at(game, index);
    if (!step || !move) {
        return BK_ERROR_ARGUMENT;
    }
    *move = step->kind == BK_STEP_MOVE ? (bk_move)step->value : -1;
    return BK_OK;
}

int32_t bk_game_entry_text(const bk_game *game, int32_t index, char *text, int32_t capacity)
{
    const bk_step *step = step_at(game, index);
    if (!step) {
        return BK_ERROR_ARGUMENT;
    }
    bk_writer writer = bk_writer_on(text, capacity);
    bk_rules_room room;
    const bk_rules *rules = bk_rules_borrow(game->rules, &room);
    bk_step_write(*step, rules, &writer);
    return bk_unless_faulty(rules, bk_writer_finish(&writer));
}
