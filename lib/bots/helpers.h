/* The searches that a bot's further threads run beside its own. */
#ifndef BK_BOTS_HELPERS_H
#define BK_BOTS_HELPERS_H

#include "bots/team.h"
#include "games/search.h"

typedef struct bk_helpers bk_helpers;

/* NULL for lack of memory. */
bk_helpers *bk_helpers_new(void);
void bk_helpers_free(bk_helpers *helpers);

/* Before a search is started: lets it have so many threads, and keeps their memory back. */
void bk_helpers_offer(bk_helpers *helpers, bk_search *lead, int32_t threads);

/* Once it has been started. They forget all that they know, unless it is warm. */
void bk_helpers_reset(bk_helpers *helpers, const bk_search *lead);

/* Starts them as soon as the algorithm asks. False if the lead is to go on alone for now. */
bool bk_helpers_are_ready(bk_helpers *helpers, const bk_algorithm *algorithm, bk_search *lead);

/* As advance(), for one shift. Of that, it needs only the limits. */
bool bk_helpers_advance(bk_helpers *helpers, const bk_algorithm *algorithm, bk_search *lead,
                        bk_shift shift);

/* Of all the threads. */
static inline int64_t bk_nodes_in_all(const bk_search *lead)
{
    int64_t nodes = lead->nodes;
    for (int32_t i = 0; i < lead->helper_count; i++) {
        nodes += lead->helpers[i].nodes;
    }
    return nodes;
}

#endif
