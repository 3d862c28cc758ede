/* The instance for every processor of the target, and the choice between the two. */
#include "base/system/cpu.h"
#include "bots/learned/layers/instance.h"

const bk_layers bk_usual_layers = LAYERS_OF_INSTANCE;

const bk_layers *bk_fastest_layers(void)
{
#if BK_HAS_FAST_PATH
    if (bk_cpu_has_avx2()) {
        return &bk_avx2_layers;
    }
#endif
    return &bk_usual_layers;
}
