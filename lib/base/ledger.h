/*
 * A second way to fill a bk_table, in which what it keeps and forgets depends only on the order of
 * the entries, and not on the values of their keys. It holds one entry in a bucket, and chains
 * them.
 */
#ifndef BK_BASE_LEDGER_H
#define BK_BASE_LEDGER_H

#include "base/table.h"

/* As bk_table_find() and bk_table_put(), which must not be mixed with these on one table. */
bk_table_entry bk_ledger_find(const bk_table *table, uint64_t key);
void bk_ledger_put(bk_table *table, const bk_table_entry *entry);

#endif
