/* What the steps of a wave share: sets of pieces, and what has been hit. */
#ifndef BK_GAMES_MATCH3_ENGINE_WAVE_H
#define BK_GAMES_MATCH3_ENGINE_WAVE_H

#include "board/contents.h"
#include "games/match3/engine/mask.h"

typedef struct wave {
    int32_t number;
    mask swapped;      /* in wave 1 of a swap */
    mask across, up;   /* the cells that start three of a colour, to the right and upward */
    mask matched, hit; /* a blast adds to the second */
    mask spent;        /* special pieces that have fired, or must not */
    mask colors[3];    /* the colour planes before the pieces were removed */
    int64_t points;
} wave;

MASK_FUNCTION mask colored_pieces(const match3_state *state)
{
    return without(get(state, PLANE_PIECE), get(state, PLANE_BOMB));
}

MASK_FUNCTION mask striped_or_wrapped(const match3_state *state)
{
    return either(get(state, PLANE_ROW_STRIPE), get(state, PLANE_COLUMN_STRIPE));
}

MASK_FUNCTION mask special_pieces(const match3_state *state)
{
    return either(striped_or_wrapped(state), get(state, PLANE_BOMB));
}

MASK_FUNCTION mask iced_cells(const match3_state *state)
{
    return either(get(state, PLANE_ICE),
                  either(get(state, PLANE_ICE + 1), get(state, PLANE_ICE + 2)));
}

BK_INLINE int32_t special_at(match3_state *state, int32_t spot)
{
    return number_at(state, PLANE_ROW_STRIPE, 3, spot);
}

/* With an empty cell on one side, this moves a piece. */
BK_INLINE void exchange(match3_state *state, int32_t a, int32_t b)
{
    for (int32_t plane = 0; plane <= PLANE_PIECE; plane++) {
        uint64_t *at_a = word_at(state, plane, a);
        uint64_t *at_b = word_at(state, plane, b);
        uint64_t unequal = (*at_a >> (a & 63) ^ *at_b >> (b & 63)) & 1;
        *at_a ^= unequal << (a & 63);
        *at_b ^= unequal << (b & 63);
    }
}

/* Colours count from 0 here. */
MASK_FUNCTION mask pieces_of_color(const match3_state *state, int32_t color)
{
    mask pieces = colored_pieces(state);
    for (int32_t bit = 0; bit < 3; bit++) {
        uint64_t flip = (uint64_t)(color >> bit & 1) - 1;
        EACH_WORD (i) {
            pieces.word[i] &= state->planes[(PLANE_COLOR + bit) * WORDS + i] ^ flip;
        }
    }
    return pieces;
}

/* The colour planes, and the cells where they mean something; whole, or shifted as one. */
typedef struct coloring {
    mask ones, twos, fours, present;
} coloring;

#define SHIFTED(step, layout, c)                                                                   \
    ((coloring){step(layout, (c).ones), step(layout, (c).twos), step(layout, (c).fours),           \
                step(layout, (c).present)})

MASK_FUNCTION coloring coloring_of(const match3_state *state)
{
    return (coloring){get(state, PLANE_COLOR), get(state, PLANE_COLOR + 1),
                      get(state, PLANE_COLOR + 2), colored_pieces(state)};
}

/* Comparing the three planes matches every colour at once. */
MASK_FUNCTION mask alike(coloring a, coloring b)
{
    mask unlike =
        either(differ(a.ones, b.ones), either(differ(a.twos, b.twos), differ(a.fours, b.fours)));
    return without(both(a.present, b.present), unlike);
}

static BK_NOINLINE void note_changes(const match3_turn *turn, int32_t kind, mask cells,
                                     int32_t change)
{
    for (int32_t spot = 0; take(&cells, &spot);) {
        bk_match3_note_change(turn->recorder, kind, cell_of_spot(&turn->rules->layout, spot),
                              change);
    }
}

#endif
