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

int32_t bk_add_hint(bk_hint *hints, int32_t count, bk_hint hint)
{
    /* Values from different depths can disagree with the order, which is the better guide. */
    if (hint.outcome == BK_ONGOING && hint.value > hints[0].value) {
        hint.value = hints[0].value;
    }
    int32_t place = count;
    for (; place > 0 && hints[place - 1].value < hint.value; place--) {
        hints[place] = hints[place - 1];
    }
    hints[place] = hint;
    return count + 1;
}
