/* The kernels, with POPCNT and BMI2. */
#define BK_FAST_UNIT
#include "base/cpu.h"

#if BK_HAS_FAST_PATH
BK_FAST_BEGIN
#include "games/mnk/kernels.h"

void bk_mnk_use_fast_kernels(mnk_rules *mnk)
{
    use_kernels(&mnk->base);
}
BK_FAST_END
#endif
