#include "play/save.h"

#include "base/scan.h"

#include <string.h>

#define OUTCOME_WORDS "ongoing first second draw lost"

enum { ENTRIES_PER_LINE = 10, ENTRY_LIMIT = 64 };

static const char *const own_keys[] = {"history", "cursor", "reached", "scores", "outcome"};
static const char *const outcome_words[] = {"ongoing", "first", "second", "draw", "lost"};

void bk_save_require(bk_document *document, const char *key)
{
    if (!bk_document_take_block(document, key)) {
        bk_document_fail(document, NULL, BK_ERROR_DAMAGED,
                         "the save is damaged: the key '%s' is missing", key);
    }
}

void bk_save_claim(bk_document *document)
{
    for (int32_t i = 0; i < BK_LENGTH(own_keys); i++) {
        bk_save_require(document, own_keys[i]);
    }
}

static size_t entry_length(const char *entry)
{
    return strcspn(entry, ",;\n");
}

static const char *next_entry(const char *entry)
{
    return bk_skip_separators(entry + entry_length(entry));
}

static int32_t count_entries(const bk_entry *history)
{
    int32_t count = 0;
    for (const char *at = bk_skip_separators(history->value); *at; at = next_entry(at)) {
        count++;
    }
    return count;
}

static void replay_entry(bk_game *game, bk_document *document, const bk_entry *history,
                         const char *entry)
{
    char text[ENTRY_LIMIT] = {0};
    size_t length = (size_t)(bk_trim_end(entry, entry + entry_length(entry), "") - entry);
    memcpy(text, entry, BK_MIN(length, sizeof text - 1));
    bk_step step;
    bk_status status =
        length < sizeof text ? bk_game_parse_step(game, text, &step) : BK_ERROR_SYNTAX;
    if (status == BK_OK) {
        status = bk_game_record_quietly(game, step);
    }
    if (status == BK_ERROR_MEMORY) {
        bk_document_fail_plainly(document, status);
    } else if (status < 0) {
        bk_document_fail_at(document, history, entry, BK_ERROR_DAMAGED,
                            "the save is damaged: entry %d of the history is '%s', but %s",
                            game->history.count + 1, text, bk_status_message(status));
    }
}

static void expect(bk_document *document, const char *key, bool agrees)
{
    if (!agrees) {
        bk_document_fail(document, bk_document_peek(document, key), BK_ERROR_DAMAGED,
                         "the save is damaged: its history does not lead to its '%s'", key);
    }
}

static bool position_agrees(const bk_game *game, bk_document *document)
{
    const bk_rules *rules = game->rules;
    bk_grid grid;
    if (bk_grid_read(&grid, document, bk_document_peek(document, "reached"), rules->alphabet) < 0) {
        return false;
    }
    int32_t cells[BK_CELL_LIMIT];
    rules->cells(rules, game->state, cells);
    return grid.rows == rules->rows && grid.cols == rules->cols &&
           memcmp(grid.cells, cells, (size_t)(grid.rows * grid.cols) * sizeof *cells) == 0;
}

static bool scores_agree(const bk_game *game, const char *text)
{
    for (int32_t player = 0; player < game->rules->players; player++) {
        uint64_t score = 0;
        if (!bk_scan_number(&text, &score) || score != (uint64_t)bk_game_score(game, player)) {
            return false;
        }
        text = bk_skip_separators(text);
    }
    return bk_scan_end(text);
}

void bk_save_replay(bk_game *game, bk_document *document)
{
    const bk_entry *history = bk_document_peek(document, "history");
    int32_t count = count_entries(history);
    if (count > BK_HISTORY_LIMIT) {
        bk_document_fail(document, history, BK_ERROR_LIMIT, "the history has more than %d entries",
                         BK_HISTORY_LIMIT);
    }
    int32_t cursor = (int32_t)bk_document_number(document, "cursor", 0, count, 0);
    int32_t outcome = bk_document_choice(document, "outcome", OUTCOME_WORDS, BK_ONGOING);
    for (const char *at = bk_skip_separators(history->value); *at && document->status == BK_OK;
         at = next_entry(at)) {
        replay_entry(game, document, history, at);
    }
    if (document->status == BK_OK) {
        bk_history_seek(&game->history, game->rules, cursor, game->state);
        expect(document, "reached", position_agrees(game, document));
        expect(document, "scores", scores_agree(game, bk_document_peek(document, "scores")->value));
        expect(document, "outcome", outcome == bk_game_outcome(game));
    }
}

void bk_save_begin(bk_keys *keys)
{
    bk_keys_add(keys, "format", "%d", BK_FORMAT);
}

int32_t bk_save_finish(const bk_game *game, bk_keys *keys)
{
    const bk_rules *rules = game->rules;
    bk_writer *writer = keys->writer;
    bk_game_write_setup(game, keys);

    bk_write_text(writer, "history =");
    for (int32_t i = 0; i < game->history.count; i++) {
        bk_write_text(writer, i % ENTRIES_PER_LINE == 0 ? "\n  " : ", ");
        bk_game_write_step(game, game->history.steps[i], writer);
    }
    bk_write(writer, "\ncursor = %d\n", game->history.cursor);

    int32_t cells[BK_CELL_LIMIT];
    rules->cells(rules, game->state, cells);
    bk_grid_add_key(keys, "reached", cells, rules->rows, rules->cols, rules->alphabet);
    bk_write_text(writer, "scores =");
    for (int32_t player = 0; player < rules->players; player++) {
        bk_write(writer, " %lld", (long long)bk_game_score(game, player));
    }
    /* No line end follows, so that a cut at any byte takes part of the last word with it. */
    bk_write(writer, "\noutcome = %s\nend", outcome_words[bk_game_outcome(game)]);

    int32_t length = bk_writer_finish(writer);
    return length > BK_TEXT_LIMIT ? BK_ERROR_LIMIT : length;
}

int32_t bk_game_save(const bk_game *game, char *text, int32_t capacity)
{
    if (!game) {
        return BK_ERROR_ARGUMENT;
    }
    bk_writer writer = bk_writer_on(text, capacity);
    bk_keys keys = {.writer = &writer, .mode = BK_KEYS_FILE};
    bk_save_begin(&keys);
    return bk_save_finish(game, &keys);
}
