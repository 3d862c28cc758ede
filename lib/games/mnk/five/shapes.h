/* What a stone on an empty cell would make. The tables follow from what wins, in windows.h. */
#ifndef BK_GAMES_MNK_FIVE_SHAPES_H
#define BK_GAMES_MNK_FIVE_SHAPES_H

#include "games/mnk/mnk.h"

/*
 * In one line. One more stone turns a shape into the next of its sort, and an open four has two
 * cells that win. The wider an open shape, the more cells do that.
 */
enum {
    SHAPE_DEAD,
    SHAPE_ONE,
    SHAPE_OPEN_ONE,
    SHAPE_TWO,
    SHAPE_OPEN_TWO,
    SHAPE_WIDE_TWO,
    SHAPE_WIDEST_TWO,
    SHAPE_THREE,
    SHAPE_OPEN_THREE,
    SHAPE_WIDE_THREE,
    SHAPE_FOUR,
    SHAPE_OPEN_FOUR,
    SHAPE_FOUL, /* for X in renju: six or more, or two fours */
    SHAPE_FIVE,
    SHAPE_COUNT
};

/* In all four lines. A three is an open one, and "plus" is a start on another threat. */
enum {
    MAKES_NOTHING,
    MAKES_THREE,
    MAKES_THREE_PLUS,
    MAKES_THREE_THREE,
    MAKES_FOUR,
    MAKES_FOUR_PLUS,
    MAKES_FOUR_THREE,
    MAKES_FORK,
    MAKES_FIVE,
    MAKES_COUNT
};

/* A cell's kind, for one player, is what a stone makes there, with this if it may be forbidden. */
enum { KIND_SUSPECT = 16 };

enum {
    FIVE_REACH = 5, /* a stone so far away can still spoil an exact five */
    FIVE_SIDES = 4 << FIVE_REACH,
    FIVE_PAIRS = SHAPE_COUNT * (SHAPE_COUNT + 1) / 2
};

/* A line's view has two bits for each cell. */
enum { VIEW_EMPTY, VIEW_X, VIEW_O, VIEW_EDGE };

typedef struct five_tables {
    /* From the view of the cells before a cell, or after it, to a number for all that matters. */
    uint8_t sides[2][1 << (2 * FIVE_REACH)];
    uint8_t shapes[FIVE_SIDES][FIVE_SIDES]; /* that of X in the low four bits, and of O above */
    uint8_t pairs[256];                     /* a number for two shapes in either order */
    uint8_t kinds[2][FIVE_PAIRS][FIVE_PAIRS];
} five_tables;

void bk_five_fill_tables(five_tables *tables, const mnk_rules *mnk);

/* A cell's code has a byte of `shapes` for each direction. */
BK_INLINE int32_t five_shape_in(uint32_t code, int32_t direction, int32_t player)
{
    return (int32_t)(code >> (8 * direction + 4 * player) & 15);
}

BK_INLINE uint8_t five_kind_of(const five_tables *tables, uint32_t code, int32_t player)
{
    uint32_t own = code >> (4 * player) & 0x0f0f0f0f;
    own |= own >> 4;
    return tables->kinds[player][tables->pairs[own & 255]][tables->pairs[own >> 16 & 255]];
}

#endif
