#include "bots/algorithms.h"

#include "base/text/scan.h"

/* One ALGORITHM(x, keys, default nodes) for each file that defines bk_x_algorithm. */
/* clang-format off */
#define EACH_ALGORITHM(ALGORITHM) \
    ALGORITHM(random, "seed", 0) \
    ALGORITHM(greedy, "seed", 0) \
    ALGORITHM(player, "seed skill", 0) \
    ALGORITHM(lookahead, NULL, 20000) \
    ALGORITHM(scouted, NULL, 20000) \
    ALGORITHM(scripted, "seed", 0) \
    ALGORITHM(alphabeta, "seed nodes ms memory depth knowledge threads", 100000) \
    ALGORITHM(mcts, "seed nodes ms memory knowledge threads", 20000) \
    /* the end of the list */
/* clang-format on */

#define DECLARE(name, keys, nodes) extern const bk_algorithm bk_##name##_algorithm;
#define ENTRY(name, keys, nodes) {#name, keys, nodes, &bk_##name##_algorithm},

EACH_ALGORITHM(DECLARE)

static const bk_algorithm_entry entries[] = {EACH_ALGORITHM(ENTRY)};

const bk_algorithm_entry *bk_algorithm_named(const char *name)
{
    for (int32_t i = 0; i < BK_LENGTH(entries); i++) {
        const char *cursor = name;
        if (bk_scan_word(&cursor, entries[i].name) && bk_scan_end(cursor)) {
            return &entries[i];
        }
    }
    return NULL;
}

void bk_write_algorithm_names(bk_writer *writer)
{
    for (int32_t i = 0; i < BK_LENGTH(entries); i++) {
        if (entries[i].keys) {
            bk_write(writer, "%s, ", entries[i].name);
        }
    }
}
