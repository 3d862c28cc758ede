/* From what a reader has found in a record to a game. */
#include "play/records/record.h"

#include "base/memory.h"
#include "board/notation.h"

const struct bk_record_label bk_record_labels[BK_RECORD_LABELS] = {
    {"GN", "name"},    {"PB", "x-black"}, {"PW", "x-white"},
    {"EV", "x-event"}, {"DT", "x-date"},  [BK_RECORD_RESULT] = {"RE", "x-result"},
};

void bk_record_fail(bk_record *record, bk_status status, const char *format, ...)
{
    bk_document *document = &record->document;
    if (document->status < 0) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    document->status = bk_fail_list(document->error, status, format, arguments);
    va_end(arguments);
    if (document->error) {
        document->error->line = record->line;
    }
}

void bk_record_add(bk_record *record, int32_t col, int32_t row, int32_t player)
{
    if (record->count < BK_RECORD_MOVE_LIMIT) {
        record->moves[record->count++] = (bk_record_move){col, row, player, record->line};
    } else {
        bk_record_fail(record, BK_ERROR_LIMIT, "the record has more than %d moves", BK_CELL_LIMIT);
    }
}

void bk_record_set_size(bk_record *record, uint64_t cols, uint64_t rows)
{
    if (cols < 1 || rows < 1 || BK_MAX(cols, rows) < 5 || BK_MAX(cols, rows) > BK_SIDE_LIMIT) {
        bk_record_fail(record, BK_ERROR_SETUP,
                       "the board is %llu by %llu, but it must be from 5 to %d cells across",
                       (unsigned long long)cols, (unsigned long long)rows, BK_SIDE_LIMIT);
    } else {
        record->cols = (int32_t)cols;
        record->rows = (int32_t)rows;
    }
}

/* The values of the keys, which the document points into. */
typedef struct values {
    char rows[4], cols[4], note[sizeof(bk_error)];
    char position[BK_CELL_LIMIT + BK_SIDE_LIMIT];
} values;

static void add_unless_given(bk_document *document, const char *key, const char *value)
{
    if (!bk_document_peek(document, key)) {
        bk_document_add(document, (bk_entry){.key = key, .value = value});
    }
}

static void add_number(bk_document *document, const char *key, int32_t number, char text[4])
{
    bk_writer writer = bk_writer_on(text, 4);
    bk_write(&writer, "%d", number);
    bk_writer_finish(&writer);
    add_unless_given(document, key, text);
}

static void add_position(bk_record *record, char *text)
{
    bool has_stones = false;
    char *end = text;
    for (int32_t row = 0; row < BK_SIDE_LIMIT; row++) {
        for (int32_t col = 0; col < BK_SIDE_LIMIT; col++) {
            char stone = record->stones[row][col];
            has_stones |= stone != 0;
            if (row < record->rows && col < record->cols) {
                *end++ = (char)(stone ? stone : '.');
            } else if (stone) {
                bk_record_fail(record, BK_ERROR_SETUP, "a set-up stone is off the board");
            }
        }
        if (row < record->rows - 1) {
            *end++ = '/';
        }
    }
    *end = '\0';
    if (has_stones) {
        add_unless_given(&record->document, "position", text);
    }
}

static void add_setup(bk_record *record, values *own)
{
    bk_document *document = &record->document;
    if (bk_document_peek(document, "game") || bk_document_peek(document, "exact") ||
        bk_document_peek(document, "renju")) {
        /* The caller's rule replaces that of the record. */
        record->rule = BK_FIVE_FREESTYLE;
    }
    if (record->rule == BK_FIVE_CARO) {
        bk_record_fail(record, BK_ERROR_SETUP,
                       "the record's rule is caro: to read it as gomoku, give game=gomoku");
    } else if (record->rule == BK_FIVE_EXACT) {
        add_unless_given(document, "exact", "on");
    }
    add_unless_given(document, "game", record->rule == BK_FIVE_RENJU ? "renju" : "gomoku");
    add_number(document, record->rows == record->cols ? "size" : "rows", record->rows, own->rows);
    if (record->rows != record->cols) {
        add_number(document, "cols", record->cols, own->cols);
    }
    add_position(record, own->position);
}

static const char *color_of(int32_t player)
{
    return player == 0 ? "Black" : "White";
}

