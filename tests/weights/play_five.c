/*
 * Plays gomoku from random openings, for fit_five.c to learn from.
 *
 *   play_five BOT GAMES SEED
 *
 * A game is a line: each move with the bot's value in thousandths, then -1 and the outcome.
 */
#include "fit_five.h"

#include <boardkit/boardkit.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static bk_hint best_hint(bk_bot *bot, const bk_game *game)
{
    bk_hint hint;
    bk_bot_start(bot, game, 1);
    bk_bot_think(bot, 0, 0);
    bk_bot_hints(bot, &hint, 1, sizeof hint);
    return hint;
}

/* A few stones near each other that leave the game open: a lopsided one teaches little. */
static int32_t open_evenly(bk_game *game, bk_bot *bot, bk_random *random, bk_move *moves)
{
    for (;;) {
        int32_t corner = (1 + bk_random_below(random, 9)) * SIDE + 1 + bk_random_below(random, 9);
        int32_t count = 2 + bk_random_below(random, 6);
        for (int32_t placed = 0; placed < count;) {
            moves[placed] = corner + bk_random_below(random, 5) * SIDE + bk_random_below(random, 5);
            placed += bk_game_play(game, moves[placed]) == BK_OK;
        }
        if (fabs(best_hint(bot, game).value) < 0.35) {
            return count;
        }
        for (; count > 0; count--) {
            bk_game_undo(game);
        }
    }
}

static void play_game(bk_game *game, bk_bot *bot, bk_random *random)
{
    bk_move opening[8];
    int32_t placed = open_evenly(game, bot, random, opening);
    for (int32_t i = 0; i < placed; i++) {
        printf("%d %d ", opening[i], UNCHOSEN);
    }
    for (; placed < LONGEST_GAME && bk_game_outcome(game) == BK_ONGOING; placed++) {
        bk_hint hint = best_hint(bot, game);
        bk_game_play(game, hint.move);
        printf("%d %d ", hint.move, (int32_t)(hint.value * 1000));
    }
    printf("-1 %d\n", bk_game_outcome(game));
}

int main(int count, char **words)
{
    bk_error error;
    bk_bot *bot = count == 4 ? bk_bot_new(words[1], &error) : NULL;
    if (!bot) {
        fprintf(stderr, "%s\n", count == 4 ? error.message : "usage: play_five BOT GAMES SEED");
        return 2;
    }
    bk_random random = {bk_mix(strtoull(words[3], NULL, 10))};
    for (long left = strtol(words[2], NULL, 10); left > 0; left--) {
        bk_game *game = bk_game_new("gomoku", NULL);
        play_game(game, bot, &random);
        bk_game_free(game);
    }
    bk_bot_free(bot);
    return 0;
}
