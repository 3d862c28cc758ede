/* Hashes of a position. The stones decide whose turn it is. Part of instance.h. */
#ifndef BK_GAMES_TAIJI_HASH_H
#define BK_GAMES_TAIJI_HASH_H

#include "games/taiji/taiji.h"

static inline uint64_t taiji_hash(const bk_rules *rules, const bk_state *position)
{
    const taiji_set *colors = ((const taiji_state *)position)->colors;
    (void)rules;
    uint64_t light = bk_mix(bk_random_at(colors[TAIJI_LIGHT].even, 0) ^ colors[TAIJI_LIGHT].odd);
    uint64_t dark = bk_mix(bk_random_at(colors[TAIJI_DARK].even, 1) ^ colors[TAIJI_DARK].odd);
    return light + dark;
}

BK_INLINE uint64_t hash_of_image(const uint8_t *image, taiji_set set, uint64_t color)
{
    uint64_t hash = 0;
    for (uint64_t bits = set.even; bits; bits &= bits - 1) {
        hash += bk_random_at(color, image[(size_t)bk_first_bit(bits) * 2]);
    }
    for (uint64_t bits = set.odd; bits; bits &= bits - 1) {
        hash += bk_random_at(color, image[(size_t)bk_first_bit(bits) * 2 + 1]);
    }
    return hash;
}

/*
 * Of the eight images, only those that put the most stones on a fixed lopsided set are hashed.
 * Counting them needs no image to be made, and usually leaves one.
 */
static inline uint64_t taiji_symmetric_hash(const bk_rules *rules, const bk_state *position)
{
    const taiji_rules *taiji = taiji_of(rules);
    const taiji_set *colors = ((const taiji_state *)position)->colors;
    int32_t weights[TAIJI_SYMMETRIES];
    int32_t heaviest = 0;
    for (int32_t i = 0; i < TAIJI_SYMMETRIES; i++) {
        weights[i] = set_count(set_and(colors[TAIJI_LIGHT], taiji->probes[i])) * TAIJI_SPOTS +
                     set_count(set_and(colors[TAIJI_DARK], taiji->probes[i]));
        heaviest = BK_MAX(heaviest, weights[i]);
    }
    uint64_t least = UINT64_MAX;
    for (int32_t i = 0; i < TAIJI_SYMMETRIES; i++) {
        if (weights[i] == heaviest) {
            uint64_t hash = hash_of_image(taiji->images[i], colors[TAIJI_LIGHT], TAIJI_LIGHT) +
                            hash_of_image(taiji->images[i], colors[TAIJI_DARK], TAIJI_DARK);
            least = BK_MIN(least, hash);
        }
    }
    return least;
}

#endif
