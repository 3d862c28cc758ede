#include "base/cpu.h"

bool bk_cpu_is_fast(void)
{
#if BK_HAS_FAST_PATH
    /* AMD's families before Zen 3 have PDEP and PEXT, but in microcode that is slower than ours. */
    return __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && !__builtin_cpu_is("amdfam15h") &&
           !__builtin_cpu_is("amdfam17h");
#else
    return false;
#endif
}
