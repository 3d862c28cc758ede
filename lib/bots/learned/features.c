#include "bots/learned/features.h"

enum { HALF_BYTE = 16 };

bk_features bk_features_of(const bk_rules *rules, int32_t source, int32_t kinds)
{
    bk_features features = {source, 0, kinds};
    if (source == BK_FROM_CELLS) {
        features.slots = rules->rows * rules->cols;
    } else if (source == BK_FROM_BYTES) {
        features = (bk_features){source, 2 * (int32_t)rules->own_state_size, HALF_BYTE};
    } else if (rules->advice.sketch) {
        features = (bk_features){source, rules->advice.traits, 2};
    }
    features.slots = features.slots <= BK_SLOT_LIMIT ? features.slots : 0;
    return features;
}

void bk_features_read(const bk_features *features, const bk_rules *rules, const bk_state *state,
                      uint8_t *values)
{
    int32_t slots = features->slots;
    int32_t kinds = features->kinds;
    if (features->source == BK_FROM_CELLS) {
        int32_t contents[BK_CELL_LIMIT];
        const uint8_t last = (uint8_t)(kinds - 1);
        rules->cells(rules, state, contents);
        for (int32_t cell = 0; cell < slots; cell++) {
            /* A hole, which is -1, becomes the highest byte. */
            uint8_t value = (uint8_t)contents[cell];
            values[cell] = value < last ? value : last;
        }
    } else {
        const uint8_t *bytes = (const uint8_t *)state + rules->own_state_at;
        for (const uint8_t *end = bytes + slots / 2; bytes < end; bytes++) {
            *values++ = *bytes % HALF_BYTE;
            *values++ = *bytes / HALF_BYTE;
        }
    }
}
