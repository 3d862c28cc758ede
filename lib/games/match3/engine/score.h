/* Step 5 of a wave: its points, times its number. */
#ifndef BK_GAMES_MATCH3_ENGINE_SCORE_H
#define BK_GAMES_MATCH3_ENGINE_SCORE_H

#include "games/match3/engine/wave.h"

BK_INLINE void score(const match3_turn *turn, wave *now)
{
    int64_t points = now->number * now->points;
    turn->state->progress.score += points;
    now->points = 0;
    if (turn->recorder) {
        bk_sink_score(turn->recorder->sink, now->number, 0, points);
    }
}

#endif
