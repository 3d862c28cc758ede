/* Step 6 of a wave: things fall, new ones arrive, some slide, and some leave the board. */
#ifndef BK_GAMES_MATCH3_ENGINE_SETTLE_H
#define BK_GAMES_MATCH3_ENGINE_SETTLE_H

#include "games/match3/mechanics/all.h"

typedef enum supply { NOTHING_NEW, PLAIN_PIECES, ANY_THINGS } supply;

/* Either defines fall_and_slide(), and notice_fixed_things() for when those have changed. */
#if EXTENDED
#include "games/match3/engine/lanes.h"
#else
#include "games/match3/engine/columns.h"
#endif

BK_INLINE void settle(const match3_turn *turn, wave *now, supply kind)
{
    (void)now;
    bool has_room = false;
    do {
        fall_and_slide(turn, kind);
        if (turn->recorder) {
            bk_match3_note_rest(turn->recorder);
        }
        has_room = false;
#define AT_REST(own)                                                                               \
    has_room |= IS_HOOKED(own, at_rest, turn->state) && (own).at_rest(turn, now, &(own).facts);
        EACH_MECHANIC(AT_REST)
    } while (has_room);
}

#endif
