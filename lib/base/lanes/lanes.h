/*
 * Vectors of integers, with one meaning on every processor. `bk_lanes` holds BK_LANES numbers of 16
 * bits, and `bk_wide` half as many of 32. plain.h says what each operation does.
 *
 * A unit that defines BK_AVX2_UNIT gets AVX2: see base/system/cpu.h. Any other gets what every
 * processor of its target has.
 */
#ifndef BK_BASE_LANES_LANES_H
#define BK_BASE_LANES_LANES_H

#if defined(BK_PORTABLE)
#include "base/lanes/plain.h"
#elif defined(BK_AVX2_UNIT)
#include "base/lanes/avx2.h"
#elif defined(__SSE2__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#include "base/lanes/sse2.h"
#elif (defined(__ARM_NEON) && !defined(__ARM_BIG_ENDIAN)) || defined(_M_ARM64)
#include "base/lanes/neon.h"
#elif defined(__wasm_simd128__)
#include "base/lanes/wasm.h"
#else
#include "base/lanes/plain.h"
#endif

#endif
