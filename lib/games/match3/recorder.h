/* Turns what the engine does into events, keeping the board that those events have drawn so far. */
#ifndef BK_GAMES_MATCH3_RECORDER_H
#define BK_GAMES_MATCH3_RECORDER_H

#include "board/grid.h"
#include "games/sink.h"

typedef struct match3_recorder {
    bk_sink *sink;
    int32_t rows, cols, wave;
    int32_t shown[BK_CELL_LIMIT];
    /* A fall is reported only when it ends, so that one event covers the whole stretch. */
    struct {
        int16_t source; /* where the piece is still shown; or, if new, minus its place in line */
        int16_t piece;  /* 0 if nothing is on its way here */
    } arriving[BK_CELL_LIMIT];
    int16_t spawned[BK_SIDE_LIMIT];
} match3_recorder;

/* An event that changes nothing. */
void bk_match3_note(match3_recorder *recorder, int32_t kind, int32_t cell, int32_t value,
                    int32_t detail);

/* An event that puts a piece, or 0 for none, on a cell. */
void bk_match3_note_piece(match3_recorder *recorder, int32_t kind, int32_t cell, int32_t piece);

/* An event that adds `change` to a cell's contents. */
void bk_match3_note_change(match3_recorder *recorder, int32_t kind, int32_t cell, int32_t change);

void bk_match3_note_swap(match3_recorder *recorder, int32_t source, int32_t cell);
void bk_match3_note_shuffle(match3_recorder *recorder, int32_t source, int32_t cell, int32_t piece);

/* While the board settles; the falls of a column come lowest first. */
void bk_match3_note_fall(match3_recorder *recorder, int32_t source, int32_t cell);
void bk_match3_note_spawn(match3_recorder *recorder, int32_t cell, int32_t piece);
void bk_match3_note_slide(match3_recorder *recorder, int32_t source, int32_t cell);
void bk_match3_note_rest(match3_recorder *recorder);

/* Rewrites the spawns and falls from event `first` on, so that they bring the pieces of `cells`. */
void bk_match3_note_recoloring(match3_recorder *recorder, int32_t first, const int32_t *cells);

#endif
