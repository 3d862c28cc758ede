/* A look as a whole: its board, its lines and its zones. */
#include "games/look/look.h"

#include "base/text/scan.h"
#include "board/notation.h"

enum { CARD_LIMIT = 1 << 16 };

static bk_tagged whole(bk_document *document, const bk_entry *entry)
{
    const char *value = entry ? entry->value : "";
    return (bk_tagged){document, entry, value, value + strlen(value)};
}

static void read_edges(bk_document *document, bk_look *look)
{
    int32_t *sides[] = {&look->top, &look->right, &look->bottom, &look->left};
    bk_tagged edges = whole(document, bk_document_take(document, "edges"));
    edges.end = edges.at;
    for (int32_t side; (side = bk_tagged_next(&edges, "top right bottom left")) >= 0;) {
        *sides[side] = bk_tagged_color(&edges);
    }
}

void bk_look_board(bk_document *document, const bk_rules *rules, bk_look *look)
{
    *look =
        (bk_look){BK_GRID_NONE, BK_NO_COLOR,        BK_NO_COLOR,        BK_NO_COLOR, BK_NO_COLOR,
                  BK_NO_COLOR,  (float)rules->cols, (float)rules->rows, .pitch = 1};
    memcpy(look->title, rules->kind, BK_MIN(strlen(rules->kind), sizeof look->title - 1));
    bk_tagged text = whole(document, bk_document_take(document, "title"));
    if (text.entry) {
        bk_tagged_text(&text, look->title, sizeof look->title);
    }
    text = whole(document, bk_document_take_block(document, "about"));
    bk_tagged_text(&text, look->about, sizeof look->about);
    if (rules->rows == 0) {
        return;
    }
    look->grid = BK_GRID_SQUARES +
                 bk_document_choice(document, "grid", "squares checkered hexagons points", 0);
    text = whole(document, bk_document_take(document, "board"));
    look->color = text.entry ? bk_tagged_color(&text) : BK_NO_COLOR;
    read_edges(document, look);
    if (look->grid == BK_GRID_HEXAGONS) {
        /* One a cell wide is 2 / sqrt(3) high, and rows overlap by a quarter of that. These are
         * 1024ths, whose sums come out alike on every platform. */
        enum { UNIT = 1024, HEIGHT = 1182, PITCH = 887 };
        look->slant = 0.5F;
        look->pitch = (float)PITCH / UNIT;
        look->width += (float)(rules->rows - 1) / 2;
        look->height = (float)(HEIGHT + PITCH * (rules->rows - 1)) / UNIT;
    }
}

int32_t bk_look_lines(bk_document *document, const bk_rules *rules, int32_t *cells,
                      int32_t capacity)
{
    const bk_entry *entry = rules->rows > 0 ? bk_document_take_block(document, "lines") : NULL;
    int32_t count = 0;
    for (const char *at = entry ? entry->value : ""; *(at = bk_skip_separators(at));) {
        const char *path = at;
        int32_t ends[2] = {0, 0};
        bool is_read = bk_scan_cell(&at, rules->rows, rules->cols, &ends[1]) == BK_OK &&
                       bk_dash_length(at) > 0;
        while (is_read && bk_dash_length(at) > 0) {
            at += bk_dash_length(at);
            ends[0] = ends[1];
            is_read = bk_scan_cell(&at, rules->rows, rules->cols, &ends[1]) == BK_OK;
            for (int32_t end = 0; end < 2; end++, count++) {
                if (count < capacity) {
                    cells[count] = ends[end];
                }
            }
        }
        if (!is_read) {
            return bk_document_fail_at(document, entry, path, BK_ERROR_RULES,
                                       "lines must be paths such as a1-a2-b2, on the board");
        }
    }
    return count;
}

