/* The operations of plain.h in SSE2, which every x86-64 processor has. */
#ifndef BK_BASE_LANES_SSE2_H
#define BK_BASE_LANES_SSE2_H

#include "base/compiler.h"

#include <emmintrin.h>
#include <stdint.h>
#include <string.h>

enum { BK_LANES = 8, BK_HAS_VECTORS = 1 };

typedef __m128i bk_lanes;
typedef __m128i bk_wide;

BK_INLINE bk_lanes bk_lanes_load(const int16_t *from)
{
    return _mm_loadu_si128((const void *)from);
}

BK_INLINE void bk_lanes_store(int16_t *to, bk_lanes lanes)
{
    _mm_storeu_si128((void *)to, lanes);
}

BK_INLINE bk_lanes bk_lanes_of(int16_t number)
{
    return _mm_set1_epi16(number);
}

BK_INLINE bk_lanes bk_lanes_of_pair(const int16_t *pair)
{
    int32_t both = 0;
    memcpy(&both, pair, sizeof both);
    return _mm_set1_epi32(both);
}

BK_INLINE bk_lanes bk_lanes_add(bk_lanes a, bk_lanes b)
{
    return _mm_add_epi16(a, b);
}

BK_INLINE bk_lanes bk_lanes_subtract(bk_lanes a, bk_lanes b)
{
    return _mm_sub_epi16(a, b);
}

BK_INLINE bk_lanes bk_lanes_and(bk_lanes a, bk_lanes b)
{
    return _mm_and_si128(a, b);
}

BK_INLINE bk_lanes bk_lanes_lower_bytes(bk_lanes a, bk_lanes b)
{
    return _mm_subs_epu8(a, b);
}

BK_INLINE bk_lanes bk_lanes_max(bk_lanes a, bk_lanes b)
{
    return _mm_max_epi16(a, b);
}

BK_INLINE bk_lanes bk_lanes_min(bk_lanes a, bk_lanes b)
{
    return _mm_min_epi16(a, b);
}

BK_INLINE bk_lanes bk_lanes_halve(bk_lanes lanes, int32_t times)
{
    return _mm_srai_epi16(lanes, times);
}

BK_INLINE bk_wide bk_wide_zero(void)
{
    return _mm_setzero_si128();
}

BK_INLINE bk_wide bk_wide_add_products(bk_wide sums, bk_lanes a, bk_lanes b)
{
    return _mm_add_epi32(sums, _mm_madd_epi16(a, b));
}

BK_INLINE int32_t bk_wide_total(bk_wide sums)
{
    __m128i two = _mm_add_epi32(sums, _mm_unpackhi_epi64(sums, sums));
    return _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_epi64(two, 32)));
}

BK_INLINE bk_lanes bk_wide_narrow(bk_wide first, bk_wide second, int32_t halvings)
{
    return _mm_packs_epi32(_mm_srai_epi32(first, halvings), _mm_srai_epi32(second, halvings));
}

#endif
