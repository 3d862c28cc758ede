/* The inside of a plain grid. */
#ifndef BK_BOARD_BOARD_H
#define BK_BOARD_BOARD_H

#include "boardkit/board.h"

enum { BK_BOARD_SIDE_LIMIT = 1024 };

/* One allocation: this, the cells, and then a byte for each cell's mark. */
struct bk_board {
    int32_t rows, cols, area;
    int32_t *cells;
    unsigned char *marks;
};

#endif
