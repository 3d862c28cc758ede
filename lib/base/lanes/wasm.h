/* The operations of plain.h in WebAssembly's SIMD. */
#ifndef BK_BASE_LANES_WASM_H
#define BK_BASE_LANES_WASM_H

#include "base/compiler.h"

#include <stdint.h>
#include <wasm_simd128.h>

enum { BK_LANES = 8, BK_HAS_VECTORS = 1 };

typedef v128_t bk_lanes;
typedef v128_t bk_wide;

BK_INLINE bk_lanes bk_lanes_load(const int16_t *from)
{
    return wasm_v128_load(from);
}

BK_INLINE void bk_lanes_store(int16_t *to, bk_lanes lanes)
{
    wasm_v128_store(to, lanes);
}

BK_INLINE bk_lanes bk_lanes_of(int16_t number)
{
    return wasm_i16x8_splat(number);
}

BK_INLINE bk_lanes bk_lanes_of_pair(const int16_t *pair)
{
    return wasm_v128_load32_splat(pair);
}

BK_INLINE bk_lanes bk_lanes_add(bk_lanes a, bk_lanes b)
{
    return wasm_i16x8_add(a, b);
}

BK_INLINE bk_lanes bk_lanes_subtract(bk_lanes a, bk_lanes b)
{
    return wasm_i16x8_sub(a, b);
}

BK_INLINE bk_lanes bk_lanes_and(bk_lanes a, bk_lanes b)
{
    return wasm_v128_and(a, b);
}

BK_INLINE bk_lanes bk_lanes_lower_bytes(bk_lanes a, bk_lanes b)
{
    return wasm_u8x16_sub_sat(a, b);
}

BK_INLINE bk_lanes bk_lanes_max(bk_lanes a, bk_lanes b)
{
    return wasm_i16x8_max(a, b);
}

BK_INLINE bk_lanes bk_lanes_min(bk_lanes a, bk_lanes b)
{
    return wasm_i16x8_min(a, b);
}

BK_INLINE bk_lanes bk_lanes_halve(bk_lanes lanes, int32_t times)
{
    return wasm_i16x8_shr(lanes, times);
}

BK_INLINE bk_wide bk_wide_zero(void)
{
    return wasm_i32x4_splat(0);
}

BK_INLINE bk_wide bk_wide_add_products(bk_wide sums, bk_lanes a, bk_lanes b)
{
    return wasm_i32x4_add(sums, wasm_i32x4_dot_i16x8(a, b));
}

BK_INLINE int32_t bk_wide_total(bk_wide sums)
{
    v128_t two = wasm_i32x4_add(sums, wasm_i32x4_shuffle(sums, sums, 2, 3, 0, 1));
    return wasm_i32x4_extract_lane(wasm_i32x4_add(two, wasm_i32x4_shuffle(two, two, 1, 0, 3, 2)),
                                   0);
}

BK_INLINE bk_lanes bk_wide_narrow(bk_wide first, bk_wide second, int32_t halvings)
{
    return wasm_i16x8_narrow_i32x4(wasm_i32x4_shr(first, halvings),
                                   wasm_i32x4_shr(second, halvings));
}

#endif
