/* A game's moves as numbers, as cells and as text, and playing them. */
#include "play/game.h"

#include "base/output.h"
#include "games/legality.h"

/* What a question about a move is given, or fills in. */
typedef struct query {
    bk_move move;
    int32_t cells[2];
    const char *text;
    bk_step step;
    bk_writer writer;
} query;

int32_t bk_game_move_space(const bk_game *game)
{
    return game ? game->outline.move_space : BK_ERROR_ARGUMENT;
}

static int32_t list(const bk_rules *rules, const bk_game *game, void *moves)
{
    return rules->moves(rules, game->state, moves);
}

int32_t bk_game_legal_moves(const bk_game *game, bk_move *moves, int32_t capacity)
{
    bk_move all[BK_LIST_LIMIT];
    int32_t count = bk_game_ask(game, list, capacity > 0 ? all : NULL, NULL);
    return count < 0 ? count : bk_output_numbers(moves, capacity, all, count);
}

int32_t bk_game_legal_mask(const bk_game *game, void *mask, int32_t capacity)
{
    if (!game || !bk_is_buffer(mask, capacity)) {
        return BK_ERROR_ARGUMENT;
    }
    bk_move moves[BK_LIST_LIMIT];
    int32_t count = capacity > 0 ? bk_game_ask(game, list, moves, NULL) : 0;
    if (count >= 0 && capacity > 0) {
        memset(mask, 0, (size_t)BK_MIN(capacity, game->outline.move_space));
    }
    for (int32_t i = 0; i < count && moves[i] < capacity; i++) {
        ((unsigned char *)mask)[moves[i]] = 1;
    }
    return count < 0 ? count : game->outline.move_space;
}

int64_t bk_game_legal_bits(const bk_game *game)
{
    enum { BIT_LIMIT = 63 };
    if (bk_game_move_space(game) > BIT_LIMIT) {
        return BK_ERROR_LIMIT;
    }
    bk_move moves[BIT_LIMIT];
    int32_t count = bk_game_ask(game, list, moves, NULL);
    int64_t bits = 0;
    for (int32_t i = 0; i < count; i++) {
        bits |= (int64_t)1 << moves[i];
    }
    return count < 0 ? count : bits;
}

static int32_t find_cells(const bk_rules *rules, const bk_game *game, void *data)
{
    (void)game;
    query *own = data;
    return bk_move_cells(rules, own->move, own->cells);
}

int32_t bk_game_move_cells(const bk_game *game, bk_move move, int32_t *cells, int32_t capacity)
{
    query own = {.move = move};
    int32_t count = bk_game_ask(game, find_cells, &own, NULL);
    return count < 0 ? count : bk_output_numbers(cells, capacity, own.cells, count);
}

static bk_status ask_for_move(const bk_game *game, bk_question question, query own, bk_move *move)
{
    int32_t found = move ? bk_game_ask(game, question, &own, NULL) : BK_ERROR_ARGUMENT;
    if (found < 0) {
        return found;
    }
    *move = found;
    return BK_OK;
}

static int32_t from_cells(const bk_rules *rules, const bk_game *game, void *data)
{
    const query *own = data;
    return bk_move_from_cells(rules, game->state, own->cells[0], own->cells[1]);
}

bk_status bk_game_move_from_cells(const bk_game *game, int32_t first, int32_t second, bk_move *move)
{
    return ask_for_move(game, from_cells, (query){.cells = {first, second}}, move);
}

static int32_t from_text(const bk_rules *rules, const bk_game *game, void *data)
{
    return bk_move_parse(rules, game->state, ((query *)data)->text);
}

bk_status bk_game_parse_move(const bk_game *game, const char *text, bk_move *move)
{
    return text ? ask_for_move(game, from_text, (query){.text = text}, move) : BK_ERROR_ARGUMENT;
}

static int32_t format(const bk_rules *rules, const bk_game *game, void *data)
{
    query *own = data;
    int32_t count = find_cells(rules, game, own);
    if (count < 0) {
        return count;
    }
    bk_step_write(bk_step_of(BK_STEP_MOVE, (uint64_t)own->move), rules, &own->writer);
    return bk_writer_finish(&own->writer);
}

int32_t bk_game_format_move(const bk_game *game, bk_move move, char *text, int32_t capacity)
{
    return bk_game_ask(game, format, &(query){move, .writer = bk_writer_on(text, capacity)}, NULL);
}

/* Gives the move as it is listed, or why it is illegal. */
static int32_t check(const bk_rules *rules, const bk_game *game, void *data)
{
    bk_move move = *(bk_move *)data;
    bk_status status = bk_move_check(rules, game->state, move);
    return status < 0 ? status : bk_move_listed(rules, game->state, move);
}

bk_status bk_game_check_move(const bk_game *game, bk_move move)
{
    int32_t listed = bk_game_ask(game, check, &move, NULL);
    return BK_MIN(listed, BK_OK);
}

static int32_t explain(const bk_rules *rules, const bk_game *game, void *data)
{
    query *own = data;
    bk_status status = bk_move_check(rules, game->state, own->move);
    bool has_words = status == BK_ERROR_ILLEGAL || status == BK_ERROR_FORBIDDEN;
    const char *reason = has_words && rules->notation.why_illegal
                             ? rules->notation.why_illegal(rules, game->state, own->move)
                             : NULL;
    bk_error said;
    bk_fail(&said, status, "%s", reason && *reason ? reason : bk_status_message(status));
    bk_write_text(&own->writer, status < 0 ? said.message : "");
    return bk_writer_finish(&own->writer);
}

int32_t bk_game_why_illegal(const bk_game *game, bk_move move, char *text, int32_t capacity)
{
    return bk_game_ask(game, explain, &(query){move, .writer = bk_writer_on(text, capacity)}, NULL);
}

bk_status bk_game_play(bk_game *game, bk_move move)
{
    int32_t listed = bk_game_ask(game, check, &move, NULL);
    bk_step step = bk_step_of(BK_STEP_MOVE, (uint64_t)listed);
    return listed < 0 ? listed : bk_game_record(game, step, BK_WITH_EVENTS);
}

static int32_t read_step(const bk_rules *rules, const bk_game *game, void *data)
{
    query *own = data;
    return bk_step_parse(rules, game->state, own->text, &own->step);
}

static bk_status enter(bk_game *game, const char *text, bk_author author)
{
    query own = {.text = text};
    bk_status status = text ? bk_game_ask(game, read_step, &own, NULL) : BK_ERROR_ARGUMENT;
    if (status == BK_ERROR_SYNTAX && game->outline.has_parts) {
        return bk_game_play_turn(game, text, author);
    }
    if (status == BK_OK && !bk_may_write(author, own.step)) {
        return BK_ERROR_SYNTAX;
    }
    return status < 0 ? status : bk_game_record(game, own.step, BK_WITH_EVENTS);
}

bk_status bk_game_play_text(bk_game *game, const char *text)
{
    return enter(game, text, BK_BY_PLAYER);
}

bk_status bk_game_enter(bk_game *game, const char *text)
{
    return enter(game, text, BK_BY_HOST);
}
