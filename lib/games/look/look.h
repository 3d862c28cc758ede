/* Reading the text in which rules say how they look. A fault goes into the document. */
#ifndef BK_GAMES_LOOK_LOOK_H
#define BK_GAMES_LOOK_LOOK_H

#include "games/rules.h"

enum { BK_NO_COLOR = -1, BK_ZONE_LIMIT = 16 };

#define BK_LOOK_KEYS "title about grid board edges lines ranks"

/* A zone as it is declared. */
typedef struct bk_zone_plan {
    bk_zone zone;       /* with player 0 if each player has one */
    bk_move first_move; /* what the item 0 plays; or -1 */
} bk_zone_plan;

/* lines.c. The document must be closed even after a fault. */
bk_status bk_look_open(bk_document *document, const bk_rules *rules, bk_error *error);

/* look.c. This reads all of it, so that nothing can be wrong with it later. */
bk_status bk_look_check(const bk_rules *rules, bk_error *error);

void bk_look_board(bk_document *document, const bk_rules *rules, bk_look *look);

/* As bk_game_lines(), for those that are declared. */
int32_t bk_look_lines(bk_document *document, const bk_rules *rules, int32_t *cells,
                      int32_t capacity);

int32_t bk_look_zones(bk_document *document, const bk_rules *rules,
                      bk_zone_plan plans[BK_ZONE_LIMIT]);

/* faces.c */
bk_face bk_look_piece(bk_document *document, const bk_rules *rules, int32_t contents);
bk_face bk_look_player(bk_document *document, const bk_rules *rules, int32_t player);
bk_face bk_look_suit(bk_document *document, int32_t suit);
bk_face bk_look_item(bk_document *document, int32_t zone_kind, int32_t value);

/* The number of ranks. `glyph` gets the one with that index, if there is one. */
int32_t bk_look_rank(bk_document *document, int32_t index, char *glyph, int32_t capacity);

/* words.c: a value such as `red stone color:red shape:disc`, which is a name and then tags. */
typedef struct bk_tagged {
    bk_document *document;
    const bk_entry *entry; /* NULL if the key is not given, and then it has no tags */
    const char *at;        /* the value of the tag that was found last */
    const char *end;       /* and where that ends */
} bk_tagged;

/* Takes a key such as `piece-3`. Its name replaces `name`, unless it has none. */
bk_tagged bk_look_take(bk_document *document, const char *prefix, int32_t number, char *name,
                       int32_t capacity);

/* The index of the next tag among the space-separated `tags`; or -1 at the end or a fault. */
int32_t bk_tagged_next(bk_tagged *tagged, const char *tags);

/* Each of these reads the value of that tag. */
int32_t bk_tagged_color(bk_tagged *tagged);
int32_t bk_tagged_choice(bk_tagged *tagged, const char *words);
int32_t bk_tagged_number(bk_tagged *tagged, int32_t most);
void bk_tagged_glyph(bk_tagged *tagged, int32_t longest, char *glyph, int32_t capacity);

/* Copies the words from `at` to `end`, printable, with one space between each and the next. */
void bk_tagged_text(bk_tagged *tagged, char *text, int32_t capacity);

/* The colours that need no digits. The first eight are those of the players, unless they say. */
int32_t bk_look_usual_color(int32_t index);

#endif
