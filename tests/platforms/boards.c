/* The plain grid: refills, lines, groups and cascades. */
#include "digest.h"
#include "parts.h"

enum { BOARDS = 200, LARGEST_SIDE = 32 };

static void add_board(const bk_board *board, uint64_t seed)
{
    static int32_t numbers[CELL_LIMIT];
    add_numbers(numbers, bk_board_cells(board, numbers, CELL_LIMIT));
    add_numbers(numbers, bk_board_marked(board, numbers, CELL_LIMIT));
    add_numbers(numbers, bk_board_labels(board, numbers, CELL_LIMIT));
    add_numbers(numbers, bk_board_group_sizes(board, numbers, CELL_LIMIT));
    add_number((int64_t)(seed >> 32));
    add_number((int64_t)(seed & UINT32_MAX));
}

static void hash_board(int32_t most_side)
{
    int32_t rows = between(1, most_side);
    int32_t cols = between(1, most_side);
    int32_t colors = chance(5) ? INT32_MAX : between(1, 7);
    int32_t length = between(2, 5);
    int32_t directions = between(1, BK_LINES_ROWS + BK_LINES_COLUMNS + BK_LINES_DIAGONALS);
    uint64_t seed = roll();
    bk_board *board = bk_board_new(rows, cols);
    require(board != NULL, "a board", "");
    for (int32_t holes = between(0, rows * cols / 8); holes > 0; holes--) {
        bk_board_set(board, between(0, rows * cols - 1), BK_HOLE);
    }
    add_number(bk_board_refill(board, colors, &seed));
    add_number(bk_board_mark_lines(board, length, directions));
    add_board(board, seed);
    add_number(bk_board_clear_marked(board));
    add_number(bk_board_drop(board));
    add_board(board, seed);
    add_number(bk_board_cascade(board, length, directions, colors, &seed));
    add_board(board, seed);
    bk_board_free(board);
}

void hash_boards(void)
{
    for (int32_t i = 0; i < BOARDS; i++) {
        start_dice("board", i);
        hash_board(i % 10 == 0 ? LARGEST_SIDE : 10);
        end_case("board", "");
    }
}
