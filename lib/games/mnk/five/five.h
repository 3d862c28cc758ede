/*
 * `hard` for five in a row on a large board without gravity: gomoku, exact or not, and renju.
 *
 *   shapes.c   what a stone would make in one line, and what its four lines come to
 *   board.c    keeps that for every empty cell as stones are placed and taken back
 *   moves.c    what a position is worth, and which moves to try
 *   tree.c     alpha-beta search, in slices
 *   root.c     deepens it, and ranks the moves
 */
#ifndef BK_GAMES_MNK_FIVE_FIVE_H
#define BK_GAMES_MNK_FIVE_FIVE_H

#include "games/search.h"

enum { FIVE_NODES = 100000 }; /* of `hard`, unless it is told otherwise */

extern const bk_algorithm bk_five_algorithm;

#endif
