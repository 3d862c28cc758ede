/* The keys of match-3, other than those of its board. */
#include "games/match3/match3.h"

#include "base/scan.h"

#include <string.h>

#define COLOR_WORDS "a b c d e f g h"
#define CLEAR_WORDS "ice jelly"
#define SPECIAL_WORDS "striped wrapped bomb"
#define POINT_WORDS "piece four corner five ice jelly move"

enum { COLLECT_LIMIT = 1000000000, POINTS_LIMIT = 1000000 };

#define SCORE_LIMIT 1000000000000000000

static const int32_t default_points[POINTS_COUNT] = {20, 40, 100, 100, 20, 100, 0};

static const bk_entry *take_unless_none(bk_document *document, const char *key, bool *is_none)
{
    const bk_entry *entry = bk_document_take(document, key);
    const char *cursor = entry ? entry->value : "";
    *is_none = bk_scan_word(&cursor, "none") && bk_scan_end(cursor);
    return *is_none ? NULL : entry;
}

static void refuse(bk_document *document, const bk_entry *entry, const char *place,
                   const char *wanted)
{
    bk_document_fail_at(document, entry, place, BK_ERROR_SETUP, "%s must be %s, not '%s'",
                        entry->key, wanted, entry->value);
}

/* A list of some of `words`, as bits. */
static int32_t read_set(bk_document *document, const char *key, const char *words, int32_t fallback,
                        const char *wanted)
{
    bool is_none = false;
    const bk_entry *entry = take_unless_none(document, key, &is_none);
    if (!entry) {
        return is_none ? 0 : fallback;
    }
    int32_t set = 0;
    const char *cursor = entry->value;
    do {
        int32_t index = bk_scan_choice(&cursor, words);
        if (index >= 0) {
            set |= 1 << index;
        } else if (strcmp(key, "clear") == 0 && bk_scan_word(&cursor, "both")) {
            set = CLEAR_ICE | CLEAR_JELLY;
        } else {
            refuse(document, entry, cursor, wanted);
            return fallback;
        }
        cursor = bk_skip_separators(cursor);
    } while (*cursor);
    return set;
}

/* A list of word:number, for some of `words`. */
static void read_amounts(bk_document *document, const bk_entry *entry, const char *words,
                         int32_t *amounts, int32_t least, int32_t most, const char *wanted)
{
    int32_t seen = 0;
    const char *cursor = entry->value;
    do {
        const char *item = cursor;
        int32_t index = bk_scan_choice(&cursor, words);
        uint64_t amount = 0;
        if (index < 0 || !bk_scan_char(&cursor, ':') || !bk_scan_amount(&cursor, false, &amount) ||
            amount < (uint64_t)least || amount > (uint64_t)most) {
            refuse(document, entry, item, wanted);
            return;
        }
        if (seen >> index & 1) {
            bk_document_fail_at(document, entry, item, BK_ERROR_SETUP,
                                "%s names one thing twice, at '%s'", entry->key, item);
        }
        seen |= 1 << index;
        amounts[index] = (int32_t)amount;
        cursor = bk_skip_separators(cursor);
    } while (*cursor);
}

static void read_goals(match3_rules *rules, bk_document *document)
{
    bool is_none = false;
    const bk_entry *collect = take_unless_none(document, "collect", &is_none);
    if (collect) {
        read_amounts(document, collect, COLOR_WORDS, rules->initial.wanted, 1, COLLECT_LIMIT,
                     "none, or colours A to H with counts from 1 to 1000000000, such as A:10 C:15");
    }
    rules->clear = read_set(document, "clear", CLEAR_WORDS, 0, "none, ice, jelly or both");
    if (take_unless_none(document, "target", &is_none)) {
        rules->target = bk_document_number(document, "target", 1, SCORE_LIMIT, 0);
    }
    rules->play_every_move = bk_document_choice(document, "finish", "goals moves", 0) == 1;
}

static bool scan_thresholds(const char *cursor, bool with_thousands, uint64_t numbers[2])
{
    for (int32_t i = 0; i < 2; i++) {
        cursor = bk_skip_separators(cursor);
        bool is_read = with_thousands ? bk_scan_amount(&cursor, true, &numbers[i])
                                      : bk_scan_number(&cursor, &numbers[i]);
        if (!is_read || numbers[i] > SCORE_LIMIT) {
            return false;
        }
    }
    return bk_scan_end(cursor);
}

/* `score 2,500` is one number to its author, where `moves 180,140` is two. */
static bool is_one_score(const char *cursor)
{
    uint64_t number = 0;
    return bk_scan_amount(&cursor, false, &number) && cursor[-4] == ',' && bk_scan_end(cursor);
}

