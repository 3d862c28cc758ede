/* `boardkit train`. */
#ifndef TERMINAL_TRAINING_H
#define TERMINAL_TRAINING_H

#include "input/options.h"

#include <boardkit/boardkit.h>

/* Goes on from the file of --weights if that exists, and keeps the best weights in it. */
bool run_training(const bk_game *game, const struct options *options);

#endif
