/* The instance for processors with AVX2. */
#define BK_AVX2_UNIT
#include "base/system/cpu.h"
#include "games/mnk/five/network.h" /* here, so that it keeps its own target */

#if BK_HAS_FAST_PATH
#include <immintrin.h>

BK_AVX2_BEGIN
#include "games/mnk/five/layers.h"
BK_FAST_END

const five_layers bk_five_avx2_layers = FIVE_LAYERS_OF_INSTANCE;
#endif
