/* Where a recorded move puts its events. */
#ifndef BK_GAMES_SINK_H
#define BK_GAMES_SINK_H

#include "boardkit/events.h"

#include <stdbool.h>

typedef struct bk_sink {
    bk_event *events;
    int32_t count, capacity;
    bool failed; /* an event was lost for lack of memory, so the caller discards the move */
} bk_sink;

void bk_sink_add(bk_sink *sink, const bk_event *event);

/* A stone put on an empty cell. */
void bk_sink_place(bk_sink *sink, int32_t cell, int32_t contents);

/* A change of score: no record for 0, and several if one cannot hold it. */
void bk_sink_score(bk_sink *sink, int32_t wave, int32_t player, int64_t change);

#endif
