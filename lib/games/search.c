#include "games/search.h"

#include "base/memory.h"

void *bk_search_reserve(bk_search *search, size_t size)
{
    if (size > search->memory_size) {
        void *larger = bk_alloc(size);
        if (!larger) {
            return NULL;
        }
        bk_free(search->memory);
        search->memory = larger;
        search->memory_size = size;
        search->is_warm = false;
    }
    return search->memory;
}
