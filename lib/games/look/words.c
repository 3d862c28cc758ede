/* The words of a look: names, tags, colours and glyphs. */
#include "games/look/look.h"

#include "base/text/scan.h"
#include "base/text/unicode.h"

#define COLOR_NAMES "red blue green yellow purple orange teal pink brown black white gray grey"

static const int32_t colors[] = {0xd23c34, 0x2a72c3, 0x2a8549, 0xf0b81d, 0x8a55c7,
                                 0xf08a35, 0x118085, 0xc43f8d, 0x8a5a2b, 0x20262c,
                                 0xfafafa, 0x9aa1a8, 0x9aa1a8};

int32_t bk_look_usual_color(int32_t index)
{
    return colors[index % BK_MOST_PLAYERS];
}

static const char *end_of_word(const char *word)
{
    while (*word && bk_space_length(word) == 0) {
        word++;
    }
    return word;
}

/* One with = is a slip for a tag, and must not pass for a part of the name. */
static bool is_tag(const char *word)
{
    return word + strcspn(word, ":=") < end_of_word(word);
}

static const char *key_of(const bk_tagged *tagged)
{
    return tagged->entry ? tagged->entry->key : "";
}

/* Gives 0, to stand for the value that could not be read. */
static int32_t refuse(const bk_tagged *tagged, const char *wanted, const char *detail)
{
    char found[48] = "";
    memcpy(found, tagged->at, BK_MIN((size_t)(tagged->end - tagged->at), sizeof found - 1));
    bk_document_fail_at(tagged->document, tagged->entry, tagged->at, BK_ERROR_RULES,
                        "%s needs %s%s, not '%s'", key_of(tagged), wanted, detail, found);
    return 0;
}

void bk_tagged_text(bk_tagged *tagged, char *text, int32_t capacity)
{
    bk_writer writer = bk_writer_on(text, capacity);
    for (const char *at = bk_skip_spaces(tagged->at); at < tagged->end;) {
        bk_write_text(&writer, writer.length > 0 ? " " : "");
        for (const char *end = end_of_word(at); at < end; at++) {
            bk_write_char(&writer, *at);
        }
        at = bk_skip_spaces(at);
    }
    if (bk_writer_finish(&writer) >= capacity) {
        bk_document_fail_at(tagged->document, tagged->entry, tagged->at, BK_ERROR_RULES,
                            "the text of %s is longer than %d bytes", key_of(tagged), capacity - 1);
    }
    bk_make_printable(text);
}

bk_tagged bk_look_take(bk_document *document, const char *prefix, int32_t number, char *name,
                       int32_t capacity)
{
    char key[32];
    bk_writer writer = bk_writer_on(key, sizeof key);
    bk_write(&writer, "%s-%d", prefix, number);
    bk_writer_finish(&writer);
    bk_tagged tagged = {document, bk_document_take(document, key), "", NULL};
    tagged.at = tagged.end = tagged.entry ? tagged.entry->value : "";
    while (!bk_scan_end(tagged.end) && !is_tag(bk_skip_spaces(tagged.end))) {
        tagged.end = end_of_word(bk_skip_spaces(tagged.end));
    }
    if (tagged.end > tagged.at) {
        bk_tagged_text(&tagged, name, capacity);
    }
    return tagged;
}

int32_t bk_tagged_next(bk_tagged *tagged, const char *tags)
{
    if (tagged->document->status < 0 || bk_scan_end(tagged->end)) {
        return -1;
    }
    const char *cursor = tagged->at = bk_skip_spaces(tagged->end);
    tagged->end = end_of_word(cursor);
    int32_t tag = bk_scan_choice(&cursor, tags);
    if (tag < 0 || *cursor != ':') {
        refuse(tagged, "tag:value here, with one of the tags ", tags);
        return -1;
    }
    tagged->at = bk_skip_spaces(cursor + 1);
    tagged->end = end_of_word(tagged->at);
    return tag;
}

static int32_t index_among(const bk_tagged *tagged, const char *words)
{
    const char *cursor = tagged->at;
    int32_t index = bk_scan_choice(&cursor, words);
    return cursor == tagged->end ? index : -1;
}

int32_t bk_tagged_choice(bk_tagged *tagged, const char *words)
{
    int32_t index = index_among(tagged, words);
    return index < 0 ? refuse(tagged, "one of ", words) : index;
}

int32_t bk_tagged_color(bk_tagged *tagged)
{
    int32_t named = index_among(tagged, COLOR_NAMES);
    if (named >= 0) {
        return colors[named];
    }
    const char *digits = tagged->at + (*tagged->at == '#');
    if (tagged->end - digits != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6) {
        return refuse(tagged, "six hex digits, or one of ", COLOR_NAMES);
    }
    int32_t color = 0;
    for (const char *at = digits; at < tagged->end; at++) {
        color = color * 16 + (bk_is_digit(*at) ? *at - '0' : bk_lower(*at) - 'a' + 10);
    }
    return color;
}

int32_t bk_tagged_number(bk_tagged *tagged, int32_t most)
{
    const char *cursor = tagged->at;
    uint64_t number = 0;
    bool is_read = bk_scan_number(&cursor, &number) && cursor == tagged->end;
    return is_read && most >= 0 && number <= (uint64_t)most
               ? (int32_t)number
               : refuse(
                     tagged,
                     "the number of one of the moves off the board, from 0, within the move space",
                     "");
}

void bk_tagged_glyph(bk_tagged *tagged, int32_t longest, char *glyph, int32_t capacity)
{
    if (bk_utf8_count(tagged->at, tagged->end) > longest) {
        const char digit[] = {(char)('0' + longest), '\0'};
        refuse(tagged, "a glyph whose characters number at most ", digit);
    } else {
        bk_tagged_text(tagged, glyph, capacity);
    }
}

int32_t bk_look_rank(bk_document *document, int32_t index, char *glyph, int32_t capacity)
{
    bk_tagged ranks = {document, bk_document_take_block(document, "ranks"), NULL, NULL};
    ranks.end = ranks.entry ? ranks.entry->value : "";
    int32_t count = 0;
    for (; !bk_scan_end(ranks.end); count++) {
        char other[sizeof((bk_face){0}.glyph)];
        ranks.at = bk_skip_spaces(ranks.end);
        ranks.end = end_of_word(ranks.at);
        bk_tagged_glyph(&ranks, 2, count == index ? glyph : other,
                        count == index ? capacity : (int32_t)sizeof other);
    }
    return count;
}
