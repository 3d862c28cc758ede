#include "draw/look.h"

#include "draw/status.h"
#include "input/catalog.h"
#include "system/system.h"
#include "system/text.h"

#include <stdio.h>
#include <string.h>

enum { LINE_WIDTH = 78, MOST_ZONES = 16 * BK_MOST_PLAYERS, MOST_SYMBOLS = 128 };

bk_look look_of(const bk_game *game)
{
    bk_look look = {BK_GRID_SQUARES, -1, -1, -1, -1, -1, .pitch = 1};
    bk_game_look(game, &look, sizeof look);
    return look;
}

static bk_face face_of(const bk_game *game, int32_t contents)
{
    bk_face face = {.color = -1, .ink = -1};
    bk_game_face(game, contents, &face, sizeof face);
    return face;
}

struct label piece_label(const bk_game *game, int32_t contents)
{
    struct label label = {""};
    bk_face face = face_of(game, contents);
    if (face.glyph[0]) {
        memcpy(label.text, face.glyph, sizeof face.glyph);
    } else {
        bk_game_format_contents(game, contents, label.text, sizeof label.text);
    }
    return label;
}

/* The nearest of a terminal's 6 by 6 by 6 colours, whose steps are 0, 95, and then 40 apart. */
static int nearest_code(int32_t color)
{
    int code = 0;
    for (int shift = 16; shift >= 0; shift -= 8) {
        int part = color >> shift & 0xff;
        code = 6 * code + (part < 48 ? 0 : part < 115 ? 1 : (part - 35) / 40);
    }
    return 16 + code;
}

struct label ink_style(int32_t color)
{
    struct label style = {""};
    if (color >= 0) {
        snprintf(style.text, sizeof style.text, "1;38;5;%d", nearest_code(color));
    }
    return style;
}

/* A shape is a block of its colour, so that black and white show on any background. */
static struct label style_of(const bk_face *face)
{
    struct label style = ink_style(face->ink);
    size_t used = strlen(style.text);
    if (face->color >= 0) {
        snprintf(style.text + used, sizeof style.text - used, ";48;5;%d",
                 nearest_code(face->color));
    }
    return style;
}

struct label piece_style(const bk_game *game, int32_t contents)
{
    bk_face face = face_of(game, contents);
    return style_of(&face);
}

int width_of(const char *text)
{
    int width = 0;
    for (; *text; text++) {
        width += ((unsigned char)*text & 0xc0) != 0x80;
    }
    return width;
}

void print_styled(const char *text, const char *style, int width)
{
    bool is_styled = *style && output_has_color();
    int padding = width - width_of(text);
    printf("%s%s%s%s%*s%s", is_styled ? "\033[" : "", is_styled ? style : "", is_styled ? "m" : "",
           shown(text), padding > 0 ? padding : 0, "", is_styled ? "\033[0m" : "");
}

void explain_pieces(const bk_game *game, const int32_t *contents, int32_t count, int *column)
{
    bool is_there[MOST_SYMBOLS] = {false};
    for (int32_t cell = 0; cell < count; cell++) {
        is_there[contents[cell] > BK_EMPTY ? contents[cell] % MOST_SYMBOLS : 0] = true;
    }
    for (int32_t piece = 1; piece < MOST_SYMBOLS; piece++) {
        if (is_there[piece]) {
            bk_face face = face_of(game, piece);
            struct label label = piece_label(game, piece);
            char item[sizeof label + sizeof face.name];
            snprintf(item, sizeof item, "%s %s", label.text, face.name);
            add_to_key(column, strcmp(label.text, face.name) != 0, shown(item));
        }
    }
}

/* Prints a word after a space, or on a new line if it would not fit. */
static void make_room(int *column, const char *word, const char *indent)
{
    if (*column > 0 && *column + 1 + width_of(word) > LINE_WIDTH) {
        *column = printf("\n%s", indent) - 1;
    } else if (*column > 0) {
        *column += printf(" ");
    }
    *column += width_of(word);
}

void print_about(const bk_game *game)
{
    bk_look look = look_of(game);
    int column = 0;
    for (char *word = strtok(look.about, " "); word; word = strtok(NULL, " ")) {
        make_room(&column, word, "");
        print_shown(word);
    }
    fputs(column > 0 ? "\n" : "", stdout);
}

bool tells_dice(const bk_game *game)
{
    const bk_ruleset *rules = loaded_rules(bk_game_kind(game));
    if (!rules || (size_t)rules->size <= offsetof(bk_ruleset, look) || !rules->look) {
        return true;
    }
    bk_zone zones[MOST_ZONES];
    int32_t count = bk_game_zones(game, zones, LENGTH(zones), sizeof *zones);
    while (count > 0 && zones[count - 1].kind != BK_ZONE_DICE) {
        count--;
    }
    return count > 0;
}

/* A card that can be played comes with what to type, unless that is what it shows. */
static void print_item(const bk_game *game, const bk_face *item, int *column)
{
    const char *label = item->glyph[0] ? item->glyph : item->name;
    struct label move = item->move >= 0 ? move_label(game, item->move) : (struct label){""};
    bool has_move = move.text[0] && strcmp(move.text, label) != 0;
    char whole[sizeof item->name + sizeof move + 2];
    snprintf(whole, sizeof whole, "%s%s%s%s", label, has_move ? "(" : "", has_move ? move.text : "",
             has_move ? ")" : "");
    make_room(column, whole, "    ");
    struct label style = style_of(item);
    print_styled(label, style.text, 0);
    print_shown(whole + strlen(label));
}

static void print_zone(const bk_game *game, const bk_zone *zone, const bk_face *items,
                       int32_t count)
{
    int column = printf("%s", shown(zone->name));
    if (zone->player >= 0) {
        column += printf(" of %s", player_name(game, zone->player));
    }
    column += printf(":");
    bool are_cards = zone->kind != BK_ZONE_DICE && zone->kind != BK_ZONE_COUNTER;
    int32_t unseen = count;
    for (int32_t i = zone->kind == BK_ZONE_PILE ? count - 1 : 0; i < count; i++) {
        if (!are_cards || items[i].value != BK_FACE_DOWN) {
            print_item(game, &items[i], &column);
            unseen--;
        }
    }
    if (unseen == count) {
        printf(" %d card%s", unseen, plural(unseen));
    } else if (unseen > 0) {
        printf(" and %d more", unseen);
    }
    putchar('\n');
}

void print_zones(const bk_game *game)
{
    bk_zone zones[MOST_ZONES];
    int32_t count = bk_game_zones(game, zones, LENGTH(zones), sizeof *zones);
    for (int32_t zone = 0; zone < count; zone++) {
        bk_face items[BK_MOST_ITEMS];
        int32_t item_count = bk_game_items(game, zone, items, LENGTH(items), sizeof *items);
        if (item_count < 0) {
            complain("cannot show %s: %s", shown(zones[zone].name), bk_status_message(item_count));
        } else if (item_count > 0) {
            print_zone(game, &zones[zone], items, item_count);
        }
    }
}
