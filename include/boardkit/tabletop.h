/**
 * @file
 * Payoffs, what a player may see, endings from outside, real dice, and turns of several parts.
 */
#ifndef BOARDKIT_TABLETOP_H
#define BOARDKIT_TABLETOP_H

#include "game.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup tabletop At the table
 * @brief Payoffs, seen games, resigning, real dice and turns of several parts, in any game.
 *
 * @{
 */

/** Why a game has ended. Later releases may add more. */
enum {
    BK_ENDING_NONE = 0,       /**< It has not. */
    BK_ENDING_RULES = 1,      /**< Its own rules say so. */
    BK_ENDING_RESIGN = 2,     /**< A player has resigned. */
    BK_ENDING_TIMEOUT = 3,    /**< A player has run out of time. */
    BK_ENDING_AGREED = 4,     /**< The players have agreed to a draw. */
    BK_ENDING_REPETITION = 5, /**< A position has come up bk_setup::repetitions times. */
    BK_ENDING_LENGTH = 6      /**< It has lasted bk_setup::longest_game moves. */
};

/**
 * Writes what a finished game is worth to each player. That is what bk_ruleset::payoff says, if the
 * rules have ended the game and have one. Otherwise a win is 1, a loss -1 and a draw 0.
 *
 * @return The number of players. It is 0 while the game goes on, and if a player has given up a
 *         game whose rules have `payoff` but no `forfeit`, since nobody has said what that costs.
 */
BK_API int32_t bk_game_payoffs(const bk_game *game, int32_t *payoffs, int32_t capacity);

/** @return 1 if the rules give payoffs of their own, with bk_ruleset::payoff; else 0. */
BK_API int32_t bk_game_has_payoffs(const bk_game *game);

/** @return 1 if the rules hide something from a player, with bk_ruleset::view; else 0. */
BK_API int32_t bk_game_has_secrets(const bk_game *game);

/**
 * Makes a *seen game*, which holds only what `player` may know, and so is safe to send.
 *
 * It has the position as that player sees it, and the events of the last move that they may see.
 * It has no seed and no history. It can be drawn, saved, loaded, previewed and thought about, and
 * on that player's turn it lists their moves. To play on it gives #BK_ERROR_HIDDEN, since what
 * would follow is not known. bk_game_clone_with_seed() gives a game that can be played, in which
 * all that is hidden is made up.
 *
 * A game with no secrets and no seed hides nothing, so this gives a plain copy with no moves to
 * redo.
 *
 * @return A game to free with bk_game_free(), or NULL with the cause in `error`.
 */
BK_API bk_game *bk_game_seen_by(const bk_game *game, int32_t player, bk_error *error);

/** @return The player whose seen game this is, or #BK_ERROR_NOT_FOUND if it is a whole game. */
BK_API int32_t bk_game_viewer(const bk_game *game);

/**
 * Ends a game from outside its rules, with an entry of the history that can be undone. `ending` is
 * #BK_ENDING_RESIGN or #BK_ENDING_TIMEOUT for `player`, or #BK_ENDING_AGREED, which ignores
 * `player`. The entries are written like `resign first`, `timeout second` and `draw agreed`.
 *
 * Unless the rules have bk_ruleset::forfeit, of two players the other wins, and among more the
 * outcome is #BK_OVER. A solo game is lost, except that a level whose time runs out is won if its
 * goals are met. If they have no `payoff` either, that player gets -1 and everyone else 1.
 *
 * @return #BK_OK, #BK_ERROR_GAME_OVER, or #BK_ERROR_WRONG_GAME for a draw in a solo game.
 */
BK_API bk_status bk_game_end(bk_game *game, int32_t ending, int32_t player);

/**
 * Tells why a game has ended. `player`, which may be NULL, gets the one who resigned or ran out of
 * time, and otherwise -1.
 *
 * @return One of the `BK_ENDING_` numbers.
 */
BK_API int32_t bk_game_ending(const bk_game *game, int32_t *player);

/**
 * With the key `throws=entered`, a game of your own does not throw its dice. It waits, with no
 * legal moves, for bk_game_throw(). This writes the weight of each result of the throw that is due.
 *
 * @return The number of results, or 0 if no throw is due.
 */
BK_API int32_t bk_game_dice(const bk_game *game, int32_t *weights, int32_t capacity);

/**
 * Enters the result of the throw that is due, as an entry of the history such as `throw 5`.
 *
 * @return #BK_OK, or #BK_ERROR_ILLEGAL if none is due or that result has no weight.
 */
BK_API bk_status bk_game_throw(bk_game *game, int32_t result);

/** @return 1 if the last move began or continued a turn that is not yet complete; else 0. */
BK_API int32_t bk_game_mid_turn(const bk_game *game);

/**
 * Writes the whole turn that begins with entry `index` of the history, such as `a3-c5-e7` for a
 * chain of jumps. bk_game_enter() and bk_game_play_moves() read it back. In most games, every
 * entry is a turn.
 *
 * @return Its length, which is 0 for an entry that continues a turn.
 */
BK_API int32_t bk_game_turn_text(const bk_game *game, int32_t index, char *text, int32_t capacity);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
