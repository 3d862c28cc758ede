/**
 * @file
 * How well a game is balanced, and where a player went wrong.
 */
#ifndef BOARDKIT_STUDY_H
#define BOARDKIT_STUDY_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup study Studies
 * @brief The balance of any game, and the mistakes in one that has been played.
 *
 * A study plays games between bots and asks the solver, in slices. It answers as text for a person
 * and as JSON. The answer depends neither on the threads nor on how the work is sliced. Only
 * `seconds` looks at the clock: it lowers `games`, and `nodes` unless those are given. The answer
 * tells both, and with them it can be had again.
 *
 * Both kinds of study take these options.
 *
 * | Key | Default | Meaning |
 * |---|---|---|
 * | `games` | suits the study | the games behind each figure, up to 100,000 |
 * | `seconds` | 20, or none with `games` | about how long to take, up to 86,400 |
 * | `nodes` | suits `work` | the bots' budget for a move, up to 10^9 |
 * | `proof` | suits `work` | the solver's nodes for a position, from 0 to 10^12 |
 * | `work` | 1000000 | about how many moves bots may try in a game, up to 10^9 |
 * | `seed`, `threads` | 1 | as for bk_simulate() |
 * @{
 */

/** A study, under way or finished. */
typedef struct bk_study bk_study;

/**
 * Starts to measure the balance of the games that bk_study_add_game() will give: each seat's share,
 * draws, length, choices, openings, and how much skill counts.
 *
 * `bot` is a setup without `ms`, such as `mcts`. If it takes no budget, `mcts` climbs the ladder in
 * its place. `options` may be NULL. There are up to 1,000 games by default, and three more keys.
 * `rungs` is how often the ladder doubles the budget on its way to `nodes`: 4, or from 1 to 16.
 * `random-moves`, up to 1,000, starts each game with so many, for bots that would repeat
 * themselves. `keep-seed` is as for bk_simulate().
 *
 * @return A study to free with bk_study_free(), or NULL with the cause in `error`.
 */
BK_API bk_study *bk_study_new_balance(const char *bot, const char *options, bk_error *error);

/**
 * Gives a study of balance a copy of a game, to be played from its current position. Up to 8 games
 * are shown side by side, each under its `label` of 1 to 40 bytes, such as `size=7`.
 *
 * @return #BK_OK; #BK_ERROR_GAME_OVER; #BK_ERROR_LIMIT; #BK_ERROR_IN_PROGRESS once the study has
 *         begun to think; or #BK_ERROR_WRONG_GAME for a review, or if the bot cannot play the game.
 */
BK_API bk_status bk_study_add_game(bk_study *study, const bk_game *game, const char *label,
                                   bk_error *error);

/**
 * Starts to look for mistakes among the moves of a copy of `game`, up to its cursor, which is at
 * most 10,000. A move is judged only by what its player could know.
 *
 * A mistake is proved if the solver shows that another move had a better outcome. Otherwise the
 * move that a strong bot prefers is played out against the real one, in up to 512 games each by
 * default, and must do better by more than chance explains. With `nodes=1` those games are
 * random. `options` may be NULL.
 *
 * @return A study to free with bk_study_free(), or NULL with the cause in `error`.
 */
BK_API bk_study *bk_study_new_review(const bk_game *game, const char *options, bk_error *error);

/** Frees a study. Accepts NULL. */
BK_API void bk_study_free(bk_study *study);

/**
 * Works for about `ms` milliseconds, and at least for one game or one proof; or with 0, until it
 * has finished. After a failure it can go on from where it was.
 *
 * @return 1 if there is more to do, 0 if it has finished; or a status, with the cause in `error`.
 */
BK_API int32_t bk_study_think(bk_study *study, double ms, bk_error *error);

/** As bk_game_interrupt(), for bk_study_think(). It is safe from any thread. @return #BK_OK. */
BK_API bk_status bk_study_interrupt(const bk_study *study, int32_t interrupted);

/** @return About how much is done, in thousandths. It never falls, and is 1,000 only at the end. */
BK_API int32_t bk_study_progress(const bk_study *study);

/**
 * Writes the answer for a person: sentences and bars of text, in lines of about 80 characters.
 *
 * @return Its length, or #BK_ERROR_IN_PROGRESS until the study has finished.
 */
BK_API int32_t bk_study_text(const bk_study *study, char *text, int32_t capacity);

/**
 * Writes the answer as JSON: every figure, the sentences, and the charts to draw.
 *
 * @return Its length, or #BK_ERROR_IN_PROGRESS until the study has finished.
 */
BK_API int32_t bk_study_json(const bk_study *study, char *text, int32_t capacity);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
