/* Every allocation goes through here, so that a host can replace it. Each can give NULL. */
#ifndef BK_BASE_MEMORY_H
#define BK_BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

void *bk_alloc(size_t size);
void *bk_alloc_zeroed(size_t size);
void *bk_alloc_copy(const void *block, size_t size);
void bk_free(void *block);

/* A vector that straddles two lines of the cache takes twice as long to load. */
enum { BK_CACHE_LINE = 64 };

/* The first line that begins at `place` or after it. Its block needs BK_CACHE_LINE spare bytes. */
static inline void *bk_line_from(void *place)
{
    return (char *)place + (BK_CACHE_LINE - (uintptr_t)place % BK_CACHE_LINE) % BK_CACHE_LINE;
}

/* Returns `items` with room for `needed` (1 or more), or NULL with nothing changed. */
void *bk_grow(void *items, int32_t *capacity, int32_t needed, size_t item_size);

#endif
