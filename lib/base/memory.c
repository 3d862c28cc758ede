#include "base/memory.h"

#include "base/compiler.h"
#include "boardkit/base.h"

#include <stdlib.h>
#include <string.h>

static bk_allocator host_allocator;
static void *host_context;

void bk_allocator_set(bk_allocator allocator, void *context)
{
    host_allocator = allocator;
    host_context = context;
}

static void *resize(void *block, size_t size)
{
    size = BK_MAX(size, 1);
    return host_allocator ? host_allocator(host_context, block, size) : realloc(block, size);
}

void *bk_alloc(size_t size)
{
    return resize(NULL, size);
}

void *bk_alloc_zeroed(size_t size)
{
    void *block = bk_alloc(size);
    return block ? memset(block, 0, size) : NULL;
}

void *bk_alloc_copy(const void *block, size_t size)
{
    void *copy = bk_alloc(size);
    return copy && size > 0 ? memcpy(copy, block, size) : copy;
}

void bk_free(void *block)
{
    if (!host_allocator) {
        free(block);
    } else if (block) {
        host_allocator(host_context, block, 0);
    }
}

void *bk_grow(void *items, int32_t *capacity, int32_t needed, size_t item_size)
{
    if (needed <= *capacity) {
        return items;
    }
    /* A quarter more keeps growth linear without doubling the memory of a long history. */
    int64_t wanted = BK_MIN((int64_t)needed + needed / 4, INT32_MAX);
    if ((uint64_t)wanted > SIZE_MAX / item_size) {
        return NULL;
    }
    void *grown = resize(items, (size_t)wanted * item_size);
    if (grown) {
        *capacity = (int32_t)wanted;
    }
    return grown;
}
