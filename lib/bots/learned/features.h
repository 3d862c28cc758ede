/*
 * What a model sees of a position: a row of *slots*, each with one of a few *kinds* of value. A
 * move changes few of them, and a model works out only what follows from those.
 */
#ifndef BK_BOTS_LEARNED_FEATURES_H
#define BK_BOTS_LEARNED_FEATURES_H

#include "games/rules.h"

enum { BK_SLOT_LIMIT = 2048, BK_KIND_LIMIT = 256 };

/* Files hold these numbers. */
enum {
    BK_FROM_CELLS = 0, /* the contents of each cell. The last kind stands for all others too */
    BK_FROM_BYTES = 1, /* the two halves of each byte of a host's state, the low one first */
    BK_FROM_GAME = 2,  /* the advice's sketch(), for a mesh alone. A slot is a trait */
    BK_SOURCE_COUNT
};

typedef struct bk_features {
    int32_t source, slots, kinds;
} bk_features;

/* What a source gives in this game: no slots, if nothing. For cells, `kinds` is the model's. */
bk_features bk_features_of(const bk_rules *rules, int32_t source, int32_t kinds);

/* Not from the game. */
void bk_features_read(const bk_features *features, const bk_rules *rules, const bk_state *state,
                      uint8_t *values);

#endif
