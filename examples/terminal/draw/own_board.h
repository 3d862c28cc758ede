/* The board of a game of your own: squares, hexagons, or points and lines. */
#ifndef TERMINAL_OWN_BOARD_H
#define TERMINAL_OWN_BOARD_H

#include "draw/board.h"

/* `accents` adds to the style of each cell, or has NULL. */
void draw_own_board(const bk_game *game, const int32_t *contents, const char *const *accents);

#endif
