/**
 * @file
 * How any game looks: its board, its pieces, and what lies off the board.
 */
#ifndef BOARDKIT_LOOK_H
#define BOARDKIT_LOOK_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup look Looks
 * @brief All that a host needs to draw a game that it has never heard of.
 *
 * The rules say it in bk_ruleset::look, and whatever they leave out has a default. Only the items
 * in the zones change during a game, so a host can keep the rest.
 *
 * A colour is `0xRRGGBB`, or -1 to leave it to the host. Text is printable UTF-8 from the author of
 * the rules, so escape it for a page.
 * @{
 */

/** Kinds of board. Later releases may add more: draw those as squares. */
enum {
    BK_GRID_NONE = 0,      /**< The game has no board. */
    BK_GRID_SQUARES = 1,   /**< Square cells. */
    BK_GRID_CHECKERED = 2, /**< Square cells, light and dark in turn. The top left one is light. */
    BK_GRID_HEXAGONS = 3,  /**< Hexagons with a point on top. Each row starts half a cell later. */
    BK_GRID_POINTS = 4     /**< Points, joined by bk_game_lines(). */
};

/** What a glyph is drawn on. Later releases may add more: draw those as discs. */
enum {
    BK_SHAPE_NONE = 0, /**< Nothing. */
    BK_SHAPE_DISC = 1, /**< A circle. */
    BK_SHAPE_TILE = 2, /**< A square. */
    BK_SHAPE_CARD = 3  /**< An upright card. */
};

/** Kinds of zone. Later releases may add more: draw those as hands. */
enum {
    BK_ZONE_HAND = 0,   /**< Cards, spread out. */
    BK_ZONE_PILE = 1,   /**< Cards, of which the last is on top. Show that, and their count. */
    BK_ZONE_DICE = 2,   /**< Dice, each with its pips. */
    BK_ZONE_COUNTER = 3 /**< A number. */
};

/** A card or a die that has no number. */
enum {
    BK_FACE_DOWN = -1 /**< It is hidden. */
};

/**
 * A game's board. Measured in cells, the middle of a cell is at `x = column + 0.5 + slant * row`
 * and `y = height / 2 + pitch * (row - (rows - 1) / 2.0)`. Later releases may add fields.
 */
typedef struct bk_look {
    int32_t grid;     /**< One of the `BK_GRID_` numbers. */
    int32_t color;    /**< That of the board. */
    int32_t top;      /**< The colour of that edge, where it belongs to a player. */
    int32_t right;    /**< Likewise. */
    int32_t bottom;   /**< Likewise. */
    int32_t left;     /**< Likewise. */
    float width;      /**< Of the whole board. */
    float height;     /**< Of the whole board. */
    float slant;      /**< How much further right each row starts than the one above. */
    float pitch;      /**< How far each row is below the one above. */
    char title[64];   /**< By default, bk_game_kind(). */
    char about[1024]; /**< How to play, in a few sentences; or empty. */
} bk_look;

/** How to draw a piece, a player or an item, and what to call it. Later releases may add fields. */
typedef struct bk_face {
    int32_t value;  /**< The contents, the player, the card, the pips or the count. */
    bk_move move;   /**< For an item, the legal move that choosing it makes now; else -1. */
    int32_t shape;  /**< One of the `BK_SHAPE_` numbers. */
    int32_t color;  /**< That of the shape. */
    int32_t ink;    /**< That of the glyph. */
    char glyph[20]; /**< Up to four characters, or a count. It may be empty if there is a shape. */
    char name[64];  /**< To read aloud, or for a key. */
} bk_face;

/** A place off the board. Later releases may add fields. */
typedef struct bk_zone {
    int32_t kind;   /**< One of the `BK_ZONE_` numbers. */
    int32_t player; /**< Whose it is, or -1 if it is shared. */
    char name[64];  /**< Such as `Hand`. */
} bk_zone;

/** Describes the board. @return #BK_OK. */
BK_API bk_status bk_game_look(const bk_game *game, bk_look *look, int32_t record_size);

/**
 * Lists the straight lines that are drawn on the board, as the two cells at the ends of each.
 * Unless the rules list their own, points are joined to those beside, above and below them.
 *
 * @return How many cells there are, which is twice the number of lines.
 */
BK_API int32_t bk_game_lines(const bk_game *game, int32_t *cells, int32_t capacity);

/**
 * Describes a cell's contents. An empty cell or a hole has no shape and no glyph.
 *
 * @return #BK_OK, or #BK_ERROR_ARGUMENT for a number that no cell of this game can hold.
 */
BK_API bk_status bk_game_face(const bk_game *game, int32_t contents, bk_face *face,
                              int32_t record_size);

/**
 * Describes each player. One whom the rules do not name has an empty name, for the host to number.
 *
 * @return The number of players.
 */
BK_API int32_t bk_game_player_faces(const bk_game *game, bk_face *faces, int32_t capacity,
                                    int32_t record_size);

/** Lists the zones. One that each player has comes once for each. @return How many there are. */
BK_API int32_t bk_game_zones(const bk_game *game, bk_zone *zones, int32_t capacity,
                             int32_t record_size);

/**
 * Lists what now lies in the zone at that place of bk_game_zones(). A whole game shows every hand,
 * so draw a game with secrets from bk_game_seen_by().
 *
 * @return How many items there are, or #BK_ERROR_NOT_FOUND past the last zone.
 */
BK_API int32_t bk_game_items(const bk_game *game, int32_t zone, bk_face *items, int32_t capacity,
                             int32_t record_size);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
