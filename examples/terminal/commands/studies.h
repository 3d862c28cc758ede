/* `balance` and `review`. Each complains and returns false if it fails. */
#ifndef TERMINAL_STUDIES_H
#define TERMINAL_STUDIES_H

#include "input/options.h"
#include "input/source.h"

/* `open_game` is called for each value of --vary, with that added to --set. */
bool print_balance(const struct options *options,
                   bool (*open_game)(const struct options *options, struct match *match));

bool print_review(const bk_game *game, const struct options *options);

#endif
