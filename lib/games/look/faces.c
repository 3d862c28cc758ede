/* The faces of pieces, players and items: what a look says, over the defaults. */
#include "games/look/look.h"

#include "base/text/scan.h"

enum {
    GLYPH_LIMIT = 4,
    DARK_INK = 0x20262c,
    PAPER = 0xffffff,
    CARD_BACK = 0x35507a,
    NEUTRAL = 0x9aa1a8
};

static void put(char *text, int32_t capacity, const char *format, ...) BK_PRINTF(3);

static void put(char *text, int32_t capacity, const char *format, ...)
{
    bk_writer writer = bk_writer_on(text, capacity);
    va_list arguments;
    va_start(arguments, format);
    bk_write_list(&writer, format, arguments);
    va_end(arguments);
    bk_writer_finish(&writer);
    bk_make_printable(text); /* which drops a character that was cut in two */
}

/* Screens make light with the square of each part, near enough, and green counts most. */
static int32_t ink_on(int32_t color)
{
    int32_t red = color >> 16;
    int32_t green = color >> 8 & 0xff;
    int32_t blue = color & 0xff;
    return 21 * red * red + 72 * green * green + 7 * blue * blue > 26 * 255 * 255 ? DARK_INK
                                                                                  : PAPER;
}

/* Until here, `color` is the one that the author means: that of a stone, or of a card's print. */
static bk_face inked(bk_face face)
{
    if (face.shape == BK_SHAPE_DISC || face.shape == BK_SHAPE_TILE) {
        face.color = face.color < 0 ? PAPER : face.color;
        face.ink = ink_on(face.color);
    } else if (face.shape == BK_SHAPE_CARD) {
        face.ink = face.color < 0 ? DARK_INK : face.color;
        face.color = PAPER;
    } else {
        face.ink = face.color;
        face.color = BK_NO_COLOR;
    }
    return face;
}

/* A shape with a colour of its own needs no glyph, so the default one goes. */
static void declare(bk_face *face, bk_document *document, const char *prefix, int32_t longest)
{
    enum { COLOR, GLYPH, SHAPE };
    bk_tagged tagged = bk_look_take(document, prefix, face->value, face->name, sizeof face->name);
    bool has[] = {false, false, false};
    for (int32_t tag; (tag = bk_tagged_next(&tagged, "color glyph shape")) >= 0; has[tag] = true) {
        if (tag == COLOR) {
            face->color = bk_tagged_color(&tagged);
        } else if (tag == GLYPH) {
            bk_tagged_glyph(&tagged, longest, face->glyph, sizeof face->glyph);
        } else {
            face->shape = bk_tagged_choice(&tagged, "none disc tile card");
        }
    }
    bool is_filled = face->shape == BK_SHAPE_DISC || face->shape == BK_SHAPE_TILE;
    if (has[COLOR] && !has[GLYPH] && is_filled) {
        face->glyph[0] = '\0';
    }
    if (!has[COLOR] && has[SHAPE] && !is_filled) {
        face->color = BK_NO_COLOR;
    }
}

static bk_face piece_of(bk_document *document, const bk_rules *rules, int32_t contents)
{
    bk_face face = {contents, -1, BK_SHAPE_NONE, BK_NO_COLOR, BK_NO_COLOR, "", ""};
    if (contents <= BK_EMPTY) {
        put(face.name, sizeof face.name, "%s", contents == BK_EMPTY ? "empty" : "hole");
        return face;
    }
    bk_alphabet alphabet = bk_alphabet_of(rules);
    bk_writer writer = bk_writer_on(face.name, sizeof face.name);
    bk_grid_write(&writer, &contents, 1, 1, &alphabet);
    bk_writer_finish(&writer);
    /* Match-3 can write more than a glyph holds, so `A~[lock]` becomes `A~:l`. */
    for (int32_t i = 0; i < GLYPH_LIMIT; i++) {
        face.glyph[i] = (char)(i > 0 && face.name[i] == '[' ? ':' : face.name[i]);
    }
    int32_t color = alphabet.symbols ? contents : bk_cell_color(contents);
    face.shape = color > 0 ? BK_SHAPE_DISC : BK_SHAPE_NONE;
    face.color = color > 0 ? bk_look_usual_color(color - 1) : BK_NO_COLOR;
    declare(&face, document, "piece", GLYPH_LIMIT);
    return face;
}

bk_face bk_look_piece(bk_document *document, const bk_rules *rules, int32_t contents)
{
    return inked(piece_of(document, rules, contents));
}

/* The usual symbols are one for each player. */
static bool has_own_symbol(const bk_rules *rules, int32_t player)
{
    const char *symbols = rules->alphabet.symbols;
    return rules->rows > 0 && symbols && strlen(symbols) > (size_t)player + 1 &&
           strncmp(symbols, BK_USUAL_SYMBOLS, strlen(symbols)) == 0;
}

/* A player who has no face of their own must not seem to own another's pieces. */
bk_face bk_look_player(bk_document *document, const bk_rules *rules, int32_t player)
{
    bk_face face = {player, -1, BK_SHAPE_DISC, bk_look_usual_color(player), 0, "", ""};
    if (has_own_symbol(rules, player)) {
        face = piece_of(document, rules, player + 1);
        face.value = player;
    } else if (bk_document_peek(document, "piece-1")) {
        face.color = NEUTRAL;
        face.glyph[0] = (char)('1' + player);
    }
    declare(&face, document, "player", GLYPH_LIMIT);
    return inked(face);
}

bk_face bk_look_suit(bk_document *document, int32_t suit)
{
    bk_face face = {suit, -1, BK_SHAPE_CARD, BK_NO_COLOR, 0, "", ""};
    declare(&face, document, "suit", GLYPH_LIMIT / 2);
    return face;
}

static void give_rank_and_suit(bk_face *card, bk_document *document)
{
    char rank[sizeof card->glyph];
    int32_t ranks = bk_look_rank(document, -1, NULL, 0);
    if (ranks > 0) {
        bk_look_rank(document, card->value % ranks, rank, sizeof rank);
        bk_face suit = bk_look_suit(document, card->value / ranks);
        put(card->glyph, sizeof card->glyph, "%s%s", rank, suit.glyph);
        put(card->name, sizeof card->name, "%s%s%s", rank, *suit.name ? " of " : "", suit.name);
        card->color = suit.color;
        card->shape = suit.shape;
    }
}

bk_face bk_look_item(bk_document *document, int32_t zone_kind, int32_t value)
{
    bool is_card = zone_kind == BK_ZONE_HAND || zone_kind == BK_ZONE_PILE;
    if (is_card && value == BK_FACE_DOWN) {
        return (bk_face){value, -1, BK_SHAPE_CARD, CARD_BACK, PAPER, "", "face-down card"};
    }
    if (zone_kind == BK_ZONE_DICE && value == BK_FACE_DOWN) {
        return (bk_face){value, -1, BK_SHAPE_TILE, PAPER, DARK_INK, "?", "hidden die"};
    }
    bk_face face = {value, -1, BK_SHAPE_NONE, BK_NO_COLOR, 0, "", ""};
    face.shape = is_card ? BK_SHAPE_CARD : zone_kind == BK_ZONE_DICE ? BK_SHAPE_TILE : face.shape;
    put(face.glyph, sizeof face.glyph, "%d", value);
    put(face.name, sizeof face.name, "%d", value);
    if (is_card && value >= 0) {
        give_rank_and_suit(&face, document);
        declare(&face, document, "card", GLYPH_LIMIT);
    }
    return inked(face);
}