static void read_stars(match3_rules *rules, bk_document *document)
{
    rules->base.star_rule.by = BK_STARS_BY_MOVES;
    rules->base.star_rule.two = rules->initial.moves_left * 9 / 10;
    rules->base.star_rule.three = rules->initial.moves_left * 7 / 10;
    const bk_entry *entry = bk_document_take(document, "stars");
    if (!entry) {
        return;
    }
    const char *cursor = entry->value;
    rules->base.star_rule.by += bk_scan_choice(&cursor, "moves score");
    uint64_t numbers[2] = {0};
    if (rules->base.star_rule.by < BK_STARS_BY_MOVES ||
        (rules->base.star_rule.by == BK_STARS_BY_SCORE && is_one_score(cursor)) ||
        !(scan_thresholds(cursor, false, numbers) || scan_thresholds(cursor, true, numbers))) {
        refuse(document, entry, entry->value, "written like moves 18 14, or score 2500 4000");
    } else if (rules->base.star_rule.by == BK_STARS_BY_MOVES ? numbers[1] > numbers[0]
                                                             : numbers[1] < numbers[0]) {
        refuse(document, entry, entry->value, "at least as hard for three stars as for two");
    }
    rules->base.star_rule.two = (int64_t)numbers[0];
    rules->base.star_rule.three = (int64_t)numbers[1];
}

void bk_match3_read_keys(match3_rules *rules, bk_document *document)
{
    rules->colors = (int32_t)bk_document_number(document, "colors", 3, MATCH3_COLORS, 6);
    rules->initial.moves_left =
        (int32_t)bk_document_number(document, "moves", 1, MATCH3_MOVE_LIMIT, 20);
    read_goals(rules, document);
    read_stars(rules, document);
    rules->specials =
        read_set(document, "specials", SPECIAL_WORDS, MAKES_STRIPED | MAKES_WRAPPED | MAKES_BOMB,
                 "none, or some of striped, wrapped and bomb");
    memcpy(rules->points, default_points, sizeof default_points);
    const bk_entry *points = bk_document_take(document, "points");
    if (points) {
        read_amounts(document, points, POINT_WORDS, rules->points, 0, POINTS_LIMIT,
                     "some of piece, four, corner, five, ice, jelly and move, each from 0 to "
                     "1000000, such as piece:20 ice:50");
    }
    rules->refill = bk_document_flag(document, "refill", true);
    rules->dealt_seed = bk_document_seed(document, "seed", 0);
}

/* The words whose bits are in `set`, each with its amount if there are amounts. */
static void write_list(bk_keys *keys, const char *key, const char *words, int32_t set,
                       const int32_t *amounts)
{
    if (!bk_keys_begin(keys, key)) {
        return;
    }
    bk_write_text(keys->writer, set ? "" : "none");
    for (int32_t index = 0; set >> index; index++) {
        size_t length = strcspn(words, " ");
        if (set >> index & 1) {
            for (size_t i = 0; i < length; i++) {
                bk_write_char(keys->writer, words[i]);
            }
            if (amounts) {
                bk_write(keys->writer, ":%d", amounts[index]);
            }
            bk_write_text(keys->writer, set >> (index + 1) ? " " : "");
        }
        words += length + 1;
    }
    bk_keys_end(keys);
}

void bk_match3_write_keys(const bk_rules *base, bk_keys *keys)
{
    const match3_rules *rules = match3_rules_of(base);
    bk_keys_add(keys, "rows", "%d", base->rows);
    bk_keys_add(keys, "cols", "%d", base->cols);
    bk_keys_add(keys, "colors", "%d", rules->colors);
    bk_keys_add(keys, "moves", "%d", rules->initial.moves_left);
    write_list(keys, "collect", "A B C D E F G H", rules->collected_colors, rules->initial.wanted);
    write_list(keys, "clear", CLEAR_WORDS, rules->clear, NULL);
    if (rules->target > 0) {
        bk_keys_add(keys, "target", "%lld", (long long)rules->target);
    } else {
        bk_keys_add(keys, "target", "none");
    }
    bk_keys_add(keys, "stars", "%s %lld %lld",
                rules->base.star_rule.by == BK_STARS_BY_MOVES ? "moves" : "score",
                (long long)rules->base.star_rule.two, (long long)rules->base.star_rule.three);
    write_list(keys, "specials", SPECIAL_WORDS, rules->specials, NULL);
    write_list(keys, "points", POINT_WORDS, (1 << POINTS_COUNT) - 1, rules->points);
    bk_keys_add(keys, "finish", "%s", rules->play_every_move ? "moves" : "goals");
    bk_keys_add_flag(keys, "refill", rules->refill);
    bk_keys_add(keys, "seed", "%llu", (unsigned long long)base->seed);
    bk_match3_write_board(rules, keys);
}
