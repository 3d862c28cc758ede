/*
 * The threads of one search. They work in short shifts, and none outlives the call that began it.
 * Member 0 is the lead, and runs on the caller's thread. A shift ends when the lead stops.
 */
#ifndef BK_BOTS_TEAM_H
#define BK_BOTS_TEAM_H

#include "base/claims.h"
#include "games/guard.h"

/* One search uses no more threads. */
enum { BK_TEAM_LIMIT = 64 };

typedef struct bk_team bk_team;

typedef struct bk_shift {
    /* Spends about `*nodes`, and sets that to how many it did. False if it has no more to do. */
    bool (*work)(void *job, int32_t member, int64_t *nodes);
    void *job;
    int32_t members;
    int64_t nodes;                /* for them all */
    double ms;                    /* at most */
    const bk_atomic *interrupted; /* or NULL */
} bk_shift;

/* How many threads a search of these rules gets. Each needs 1 MiB of its memory. */
int32_t bk_team_size(const bk_rules *rules, int32_t wanted, size_t memory);

/* What each helper gets of the memory of a search. The rest is the lead's. */
size_t bk_helper_memory(size_t memory, int32_t threads);

/* NULL for lack of memory. */
bk_team *bk_team_new(void);
void bk_team_free(bk_team *team);

bk_claims *bk_team_claims(bk_team *team);

/* Begins a new search. */
void bk_team_reset(bk_team *team);

/* Gives a helper its own copy of the rules, which only its work may call. NULL for lack of memory.
 */
const bk_rules *bk_team_equip(bk_team *team, int32_t index, const bk_rules *rules);

/* A fault that a helper meets becomes one of the lead's `rules`. */
void bk_team_work(bk_team *team, const bk_rules *rules, const bk_shift *shift);

/* How many nodes to spend before the next look at the clock, after a stride that took so long. */
static inline int32_t bk_next_stride(int32_t stride, double ms)
{
    enum { LIMIT = 1 << 16 };
    const double aim_ms = 0.05; /* seldom enough to cost nothing */
    return ms < aim_ms ? BK_MIN(stride * 2, LIMIT) : BK_MAX(stride / 2, 1);
}

#endif
