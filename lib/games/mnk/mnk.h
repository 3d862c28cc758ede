/*
 * k in a row. A board of up to 64 cells is one word for each player (small.h), and a larger one is
 * a word for each line (large.h). What wins is in windows.h. The moves (play/moves.h) and the
 * tactics (tactics.h) are written once, on the view of both boards that strips.h gives.
 *
 * Each kind of board has its own playout, evaluation and order of moves. The large kind could hold
 * every board, but would search four in a row 4 times as slowly, and solve it 10 times as slowly.
 */
#ifndef BK_GAMES_MNK_MNK_H
#define BK_GAMES_MNK_MNK_H

#include "games/rules.h"

enum { MNK_ACROSS, MNK_DOWN, MNK_FALLING, MNK_RISING, MNK_DIRECTIONS };
enum { MNK_TINY_CELLS = 9, MNK_SMALL_CELLS = 64 };
enum { MNK_LINE_LIMIT = 6 * BK_SIDE_LIMIT - 2, MNK_SYMMETRY_LIMIT = 8 };

/* A row, a column or a diagonal. Bit i stands for the cell `origin + i * step`. */
typedef struct mnk_line {
    int16_t origin, step;
    uint32_t bits; /* those that are on the board */
} mnk_line;

/*
 * A window is k cells in a line, and is known by the bit of its first cell. These are the windows
 * of one direction within a word.
 */
typedef struct mnk_windows {
    int32_t step;        /* from a cell's bit to that of the next */
    uint64_t starts;     /* every window */
    uint64_t has_before; /* the windows that do not start at the edge */
    uint64_t has_after;  /* the windows that do not end at the edge */
} mnk_windows;

/* The constants of a small board, in which a cell's bit is its number. */
typedef struct mnk_small_board {
    uint64_t cells;
    uint64_t floor;       /* the cells that need nothing under them: all, without gravity */
    uint64_t falls_to[2]; /* the cells that a player gets if every other column fills first */
    int32_t filler;       /* the player who would fill the board */
    uint64_t first_column;
    mnk_windows windows[MNK_DIRECTIONS];
    uint64_t through[MNK_SMALL_CELLS][MNK_DIRECTIONS]; /* the windows that hold each cell */
    uint8_t window_counts[MNK_SMALL_CELLS];            /* how many those are */
    /* On a tiny board, small_has_line() of every set of stones: it saves a playout a quarter. */
    bool has_line[1 << MNK_TINY_CELLS];
} mnk_small_board;

typedef struct mnk_rules {
    bk_rules base;
    int32_t area, k;
    bool exact, gravity;
    bool renju;  /* `exact` is then set too, and binds X alone */
    bool passes; /* the pass is move number `area` */
    int32_t symmetries;
    int32_t first_line[MNK_DIRECTIONS + 1]; /* of each direction; then the number of lines */
    int32_t given_stones, given_played, given_outcome;
    uint32_t given[BK_SIDE_LIMIT][2]; /* the first position, by row and player */
    mnk_line lines[MNK_LINE_LIMIT];
    mnk_small_board small; /* unused on a large board */
} mnk_rules;

/* How both kinds of state begin. */
typedef struct mnk_head {
    int16_t
        played; /* the moves so far, with the passes that the first position would have needed */
    int16_t empties, outcome;
    bool has_passed;                     /* the last move was a pass, so another would draw */
    uint64_t hashes[MNK_SYMMETRY_LIMIT]; /* of the position, then of its images */
} mnk_head;

extern const bk_game_type bk_mnk_type;
extern const bk_algorithm bk_five_algorithm;

/* Fills in every entry but `write`. It calls one of the two instances for their share. */
void bk_mnk_fill_table(mnk_rules *mnk);
void bk_mnk_fill_portable(bk_rules *rules);
void bk_mnk_fill_fast(bk_rules *rules);

void bk_mnk_lay_out_lines(mnk_rules *mnk);

/* Fills `small`, from the lines. */
void bk_mnk_lay_out_small(mnk_rules *mnk);

/* The bits of a line on which `player` has stones. */
uint64_t bk_mnk_stones_on(const mnk_line *line, const int32_t *contents, int32_t player);

/* Lists the first line that wins for `player`, if any, into room for BK_SIDE_LIMIT cells. */
int32_t bk_mnk_find_line(const mnk_rules *mnk, const int32_t *contents, int32_t player,
                         int32_t *cells);

bk_move bk_mnk_script(const bk_rules *rules, const bk_state *state);

/* For the standard game of four in a row. */
bk_move bk_mnk_opening(const bk_rules *rules, const bk_state *state);

BK_INLINE const mnk_rules *mnk_of(const bk_rules *rules)
{
    return (const mnk_rules *)rules;
}

BK_INLINE bool mnk_is_small(const mnk_rules *mnk)
{
    return mnk->area <= MNK_SMALL_CELLS && !mnk->passes;
}

/* The index of the line through a cell. */
BK_INLINE int32_t mnk_line_at(const mnk_rules *mnk, int32_t direction, int32_t row, int32_t col)
{
    const int32_t offsets[MNK_DIRECTIONS] = {row, col, col - row + mnk->base.rows - 1, col + row};
    return mnk->first_line[direction] + offsets[direction];
}

/* In a row, a cell's bit is its column. In any other line it is its row. */
BK_INLINE int32_t mnk_bit_at(int32_t direction, int32_t row, int32_t col)
{
    return direction == MNK_ACROSS ? col : row;
}

/* From a cell to that of the next bit, where a row is `width` numbers long. */
BK_INLINE int32_t mnk_step(int32_t direction, int32_t width)
{
    const int32_t steps[MNK_DIRECTIONS] = {1, width, width + 1, width - 1};
    return steps[direction];
}

BK_INLINE int32_t mnk_cell_at(const mnk_line *line, int32_t bit)
{
    return line->origin + bit * line->step;
}

/* Whether a line longer than k fails to win for `player`. */
BK_INLINE bool mnk_is_exact_for(const mnk_rules *mnk, int32_t player)
{
    return mnk->exact && !(mnk->renju && player == 1);
}

BK_INLINE int32_t mnk_mover(const mnk_head *head)
{
    return head->played & 1;
}

BK_INLINE int32_t mnk_victory(int32_t player)
{
    return BK_FIRST_WINS + player;
}

/* The moves of both sides that `player` needs to place `stones` more. */
BK_INLINE int32_t mnk_moves_to_place(const mnk_head *head, int32_t player, int32_t stones)
{
    return 2 * stones - (player == mnk_mover(head));
}

#endif
