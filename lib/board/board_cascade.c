/* The steps of a cascade on a plain grid: mark, clear, drop and refill. */
#include "base/random.h"
#include "board/board.h"

#include <stdbool.h>
#include <string.h>

enum {
    ALL_DIRECTIONS = BK_LINES_ROWS + BK_LINES_COLUMNS + BK_LINES_DIAGONALS,
    FIRST_CALM_WAVE = 50,
    /* Only a neighbour's colour can complete a line, so of nine colours one is free. */
    COLORS_TO_TRY = 9
};

typedef struct heading {
    int32_t direction, down, right;
} heading;

static const heading headings[] = {
    {BK_LINES_ROWS, 0, 1},
    {BK_LINES_COLUMNS, 1, 0},
    {BK_LINES_DIAGONALS, 1, 1},
    {BK_LINES_DIAGONALS, 1, -1},
};

static bool is_line_rule(int32_t length, int32_t directions)
{
    return length >= 1 && directions >= 1 && directions <= ALL_DIRECTIONS;
}

BK_INLINE bool holds(const bk_board *board, int32_t row, int32_t col, int32_t color)
{
    return row >= 0 && row < board->rows && col >= 0 && col < board->cols &&
           board->cells[row * board->cols + col] == color;
}

/* How many pieces of a colour follow a cell without a gap. */
BK_INLINE int32_t run_after(const bk_board *board, int32_t row, int32_t col, int32_t down,
                            int32_t right, int32_t color)
{
    int32_t run = 0;
    while (holds(board, row + (run + 1) * down, col + (run + 1) * right, color)) {
        run++;
    }
    return run;
}

/* Each run is measured from its first cell alone, which keeps the cost linear. */
static void mark_along(bk_board *board, heading way, int32_t length)
{
    int32_t stride = way.down * board->cols + way.right;
    for (int32_t row = 0; row < board->rows; row++) {
        for (int32_t col = 0; col < board->cols; col++) {
            int32_t cell = row * board->cols + col;
            int32_t color = board->cells[cell];
            if (color <= 0 || holds(board, row - way.down, col - way.right, color)) {
                continue;
            }
            int32_t run = 1 + run_after(board, row, col, way.down, way.right, color);
            for (int32_t i = 0; run >= length && i < run; i++) {
                board->marks[cell + i * stride] = 1;
            }
        }
    }
}

int32_t bk_board_mark_lines(bk_board *board, int32_t length, int32_t directions)
{
    if (!board || !is_line_rule(length, directions)) {
        return BK_ERROR_ARGUMENT;
    }
    memset(board->marks, 0, (size_t)board->area);
    for (int32_t i = 0; i < BK_LENGTH(headings); i++) {
        if (directions & headings[i].direction) {
            mark_along(board, headings[i], length);
        }
    }
    return bk_board_marked(board, NULL, 0);
}

int32_t bk_board_clear_marked(bk_board *board)
{
    if (!board) {
        return BK_ERROR_ARGUMENT;
    }
    int32_t removed = 0;
    for (int32_t cell = 0; cell < board->area; cell++) {
        if (board->marks[cell] && board->cells[cell] > 0) {
            board->cells[cell] = 0;
            removed++;
        }
    }
    memset(board->marks, 0, (size_t)board->area);
    return removed;
}

int32_t bk_board_drop(bk_board *board)
{
    if (!board) {
        return BK_ERROR_ARGUMENT;
    }
    int32_t *cells = board->cells;
    int32_t cols = board->cols;
    /* Where each column's next piece lands. Going row by row reads memory in order. */
    int32_t landing[BK_BOARD_SIDE_LIMIT];
    for (int32_t col = 0; col < cols; col++) {
        landing[col] = board->area - cols + col;
    }
    int32_t moved = 0;
    for (int32_t row = board->rows - 1; row >= 0; row--) {
        for (int32_t col = 0; col < cols; col++) {
            int32_t cell = row * cols + col;
            int32_t piece = cells[cell];
            if (piece <= 0) {
                continue;
            }
            while (cells[landing[col]] < 0) {
                landing[col] -= cols;
            }
            cells[cell] = 0;
            cells[landing[col]] = piece;
            moved += landing[col] != cell;
            landing[col] -= cols;
        }
    }
    return moved;
}

int32_t bk_board_refill(bk_board *board, int32_t colors, uint64_t *seed)
{
    if (!board || colors < 1 || !seed) {
        return BK_ERROR_ARGUMENT;
    }
    bk_random random = {*seed};
    int32_t filled = 0;
    for (int32_t cell = 0; cell < board->area; cell++) {
        if (board->cells[cell] == 0) {
            board->cells[cell] = 1 + bk_random_below(&random, colors);
            filled++;
        }
    }
    *seed = random.state;
    return filled;
}

static bool completes_line(const bk_board *board, int32_t row, int32_t col, int32_t color,
                           int32_t length, int32_t directions)
{
    for (int32_t i = 0; i < BK_LENGTH(headings); i++) {
        heading way = headings[i];
        if (directions & way.direction) {
            int32_t ahead = run_after(board, row, col, way.down, way.right, color);
            int32_t behind = run_after(board, row, col, -way.down, -way.right, color);
            if (ahead + 1 + behind >= length) {
                return true;
            }
        }
    }
    return false;
}

/* The first colour, cycling on from `color`, that makes no line on a cell; or 0. */
static int32_t calm_color(const bk_board *board, int32_t row, int32_t col, int32_t color,
                          int32_t colors, int32_t length, int32_t directions)
{
    for (int32_t tries = BK_MIN(colors, COLORS_TO_TRY); tries > 0; tries--) {
        if (!completes_line(board, row, col, color, length, directions)) {
            return color;
        }
        color = color % colors + 1;
    }
    return 0;
}

/* Fills from the bottom up, and gives up on a column at a cell that no colour suits. */
static void refill_without_lines(bk_board *board, int32_t length, int32_t directions,
                                 int32_t colors, uint64_t *seed)
{
    bk_random random = {*seed};
    bool blocked[BK_BOARD_SIDE_LIMIT] = {false};
    for (int32_t row = board->rows - 1; row >= 0; row--) {
        for (int32_t col = 0; col < board->cols; col++) {
            int32_t *cell = &board->cells[row * board->cols + col];
            if (*cell == 0 && !blocked[col]) {
                int32_t drawn = 1 + bk_random_below(&random, colors);
                *cell = calm_color(board, row, col, drawn, colors, length, directions);
                blocked[col] = *cell == 0;
            }
        }
    }
    *seed = random.state;
}

int32_t bk_board_cascade(bk_board *board, int32_t length, int32_t directions, int32_t colors,
                         uint64_t *seed)
{
    if (!board || !is_line_rule(length, directions) || colors < 0 || (colors > 0 && !seed)) {
        return BK_ERROR_ARGUMENT;
    }
    int32_t removed = 0;
    int32_t wave = 0;
    bk_board_mark_lines(board, length, directions);
    do {
        wave++;
        removed += bk_board_clear_marked(board);
        bk_board_drop(board);
        if (colors > 0 && wave < FIRST_CALM_WAVE) {
            bk_board_refill(board, colors, seed);
        }
    } while (bk_board_mark_lines(board, length, directions) > 0);

    if (colors > 0 && wave >= FIRST_CALM_WAVE) {
        refill_without_lines(board, length, directions, colors, seed);
    }
    return removed;
}
