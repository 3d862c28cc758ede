/*
 * Reads weights, and plays by whatever is taken. The first byte picks a game. An input is read as
 * it is, and again with its length and checksum put right, since a hostile file has both right.
 */
#include "oracles.h"

#include "bots/learned/file.h"

#include <stdlib.h>
#include <string.h>

/* Those of the golden files, which are the first inputs. */
static const char *const setups[] = {"tictactoe", "connect4(rows=4,cols=5)",
                                     "toy.race(players=3,goal=9)", "toy.slide", "taiji"};

static void put_word(uint8_t *at, uint32_t word)
{
    for (int32_t i = 0; i < 4; i++) {
        at[i] = (uint8_t)(word >> 8 * i);
    }
}

static void try_weights(const char *setup, const uint8_t *bytes, int32_t length)
{
    bk_error error = stale_error();
    bk_bot *bot = bk_bot_new(length % 2 ? "hard(nodes=12)" : "mcts(nodes=6)", NULL);
    bk_status status = bk_bot_set_weights(bot, bytes, length, &error);
    check_error(&error, status == BK_OK);
    bk_game *game = status == BK_OK
                        ? bk_catalog_open_game(toys, setup, (int32_t)strlen(setup), NULL, NULL)
                        : NULL;
    status = game ? bk_bot_check(bot, game, &error) : status;
    check_error(&error, status == BK_OK);
    for (int32_t left = 3; status == BK_OK && left > 0 && !bk_game_outcome(game); left--) {
        bk_hint hint;
        expect(bk_bot_start(bot, game, 1) == BK_OK && bk_bot_think(bot, 0, 0) == 0);
        expect(bk_bot_hints(bot, &hint, 1, sizeof hint) == 1);
        expect(hint.value >= -1 && hint.value <= 1 && bk_game_play(game, hint.move) == BK_OK);
    }
    bk_game_free(game);
    bk_bot_free(bot);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2) {
        return 0;
    }
    const char *setup = setups[(uint8_t)(data[0] - '0') % BK_LENGTH(setups)];
    int32_t length = (int32_t)size - 1;
    uint8_t *bytes = memcpy(malloc(size - 1), data + 1, size - 1);
    begin_input();
    try_weights(setup, bytes, length);
    int32_t summed = length - BK_WEIGHTS_CHECKSUM_SIZE;
    if (summed >= BK_WEIGHTS_BODY_AT) {
        put_word(bytes + BK_WEIGHTS_LENGTH_AT, (uint32_t)length);
        put_word(bytes + summed, bk_weights_checksum(bytes, summed));
        try_weights(setup, bytes, length);
    }
    end_input();
    free(bytes);
    return 0;
}
