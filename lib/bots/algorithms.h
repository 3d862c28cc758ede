/* The list of algorithms. */
#ifndef BK_BOTS_ALGORITHMS_H
#define BK_BOTS_ALGORITHMS_H

#include "games/search.h"

typedef struct bk_algorithm_entry {
    const char *name;
    const char *keys; /* the space-separated options; NULL if only a preset can choose it */
    int64_t nodes;    /* the default budget */
    const bk_algorithm *algorithm;
} bk_algorithm_entry;

/* NULL if there is none by that name, in any letter case. */
const bk_algorithm_entry *bk_algorithm_named(const char *name);

/* The names that a setup can use, each followed by a comma. */
void bk_write_algorithm_names(bk_writer *writer);

#endif
