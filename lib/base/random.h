/* Random numbers: SplitMix64. Saved games depend on every detail, so none may change. */
#ifndef BK_BASE_RANDOM_H
#define BK_BASE_RANDOM_H

#include "base/compiler.h"

#include <stdint.h>

#define BK_GOLDEN_GAMMA 0x9e3779b97f4a7c15U

typedef struct bk_random {
    uint64_t state;
} bk_random;

/* A bijection in which every bit of the input affects every bit of the result. */
BK_INLINE uint64_t bk_mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

/* Number `index`, from 0, of the sequence that starts at `seed`. */
BK_INLINE uint64_t bk_random_at(uint64_t seed, uint64_t index)
{
    return bk_mix(seed + (index + 1) * BK_GOLDEN_GAMMA);
}

BK_INLINE uint64_t bk_random_next(bk_random *random)
{
    random->state += BK_GOLDEN_GAMMA;
    return bk_mix(random->state);
}

/* Scales a random number to below `bound`. No result's chance is off by more than 2^-32. */
BK_INLINE int32_t bk_scale(uint64_t number, int32_t bound)
{
    return (int32_t)(((number >> 32) * (uint32_t)bound) >> 32);
}

BK_INLINE int32_t bk_random_below(bk_random *random, int32_t bound)
{
    return bk_scale(bk_random_next(random), bound);
}

#endif
