/* Bots as the user names them. The library opens no file, so `weights=FILE` is read here. */
#ifndef TERMINAL_BOTS_H
#define TERMINAL_BOTS_H

#include <boardkit/boardkit.h>

/* As bk_bot_new(). A bot with weights must also suit the game. */
bk_bot *open_bot(const char *setup, const bk_game *game, bk_error *error);

/* As bk_simulate(), with options that are not empty. */
bk_report *simulate_bots(const bk_game *game, const char *first, const char *second,
                         const char *options, bk_error *error);

#endif
