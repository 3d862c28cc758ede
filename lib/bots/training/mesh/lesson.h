/* What a search has found out about a position. */
#ifndef BK_BOTS_TRAINING_MESH_LESSON_H
#define BK_BOTS_TRAINING_MESH_LESSON_H

#include "bots/critic.h"

enum { BK_LESSON_MOVES = 16 };

typedef struct bk_lesson {
    float chance; /* that the mover wins */
    float regret; /* how much less the move that was played promised */
    /* Some moves, by their places in the sketch, and how likely each should be. */
    int32_t count;
    uint16_t places[BK_LESSON_MOVES];
    float shares[BK_LESSON_MOVES];
    uint64_t state[];
} bk_lesson;

/*
 * Fills a lesson in for its state, and gives the move to play, or a status. Of the search, it needs
 * the rules, a mesh's critic, and any memory from before.
 */
int32_t bk_lesson_find(bk_lesson *lesson, bk_search *search, bk_random *random);

#endif
