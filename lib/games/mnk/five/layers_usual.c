/* The instance for every processor of the target, and the choice between the two. */
#include "base/system/cpu.h"
#include "games/mnk/five/layers.h"

const five_layers bk_five_usual_layers = FIVE_LAYERS_OF_INSTANCE;

const five_layers *bk_five_fastest_layers(void)
{
#if BK_HAS_FAST_PATH
    if (bk_cpu_has_avx2()) {
        return &bk_five_avx2_layers;
    }
#endif
    return &bk_five_usual_layers;
}
