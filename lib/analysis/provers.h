/* Further provers, each on a thread of its own, that work on the same question and table. */
#ifndef BK_ANALYSIS_PROVERS_H
#define BK_ANALYSIS_PROVERS_H

#include "analysis/prover.h"
#include "bots/team.h"

typedef struct bk_provers bk_provers;

/* For a lead and so many threads in all. Each helper gets `memory`. NULL for lack of that. */
bk_provers *bk_provers_new(bk_prover *lead, int32_t threads, size_t memory);
void bk_provers_free(bk_provers *provers);

/* Has the helpers drop what they were at, for the lead's question. */
void bk_provers_follow(bk_provers *provers);

/* As bk_prover_work(), for one shift. Of that, it needs only the limits. */
bk_status bk_provers_work(bk_provers *provers, bk_shift shift);

/* Of the helpers alone. */
int64_t bk_provers_nodes(const bk_provers *provers);

#endif
