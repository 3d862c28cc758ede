#include "board/row.h"

#include "base/scan.h"

/* Enough of a field for any one cell: in lower case, and without spaces or quotes. */
typedef struct lookahead {
    char text[BK_CELL_TEXT_LIMIT + 1];
    const char *ends[BK_CELL_TEXT_LIMIT]; /* where each character ends in the row */
} lookahead;

static int32_t filler_length(const char *at)
{
    return bk_space_length(at) + bk_quote_length(at);
}

static void look_ahead(lookahead *next, const char *at, const char *end)
{
    int32_t length = 0;
    while (at < end && !bk_is_separator(*at) && length < BK_CELL_TEXT_LIMIT) {
        if (filler_length(at) > 0) {
            at += filler_length(at);
            continue;
        }
        int32_t dash = bk_dash_length(at);
        next->text[length] = (char)(dash > 0 ? '-' : bk_lower(*at));
        at += BK_MAX(dash, 1);
        next->ends[length++] = at;
    }
    next->text[length] = '\0';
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

const char *bk_row_skip_gap(const char *at, const char *end, int32_t *separators)
{
    *separators = 0;
    while (at < end && (bk_is_separator(*at) || filler_length(at) > 0)) {
        *separators += bk_is_separator(*at);
        at += BK_MAX(filler_length(at), 1);
    }
    return at;
}

void bk_row_read(bk_row *row, const char *start, const char *end, const bk_alphabet *alphabet,
                 bool hash_is_cell)
{
    *row = (bk_row){0};
    row->start = bk_row_skip_gap(start, end, &row->margin);
    for (const char *at = row->start; at < end; row->count++) {
        lookahead next;
        look_ahead(&next, at, end);
        int32_t contents = 0;
        int32_t length = hash_is_cell && *at == '#' ? 1 : read_cell(alphabet, next.text, &contents);
        if (length == 0) {
            row->stray = at;
            return;
        }
        if (row->count == BK_SIDE_LIMIT) {
            row->overflow = at;
            return;
        }
        row->cells[row->count] = contents;
        const char *cell_end = next.ends[length - 1];
        int32_t separators = 0;
        at = bk_row_skip_gap(cell_end, end, &separators);
        row->words += at > cell_end || at == end;
        row->has_separator |= separators > 0;
        if (at == end) {
            row->padding = separators;
        } else if (separators > 1 && !row->empty_field) {
            row->empty_field = cell_end;
        }
    }
}
