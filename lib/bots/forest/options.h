#ifndef BK_BOTS_FOREST_OPTIONS_H
#define BK_BOTS_FOREST_OPTIONS_H

#include "boardkit/base.h"

#include <stdbool.h>

typedef struct bk_forest_options {
    double exploration, noise, alpha;
    uint64_t seed;
    bool reuses;
} bk_forest_options;

bk_status bk_forest_options_read(bk_forest_options *options, const char *text, bk_error *error);

#endif
