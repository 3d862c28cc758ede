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

enum {
    FIVE_REACH = 5, /* a stone so far away can still spoil an exact five */
    FIVE_SIDES = 2 << FIVE_REACH,
    FIVE_PAIRS = SHAPE_COUNT * (SHAPE_COUNT + 1) / 2,
    FIVE_KINDS = FIVE_PAIRS * (SHAPE_COUNT + 2) * (SHAPE_COUNT + 3) / 12
};

/* The weights of a cell are sums of terms: one for each pair of its lines, and what it makes. */
enum { FIVE_TERMS = FIVE_PAIRS + MAKES_COUNT, FIVE_CELL_TERMS = 7 };

enum { AS_MOVER, AS_WAITER };

/* What is known of a cell for one player, from its four shapes in any order. */
typedef struct five_kind {
    int16_t value[2];  /* its share in the evaluation */
    int16_t appeal[2]; /* its share in how likely it is to be the best move */
    uint8_t makes;
    bool is_suspect; /* it may be forbidden */
} five_kind;

typedef struct five_tables {
    /*
     * One side of a cell, for each player: a bit for each own stone, nearest first, and above them
     * a bit for the first cell that is blocked. The index has 5 bits of X and 5 of O, and both
     * are set beyond the edge.
     */
    uint8_t sides[2][1 << (2 * FIVE_REACH)][2];
    uint8_t shapes[2][FIVE_SIDES][FIVE_SIDES];
    uint8_t pairs[256];
    uint16_t kind_numbers[FIVE_PAIRS][FIVE_PAIRS];
    int32_t first_kinds[2]; /* by player: X has kinds of its own in renju */
    five_kind kinds[2 * FIVE_KINDS];
} five_tables;

void bk_five_fill_tables(five_tables *tables, const mnk_rules *mnk);

/* A code holds the shapes of a cell's four lines, in 4 bits each. */
void bk_five_list_terms(const five_tables *tables, int32_t code, int32_t terms[FIVE_CELL_TERMS]);

BK_INLINE int32_t five_shape_in(int32_t code, int32_t direction)
{
    return (code >> (4 * direction)) & 15;
}

BK_INLINE uint16_t five_kind_number(const five_tables *tables, int32_t code, int32_t player)
{
    int32_t number = tables->kind_numbers[tables->pairs[code & 255]][tables->pairs[code >> 8]];
    return (uint16_t)(tables->first_kinds[player] + number);
}

#endif
