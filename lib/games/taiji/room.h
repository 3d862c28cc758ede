/* Where pieces still fit. Part of instance.h. */
#ifndef BK_GAMES_TAIJI_ROOM_H
#define BK_GAMES_TAIJI_ROOM_H

#include "games/taiji/taiji.h"

#include <string.h>

/* Every place where a piece fits. The cells that they cover are live. */
typedef struct taiji_room {
    taiji_set live;
    int32_t cell_count, place_count;
    uint8_t spots[TAIJI_SPOTS];
    struct {
        uint8_t even, odd, way;
    } places[2 * TAIJI_SPOTS];
    uint8_t openings[TAIJI_SPOTS]; /* how many places cover each spot */
} taiji_room;

/* By spot. A move's merit is that of the mover's own half plus that of the other. */
typedef struct taiji_merits {
    int32_t own[TAIJI_SPOTS], other[TAIJI_SPOTS];
} taiji_merits;

static inline void find_room(taiji_room *room, taiji_set live)
{
    int32_t count = 0;
    room->live = live;
    memset(room->openings, 0, sizeof room->openings);
    for (int32_t way = 0; way < 4; way++) {
        for (uint64_t bits = live.even & even_facing(live.odd, way); bits; bits &= bits - 1) {
            int32_t even = 2 * bk_first_bit(bits);
            int32_t odd = spot_toward(even, way);
            room->places[count].even = (uint8_t)even;
            room->places[count].odd = (uint8_t)odd;
            room->places[count++].way = (uint8_t)way;
            room->openings[even]++;
            room->openings[odd]++;
        }
    }
    room->place_count = count;
    for (count = 0; set_any(live); count++) {
        room->spots[count] = (uint8_t)set_take(&live);
    }
    room->cell_count = count;
}

#endif
