/* What a host may do between moves. */
#include "games/match3/deal.h"

#include "base/scan.h"
#include "board/notation.h"

bk_status bk_match3_parse_action(const bk_rules *base, const char *text, int32_t *action)
{
    int32_t kind = bk_scan_choice(&text, "hit shuffle moves");
    int32_t argument = 0;
    bk_status status = kind < 0 ? BK_ERROR_SYNTAX : BK_OK;
    if (kind == MATCH3_HIT) {
        status = bk_scan_cell(&text, base->rows, base->cols, &argument);
    } else if (kind == MATCH3_ADD_MOVES) {
        uint64_t count = 0;
        bool is_count = bk_scan_char(&text, '+') && bk_scan_number(&text, &count) && count > 0;
        status = is_count ? BK_OK : BK_ERROR_SYNTAX;
        argument = (int32_t)BK_MIN(count, MATCH3_MOVE_LIMIT);
    }
    *action = kind + MATCH3_ACTION_KINDS * argument;
    return bk_scan_end(text) ? status : BK_ERROR_SYNTAX;
}

void bk_match3_write_action(const bk_rules *base, int32_t action, bk_writer *writer)
{
    int32_t argument = action / MATCH3_ACTION_KINDS;
    if (action % MATCH3_ACTION_KINDS == MATCH3_HIT) {
        bk_cell_name name = bk_name_cell(argument, base->cols);
        bk_write(writer, "hit %s", name.text);
    } else if (action % MATCH3_ACTION_KINDS == MATCH3_SHUFFLE) {
        bk_write_text(writer, "shuffle");
    } else {
        bk_write(writer, "moves +%d", argument);
    }
}

static bk_status hit(const match3_turn *turn, int32_t cell)
{
    const match3_rules *rules = turn->rules;
    if (rules->board[cell] < 0) {
        return BK_ERROR_OFF_BOARD;
    }
    int32_t spot = spot_of_cell(&rules->layout, cell);
    bool holds_something = false;
    for (int32_t plane = PLANE_PIECE; plane < PLANE_SHELTERED; plane++) {
        holds_something |= plane_has(rules, turn->state, plane, spot);
    }
    if (!holds_something) {
        return BK_ERROR_NO_PIECE;
    }
    rules->engine->hit(turn, spot);
    rules->engine->find_swaps(rules, turn->state);
    return BK_OK;
}

static bk_status add_moves(match3_progress *progress, int32_t count)
{
    if (progress->moves_played + progress->moves_left + count > MATCH3_MOVE_LIMIT) {
        return BK_ERROR_LIMIT;
    }
    progress->moves_left += count;
    return BK_OK;
}

bk_status bk_match3_act(const bk_rules *base, bk_state *state, int32_t action, bk_sink *sink)
{
    match3_state *own = state;
    int32_t kind = action % MATCH3_ACTION_KINDS;
    bool reopens =
        kind == MATCH3_ADD_MOVES && own->outcome == BK_LOST && own->progress.moves_left == 0;
    if (own->outcome != BK_ONGOING && !reopens) {
        return BK_ERROR_GAME_OVER;
    }
    match3_recorder recorder;
    match3_turn turn = bk_match3_begin_turn(match3_rules_of(base), own, &recorder, sink);
    bk_status status = BK_OK;
    if (kind == MATCH3_HIT) {
        status = hit(&turn, action / MATCH3_ACTION_KINDS);
    } else if (kind == MATCH3_ADD_MOVES) {
        status = add_moves(&own->progress, action / MATCH3_ACTION_KINDS);
    } else if (!turn.refill || !bk_match3_shuffle_pieces(&turn)) {
        status = BK_ERROR_NO_SHUFFLE;
    }
    if (status == BK_OK) {
        bk_match3_conclude(&turn);
    }
    return status;
}
