/* The kernels, for any CPU. */
#include "games/mnk/kernels.h"

void bk_mnk_use_kernels(mnk_rules *mnk)
{
    use_kernels(&mnk->base);
}
