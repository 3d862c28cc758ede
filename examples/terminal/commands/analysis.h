/* Questions about a position. Those that can fail complain and return false. */
#ifndef TERMINAL_ANALYSIS_H
#define TERMINAL_ANALYSIS_H

#include "input/options.h"

#include <boardkit/boardkit.h>

enum { USUAL_HINTS = 3 };

void print_keys(const bk_game *game);

/* Writes the likely mistakes in a level to the error stream. */
void print_warnings(const bk_game *game);

void print_legal_moves(const bk_game *game);
bool print_hints(const bk_game *game, const char *bot_setup, int32_t count);

/* A budget of 0 sets no limit. */
bool print_solution(const bk_game *game, uint64_t nodes, uint64_t ms, uint64_t threads);

bool print_graph_size(const bk_game *game, const struct options *options);
bool print_perft(const bk_game *game, int32_t depth);
bool print_rules_test(const bk_game *game, uint64_t games, uint64_t seed);
bool print_levels(void);

#endif
