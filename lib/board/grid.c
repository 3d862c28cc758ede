#include "board/grid.h"

#include "base/scan.h"
#include "base/unicode.h"

#include <string.h>

/* Room for a row of the longest cells and a little more, so that an overlong row is noticed. */
enum { FIELD_LIMIT = 5 * BK_SIDE_LIMIT };

typedef struct grid_reader {
    bk_grid *grid;
    bk_document *document;
    const bk_entry *entry;
    const bk_alphabet *alphabet;
    int32_t row_length;
} grid_reader;

/* The text between two separators, in lower case and without spaces or quotes. */
typedef struct field {
    char text[FIELD_LIMIT + 1];
    const char *source[FIELD_LIMIT + 1];
} field;

static bool is_separator(char c)
{
    return c == ',' || c == ';' || c == '\t';
}

static const char *cut_field(field *cut, const char *at, const char *end)
{
    int32_t length = 0;
    while (at < end && !is_separator(*at) && length < FIELD_LIMIT) {
        int32_t ignored = bk_space_length(at) + bk_quote_length(at);
        if (ignored == 0) {
            cut->source[length] = at;
            cut->text[length++] = bk_lower(*at);
        }
        at += BK_MAX(ignored, 1);
    }
    cut->text[length] = '\0';
    return at;
}

static int32_t read_cell(const bk_alphabet *alphabet, const char *text, int32_t *contents)
{
    if (!alphabet->symbols) {
        return alphabet->read(text, contents);
    }
    for (*contents = 0; alphabet->symbols[*contents]; ++*contents) {
        if (bk_lower(alphabet->symbols[*contents]) == *text) {
            return 1;
        }
    }
    return 0;
}

static bk_status refuse_symbol(const grid_reader *reader, const char *place, const char *end)
{
    const char *after = place;
    char symbol[5] = {0};
    bk_utf8_next(&after, end);
    memcpy(symbol, place, (size_t)(after - place));
    if (*symbol == '[') {
        return bk_document_fail_at(reader->document, reader->entry, place, BK_ERROR_SETUP,
                                   "[...] after a cell is reserved for later releases");
    }
    return bk_document_fail_at(reader->document, reader->entry, place, BK_ERROR_SETUP,
                               "'%s' in row %d of %s is not a cell: use %s", symbol,
                               reader->grid->rows + 1, reader->entry->key,
                               reader->alphabet->allowed);
}

static bk_status read_field(grid_reader *reader, const field *cut, const char *end)
{
    bk_grid *grid = reader->grid;
    for (int32_t at = 0; cut->text[at];) {
        int32_t contents = 0;
        int32_t length = read_cell(reader->alphabet, cut->text + at, &contents);
        if (length == 0) {
            return refuse_symbol(reader, cut->source[at], end);
        }
        if (reader->row_length == BK_SIDE_LIMIT || grid->rows == BK_SIDE_LIMIT) {
            return bk_document_fail_at(reader->document, reader->entry, cut->source[at],
                                       BK_ERROR_SETUP, "%s has more than %d %s", reader->entry->key,
                                       BK_SIDE_LIMIT,
                                       grid->rows == BK_SIDE_LIMIT ? "rows" : "columns");
        }
        grid->cells[grid->rows * grid->cols + reader->row_length++] = contents;
        at += length;
    }
    return BK_OK;
}

static bk_status read_row(grid_reader *reader, const char *start, const char *end)
{
    bk_grid *grid = reader->grid;
    reader->row_length = 0;
    for (const char *at = start; at < end;) {
        field cut;
        const char *field_end = cut_field(&cut, at, end);
        if (!cut.text[0] && field_end < end) {
            return bk_document_fail_at(reader->document, reader->entry, at, BK_ERROR_SYNTAX,
                                       "row %d of %s has an empty field: use %s", grid->rows + 1,
                                       reader->entry->key, reader->alphabet->allowed);
        }
        if (read_field(reader, &cut, end) < 0) {
            return reader->document->status;
        }
        at = field_end + (field_end < end);
    }
    if (reader->row_length == 0) {
        return BK_OK;
    }
    if (grid->rows > 0 && reader->row_length != grid->cols) {
        return bk_document_fail_at(reader->document, reader->entry, start, BK_ERROR_SETUP,
                                   "row %d of %s has %d cells, but the first row has %d",
                                   grid->rows + 1, reader->entry->key, reader->row_length,
                                   grid->cols);
    }
    grid->cols = reader->row_length;
    grid->row_text[grid->rows++] = start;
    return BK_OK;
}

