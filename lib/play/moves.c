/* Moves as numbers, as cells and as text, and playing them. */
#include "play/game.h"

#include "base/output.h"
#include "base/scan.h"
#include "board/notation.h"
#include "play/legality.h"

int32_t bk_game_move_space(const bk_game *game)
{
    return game ? game->rules->move_space : BK_ERROR_ARGUMENT;
}

int32_t bk_game_legal_moves(const bk_game *game, bk_move *moves, int32_t capacity)
{
    if (!game || !bk_is_buffer(moves, capacity)) {
        return BK_ERROR_ARGUMENT;
    }
    bk_move all[BK_MOVE_SPACE_LIMIT];
    int32_t count = game->rules->moves(game->rules, game->state, capacity > 0 ? all : NULL);
    return bk_output_numbers(moves, capacity, all, count);
}

int32_t bk_game_legal_mask(const bk_game *game, void *mask, int32_t capacity)
{
    if (!game || !bk_is_buffer(mask, capacity)) {
        return BK_ERROR_ARGUMENT;
    }
    if (capacity > 0) {
        bk_move_mask(game->rules, game->state, mask, capacity);
    }
    return game->rules->move_space;
}

int32_t bk_game_move_cells(const bk_game *game, bk_move move, int32_t *cells, int32_t capacity)
{
    int32_t both[2];
    int32_t count = game ? bk_move_cells(game->rules, move, both) : BK_ERROR_ARGUMENT;
    return count < 0 ? count : bk_output_numbers(cells, capacity, both, count);
}

static bk_move listed(const bk_game *game, bk_move move)
{
    return bk_move_listed(game->rules, game->state, move);
}

/* Hands over a move, or passes on the status that stands in its place. */
static bk_status deliver(const bk_game *game, int32_t result, bk_move *move)
{
    if (result < 0) {
        return result;
    }
    *move = listed(game, result);
    return BK_OK;
}

static bool has_single_moves(const bk_rules *rules)
{
    return rules->move_space > rules->pair_moves;
}

bk_status bk_game_move_from_cells(const bk_game *game, int32_t first, int32_t second, bk_move *move)
{
    if (!game || !move || (game->rules->pair_moves == 0 && second != -1)) {
        return BK_ERROR_ARGUMENT;
    }
    const bk_rules *rules = game->rules;
    if (second != -1 || !has_single_moves(rules)) {
        bk_move pair = 0;
        bk_status status = bk_pair_from_cells(rules->rows, rules->cols, first, second, &pair);
        return deliver(game, status < 0 ? status : pair, move);
    }
    if (first < 0 || first >= rules->rows * rules->cols) {
        return BK_ERROR_OFF_BOARD;
    }
    if (rules->drop) {
        return deliver(game, rules->drop(rules, game->state, first % rules->cols), move);
    }
    return deliver(game, rules->pair_moves + first, move);
}

static int32_t parse_single(const bk_game *game, const char *text)
{
    const bk_rules *rules = game->rules;
    const char *cursor = text;
    int32_t place = 0;
    bk_status status = bk_scan_column(&cursor, rules->cols, &place);
    if (rules->drop && bk_scan_end(cursor)) {
        return status < 0 ? status : rules->drop(rules, game->state, place);
    }
    status = bk_scan_cell(&text, rules->rows, rules->cols, &place);
    if (!bk_scan_end(text)) {
        return BK_ERROR_SYNTAX;
    }
    return status < 0 ? status : rules->pair_moves + place;
}

bk_status bk_game_parse_move(const bk_game *game, const char *text, bk_move *move)
{
    if (!game || !text || !move) {
        return BK_ERROR_ARGUMENT;
    }
    int32_t single = has_single_moves(game->rules) ? parse_single(game, text) : BK_ERROR_SYNTAX;
    if (single != BK_ERROR_SYNTAX || game->rules->pair_moves == 0) {
        return deliver(game, single, move);
    }
    bk_move pair = 0;
    bk_status status = bk_pair_parse(game->rules->rows, game->rules->cols, text, &pair);
    return deliver(game, status < 0 ? status : pair, move);
}

void bk_game_write_step(const bk_game *game, bk_step step, bk_writer *writer)
{
    const bk_rules *rules = game->rules;
    if (step.kind == BK_STEP_SEED) {
        bk_write(writer, "seed %llu", (unsigned long long)step.value);
    } else if (step.kind == BK_STEP_ACTION) {
        rules->write_action(rules, step.value, writer);
    } else {
        int32_t cells[2];
        int32_t count = bk_move_cells(rules, (bk_move)step.value, cells);
        for (int32_t i = 0; i < count; i++) {
            bk_cell_name name = bk_name_cell(cells[i], rules->cols);
            bk_write(writer, "%s%s", i > 0 ? "-" : "", name.text);
        }
    }
}

int32_t bk_game_format_move(const bk_game *game, bk_move move, char *text, int32_t capacity)
{
    int32_t count = bk_game_move_cells(game, move, NULL, 0);
    if (count < 0) {
        return count;
    }
    bk_writer writer = bk_writer_on(text, capacity);
    bk_game_write_step(game, (bk_step){.kind = BK_STEP_MOVE, .value = (uint64_t)move}, &writer);
    return bk_writer_finish(&writer);
}

bk_status bk_game_check_move(const bk_game *game, bk_move move)
{
    return game ? bk_move_check(game->rules, game->state, move) : BK_ERROR_ARGUMENT;
}

bk_status bk_game_parse_step(const bk_game *game, const char *text, bk_step *step)
{
    const bk_rules *rules = game->rules;
    const char *cursor = text;
    if (rules->redraw && bk_scan_word(&cursor, "seed")) {
        step->kind = BK_STEP_SEED;
        return bk_scan_number(&cursor, &step->value) && bk_scan_end(cursor) ? BK_OK
                                                                            : BK_ERROR_SYNTAX;
    }
    bk_move move = 0;
    bk_status status = bk_game_parse_move(game, text, &move);
    if (status == BK_ERROR_SYNTAX && rules->parse_action) {
        step->kind = BK_STEP_ACTION;
        return rules->parse_action(rules, text, &step->value);
    }
    *step = (bk_step){.kind = BK_STEP_MOVE, .value = (uint64_t)move};
    return status < 0 ? status : bk_game_check_move(game, move);
}

bk_status bk_game_play(bk_game *game, bk_move move)
{
    bk_status status = bk_game_check_move(game, move);
    if (status < 0) {
        return status;
    }
    return bk_game_record(game,
                          (bk_step){.kind = BK_STEP_MOVE, .value = (uint64_t)listed(game, move)});
}

bk_status bk_game_play_text(bk_game *game, const char *text)
{
    bk_step step;
    bk_status status = game && text ? bk_game_parse_step(game, text, &step) : BK_ERROR_ARGUMENT;
    return status < 0 ? status : bk_game_record(game, step);
}
