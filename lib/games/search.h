/*
 * What the bot handle and an algorithm share. Those in bots/ see a game through rules.h alone. A
 * game may also name an algorithm of its own in a preset.
 */
#ifndef BK_GAMES_SEARCH_H
#define BK_GAMES_SEARCH_H

#include "base/claims.h"
#include "boardkit/bot.h"
#include "games/rules.h"

enum { BK_TOP_SKILL = 100 };

typedef struct bk_critic bk_critic; /* see bots/critic.h */

/* Thinking about one position. */
typedef struct bk_search {
    const bk_rules *rules;
    const bk_state *root;    /* it goes on, and has its future redrawn; with secrets, a view */
    bk_critic *critic;       /* of the bot's weights, or NULL */
    uint64_t seed;           /* from the bot's seed and the visible position */
    int64_t budget;          /* the nodes that it will get at most; estimated for a time budget */
    size_t memory_limit;     /* in bytes, for bk_search_reserve() */
    int32_t hints;           /* how many of the best moves need a value */
    int32_t depth;           /* 0 for no limit */
    int32_t oversight, blur; /* see bk_preset */
    int32_t skill;           /* for `player`: 0 to BK_TOP_SKILL */
    bool use_knowledge;      /* false leaves the rules' optional help unused */
    bool is_timed;           /* the budget is in `ms` alone, so the choice need not be repeatable */
    /*
     * `memory` is as this algorithm left it, with the same rules. Only a timed search may let what
     * it learned there sway its choice.
     */
    bool is_warm;

    int64_t nodes;       /* that this thread has spent so far; the algorithm counts them */
    int64_t least_nodes; /* start() may ask for these even of a smaller `nodes` budget */
    bool is_past_scouting;
    void *memory; /* the algorithm's own */
    size_t memory_size;

    /* With several threads, each has a search. The lead's gives the answer. */
    int32_t threads;           /* at most; 0 counts as 1 */
    bk_claims *claims;         /* NULL for one thread */
    struct bk_search *lead;    /* of a helper, whose start() may borrow from it */
    struct bk_search *helpers; /* of the lead: those that have been started */
    int32_t helper_count;
    char gap[64]; /* so that no two threads write to one line of the cache */
} bk_search;

/*
 * Makes search->memory at least `size` bytes and returns it, or NULL with the old block intact.
 * The block is reused between positions, so its contents are arbitrary unless `is_warm` is still
 * set afterwards.
 */
void *bk_search_reserve(bk_search *search, size_t size);

/* Puts a hint in its place by value, among one or more. Returns the new count. */
int32_t bk_add_hint(bk_hint *hints, int32_t count, bk_hint hint);

struct bk_algorithm {
    /* Another algorithm to leave this position to, or NULL. This entry may be NULL too. */
    const bk_algorithm *(*hand_over)(const bk_search *search);
    /* Reserves all the memory that it will need, and does little else: this call is not sliced. */
    bk_status (*start)(bk_search *search);
    /*
     * Thinks until search->nodes reaches `until`, and returns false once there is nothing more to
     * learn. Where it pauses must not change what it does next. NULL if start() decides.
     */
    bool (*advance)(bk_search *search, int64_t until);
    /* The best moves so far, best first: from 1 to `capacity` of them, at any time after start().
     */
    int32_t (*rank)(const bk_search *search, bk_hint *hints, int32_t capacity);
    /*
     * Both are for the lead, while no thread works, and may be NULL. The first gives the algorithm
     * for its helpers, or NULL for as long as they would be of no use. The second is called when
     * they have been started and after each shift, to take in what they have found.
     */
    const bk_algorithm *(*ask_for_help)(const bk_search *search);
    void (*regroup)(bk_search *search);
};

#endif
