/* The hot functions, for processors with POPCNT and BMI2. */
#define BK_FAST_UNIT
#include "base/cpu.h"

#include <string.h> /* here, so that the C library keeps its own target */

#if BK_HAS_FAST_PATH
BK_FAST_BEGIN
#include "games/taiji/hot.h"

void bk_taiji_install_fast(bk_rules *rules)
{
    install_hot_functions(rules);
}
BK_FAST_END
#endif
