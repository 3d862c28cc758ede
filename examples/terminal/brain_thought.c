#include "brain_thought.h"

#include "system.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    USUAL_TURN_MS = 1000,
    MARGIN_MS = 15,   /* for the pipes, and one tick of a coarse clock */
    RESERVE_MS = 250, /* of a match, for moves that are made at once */
    MOVES_TO_GO = 20,
    MS_PER_MIB = 8, /* so that clearing a table takes a small part of a turn */
    MOST_MIB = 256
};

static int64_t lesser(int64_t one, int64_t other)
{
    return one < other ? one : other;
}

/* It can be negative. */
static int64_t thinking_ms(const struct limits *limits)
{
    int64_t turn = limits->turn_ms;
    if (limits->left_ms < UNLIMITED_MS) {
        turn = lesser(turn, (limits->left_ms - RESERVE_MS) / MOVES_TO_GO);
    } else if (turn == UNLIMITED_MS) {
        turn = USUAL_TURN_MS;
    }
    return turn - turn / 10 - MARGIN_MS;
}

/* The greatest that is no more than `most`, or else 1. */
static int64_t power_of_two(int64_t most)
{
    int64_t power = 1;
    while (power <= most / 2) {
        power *= 2;
    }
    return power;
}

/* Its keys are rounded, so that they seldom change as the time runs down. */
static bk_status prepare_bot(struct thinker *thinker, const struct limits *limits, int64_t ms)
{
    int64_t mib = lesser(ms / MS_PER_MIB, MOST_MIB);
    if (limits->bytes > 0) {
        mib = lesser(mib, ((limits->bytes >> 20) - BASE_MIB) * 3 / 4);
    }
    char setup[sizeof thinker->setup];
    snprintf(setup, sizeof setup, "hard(ms=%" PRId64 ",memory=%" PRId64 ",seed=%" PRIu64 ")",
             lesser(2 * power_of_two(ms), INT32_MAX), power_of_two(mib), thinker->seed);
    if (!thinker->bot || strcmp(setup, thinker->setup) != 0) {
        bk_bot_free(thinker->bot);
        thinker->bot = bk_bot_new(setup, NULL);
        memcpy(thinker->setup, setup, sizeof setup);
    }
    return thinker->bot ? BK_OK : BK_ERROR_MEMORY;
}

bk_status think_within(struct thinker *thinker, const struct limits *limits, const bk_game *game,
                       double began, bk_move *move)
{
    int64_t ms = thinking_ms(limits);
    bk_status status = prepare_bot(thinker, limits, ms);
    if (status == BK_OK) {
        status = bk_bot_start(thinker->bot, game, 1);
    }
    if (status == BK_OK) {
        double left = (double)ms - (clock_ms() - began);
        status = bk_bot_think(thinker->bot, 0, left > 1 ? left : 1);
    }
    return status < 0 ? status : bk_bot_best(thinker->bot, move);
}
