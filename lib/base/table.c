#include "base/table.h"

#include "base/memory.h"

#include <string.h>

enum { FIRST_BUCKETS = 1 << 10, GROWTH = 8 };

bk_table bk_table_on(bk_bucket *buckets, uint32_t capacity)
{
    memset(buckets, 0, BK_TABLE_LEAST * sizeof *buckets);
    return (bk_table){.buckets = buckets,
                      .capacity = capacity,
                      .used = BK_TABLE_LEAST,
                      .mask = 2 * BK_TABLE_LEAST - 1};
}

bk_status bk_table_make_room(bk_table *table, size_t memory)
{
    size_t most = BK_MIN(memory / sizeof(bk_bucket), (size_t)BK_TABLE_MOST);
    size_t capacity = most / (GROWTH + 1) * GROWTH;
    if (table->buckets && (table->used < table->capacity || table->capacity == capacity)) {
        return BK_OK;
    }
    while (capacity / GROWTH > BK_MAX(table->capacity, (uint32_t)FIRST_BUCKETS / GROWTH)) {
        capacity /= GROWTH;
    }
    bk_bucket *buckets = bk_alloc(capacity * sizeof *buckets);
    if (!buckets) {
        return BK_ERROR_MEMORY;
    }
    if (table->buckets) {
        memcpy(buckets, table->buckets, table->used * sizeof *buckets);
        bk_free(table->buckets);
        table->buckets = buckets;
        table->capacity = (uint32_t)capacity;
    } else {
        *table = bk_table_on(buckets, (uint32_t)capacity);
    }
    return BK_OK;
}

BK_INLINE void write_slot(bk_table_slot *slot, bk_table_entry entry)
{
    uint64_t data = entry.effort | (uint64_t)entry.proof << 8 |
                    (uint64_t)(uint16_t)entry.lower << 16 | (uint64_t)(uint16_t)entry.upper << 32 |
                    (uint64_t)(uint16_t)entry.move << 48;
    BK_WRITE_WORD(slot->data, data);
    BK_WRITE_WORD(slot->check, entry.key ^ data);
}

BK_INLINE void add(bk_table_slot *slots, bk_table_entry entry)
{
    bk_table_entry dearest = bk_table_read(slots);
    if (entry.effort >= dearest.effort) {
        write_slot(&slots[1], dearest);
        write_slot(&slots[0], entry);
    } else {
        write_slot(&slots[1], entry);
    }
}

/* Opens the next bucket, and moves in the entries that have been lodging in its lower twin. */
static void split(bk_table *table)
{
    bk_bucket *twin = &table->buckets[table->used & (table->mask >> 1)];
    const bk_table_entry lodgers[2] = {bk_table_read(&twin->slots[0]),
                                       bk_table_read(&twin->slots[1])};
    memset(twin, 0, sizeof *twin);
    memset(&table->buckets[table->used], 0, sizeof *twin);
    table->used++;
    if (table->used > table->mask) {
        table->mask = 2 * table->mask + 1;
    }
    for (int32_t i = 1; i >= 0; i--) {
        if (lodgers[i].effort) {
            add(bk_table_bucket(table, lodgers[i].key)->slots, lodgers[i]);
        }
    }
}

void bk_table_put(bk_table *table, const bk_table_entry *entry)
{
    bk_table_slot *slots = bk_table_bucket(table, entry->key)->slots;
    for (int32_t i = 0; i < 2; i++) {
        bk_table_entry known = bk_table_read(&slots[i]);
        if (known.key == entry->key && known.effort) {
            write_slot(&slots[i], *entry);
            return;
        }
    }
    if (table->is_shared) {
        table->wanted++;
    } else if (table->used < table->capacity) {
        split(table);
    }
    add(bk_table_bucket(table, entry->key)->slots, *entry);
}

void bk_table_share(bk_table *table, int32_t threads)
{
    enum { LEAST_SHARED = 1 << 12 };
    uint64_t due = BK_MAX(table->used + (uint64_t)table->wanted * (uint64_t)threads, LEAST_SHARED);
    while (table->used < BK_MIN(due, table->capacity)) {
        split(table);
    }
    table->wanted = 0;
    table->is_shared = true;
}
