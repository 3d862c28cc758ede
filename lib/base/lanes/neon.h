/* The operations of plain.h in NEON, which every 64-bit Arm processor has. */
#ifndef BK_BASE_LANES_NEON_H
#define BK_BASE_LANES_NEON_H

#include "base/compiler.h"

#include <arm_neon.h>
#include <stdint.h>
#include <string.h>

enum { BK_LANES = 8, BK_HAS_VECTORS = 1 };

typedef int16x8_t bk_lanes;

/* The two halves of each sum are kept apart until the end. */
typedef struct bk_wide {
    int32x4_t low, high;
} bk_wide;

BK_INLINE bk_lanes bk_lanes_load(const int16_t *from)
{
    return vld1q_s16(from);
}

BK_INLINE void bk_lanes_store(int16_t *to, bk_lanes lanes)
{
    vst1q_s16(to, lanes);
}

BK_INLINE bk_lanes bk_lanes_of(int16_t number)
{
    return vdupq_n_s16(number);
}

BK_INLINE bk_lanes bk_lanes_of_pair(const int16_t *pair)
{
    int32_t both = 0;
    memcpy(&both, pair, sizeof both);
    return vreinterpretq_s16_s32(vdupq_n_s32(both));
}

/* Compilers may take a signed sum never to wrap round, so sums are unsigned. */
BK_INLINE bk_lanes bk_lanes_add(bk_lanes a, bk_lanes b)
{
    return vreinterpretq_s16_u16(vaddq_u16(vreinterpretq_u16_s16(a), vreinterpretq_u16_s16(b)));
}

BK_INLINE bk_lanes bk_lanes_subtract(bk_lanes a, bk_lanes b)
{
    return vreinterpretq_s16_u16(vsubq_u16(vreinterpretq_u16_s16(a), vreinterpretq_u16_s16(b)));
}

BK_INLINE bk_lanes bk_lanes_and(bk_lanes a, bk_lanes b)
{
    return vandq_s16(a, b);
}

BK_INLINE bk_lanes bk_lanes_lower_bytes(bk_lanes a, bk_lanes b)
{
    return vreinterpretq_s16_u8(vqsubq_u8(vreinterpretq_u8_s16(a), vreinterpretq_u8_s16(b)));
}

BK_INLINE bk_lanes bk_lanes_max(bk_lanes a, bk_lanes b)
{
    return vmaxq_s16(a, b);
}

BK_INLINE bk_lanes bk_lanes_min(bk_lanes a, bk_lanes b)
{
    return vminq_s16(a, b);
}

BK_INLINE bk_lanes bk_lanes_halve(bk_lanes lanes, int32_t times)
{
    return vshlq_s16(lanes, vdupq_n_s16((int16_t)-times));
}

BK_INLINE bk_wide bk_wide_zero(void)
{
    return (bk_wide){vdupq_n_s32(0), vdupq_n_s32(0)};
}

BK_INLINE bk_wide bk_wide_add_products(bk_wide sums, bk_lanes a, bk_lanes b)
{
    return (bk_wide){vmlal_s16(sums.low, vget_low_s16(a), vget_low_s16(b)),
                     vmlal_s16(sums.high, vget_high_s16(a), vget_high_s16(b))};
}

BK_INLINE int32x2_t bk_add_pairs(int32x4_t halves)
{
    return vpadd_s32(vget_low_s32(halves), vget_high_s32(halves));
}

BK_INLINE int32x4_t bk_wide_join(bk_wide sums)
{
    return vcombine_s32(bk_add_pairs(sums.low), bk_add_pairs(sums.high));
}

BK_INLINE int32_t bk_wide_total(bk_wide sums)
{
    int32x2_t two = bk_add_pairs(bk_wide_join(sums));
    return vget_lane_s32(vpadd_s32(two, two), 0);
}

BK_INLINE bk_lanes bk_wide_narrow(bk_wide first, bk_wide second, int32_t halvings)
{
    int32x4_t shift = vdupq_n_s32(-halvings);
    return vcombine_s16(vqmovn_s32(vshlq_s32(bk_wide_join(first), shift)),
                        vqmovn_s32(vshlq_s32(bk_wide_join(second), shift)));
}

#endif
