/*
 * The first layer of the network: what each empty cell senses of its four lines, for each player.
 * A sense is a byte, and they lie in pairs in the lanes of vectors.
 */
#ifndef BK_GAMES_MNK_FIVE_SENSES_H
#define BK_GAMES_MNK_FIVE_SENSES_H

#include "games/mnk/five/shapes.h"

enum {
    FIVE_OWN_SENSES = 16,
    FIVE_SENSES = 2 * FIVE_OWN_SENSES,
    FIVE_SENSE_PAIRS = FIVE_SENSES / 2
};

/* Each line adds a weight from -FIVE_FILTER_RANGE up to just under FIVE_FILTER_RANGE. */
enum { FIVE_FILTER_RANGE = 32 };

/* Those of X, then those of O. The first of a pair is its low byte. */
typedef struct five_senses {
    int16_t pairs[FIVE_SENSE_PAIRS];
} five_senses;

/* The weights plus FIVE_FILTER_RANGE, for a straight or a slanted line, by its byte of a code. */
typedef struct five_filters {
    five_senses of[2][256];
} five_filters;

/* A number for each sense: those for the first of each pair, and then those for the second. */
typedef struct five_pool {
    int16_t lanes[FIVE_SENSES];
} five_pool;

/* A cell's new code, and the place of its senses from before. */
typedef struct five_sensing {
    uint32_t code, old_slot;
} five_sensing;

void bk_five_fill_filters(five_filters *filters);

/* Far from the stones a cell senses nothing, so that the board's size does not count. */
BK_INLINE bool five_is_bare(uint32_t code)
{
    const uint32_t nibbles = 0x11111111;
    return !((code | (code + (7 - SHAPE_OPEN_ONE) * nibbles)) & 8 * nibbles);
}

#endif
