#include "base/ledger.h"

/* Bucket 0 never holds an entry, so that 0 can end a chain. */
static bk_table_entry *entry_for(const bk_table *table, uint64_t key)
{
    uint32_t at = bk_table_bucket(table, key)->line.first;
    while (at && table->buckets[at].line.entry.key != key) {
        at = table->buckets[at].line.next;
    }
    return at ? &table->buckets[at].line.entry : NULL;
}

bk_table_entry bk_ledger_find(const bk_table *table, uint64_t key)
{
    const bk_table_entry *entry = entry_for(table, key);
    return entry ? *entry : (bk_table_entry){0};
}

static void join_chain(bk_table *table, uint32_t at)
{
    bk_ledger_line *line = &table->buckets[at].line;
    uint32_t *first = &bk_table_bucket(table, line->entry.key)->line.first;
    line->next = *first;
    *first = at;
}

static void leave_chain(bk_table *table, uint32_t at)
{
    const bk_ledger_line *line = &table->buckets[at].line;
    uint32_t *link = &bk_table_bucket(table, line->entry.key)->line.first;
    while (*link != at) {
        link = &table->buckets[*link].line.next;
    }
    *link = line->next;
}

/* Opens the next bucket, which takes its share of its lower twin's chain. */
static uint32_t grow(bk_table *table)
{
    uint32_t *twin = &table->buckets[table->used & (table->mask >> 1)].line.first;
    uint32_t at = *twin;
    *twin = 0;
    table->buckets[table->used++].line = (bk_ledger_line){0};
    if (table->used > table->mask) {
        table->mask = 2 * table->mask + 1;
    }
    while (at) {
        uint32_t next = table->buckets[at].line.next;
        join_chain(table, at);
        at = next;
    }
    return table->used - 1;
}

/* A hand goes round the buckets, and of each two gives up the entry that cost less. */
static uint32_t vacate(bk_table *table)
{
    uint32_t *hand = &table->buckets[0].line.next;
    *hand = *hand + 4 < table->used ? *hand + 2 : 0;
    const bk_bucket *pair = &table->buckets[*hand + 1];
    uint32_t at = *hand + 1 + (pair[1].line.entry.effort < pair[0].line.entry.effort);
    if (table->buckets[at].line.is_taken) {
        leave_chain(table, at);
    }
    return at;
}

void bk_ledger_put(bk_table *table, const bk_table_entry *entry)
{
    bk_table_entry *known = entry_for(table, entry->key);
    if (known) {
        *known = *entry;
        return;
    }
    uint32_t at = table->used < table->capacity ? grow(table) : vacate(table);
    table->buckets[at].line.entry = *entry;
    table->buckets[at].line.is_taken = true;
    join_chain(table, at);
}
