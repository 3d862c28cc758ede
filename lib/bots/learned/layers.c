#include "bots/learned/layers.h"

#include "base/compiler.h"

void bk_layer_exchange(int16_t *sums, const int16_t *added, const int16_t *removed, int32_t units)
{
    for (int32_t i = 0; i < units; i++) {
        sums[i] = (int16_t)(uint16_t)(sums[i] + added[i] - removed[i]);
    }
}

int32_t bk_layer_output(const int16_t *sums, const int16_t *biases, const int16_t *weights,
                        int32_t units)
{
    uint32_t total = 0;
    for (int32_t i = 0; i < units; i++) {
        int16_t unit = (int16_t)(uint16_t)(sums[i] + biases[i]);
        unit = (int16_t)BK_MAX(unit, 0);
        unit = (int16_t)BK_MIN(unit, BK_UNIT_PEAK);
        total += (uint32_t)(unit * weights[i]);
    }
    return (int32_t)total;
}
