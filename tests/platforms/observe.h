/* Adds what a host can see of a game to the hash. */
#ifndef TESTS_PLATFORMS_OBSERVE_H
#define TESTS_PLATFORMS_OBSERVE_H

#include "digest.h"

/* The cheap part, for every move: the events, the turn, the scores and the outcome. */
void add_move(const bk_game *game);

/* The cells, the legal moves, and the answers of each game's own calls. */
void add_position(const bk_game *game);

/* The save, which must open at the same position. Gives the game that it opened as. */
bk_game *add_save(const bk_game *game);

/* Fails unless the moves so far held each event and blast up to these, and the rare cases. */
void require_variety(int32_t last_event, int32_t last_blast);

#endif
