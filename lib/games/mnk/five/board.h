/* A board on which the search places stones and takes them back. */
#ifndef BK_GAMES_MNK_FIVE_BOARD_H
#define BK_GAMES_MNK_FIVE_BOARD_H

#include "games/mnk/board/large.h"
#include "games/mnk/five/senses.h"

/* A spot is a cell as `row * FIVE_ROW + column`. */
enum {
    FIVE_ROW = BK_SIDE_LIMIT,
    FIVE_SPOTS = FIVE_ROW * FIVE_ROW,
    FIVE_NO_SPOT = -1,
    FIVE_PASS = -2
};

enum { FIVE_PLY_LIMIT = 200, FIVE_TOUCHED = 1 + 2 * FIVE_REACH * MNK_DIRECTIONS };

/* Cells are read without a branch, so some that are not there must be in memory. */
enum { FIVE_MARGIN = FIVE_REACH * (FIVE_ROW + 1) };

typedef struct five_cell {
    uint32_t code;  /* 0 where there is a stone */
    uint16_t kinds; /* that of X, and above it that of O */
    uint16_t slot;  /* of its senses */
} five_cell;

/* Sums over the cells, by player. Each ply has its own, so nothing need be subtracted again. */
typedef struct five_totals {
    uint64_t hash;
    five_pool pool;
    int16_t makes[2][MAKES_COUNT];
    int16_t suspects, empties;
    int16_t mover, last_spot;
    uint32_t fours[2][BK_SIDE_LIMIT]; /* by row: the cells that make a four or more */
    uint32_t near[BK_SIDE_LIMIT];     /* by row: those within two of a stone, or three in a line */
} five_totals;

typedef struct five_change {
    int32_t spot;
    five_cell other; /* the code that it is to get; and once it has, what it was before */
} five_change;

enum { FIVE_CHANGE_LIMIT = FIVE_PLY_LIMIT * FIVE_TOUCHED };

typedef struct five_layers five_layers; /* see network.h */

typedef struct five_board {
    const mnk_rules *mnk;
    const five_layers *layers;
    int32_t ply;
    five_tables tables;
    five_filters filters;
    mnk_stones lines[MNK_LINE_LIMIT];
    uint64_t views[MNK_LINE_LIMIT];
    five_cell cells[FIVE_MARGIN + FIVE_SPOTS + FIVE_MARGIN];
    five_totals totals[FIVE_PLY_LIMIT + 1];
    int32_t first_changes[FIVE_PLY_LIMIT + 1];
    five_sensing sensings[FIVE_TOUCHED]; /* of the stone in hand */
    five_change changes[FIVE_CHANGE_LIMIT + 1];
    five_senses
        senses[FIVE_SPOTS + FIVE_CHANGE_LIMIT]; /* those at ply 0, then one for each change */
} five_board;

/* Fills the tables, which last for as long as the rules are the same. */
void bk_five_prepare(five_board *board, const mnk_rules *mnk);

/* Makes a position ply 0. The board must have been prepared. */
void bk_five_set_up(five_board *board, const mnk_rules *mnk, const mnk_large *large);

/* Takes FIVE_PASS too. */
void bk_five_play(five_board *board, int32_t spot);
void bk_five_undo(five_board *board);

BK_INLINE int32_t five_row(int32_t spot)
{
    return (int32_t)((uint32_t)spot / FIVE_ROW);
}

BK_INLINE int32_t five_column(int32_t spot)
{
    return (int32_t)((uint32_t)spot % FIVE_ROW);
}

BK_INLINE uint64_t five_stone_key(int32_t spot, int32_t player)
{
    return spot == FIVE_PASS ? 0 : bk_random_at(0, (uint32_t)(2 * spot + player));
}

BK_INLINE const five_totals *five_now(const five_board *board)
{
    return &board->totals[board->ply];
}

BK_INLINE const five_cell *five_cell_at(const five_board *board, int32_t spot)
{
    return &board->cells[FIVE_MARGIN + spot];
}

BK_INLINE int32_t five_makes(const five_cell *cell, int32_t player)
{
    return (cell->kinds >> (8 * player)) % KIND_SUSPECT;
}

BK_INLINE bool five_is_suspect(const five_cell *cell, int32_t player)
{
    return (cell->kinds >> (8 * player)) & KIND_SUSPECT;
}

BK_INLINE uint32_t five_empty_in(const five_board *board, int32_t row)
{
    return board->mnk->lines[row].bits & ~(board->lines[row].of[0] | board->lines[row].of[1]);
}

BK_INLINE int32_t five_line_at(const five_board *board, int32_t direction, int32_t spot)
{
    return mnk_line_at(board->mnk, direction, five_row(spot), five_column(spot));
}

BK_INLINE int32_t five_bit_at(int32_t direction, int32_t spot)
{
    return mnk_bit_at(direction, five_row(spot), five_column(spot));
}

#endif