/* Gives the status of a move that the rules refuse, with the cause in `note`. */
static bk_status replay_move(bk_record *record, int32_t index, bk_game *game, values *own)
{
    const bk_rules *rules = game->rules;
    bk_record_move move = record->moves[index];
    record->line = move.line;
    if (move.col == BK_RECORD_PASS) {
        bk_record_fail(record, BK_ERROR_DAMAGED, "move %d is a pass, which the rules lack",
                       index + 1);
    } else if (move.col < 0 || move.row < 0 || move.col >= rules->cols || move.row >= rules->rows) {
        bk_record_fail(record, BK_ERROR_DAMAGED, "move %d is off the board of %d by %d", index + 1,
                       rules->cols, rules->rows);
    } else if (move.player == 1 - bk_game_player(game)) {
        bk_record_fail(record, BK_ERROR_DAMAGED, "move %d is by %s, but it is %s's turn", index + 1,
                       color_of(move.player), color_of(1 - move.player));
    } else {
        bk_move cell = move.row * rules->cols + move.col;
        bk_status status = bk_game_play(game, cell);
        if (status < 0) {
            bk_cell_name name = bk_name_cell(cell, rules->cols);
            bk_writer writer = bk_writer_on(own->note, sizeof own->note);
            bk_game_write_refusal(game, index + 1, name.text, cell, status, &writer);
        }
        return status;
    }
    return BK_OK;
}

static bk_status replay(bk_record *record, bk_game *game, values *own)
{
    if (!game->rules->winning_line) {
        bk_record_fail(record, BK_ERROR_SETUP, "a record can only be read as k in a row");
    } else if (record->starter == 1 - bk_game_player(game)) {
        bk_record_fail(record, BK_ERROR_SETUP, "%s is to play, but the stones make it %s's turn",
                       color_of(record->starter), color_of(1 - record->starter));
    }
    bk_status status = BK_OK;
    for (int32_t i = 0; i < record->count && status == BK_OK && record->document.status == BK_OK;
         i++) {
        status = replay_move(record, i, game, own);
    }
    game->events.count = 0;
    return status;
}

/* Changes what a replay has shown to be wrong about the record, and is then true. */
static bool amend(bk_record *record, const bk_game *game, bk_status status, values *own)
{
    bk_document *document = &record->document;
    const char *result = bk_record_labels[BK_RECORD_RESULT].key;
    int32_t line[BK_SIDE_LIMIT];
    if (status == BK_ERROR_GAME_OVER && record->rule == BK_FIVE_UNNAMED &&
        game->rules->winning_line(game->rules, game->state, line) > 5) {
        /* Play went on after six in a row, so that did not win. */
        record->rule = BK_FIVE_EXACT;
        add_unless_given(document, "exact", "on");
    } else if (status == BK_ERROR_FORBIDDEN && game->history.count == record->count - 1) {
        /* In a tournament such a move is made, and loses. */
        record->count--;
        add_unless_given(document, result, "W+F");
        add_unless_given(document, "x-unplayed", own->note);
    } else if (status == BK_OK && bk_game_outcome(game) != BK_ONGOING &&
               bk_document_peek(document, result)) {
        /* The board tells the result, and a key would outlast an undo. */
        bk_document_drop(document, result);
    } else {
        return false;
    }
    return true;
}

static bk_game *make_game(bk_record *record)
{
    bk_document *document = &record->document;
    values own;
    record->line = 0;
    add_setup(record, &own);
    while (record->count > 0 && record->moves[record->count - 1].col == BK_RECORD_PASS) {
        record->count--;
    }
    while (document->status == BK_OK) {
        bk_game *game = bk_game_read(document, NULL);
        bk_status status = game ? replay(record, game, &own) : BK_OK;
        if (document->status == BK_OK && !amend(record, game, status, &own)) {
            if (status == BK_OK) {
                return game;
            }
            bk_record_fail(record, status == BK_ERROR_MEMORY ? status : BK_ERROR_DAMAGED, "%s",
                           own.note);
        }
        bk_game_free(game);
    }
    return NULL;
}

bk_game *bk_record_open(bk_record_reader read, const char *bytes, int64_t length,
                        const char *overrides, bk_error *error)
{
    bk_record record = {.line = 1, .rows = 15, .cols = 15, .starter = -1};
    bk_document *document = &record.document;
    char *text = NULL;
    if (bk_document_read_options(document, overrides, error) == BK_OK) {
        text = bk_record_decode(bytes, (size_t)length);
    }
    if (text) {
        read(&record, text);
    } else {
        bk_document_fail_plainly(document, BK_ERROR_MEMORY);
    }
    bk_game *game = make_game(&record);
    bk_document_close(document);
    bk_free(text);
    return game;
}
