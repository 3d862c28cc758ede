/*
 * A transposition table. It starts tiny and splits one bucket for each new entry (linear hashing),
 * so a search touches only as much memory as it has earned, and never stops to clear or rehash.
 *
 * Threads share one through copies of its bk_table. It then grows only while they all rest.
 */
#ifndef BK_BASE_TABLE_H
#define BK_BASE_TABLE_H

#include "base/compiler.h"
#include "boardkit/base.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct bk_table_entry {
    uint64_t key;
    int16_t lower, upper; /* bounds on the value */
    int16_t move;
    uint8_t effort; /* 0 in an unused entry; a bucket keeps its dearest entry and its newest */
    uint8_t proof;  /* the search's own */
} bk_table_entry;

/* An entry in two words. One that a thread reads half written fits no key, so it needs no lock. */
typedef struct bk_table_slot {
    volatile uint64_t check, data; /* the check is the key XOR the data */
} bk_table_slot;

/* A bucket as ledger.h uses it. */
typedef struct bk_ledger_line {
    bk_table_entry entry;
    uint32_t next;  /* in the chain of this entry */
    uint32_t first; /* of the chain of the keys that point here */
    bool is_taken;
} bk_ledger_line;

typedef union bk_bucket {
    bk_table_slot slots[2];
    bk_ledger_line line;
} bk_bucket;

typedef struct bk_table {
    bk_bucket *buckets;
    uint32_t capacity, used; /* in buckets */
    uint32_t mask;           /* the smallest 2^n - 1 that is `used` or more */
    uint32_t wanted;         /* if it is shared: the buckets that this copy would have split */
    bool is_shared;
} bk_table;

enum { BK_TABLE_LEAST = 32, BK_TABLE_MOST = 1 << 25 };

/* The memory may hold anything, and has room for at least BK_TABLE_LEAST buckets. */
bk_table bk_table_on(bk_bucket *buckets, uint32_t capacity);

/*
 * For a table that starts out zeroed and owns its buckets: moves a full one to a larger block, if
 * the old and the new fit together in `memory`.
 */
bk_status bk_table_make_room(bk_table *table, size_t memory);

/* Replaces the entry with the same key, or else adds one. */
void bk_table_put(bk_table *table, const bk_table_entry *entry);

/* Makes up for the splits that were put off, for so many threads. Then each needs a new copy. */
void bk_table_share(bk_table *table, int32_t threads);

BK_INLINE bk_bucket *bk_table_bucket(const bk_table *table, uint64_t key)
{
    uint32_t index = (uint32_t)key & table->mask;
    return &table->buckets[index < table->used ? index : index & (table->mask >> 1)];
}

/* Starts to fetch a key's bucket, so that other work can hide the wait. */
BK_INLINE void bk_table_expect(const bk_table *table, uint64_t key)
{
#if defined(__GNUC__)
    __builtin_prefetch(bk_table_bucket(table, key));
#else
    (void)table;
    (void)key;
#endif
}

/* Where a word of 64 bits is not atomic, its halves are, which serves as well. */
#if defined(__GNUC__) && UINTPTR_MAX == UINT64_MAX
#define BK_READ_WORD(word) __atomic_load_n(&(word), __ATOMIC_RELAXED)
#define BK_WRITE_WORD(word, value) __atomic_store_n(&(word), value, __ATOMIC_RELAXED)
#else
#define BK_READ_WORD(word) (word)
#define BK_WRITE_WORD(word, value) ((word) = (value))
#endif

BK_INLINE bk_table_entry bk_table_read(const bk_table_slot *slot)
{
    uint64_t data = BK_READ_WORD(slot->data);
    return (bk_table_entry){.key = BK_READ_WORD(slot->check) ^ data,
                            .lower = (int16_t)(uint16_t)(data >> 16),
                            .upper = (int16_t)(uint16_t)(data >> 32),
                            .move = (int16_t)(uint16_t)(data >> 48),
                            .effort = (uint8_t)data,
                            .proof = (uint8_t)(data >> 8)};
}

/* Its effort is 0 if there is none. */
BK_INLINE bk_table_entry bk_table_find(const bk_table *table, uint64_t key)
{
    const bk_table_slot *slots = bk_table_bucket(table, key)->slots;
    for (int32_t i = 0; i < 2; i++) {
        bk_table_entry entry = bk_table_read(&slots[i]);
        if (entry.key == key && entry.effort) {
            return entry;
        }
    }
    return (bk_table_entry){0};
}

#endif
