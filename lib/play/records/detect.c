/* What the bytes of a record are: its format, its encoding and the rule that it names. */
#include "play/records/record.h"

#include "base/memory.h"
#include "base/scan.h"
#include "base/unicode.h"

/* Whether text starts with a word, in any letter case. The word ends at a space. */
static bool starts_with(const char *text, const char *word)
{
    while (*word && *word != ' ' && bk_lower(*text) == *word) {
        text++;
        word++;
    }
    return !*word || *word == ' ';
}

/* What follows the first place where text holds a word; or NULL. */
static const char *after_word(const char *text, const char *word)
{
    for (; *text; text++) {
        if (starts_with(text, word)) {
            return text + strcspn(word, " ");
        }
    }
    return NULL;
}

static bool mentions(const char *text, const char *words)
{
    while (*words && !after_word(text, words)) {
        words += strcspn(words, " ") + 1;
    }
    return *words != '\0';
}

bk_five_rule bk_five_rule_named(const char *text)
{
    /* Tournament managers give the protocol's number. Renju often goes by its opening rule. */
    if (bk_is_listed(text, "4 5 rif") ||
        mentions(text, "renju yamaguchi soosyrv taraguchi tarannikov sakata \xe7\x8f\xa0 ")) {
        return BK_FIVE_RENJU;
    }
    if (bk_is_listed(text, "8 9") || mentions(text, "caro ")) {
        return BK_FIVE_CARO;
    }
    if (bk_is_listed(text, "0") || mentions(text, "free ")) {
        return BK_FIVE_FREESTYLE;
    }
    bool is_exact = bk_is_listed(text, "1") || mentions(text, "standard exact ");
    return is_exact ? BK_FIVE_EXACT : BK_FIVE_UNNAMED;
}

bk_record_reader bk_record_reader_for(const char *bytes, int64_t length)
{
    /* Without its spaces, NULs and byte-order mark, the start is the same in every encoding. */
    char start[32] = "";
    size_t count = 0;
    for (int64_t i = 0; bytes && i < length && count < sizeof start - 1; i++) {
        unsigned char byte = (unsigned char)bytes[i];
        if (byte > ' ' && byte < 0x80) {
            start[count++] = bk_lower((char)byte);
        }
    }
    if (starts_with(start, "(;")) {
        return bk_sgf_read;
    }
    /* The word alone is Czech for gomoku, and so could be the title of a level. */
    const char *size = start + strlen("piskvorky");
    bool is_psq = starts_with(start, "piskvorky") && bk_is_digit(*size) &&
                  size[strspn(size, "0123456789x")] == ',';
    return is_psq ? bk_psq_read : NULL;
}

static bool is_utf8(const char *bytes, const char *end)
{
    while (bytes < end) {
        if (bk_utf8_next(&bytes, end) < 0) {
            return false;
        }
    }
    return true;
}

char *bk_record_decode(const char *bytes, size_t length)
{
    char *plain = bk_alloc(length + 1);
    if (!plain) {
        return NULL;
    }
    memcpy(plain, bytes, length);
    plain[length] = '\0';
    /* In GBK, Big5 and Shift JIS, the second byte of a character may look like a ] or a \. */
    const char *charset = after_word(plain, "ca[");
    char initial = charset ? bk_lower(*charset) : '\0';
    bool has_pairs = initial && strchr("gbs", initial) && !is_utf8(bytes, bytes + length);
    int32_t fault = BK_NOT_UNICODE;
    char *text = has_pairs ? NULL : bk_decode_text(bytes, length, &fault);
    if (has_pairs || (text && fault)) {
        size_t count = 0;
        for (size_t i = 0; i < length; i++) {
            unsigned char byte = (unsigned char)bytes[i];
            bool is_kana = initial == 's' && byte > 0xa0 && byte < 0xe0;
            plain[count++] = (char)(byte > 0 && byte < 0x80 ? byte : '?');
            i += has_pairs && byte > 0x80 && !is_kana;
        }
        bk_free(text);
        text = bk_decode_text(plain, count, &fault);
    }
    bk_free(plain);
    return text;
}
