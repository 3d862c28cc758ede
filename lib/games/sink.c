#include "games/sink.h"

#include "base/compiler.h"
#include "base/memory.h"

void bk_sink_add(bk_sink *sink, const bk_event *event)
{
    if (sink->count == sink->capacity) {
        bk_event *grown = bk_grow(sink->events, &sink->capacity, sink->count + 8, sizeof *event);
        if (!grown) {
            sink->failed = true;
            return;
        }
        sink->events = grown;
    }
    sink->events[sink->count++] = *event;
}

void bk_sink_place(bk_sink *sink, int32_t cell, int32_t contents)
{
    bk_sink_add(sink,
                &(bk_event){.kind = BK_EVENT_PLACE, .cell = cell, .after = contents, .source = -1});
}

void bk_sink_score(bk_sink *sink, int32_t wave, int32_t player, int64_t change)
{
    bk_event event = {
        .kind = BK_EVENT_SCORE, .wave = wave, .cell = -1, .source = -1, .detail = player};
    for (; change != 0; change -= event.value) {
        event.value = (int32_t)BK_MAX(BK_MIN(change, INT32_MAX), -INT32_MAX);
        bk_sink_add(sink, &event);
    }
}
