/* Games that go on from one position, each with a future of its own: simulations and batches. */
#ifndef BK_PLAY_EPISODE_H
#define BK_PLAY_EPISODE_H

#include "games/rules.h"

typedef struct bk_origin {
    const bk_rules *rules;
    const bk_state *state;
    bool deals; /* no move has been made, so a new seed brings a new deal too */
} bk_origin;

bk_origin bk_origin_of(const bk_game *game);

/* A seed that finds no deal with a move in it keeps the origin's position. */
void bk_episode_begin(const bk_origin *origin, bk_state *state, uint64_t seed);

#endif
