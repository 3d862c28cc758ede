/*
 * Rules as a handle keeps them. A host's own rules can go wrong in any call, and what they then
 * give must never pass for a result. So guarded rules have no functions to call: bk_with_rules()
 * alone hands out the table, and it looks for a fault afterwards.
 */
#ifndef BK_GAMES_GUARD_H
#define BK_GAMES_GUARD_H

#include "games/rules.h"

/* Never defined. A pointer to it is a pointer to a bk_rules that only this header may follow. */
typedef struct bk_guarded_rules bk_guarded_rules;

/* Gives a number or a status. It keeps no result that a fault might have spoilt. */
typedef int32_t (*bk_work)(const bk_rules *rules, void *data);

/* The most bytes that a host's rules take. */
enum { BK_FOREIGN_RULES_LIMIT = 4096 };

/* Built-in rules cannot go wrong, so they are free to all. NULL for a host's. */
static inline const bk_rules *bk_built_in(const bk_guarded_rules *guarded)
{
    const bk_rules *rules = (const void *)guarded;
    return rules->is_foreign ? NULL : rules;
}

/* The slow half of bk_with_rules(). */
int32_t bk_with_foreign_rules(const bk_guarded_rules *guarded, bk_work work, void *data,
                              bk_error *error);

/*
 * Gives what `work` gives; or after a fault BK_ERROR_RULES, with the cause in `error`. Threads may
 * share a game's rules, so each call gets those afresh, and must not keep the pointer.
 */
BK_INLINE BK_MUST_USE int32_t bk_with_rules(const bk_guarded_rules *guarded, bk_work work,
                                            void *data, bk_error *error)
{
    const bk_rules *rules = bk_built_in(guarded);
    return rules ? work(rules, data) : bk_with_foreign_rules(guarded, work, data, error);
}

/*
 * Copies a game's rules into `room`, for a bot, a batch or the like, whose states a fault spoils
 * for good. Such a copy hands out the same pointer each time, refuses all work after a fault, and
 * throws its own dice.
 */
bk_guarded_rules *bk_guarded_copy(void *room, const bk_guarded_rules *guarded);

/* BK_ERROR_RULES, with the cause in `error`, if a copy has had a fault. */
bk_status bk_guarded_status(const bk_guarded_rules *copy, bk_error *error);

/* Likewise, for another thread of some work that is under way. */
bk_guarded_rules *bk_guarded_twin(void *room, const bk_rules *rules);

/* Makes any fault of the twin one of the rules that it was copied from. */
void bk_guarded_rejoin(const bk_guarded_rules *twin, const bk_rules *rules);

bool bk_guarded_equal(const bk_guarded_rules *first, const bk_guarded_rules *second);

/* The seed of the setup, which a game changes when it starts again with another. */
uint64_t *bk_guarded_seed(bk_guarded_rules *guarded);

/* Erases the seed and any first position of a host's rules. */
void bk_guarded_forget(bk_guarded_rules *guarded);

/* What anyone may know of guarded rules: see bk_rules. */
typedef struct bk_outline {
    const char *kind;
    bk_alphabet alphabet;
    size_t size, state_size, own_state_at, own_state_size;
    int32_t rows, cols, players, move_space;
    bool has_chance, has_seed, has_secrets, has_payoffs, awaits_throws, has_parts, needs_one_thread;
} bk_outline;

bk_outline bk_outline_of(const bk_guarded_rules *guarded);

#endif
