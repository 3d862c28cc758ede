/* What the parts of the trainer for five in a row share. */
#ifndef FIT_FIVE_H
#define FIT_FIVE_H

#include "games/mnk/five/network.h"

#include <stdio.h>

/* A game is cut off at LONGEST_GAME moves. Those of its opening have the value UNCHOSEN. */
enum { SIDE = 15, LONGEST_GAME = 80, UNCHOSEN = 2000 };

typedef struct lesson_cell {
    uint8_t lines[MNK_DIRECTIONS]; /* a code's bytes, with the mover's shapes in the low bits */
    uint8_t offsets[2];
    bool is_move;
} lesson_cell;

/* A position, with what the network should say of it. */
typedef struct lesson {
    const lesson_cell *cells;
    int32_t count;
    int32_t chosen; /* the cell that was played, or -1 if that teaches nothing */
    float chance;   /* of the mover's winning; below 0 if the search would see the win by itself */
    bool is_pressed;
    uint8_t threats[2][FIVE_THREATS];
} lesson;

/* Reads the games that play_five.c prints. The lessons last until the next call. */
const lesson *read_lessons(FILE *games, int32_t *count);

#endif
