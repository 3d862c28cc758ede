/* Faster instructions, chosen at run time. */
#ifndef BK_BASE_SYSTEM_CPU_H
#define BK_BASE_SYSTEM_CPU_H

#include <stdbool.h>

/*
 * Code that gains from them is written once, in a game's instance.h, and compiled more than once.
 * Each compiled copy is an instance, and bk_GAME_fill_VARIANT() puts its entries in the table.
 * Beside a plain instance_portable.c, instance_fast.c reads:
 *
 *     #define BK_FAST_UNIT
 *     #include "base/system/cpu.h"
 *     #if BK_HAS_FAST_PATH
 *     BK_FAST_BEGIN
 *     #include "games/GAME/instance.h"
 *     void bk_GAME_fill_fast(bk_rules *rules) { fill_instance(rules); }
 *     BK_FAST_END
 *     #endif
 *
 * There base/bits.h uses POPCNT and BMI2. Choose that instance only if bk_cpu_is_fast().
 *
 * Vectors go likewise, with BK_AVX2_UNIT, BK_AVX2_BEGIN, base/lanes/lanes.h and bk_cpu_has_avx2().
 */
#if defined(__x86_64__) && defined(__GNUC__) && !defined(BK_PORTABLE)
#define BK_HAS_FAST_PATH 1
#else
#define BK_HAS_FAST_PATH 0
#endif

#if BK_HAS_FAST_PATH && defined(__clang__)
/* clang-format off */
#define BK_FAST_BEGIN \
    _Pragma("clang attribute push(__attribute__((target(\"popcnt,bmi,bmi2\"))),apply_to=function)")
#define BK_AVX2_BEGIN \
    _Pragma("clang attribute push(__attribute__((target(\"avx2\"))),apply_to=function)")
/* clang-format on */
#define BK_FAST_END _Pragma("clang attribute pop")
#elif BK_HAS_FAST_PATH
#define BK_FAST_BEGIN _Pragma("GCC push_options") _Pragma("GCC target(\"popcnt,bmi,bmi2\")")
#define BK_AVX2_BEGIN _Pragma("GCC push_options") _Pragma("GCC target(\"avx2\")")
#define BK_FAST_END _Pragma("GCC pop_options")
#endif

/* Cheap enough to ask for each new game. */
bool bk_cpu_is_fast(void);
bool bk_cpu_has_avx2(void);

#endif
