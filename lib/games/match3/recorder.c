#include "games/match3/recorder.h"

#include "board/contents.h"

#include <string.h>

static int32_t with_piece(int32_t contents, int32_t piece)
{
    return contents - bk_piece_of(contents) + piece;
}

static bk_event event_at(const match3_recorder *recorder, int32_t kind, int32_t source,
                         int32_t cell)
{
    int32_t at_source = source < 0 ? 0 : recorder->shown[source];
    return (bk_event){
        .kind = kind,
        .wave = recorder->wave,
        .cell = cell,
        .before = recorder->shown[cell],
        .after = recorder->shown[cell],
        .source = source,
        .source_before = at_source,
        .source_after = at_source,
    };
}

static void emit(match3_recorder *recorder, const bk_event *event)
{
    if (event->source >= 0) {
        recorder->shown[event->source] = event->source_after;
    }
    recorder->shown[event->cell] = event->after;
    bk_sink_add(recorder->sink, event);
}

void bk_match3_note(match3_recorder *recorder, int32_t kind, int32_t cell, int32_t value,
                    int32_t detail)
{
    bk_event event = event_at(recorder, kind, -1, cell);
    event.value = value;
    event.detail = detail;
    emit(recorder, &event);
}

void bk_match3_note_change(match3_recorder *recorder, int32_t kind, int32_t cell, int32_t change)
{
    bk_event event = event_at(recorder, kind, -1, cell);
    event.after += change;
    emit(recorder, &event);
}

void bk_match3_note_piece(match3_recorder *recorder, int32_t kind, int32_t cell, int32_t piece)
{
    bk_match3_note_change(recorder, kind, cell, piece - bk_piece_of(recorder->shown[cell]));
}

/* A fall is an exchange with an empty cell. */
static void exchange(match3_recorder *recorder, int32_t kind, int32_t source, int32_t cell)
{
    bk_event event = event_at(recorder, kind, source, cell);
    event.after = with_piece(event.before, bk_piece_of(event.source_before));
    event.source_after = with_piece(event.source_before, bk_piece_of(event.before));
    emit(recorder, &event);
}

void bk_match3_note_swap(match3_recorder *recorder, int32_t source, int32_t cell)
{
    exchange(recorder, BK_EVENT_SWAP, source, cell);
}

void bk_match3_note_shuffle(match3_recorder *recorder, int32_t source, int32_t cell, int32_t piece)
{
    bk_event event = event_at(recorder, BK_EVENT_SHUFFLE, source, cell);
    event.after = with_piece(event.before, piece);
    if (source == cell) {
        event.source_after = event.after;
    }
    emit(recorder, &event);
}

void bk_match3_note_fall(match3_recorder *recorder, int32_t source, int32_t cell)
{
    recorder->arriving[cell] = recorder->arriving[source];
    recorder->arriving[source].piece = 0;
    if (!recorder->arriving[cell].piece) {
        recorder->arriving[cell].source = (int16_t)source;
        recorder->arriving[cell].piece = (int16_t)bk_piece_of(recorder->shown[source]);
    }
}

void bk_match3_note_spawn(match3_recorder *recorder, int32_t cell, int32_t piece)
{
    recorder->arriving[cell].source = (int16_t)(-++recorder->spawned[cell % recorder->cols]);
    recorder->arriving[cell].piece = (int16_t)piece;
}

/* Reports what has arrived at a cell and below it: lowest first, so that each finds room. */
static void land_up_to(match3_recorder *recorder, int32_t top)
{
    int32_t cols = recorder->cols;
    for (int32_t cell = (recorder->rows - 1) * cols + top % cols; cell >= top; cell -= cols) {
        int32_t piece = recorder->arriving[cell].piece;
        if (!piece) {
            continue;
        }
        int32_t source = recorder->arriving[cell].source;
        recorder->arriving[cell].piece = 0;
        if (source >= 0) {
            exchange(recorder, BK_EVENT_FALL, source, cell);
        } else {
            bk_event event = event_at(recorder, BK_EVENT_SPAWN, -1, cell);
            event.after += piece;
            event.value = -source;
            emit(recorder, &event);
        }
    }
}

void bk_match3_note_slide(match3_recorder *recorder, int32_t source, int32_t cell)
{
    land_up_to(recorder, source);
    land_up_to(recorder, cell);
    exchange(recorder, BK_EVENT_FALL, source, cell);
}

void bk_match3_note_rest(match3_recorder *recorder)
{
    for (int32_t column = 0; column < recorder->cols; column++) {
        land_up_to(recorder, column);
        recorder->spawned[column] = 0;
    }
}

void bk_match3_note_recoloring(match3_recorder *recorder, int32_t first, const int32_t *cells)
{
    bk_sink *sink = recorder->sink;
    size_t size = (size_t)(recorder->rows * recorder->cols) * sizeof *cells;
    /* Going backwards, `shown` carries each final piece up its path. */
    memcpy(recorder->shown, cells, size);
    for (int32_t i = sink->count - 1; i >= first; i--) {
        bk_event *event = &sink->events[i];
        int32_t piece = bk_piece_of(recorder->shown[event->cell]);
        event->after = with_piece(event->after, piece);
        if (event->source >= 0) {
            event->source_before = with_piece(event->source_before, piece);
            recorder->shown[event->source] = piece;
        }
    }
    memcpy(recorder->shown, cells, size);

    /* A piece that found no colour never came. */
    int32_t kept = first;
    for (int32_t i = first; i < sink->count; i++) {
        if (bk_piece_of(sink->events[i].after)) {
            sink->events[kept++] = sink->events[i];
        }
    }
    sink->count = kept;
}
