/*
 * A position of a duel as the game describes it to a network, from the side of the mover: the cells
 * that are still in play, and the groups of stones that they touch. See bots/learned/mesh.h.
 */
#ifndef BK_GAMES_SKETCH_H
#define BK_GAMES_SKETCH_H

#include "boardkit/game.h"

enum { BK_SKETCH_CELLS = 128, BK_SKETCH_GROUPS = 128, BK_SKETCH_LINKS = 4 * BK_SKETCH_CELLS };
enum { BK_BOARD_TRAITS = 8, BK_CELL_TRAITS = 20, BK_GROUP_TRAITS = 8 };

typedef struct bk_link {
    uint8_t from, to;
} bk_link;

typedef struct bk_links {
    int32_t count;
    bk_link of[BK_SKETCH_LINKS];
} bk_links;

/* A trait is a number that stands for one fact, such as "this group has three liberties". */
typedef struct bk_sketch {
    int32_t cells, groups;
    int32_t own_groups; /* the mover's come first */
    uint16_t board_traits[BK_BOARD_TRAITS];
    uint16_t cell_traits[BK_SKETCH_CELLS][BK_CELL_TRAITS];
    uint16_t group_traits[BK_SKETCH_GROUPS][BK_GROUP_TRAITS];
    bk_links touches; /* from cells to groups */
    bk_links pairs;   /* from cell to cell: one for each legal move */
    bk_move moves[BK_SKETCH_LINKS];
} bk_sketch;

#endif
