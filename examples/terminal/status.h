/* What is printed around the board: turns, scores, goals and the scoreboard. */
#ifndef TERMINAL_STATUS_H
#define TERMINAL_STATUS_H

#include <boardkit/boardkit.h>

/* X or O, Light or Dark. */
const char *player_name(const bk_game *game, int32_t player);

/* Prints "X wins", "a draw" and so on. */
void print_outcome(const bk_game *game, int32_t outcome);

void print_goals(const bk_game *game);

/* In each of these, `series` is NULL for a game by itself. */
void print_state(const bk_game *game, const bk_series *series);
void print_last_entry(const bk_game *game, const bk_series *series, int32_t player);
void play_film(const bk_game *game, const bk_series *series, int32_t delay);

void print_scoreboard(const bk_series *series);

#endif
