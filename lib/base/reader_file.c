/* Files: a key on each line, whose value may go on over the lines that follow. */
#include "base/reader.h"

#include "base/scan.h"
#include "base/unicode.h"

#include <string.h>

static bk_span line_at(char *start)
{
    return (bk_span){start, start + strcspn(start, "\n")};
}

static char *after(bk_span line)
{
    return line.end + (*line.end == '\n');
}

/* A spreadsheet pads its rows with separators, and quotes a cell that holds one. */
static bk_span content_of(bk_span line)
{
    return bk_span_trim(line, ",;");
}

static bool is_blank_or_comment(bk_span content)
{
    return content.start == content.end || content.start[*content.start == '"'] == '#';
}

static bool is_end(bk_span content)
{
    const char *cursor = content.start;
    return bk_scan_word(&cursor, "end") && cursor == content.end;
}

char *bk_reader_first_line(char *text)
{
    for (; *text; text = after(line_at(text))) {
        bk_span content = content_of(line_at(text));
        if (!is_blank_or_comment(content)) {
            return content.start;
        }
    }
    return text;
}

bool bk_reader_ends_with_end(char *text)
{
    bool ends = false;
    for (; *text; text = after(line_at(text))) {
        bk_span content = content_of(line_at(text));
        ends = is_blank_or_comment(content) ? ends : is_end(content);
    }
    return ends;
}

typedef struct splitter {
    bk_document *document;
    bool padded;        /* separators at the end of a line are then no part of free text either */
    bk_span key, value; /* of the entry that is still open, if `line` is not 0 */
    int32_t line, column;
} splitter;

static void close_entry(splitter *file)
{
    if (file->line > 0) {
        bk_reader_add(file->document, file->key, file->value, file->line, file->column);
    }
    file->line = 0;
}

static void open_entry(splitter *file, bk_span line, int32_t number)
{
    bk_span content = content_of(line);
    if (file->document->count == 0) {
        file->padded = content.end != bk_span_trim(line, "").end;
    }
    bool quoted = bk_span_quotation_end(content) == content.end;
    bk_span text = quoted || file->padded ? bk_span_unquote(content) : line;
    char *equals = strchr(text.start, '=');
    file->key = (bk_span){text.start, equals};
    file->value = (bk_span){equals + 1, text.end};
    /* The key, the sign and the value may each have had a cell of their own. */
    if (equals > text.start && equals + 1 < text.end && equals[-1] == equals[1] &&
        strchr(",;", equals[1])) {
        file->value.start++;
    }
    file->line = number;
    file->column = 1 + bk_utf8_count(line.start, file->value.start);
}

void bk_reader_split_file(bk_document *document, char *text)
{
    splitter file = {.document = document};
    for (int32_t number = 1; *text && document->status == BK_OK; number++) {
        bk_span line = line_at(text);
        bk_span content = content_of(line);
        size_t length = (size_t)(line.end - line.start);
        text = after(line);
        if (is_blank_or_comment(content)) {
            memset(line.start, ' ', length);
        } else if (is_end(content)) {
            close_entry(&file);
        } else if (memchr(line.start, '=', length)) {
            close_entry(&file);
            open_entry(&file, line, number);
        } else if (file.line > 0) {
            file.value.end = line.end;
        } else {
            bk_entry place = {.value = content.start, .line = number, .column = 1};
            bk_document_fail(document, &place, BK_ERROR_SYNTAX, "expected key = value, not '%s'",
                             content.start);
        }
    }
    close_entry(&file);
}
