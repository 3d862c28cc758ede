/*
 * The moves that the threads of one search are at work on. Each thread walks the same tree, and
 * puts off a move that another has claimed. By its turn, the answer is usually in their table.
 * Claims are only advice, so one that is lost or mistaken costs nothing but time.
 */
#ifndef BK_BASE_CLAIMS_H
#define BK_BASE_CLAIMS_H

#include "base/random.h"
#include "base/system/thread.h"

enum { BK_CLAIM_SLOTS = 4096 };

typedef struct bk_claims {
    bk_atomic slots[BK_CLAIM_SLOTS];
} bk_claims;

/* For a move in the position with that key. False if it is claimed already. */
static inline bool bk_claim(bk_claims *claims, uint64_t key, int32_t move)
{
    uint64_t mixed = bk_random_at(key, (uint32_t)move);
    bk_atomic *slot = &claims->slots[mixed % BK_CLAIM_SLOTS];
    int32_t mark = (int32_t)(mixed >> 33) | 1;
    if (bk_atomic_load(slot) == mark) {
        return false;
    }
    bk_atomic_store(slot, mark);
    return true;
}

static inline void bk_release(bk_claims *claims, uint64_t key, int32_t move)
{
    bk_atomic_store(&claims->slots[bk_random_at(key, (uint32_t)move) % BK_CLAIM_SLOTS], 0);
}

#endif
