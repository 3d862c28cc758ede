/*
 * The first layer of the network: what each empty cell senses of its four lines, for each player.
 * A sense is a byte, and a word's eight are worked on at once, which is quick on every processor.
 */
#ifndef BK_GAMES_MNK_FIVE_SENSES_H
#define BK_GAMES_MNK_FIVE_SENSES_H

#include "games/mnk/five/shapes.h"

enum { FIVE_OWN_SENSES = 16, FIVE_SENSES = 2 * FIVE_OWN_SENSES, FIVE_WORDS = FIVE_SENSES / 8 };

/* Each line adds a weight from -FIVE_FILTER_RANGE up to just under FIVE_FILTER_RANGE. */
enum { FIVE_FILTER_RANGE = 32 };

/* Those of X, then those of O. */
typedef struct five_senses {
    uint64_t words[FIVE_WORDS];
} five_senses;

/* The weights plus FIVE_FILTER_RANGE, for a straight or a slanted line, by its byte of a code. */
typedef struct five_filters {
    five_senses of[2][256];
} five_filters;

/* The sums of the senses of all cells, in 16 bits each: a word's even bytes, and its odd ones. */
typedef struct five_pool {
    uint64_t lanes[2][FIVE_WORDS];
} five_pool;

#define FIVE_TOP_BITS UINT64_C(0x8080808080808080)
#define FIVE_EVEN_BYTES UINT64_C(0x00ff00ff00ff00ff)

void bk_five_fill_filters(five_filters *filters);

/* Far from the stones a cell senses nothing, so that the board's size does not count. */
BK_INLINE bool five_is_bare(uint32_t code)
{
    const uint32_t nibbles = 0x11111111;
    return !((code | (code + (7 - SHAPE_OPEN_ONE) * nibbles)) & 8 * nibbles);
}

/* Four weights with their offsets make 128 too much, so a sum is above 0 if its top bit is set. */
BK_INLINE five_senses five_sense(const five_filters *filters, uint32_t code)
{
    /* Lines in which nobody can win add nothing. */
    code = five_is_bare(code) ? 0 : code;
    const uint64_t *across = filters->of[0][code & 255].words;
    const uint64_t *down = filters->of[0][code >> 8 & 255].words;
    const uint64_t *falling = filters->of[1][code >> 16 & 255].words;
    const uint64_t *rising = filters->of[1][code >> 24].words;
    five_senses senses;
    for (int32_t i = 0; i < FIVE_WORDS; i++) {
        uint64_t sums = across[i] + down[i] + falling[i] + rising[i];
        uint64_t tops = sums & FIVE_TOP_BITS;
        senses.words[i] = sums & (tops - (tops >> 7));
    }
    return senses;
}

#endif
