/* The inside of a game handle. */
#ifndef BK_PLAY_GAME_H
#define BK_PLAY_GAME_H

#include "base/thread.h"
#include "boardkit/game.h"
#include "games/rules.h"
#include "play/history.h"
#include "play/labels.h"

struct bk_game {
    bk_rules *rules;
    bk_state *state; /* at the cursor */
    bk_state *spare; /* where a move is tried, so that a failure changes nothing */
    bk_history history;
    bk_sink events;
    bk_labels labels;
    bk_atomic interrupted; /* long calls poll it */
};

/* For a game's typed calls: BK_ERROR_ARGUMENT for NULL, or BK_ERROR_WRONG_GAME. */
bk_status bk_game_expect(const bk_game *game, const bk_game_type *type);

/* Plays a step at the cursor and records it, or changes nothing. */
bk_status bk_game_record(bk_game *game, bk_step step);

#endif
