/*
 * bk_board's tools in a small game. Pick a group of two or more pieces to remove it and score its
 * size squared. The rest drop, and lines of four that form vanish for a bonus.
 */
#include <boardkit/boardkit.h>

#include <stdio.h>

enum { ROWS = 6, COLS = 8, CELLS = ROWS * COLS, COLORS = 4, BONUS = 10 };

static void draw(const bk_board *board, int32_t score)
{
    int32_t cells[CELLS];
    bk_board_cells(board, cells, CELLS);
    puts("  a b c d e f g h");
    for (int32_t row = 0; row < ROWS; row++) {
        printf("%d", row + 1);
        for (int32_t col = 0; col < COLS; col++) {
            printf(" %c", ".ABCD"[cells[row * COLS + col]]);
        }
        putchar('\n');
    }
    printf("Score %d\n", score);
}

static int has_move(const bk_board *board)
{
    int32_t sizes[CELLS];
    for (int32_t group = bk_board_group_sizes(board, sizes, CELLS) - 1; group >= 0; group--) {
        if (sizes[group] >= 2) {
            return 1;
        }
    }
    return 0;
}

/* Returns the points earned, or 0 if the cell is not in a group of two or more. */
static int32_t pick(bk_board *board, int32_t picked)
{
    int32_t labels[CELLS];
    int32_t sizes[CELLS];
    bk_board_labels(board, labels, CELLS);
    bk_board_group_sizes(board, sizes, CELLS);
    if (labels[picked] < 0 || sizes[labels[picked]] < 2) {
        return 0;
    }
    for (int32_t cell = 0; cell < CELLS; cell++) {
        bk_board_mark(board, cell, labels[cell] == labels[picked]);
    }
    int32_t removed = bk_board_clear_marked(board);
    bk_board_drop(board);
    int32_t vanished = bk_board_cascade(board, 4, BK_LINES_ROWS + BK_LINES_COLUMNS, 0, NULL);
    return removed * removed + BONUS * vanished;
}

int main(void)
{
    uint64_t seed = 1;
    bk_board *board = bk_board_new(ROWS, COLS);
    if (!board) {
        return 1;
    }
    bk_board_refill(board, COLORS, &seed);
    bk_board_cascade(board, 4, BK_LINES_ROWS + BK_LINES_COLUMNS, COLORS, &seed);

    int32_t score = 0;
    char line[64];
    draw(board, score);
    while (has_move(board) && puts("Pick a cell, such as c4:") >= 0 &&
           fgets(line, sizeof line, stdin)) {
        int32_t col = line[0] - 'a';
        int32_t row = line[1] - '1';
        int on_board = col >= 0 && col < COLS && row >= 0 && row < ROWS;
        int32_t points = on_board ? pick(board, row * COLS + col) : 0;
        if (points > 0) {
            score += points;
            draw(board, score);
        } else {
            puts("That is not a group of two or more.");
        }
    }
    printf("%s Final score %d\n", has_move(board) ? "Stopped." : "No group is left.", score);
    bk_board_free(board);
    return 0;
}
