#include "base/unicode.h"

#include "base/memory.h"

#include <string.h>

enum { BYTE_ORDER_MARK = 0xfeff, HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00 };

static bool is_surrogate(int32_t unit)
{
    return unit >= HIGH_SURROGATE && unit < LOW_SURROGATE + 0x400;
}

int32_t bk_utf8_next(const char **cursor, const char *end)
{
    static const int32_t least_for_length[] = {0, 0x80, 0x800, 0x10000};
    const char *at = *cursor;
    int32_t character = (unsigned char)*at++;
    if (character >= 0x80) {
        if (character < 0xc2 || character > 0xf4) {
            return BK_NOT_UNICODE;
        }
        int32_t more = 1 + (character >= 0xe0) + (character >= 0xf0);
        character &= 0x3f >> more;
        for (int32_t i = 0; i < more; i++) {
            if (at == end) {
                return BK_CUT_CHARACTER;
            }
            if (!bk_is_continuation(*at)) {
                return BK_NOT_UNICODE;
            }
            character = character << 6 | (*at++ & 0x3f);
        }
        if (character < least_for_length[more] || character > 0x10ffff || is_surrogate(character)) {
            return BK_NOT_UNICODE;
        }
    }
    *cursor = at;
    return character;
}

int32_t bk_utf8_count(const char *start, const char *end)
{
    int32_t count = 0;
    for (; start < end; start++) {
        count += !bk_is_continuation(*start);
    }
    return count;
}

static char *put_utf8(char *text, int32_t character)
{
    static const int32_t lead_for_length[] = {0, 0xc0, 0xe0, 0xf0};
    int32_t more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    *text++ = (char)(lead_for_length[more] | character >> (6 * more));
    while (more-- > 0) {
        *text++ = (char)(0x80 | (character >> (6 * more) & 0x3f));
    }
    return text;
}

static int32_t next_unit(const char **cursor, const char *end, bool big_endian)
{
    if (end - *cursor < 2) {
        return BK_CUT_CHARACTER;
    }
    const unsigned char *pair = (const unsigned char *)*cursor;
    *cursor += 2;
    return pair[!big_endian] << 8 | pair[big_endian];
}

static int32_t utf16_next(const char **cursor, const char *end, bool big_endian)
{
    int32_t high = next_unit(cursor, end, big_endian);
    if (!is_surrogate(high)) {
        return high;
    }
    int32_t low = next_unit(cursor, end, big_endian);
    if (low < 0) {
        return low;
    }
    if (high >= LOW_SURROGATE || low < LOW_SURROGATE || !is_surrogate(low)) {
        return BK_NOT_UNICODE;
    }
    return 0x10000 + ((high - HIGH_SURROGATE) << 10) + (low - LOW_SURROGATE);
}

static bool is_line_end(int32_t character)
{
    return character == '\r' || character == 0x85 || character == 0x2028 || character == 0x2029;
}

char *bk_decode_text(const char *bytes, size_t length, int32_t *fault)
{
    bool big_endian = length >= 2 && memcmp(bytes, "\xfe\xff", 2) == 0;
    bool wide = big_endian || (length >= 2 && memcmp(bytes, "\xff\xfe", 2) == 0);
    /* Two bytes of UTF-16 make at most three of UTF-8. */
    char *text = bk_alloc(length + (wide ? length / 2 : 0) + 1);
    if (!text) {
        return NULL;
    }
    const char *end = bytes + length;
    char *written = text;
    int32_t previous = 0;
    *fault = 0;
    while (bytes < end) {
        int32_t character = wide ? utf16_next(&bytes, end, big_endian) : bk_utf8_next(&bytes, end);
        /* A length from sizeof counts the string's own NUL. */
        if (character == 0 && bytes == end) {
            break;
        }
        if (character <= 0) {
            *fault = character < 0 ? character : BK_NUL_CHARACTER;
            break;
        }
        bool redundant = (character == BYTE_ORDER_MARK && previous == 0) ||
                         (character == '\n' && previous == '\r');
        if (!redundant) {
            written = put_utf8(written, is_line_end(character) ? '\n' : character);
        }
        previous = character;
    }
    *written = '\0';
    return text;
}
