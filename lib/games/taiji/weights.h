/*
 * The weights of evaluate.h and heat.h, which serve wherever no network does.
 * They were tuned by self-play. Potentials and shares are in 64ths.
 */
#ifndef BK_GAMES_TAIJI_WEIGHTS_H
#define BK_GAMES_TAIJI_WEIGHTS_H

#include "games/taiji/taiji.h"

enum { TAIJI_CELL = 64, TAIJI_WHOLE = 64 };

/* What a group can expect to gain. A liberty is a cell next to it where a piece still fits. */
typedef struct taiji_prospects {
    int32_t liberty;   /* for each liberty */
    int32_t room;      /* for each such cell one step further */
    int32_t lone_cell; /* for each lone cell of its colour that a liberty touches */
    int32_t links[3];  /* the share of another group with which it has 0, 1 or more liberties */
} taiji_prospects;

typedef struct taiji_weights {
    /* For evaluate.h. */
    taiji_prospects mover, waiter;
    int32_t tempo;      /* for having the move */
    int32_t tie;        /* for being Dark */
    int32_t confidence; /* the value is lead * confidence / (live cells + doubt) */
    int32_t doubt;

    /* For heat.h. */
    int32_t liberty;   /* added to a group's potential for each liberty */
    int32_t new_cell;  /* the potential of the cell that a move adds */
    int32_t opening;   /* added for each empty cell next to it */
    int32_t joint;     /* taken off for each group that it joins */
    int32_t par_share; /* par is a share of the last group that counts, plus a margin */
    int32_t par_margin;
    int32_t other_half; /* the share of its heat that the opponent's half costs */
    int32_t softness;   /* a move this far behind the best gets a quarter of its weight */
    int32_t width;      /* how many moves are worth searching */
} taiji_weights;

BK_INLINE bool multiplies(const taiji_rules *taiji)
{
    return taiji->product && taiji->groups > 1;
}

/* A product of many groups rewards keeping them small and apart; all else, growing and joining. */
BK_INLINE const taiji_weights *weights_of(const taiji_rules *taiji)
{
    static const taiji_weights growing = {
        .mover = {21, 4, 33, {0, 27, 42}},
        .waiter = {19, 5, 25, {0, 25, 44}},
        .tempo = 60,
        .tie = 34,
        .confidence = 420,
        .doubt = 2,
        .liberty = 64,
        .new_cell = 84,
        .opening = 56,
        .joint = 44,
        .par_share = 112,
        .par_margin = 272,
        .other_half = 40,
        .softness = 100,
        .width = 40,
    };
    static const taiji_weights scattering = {
        .mover = {5, 0, 11, {0, 23, 53}},
        .waiter = {4, 0, 4, {0, 21, 55}},
        .tempo = 112,
        .tie = 10,
        .confidence = 42,
        .doubt = 14,
        .liberty = 16,
        .new_cell = 35,
        .opening = 7,
        .joint = -14,
        .par_share = 96,
        .par_margin = 12,
        .other_half = 42,
        .softness = 56,
        .width = 36,
    };
    return taiji->product && taiji->groups > 3 ? &scattering : &growing;
}

/* 64 times the logarithm to base 2 of a potential in cells, straight between powers of 2. */
BK_INLINE int32_t logarithm_of(int32_t potential)
{
    int32_t whole = 0;
    for (; potential >= 2 * TAIJI_CELL; potential /= 2) {
        whole += TAIJI_CELL;
    }
    return whole + BK_MAX(potential - TAIJI_CELL, 0);
}

#endif
