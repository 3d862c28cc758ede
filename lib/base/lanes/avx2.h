/* The operations of plain.h in AVX2. */
#ifndef BK_BASE_LANES_AVX2_H
#define BK_BASE_LANES_AVX2_H

#include "base/compiler.h"

#include <immintrin.h>
#include <stdint.h>
#include <string.h>

enum { BK_LANES = 16, BK_HAS_VECTORS = 1 };

typedef __m256i bk_lanes;
/* Sums in an __m256i, whose lanes are of 64 bits, would make GCC copy each one in every step. */
typedef uint32_t bk_wide __attribute__((vector_size(32)));

/* A compiler cannot repeat this kind of load for each use of the number. */
BK_INLINE bk_lanes bk_lanes_load(const int16_t *from)
{
    return _mm256_lddqu_si256((const void *)from);
}

BK_INLINE void bk_lanes_store(int16_t *to, bk_lanes lanes)
{
    _mm256_storeu_si256((void *)to, lanes);
}

BK_INLINE bk_lanes bk_lanes_of(int16_t number)
{
    return _mm256_set1_epi16(number);
}

BK_INLINE bk_lanes bk_lanes_of_pair(const int16_t *pair)
{
    int32_t both = 0;
    memcpy(&both, pair, sizeof both);
    return _mm256_set1_epi32(both);
}

BK_INLINE bk_lanes bk_lanes_add(bk_lanes a, bk_lanes b)
{
    return _mm256_add_epi16(a, b);
}

BK_INLINE bk_lanes bk_lanes_subtract(bk_lanes a, bk_lanes b)
{
    return _mm256_sub_epi16(a, b);
}

BK_INLINE bk_lanes bk_lanes_and(bk_lanes a, bk_lanes b)
{
    return _mm256_and_si256(a, b);
}

BK_INLINE bk_lanes bk_lanes_lower_bytes(bk_lanes a, bk_lanes b)
{
    return _mm256_subs_epu8(a, b);
}

BK_INLINE bk_lanes bk_lanes_max(bk_lanes a, bk_lanes b)
{
    return _mm256_max_epi16(a, b);
}

BK_INLINE bk_lanes bk_lanes_min(bk_lanes a, bk_lanes b)
{
    return _mm256_min_epi16(a, b);
}

BK_INLINE bk_lanes bk_lanes_halve(bk_lanes lanes, int32_t times)
{
    return _mm256_srai_epi16(lanes, times);
}

BK_INLINE bk_wide bk_wide_zero(void)
{
    return (bk_wide){0};
}

BK_INLINE bk_wide bk_wide_add_products(bk_wide sums, bk_lanes a, bk_lanes b)
{
    return sums + (bk_wide)_mm256_madd_epi16(a, b);
}

BK_INLINE int32_t bk_wide_total(bk_wide sums)
{
    __m128i four = _mm_add_epi32(_mm256_castsi256_si128((__m256i)sums),
                                 _mm256_extracti128_si256((__m256i)sums, 1));
    __m128i two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    return _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_epi64(two, 32)));
}

/* Packing works within each half, which leaves the two middle quarters exchanged. */
BK_INLINE bk_lanes bk_wide_narrow(bk_wide first, bk_wide second, int32_t halvings)
{
    __m256i mixed = _mm256_packs_epi32(_mm256_srai_epi32((__m256i)first, halvings),
                                       _mm256_srai_epi32((__m256i)second, halvings));
    return _mm256_permute4x64_epi64(mixed, 0xd8);
}

#endif
