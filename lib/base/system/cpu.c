#include "base/system/cpu.h"

#include <stdint.h>

/* AMD's families before Zen 3 have PDEP and PEXT, but in microcode that is slower than ours. */

#if BK_HAS_FAST_PATH && defined(__clang__)
typedef struct registers {
    uint32_t a, b, c, d;
} registers;

static registers cpuid(uint32_t leaf)
{
    registers answer;
    __asm__("cpuid"
            : "=a"(answer.a), "=b"(answer.b), "=c"(answer.c), "=d"(answer.d)
            : "a"(leaf), "c"(0));
    return answer;
}

/* Not __builtin_cpu_supports(): with Zig's Clang it fails to link, or always says no. */
bool bk_cpu_is_fast(void)
{
    enum { AMD = 0x68747541, POPCNT = 1 << 23, BMI_1_AND_2 = 1 << 3 | 1 << 8 };
    registers maker = cpuid(0);
    if (maker.a < 7) {
        return false;
    }
    registers model = cpuid(1);
    uint32_t family = (model.a >> 8 & 0xf) + (model.a >> 20 & 0xff);
    return (model.c & POPCNT) && (cpuid(7).b & BMI_1_AND_2) == BMI_1_AND_2 &&
           !(maker.b == AMD && (family == 0x15 || family == 0x17));
}

/* The system too must know of the wider registers, or it would not save them. */
bool bk_cpu_has_avx2(void)
{
    enum { XGETBV = 1 << 27, AVX2 = 1 << 5, SSE_AND_AVX_STATE = 6 };
    if (cpuid(0).a < 7 || !(cpuid(1).c & XGETBV) || !(cpuid(7).b & AVX2)) {
        return false;
    }
    registers saved;
    __asm__ volatile("xgetbv" : "=a"(saved.a), "=d"(saved.d) : "c"(0));
    return (saved.a & SSE_AND_AVX_STATE) == SSE_AND_AVX_STATE;
}
#elif BK_HAS_FAST_PATH
bool bk_cpu_is_fast(void)
{
    return __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && !__builtin_cpu_is("amdfam15h") &&
           !__builtin_cpu_is("amdfam17h");
}

bool bk_cpu_has_avx2(void)
{
    return __builtin_cpu_supports("avx2");
}
#else
bool bk_cpu_is_fast(void)
{
    return false;
}

bool bk_cpu_has_avx2(void)
{
    return false;
}
#endif
