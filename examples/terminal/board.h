/* Drawing the board. */
#ifndef TERMINAL_BOARD_H
#define TERMINAL_BOARD_H

#include <boardkit/boardkit.h>
#include <stdbool.h>

enum { MOST_CELLS = 32 * 32 };

/* Room for a cell, a move or a booster as text. */
struct label {
    char text[40];
};

bool is_kind(const bk_game *game, const char *kind);
struct label move_label(const bk_game *game, bk_move move);

/* For telling someone how a move is written. It is legal, if any is. */
struct label example_move(const bk_game *game);

void draw_board(const bk_game *game);

#endif
