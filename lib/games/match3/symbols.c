/* Cells as text. */
#include "games/match3/match3.h"

#include "board/contents.h"

#include <string.h>

/* For BK_SPECIAL_ROW, BK_SPECIAL_COLUMN and BK_SPECIAL_WRAPPED. */
static const char special_marks[] = "-|+";

enum { ICE_LIMIT = 5, JELLY_LIMIT = 2 };

static int32_t read_cell(const char *text, int32_t *contents)
{
    int32_t length = 1;
    if (*text == '_') {
        *contents = BK_HOLE;
        return length;
    }
    if (*text >= 'a' && *text < 'a' + MATCH3_COLORS) {
        const char *mark = text[1] ? strchr(special_marks, text[1]) : NULL;
        *contents = *text - 'a' + 1;
        if (mark) {
            *contents += (int32_t)(mark - special_marks + 1) * BK_SPECIAL_UNIT;
            length++;
        }
    } else if (*text >= '1' && *text < '1' + ICE_LIMIT) {
        *contents = (*text - '0') * BK_ICE_UNIT;
    } else if (*text == '*') {
        *contents = BK_SPECIAL_BOMB * BK_SPECIAL_UNIT;
    } else if (*text == '?') {
        *contents = MATCH3_DEALT;
    } else if (*text == '.') {
        *contents = BK_EMPTY;
    } else {
        return 0;
    }
    for (int32_t layers = 0; layers < JELLY_LIMIT && text[length] == '~'; layers++) {
        *contents += BK_JELLY_UNIT;
        length++;
    }
    return length;
}

static void write_cell(bk_writer *writer, int32_t contents)
{
    int32_t special = bk_cell_special(contents);
    if (bk_cell_color(contents) > 0) {
        bk_write_char(writer, (char)('A' + bk_cell_color(contents) - 1));
        if (special != BK_SPECIAL_NONE && special < BK_SPECIAL_BOMB) {
            bk_write_char(writer, special_marks[special - 1]);
        }
    } else if (bk_cell_ice(contents) > 0) {
        bk_write_char(writer, (char)('0' + bk_cell_ice(contents)));
    } else if (special == BK_SPECIAL_BOMB) {
        bk_write_char(writer, '*');
    } else {
        bk_write_char(writer, contents == BK_HOLE ? '_' : '.');
    }
    for (int32_t layer = 0; layer < bk_cell_jelly(contents); layer++) {
        bk_write_char(writer, '~');
    }
}

const bk_alphabet bk_match3_alphabet = {
    .read = read_cell,
    .write = write_cell,
    .allowed = "A to H (then - | or +), *, ?, . or 1 to 5, each with ~ or ~~ for jelly, or _",
};
