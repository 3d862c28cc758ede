/* The instance for processors with AVX2. */
#define BK_AVX2_UNIT
#include "base/system/cpu.h"

#include <string.h> /* here, so that the C library keeps its own target */

#if BK_HAS_FAST_PATH
#include <immintrin.h>

BK_AVX2_BEGIN
#include "bots/learned/layers/instance.h"
BK_FAST_END

const bk_layers bk_avx2_layers = LAYERS_OF_INSTANCE;
#endif