/* False if there is no such zone. */
static bool read_zone(bk_document *document, const bk_rules *rules, int32_t index,
                      bk_zone_plan *plan)
{
    enum { KIND, OWNER, MOVES };
    *plan = (bk_zone_plan){.zone.kind = -1, .first_move = -1};
    bk_zone *zone = &plan->zone;
    bk_tagged tagged = bk_look_take(document, "zone", index, zone->name, sizeof zone->name);
    int32_t is_owned = -1;
    for (int32_t tag; (tag = bk_tagged_next(&tagged, "kind owner moves")) >= 0;) {
        if (tag == KIND) {
            zone->kind = bk_tagged_choice(&tagged, "hand pile dice counter");
        } else if (tag == OWNER) {
            is_owned = bk_tagged_choice(&tagged, "none each");
        } else {
            plan->first_move = rules->move_space - rules->other_moves +
                               bk_tagged_number(&tagged, rules->other_moves - 1);
        }
    }
    if (tagged.entry && (zone->kind < 0 || !*zone->name)) {
        bk_document_fail(document, tagged.entry, BK_ERROR_RULES,
                         "%s needs a name and a kind, as in 'Stock kind:pile'", tagged.entry->key);
    }
    zone->player = (is_owned < 0 ? zone->kind == BK_ZONE_HAND : is_owned) ? 0 : -1;
    return tagged.entry != NULL;
}

int32_t bk_look_zones(bk_document *document, const bk_rules *rules,
                      bk_zone_plan plans[BK_ZONE_LIMIT])
{
    int32_t count = 0;
    while (count < BK_ZONE_LIMIT && read_zone(document, rules, count, &plans[count])) {
        count++;
    }
    return count;
}

/* Reads an entry such as `piece-3`, if this game can have it. Else it gives why not. */
static const char *read_numbered(bk_document *document, const bk_rules *rules, const char *key)
{
    const char *hyphen = strchr(key, '-');
    const char *digits = hyphen ? hyphen + 1 : "";
    uint64_t given = CARD_LIMIT;
    if (!bk_scan_number(&digits, &given)) {
        return bk_is_listed(key, BK_LOOK_KEYS) ? "the game has no board" : NULL;
    }
    int32_t number = (int32_t)BK_MIN(given, (uint64_t)CARD_LIMIT);
    if (bk_is_key_among(key, "piece-")) {
        if (number == 0 || (size_t)number >= strlen(rules->alphabet.symbols)) {
            return "a piece is numbered by its place among the symbols, from 1";
        }
        bk_look_piece(document, rules, number);
    } else if (bk_is_key_among(key, "player-")) {
        /* A key may choose fewer players than the look is written for. */
        if (number >= BK_MOST_PLAYERS) {
            return "players are numbered from 0 to 7";
        }
        bk_look_player(document, rules, number);
    } else if (bk_is_key_among(key, "card- suit-")) {
        if (number == CARD_LIMIT) {
            return "cards and suits are numbered from 0 to 65535";
        }
        if (*key == 'c') {
            bk_look_item(document, BK_ZONE_HAND, number);
        } else if (bk_document_peek(document, "ranks")) {
            bk_look_suit(document, number);
        } else {
            return "suits need ranks, as in 'ranks = J Q K'";
        }
    }
    return bk_is_key_among(key, "zone-") ? "zones are numbered from 0 to 15, with no gap" : NULL;
}

bk_status bk_look_check(const bk_rules *rules, bk_error *error)
{
    bk_document document;
    bk_look look;
    bk_zone_plan plans[BK_ZONE_LIMIT];
    bk_look_open(&document, rules, error);
    bk_look_board(&document, rules, &look);
    bk_look_lines(&document, rules, NULL, 0);
    bk_look_rank(&document, -1, NULL, 0);
    bool has_zones = bk_look_zones(&document, rules, plans) > 0;
    for (int32_t i = 0; i < document.count && document.status == BK_OK; i++) {
        const bk_entry *entry = &document.entries[i];
        const char *cause = entry->taken ? NULL : read_numbered(&document, rules, entry->key);
        if (cause) {
            bk_document_fail(&document, entry, BK_ERROR_RULES, "there can be no %s: %s", entry->key,
                             cause);
        }
    }
    bk_document_allow(&document, "a look", BK_LOOK_KEYS " piece-N player-N card-N suit-N zone-N");
    if (has_zones != (rules->notation.zone != NULL)) {
        bk_document_fail(&document, NULL, BK_ERROR_RULES, "%s",
                         has_zones ? "it has zones, but the rules do not say what lies in them"
                                   : "the rules say what lies in zones, but it has no zone-0");
    }
    bk_document_close(&document);
    return document.status;
}