bk_status bk_grid_read(bk_grid *grid, bk_document *document, const bk_entry *entry,
                       const bk_alphabet *alphabet)
{
    grid_reader reader = {.grid = grid, .document = document, .entry = entry, .alphabet = alphabet};
    grid->rows = grid->cols = 0;
    for (const char *at = bk_skip_spaces(entry->value); *at && document->status == BK_OK;) {
        const char *end = at + strcspn(at, "/\n");
        if (*at == '/') {
            return bk_document_fail_at(document, entry, at, BK_ERROR_SYNTAX,
                                       "row %d of %s is empty", grid->rows + 1, entry->key);
        }
        read_row(&reader, at, bk_trim_end(at, end, ",;"));
        at = bk_skip_spaces(end + (*end != '\0'));
    }
    if (grid->rows == 0) {
        bk_document_fail(document, entry, BK_ERROR_SETUP, "%s has no rows", entry->key);
    }
    return document->status;
}

void bk_grid_check_size(bk_document *document, const char *key, int32_t actual)
{
    int32_t given = (int32_t)bk_document_number(document, key, 1, BK_SIDE_LIMIT, actual);
    if (given != actual) {
        bk_document_fail(document, bk_document_peek(document, key), BK_ERROR_SETUP,
                         "%s is %d, but the position makes it %d", key, given, actual);
    }
}

void bk_grid_yield_size(bk_document *older, const bk_document *newer)
{
    bool sets_both = bk_document_peek(newer, "position") || bk_document_peek(newer, "size");
    bool sets_rows = sets_both || bk_document_peek(newer, "rows");
    bool sets_cols = sets_both || bk_document_peek(newer, "cols");
    if (sets_both) {
        bk_document_drop(older, "rows");
        bk_document_drop(older, "cols");
    }
    bk_entry *size = bk_document_peek(older, "size");
    const char *other_side = sets_rows ? "cols" : "rows";
    if (size && sets_rows != sets_cols && !bk_document_peek(older, other_side)) {
        /* Nobody wrote this key, so a game that has only `size` must not call it unknown. */
        size->key = other_side;
        size->taken = true;
    } else if (sets_rows || sets_cols) {
        bk_document_drop(older, "size");
    }
}

static void write_cells(bk_writer *writer, const int32_t *cells, int32_t rows, int32_t cols,
                        const bk_alphabet *alphabet, bool as_block)
{
    for (int32_t row = 0; row < rows; row++) {
        if (as_block || row > 0) {
            bk_write_text(writer, as_block ? "\n " : "/");
        }
        for (int32_t column = 0; column < cols; column++) {
            if (as_block) {
                bk_write_char(writer, ' ');
            }
            if (alphabet->symbols) {
                bk_write_char(writer, alphabet->symbols[*cells++]);
            } else {
                alphabet->write(writer, *cells++);
            }
        }
    }
}

void bk_grid_write(bk_writer *writer, const int32_t *cells, int32_t rows, int32_t cols,
                   const bk_alphabet *alphabet)
{
    write_cells(writer, cells, rows, cols, alphabet, false);
}

void bk_grid_add_key(bk_keys *keys, const char *key, const int32_t *cells, int32_t rows,
                     int32_t cols, const bk_alphabet *alphabet)
{
    bool as_block = keys->mode == BK_KEYS_FILE;
    if (as_block) {
        bk_write(keys->writer, "%s =", key);
    }
    if (as_block || bk_keys_begin(keys, key)) {
        write_cells(keys->writer, cells, rows, cols, alphabet, as_block);
        bk_keys_end(keys);
    }
}
