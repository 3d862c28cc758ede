/*
 * Cuts a look into keys and values. It is written in source code, and is mostly prose and signs, so
 * the reader of files will not do: that takes # for a comment, and guesses at spreadsheets.
 */
#include "games/look/look.h"

#include "base/text/scan.h"
#include "base/text/unicode.h"

enum { TEXT_LIMIT = 32 << 10 };

/* Ends the key that a line starts with, and gives its value; or NULL if it has none. */
static char *split(char *line, const char *end)
{
    size_t length = strspn(line, "abcdefghijklmnopqrstuvwxyz0123456789-");
    char *sign = line + length + strspn(line + length, " \t");
    char key[BK_KEY_ROOM] = "";
    memcpy(key, line, BK_MIN(length, sizeof key - 1));
    bool is_known = bk_is_key_among(key, BK_LOOK_KEYS " piece- player- card- suit- zone-");
    if (length == 0 || sign >= end || (*sign != '=' && (*sign != ':' || !is_known))) {
        return NULL;
    }
    line[length] = '\0';
    return sign + 1 + strspn(sign + 1, " \t");
}

static void end_value(char *value)
{
    if (value) {
        value[bk_trim_end(value, value + strlen(value), "") - value] = '\0';
    }
}

bk_status bk_look_open(bk_document *document, const bk_rules *rules, bk_error *error)
{
    const char *text = rules->notation.look;
    *document = (bk_document){.error = error};
    if (!text) {
        return BK_OK;
    }
    if (strlen(text) > TEXT_LIMIT) {
        return bk_document_fail(document, NULL, BK_ERROR_RULES, "it is longer than 32 KiB");
    }
    int32_t fault = 0;
    char *line = document->texts[0] = bk_decode_text(text, strlen(text), &fault);
    if (!line || fault) {
        return line ? bk_document_fail(document, NULL, BK_ERROR_RULES, "it is not UTF-8 text")
                    : bk_document_fail_plainly(document, BK_ERROR_MEMORY);
    }
    char *last = NULL;
    for (int32_t number = 1; *line && document->status == BK_OK; number++) {
        char *end = line + strcspn(line, "\n");
        char *start = line + (BK_MIN(bk_skip_spaces(line), (const char *)end) - line);
        char *value = split(start, end);
        if (*start == '#') {
            memset(start, ' ', (size_t)(end - start));
        } else if (value) {
            if (last) {
                line[-1] = '\0';
            }
            end_value(last);
            last = value;
            bk_document_add(document, (bk_entry){start, value, .line = number, .column = 1});
        } else if (start < end && !last) {
            *end = '\0';
            bk_document_fail(document, &(bk_entry){.value = start, .line = number}, BK_ERROR_RULES,
                             "expected key = value, not '%s'", start);
        }
        line = end + (*end != '\0');
    }
    end_value(last);
    return document->status;
}
