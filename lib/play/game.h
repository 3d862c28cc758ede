/* The inside of a game handle. */
#ifndef BK_PLAY_GAME_H
#define BK_PLAY_GAME_H

#include "base/system/thread.h"
#include "boardkit/game.h"
#include "games/guard.h"
#include "play/history.h"
#include "play/labels.h"

struct bk_game {
    bk_guarded_rules *rules;
    bk_outline outline;
    bk_state *state; /* at the cursor */
    bk_state *spare; /* where a move is tried, so that a failure changes nothing */
    bk_history history;
    bk_sink events;
    bk_labels labels;
    int32_t viewer;        /* if its history begins with what a player has seen, who; else -1 */
    bk_atomic interrupted; /* long calls poll it */
    uint64_t states[];
};

/* A bk_work on a game. */
typedef int32_t (*bk_question)(const bk_rules *rules, const bk_game *game, void *data);

/* As bk_with_rules(), on a game that may be NULL. */
BK_MUST_USE int32_t bk_game_ask(const bk_game *game, bk_question question, void *data,
                                bk_error *error);

/* For a typed call: the rules of a built-in game of that kind; else NULL. */
const bk_rules *bk_game_rules_as(const bk_game *game, const char *kind);

/* The status of a typed call that finds no such rules. */
static inline bk_status bk_game_mismatch(const bk_game *game)
{
    return game ? BK_ERROR_WRONG_GAME : BK_ERROR_ARGUMENT;
}

/* Whether a step leaves its events, which takes time. */
typedef enum bk_telling { BK_QUIETLY, BK_WITH_EVENTS } bk_telling;

/* Plays a step at the cursor and records it, or changes nothing. */
bk_status bk_game_record(bk_game *game, bk_step step, bk_telling telling);

/* Whether it has only what its viewer may know, with nothing made up yet. */
static inline bool bk_game_is_seen(const bk_game *game)
{
    return game->viewer >= 0 &&
           (game->history.cursor == 0 || game->history.steps[0].kind != BK_STEP_SEED);
}

/* The step that has ended it from outside, or NULL. Only a new seed can follow that. */
static inline const bk_step *bk_game_last_ending(const bk_game *game)
{
    int32_t index = game->history.cursor - 1;
    while (index >= 0 && game->history.steps[index].kind == BK_STEP_SEED) {
        index--;
    }
    return index >= 0 && game->history.steps[index].kind == BK_STEP_END
               ? &game->history.steps[index]
               : NULL;
}

/* Writes the state that its events start from. A seen game has no history, and keeps it as spare.
 */
void bk_game_state_before(const bk_rules *rules, const bk_game *game, bk_state *state);

/* Takes the rules over, even if it fails. The game has no state and no history yet. */
bk_game *bk_game_allocate(bk_guarded_rules *rules);

/* As bk_game_play_moves(), but refuses more than the rest of one turn. */
bk_status bk_game_play_turn(bk_game *game, const char *text, bk_author author);

/* Reads the entry of a list of moves at `*at`, and moves on. False at the end. */
bool bk_list_next_entry(const bk_rules *rules, const bk_game *game, const char **at,
                        bk_written_step *written);

/* Says why entry `number` of a list, which is `move` unless that is -1, got `status`. */
void bk_game_refuse_move(const bk_game *game, int32_t number, const char *text, bk_move move,
                         bk_status status, bk_error *error);

/* A level or a save, from every key that is not yet taken. NULL if the document has a fault. */
bk_game *bk_game_read(bk_document *document, const bk_catalog *catalog);

/* A new game of the same setup, with some keys replaced. NULL with the cause in `error`. */
bk_game *bk_game_changed(const bk_game *game, const char *overrides, bk_error *error);

/* Whether its setup chose the seed, which makes that a part of the level. */
static inline bool bk_game_fixes_seed(const bk_game *game)
{
    return game->viewer < 0 && bk_labels_find(&game->labels, "seed") != NULL;
}

/* Writes the keys of the setup to a bk_keys. It is a bk_question. */
int32_t bk_game_write_setup(const bk_rules *rules, const bk_game *game, void *keys);

#endif
