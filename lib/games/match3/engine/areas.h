/* The areas that blasts cover. */
#ifndef BK_GAMES_MATCH3_ENGINE_AREAS_H
#define BK_GAMES_MATCH3_ENGINE_AREAS_H

#include "games/match3/engine/wave.h"

static inline mask row_through(const match3_layout *layout, int32_t spot)
{
    mask row;
    EACH_WORD (i) {
        row.word[i] = (layout->all[i] & ~layout->below_top[i]) >> row_of_spot(layout, spot);
    }
    return row;
}

static inline mask column_through(const match3_layout *layout, int32_t spot)
{
    mask column = only(layout->column_spot[column_of_spot(layout, spot)]);
    EACH_WORD (i) {
        column.word[i] = (column.word[i] << layout->rows) - column.word[i];
    }
    return column;
}

static inline mask surroundings(const match3_layout *layout, mask set)
{
    return widened(layout, heightened(layout, set));
}

/* Hits a BK_BLAST_ area around a spot. Only BK_BLAST_COLOR uses `color`. */
static void blast(const match3_turn *turn, wave *now, int32_t area, int32_t spot, int32_t color)
{
    const match3_layout *layout = &turn->rules->layout;
    mask cells = only(spot);
    if (area == BK_BLAST_ROW || area == BK_BLAST_CROSS || area == BK_BLAST_WIDE_CROSS) {
        cells = row_through(layout, spot);
    }
    if (area == BK_BLAST_COLUMN || area == BK_BLAST_CROSS || area == BK_BLAST_WIDE_CROSS) {
        cells = either(cells, column_through(layout, spot));
    }
    int32_t reach = area == BK_BLAST_SQUARE || area == BK_BLAST_WIDE_CROSS;
    for (reach += 2 * (area == BK_BLAST_WIDE_SQUARE); reach > 0; reach--) {
        cells = surroundings(layout, cells);
    }
    if (area == BK_BLAST_COLOR) {
        cells = pieces_of_color(turn->state, color);
    } else if (area == BK_BLAST_BOARD) {
        cells = mask_from(layout->all);
    }
    now->hit = either(now->hit, cells);
    if (turn->recorder) {
        bk_match3_note(turn->recorder, BK_EVENT_BLAST, cell_of_spot(layout, spot), area,
                       area == BK_BLAST_COLOR ? color + 1 : 0);
    }
}

#endif
