/* For suites that train, or that read the golden weights. */
#ifndef TESTS_WEIGHTS_H
#define TESTS_WEIGHTS_H

#include "support.h"

#include <stdio.h>

enum { WEIGHTS_SIZE = 1 << 17 };

typedef struct weights_file {
    int32_t length;
    uint8_t bytes[WEIGHTS_SIZE];
} weights_file;

static inline void read_golden_weights(const char *name, weights_file *weights)
{
    char path[512];
    snprintf(path, sizeof path, "%s/tests/golden/weights-1/%s.weights", SOURCE_DIR, name);
    FILE *file = fopen(path, "rb");
    ck_assert_msg(file != NULL, "cannot open %s", path);
    weights->length = (int32_t)fread(weights->bytes, 1, WEIGHTS_SIZE, file);
    fclose(file);
}

static inline bk_bot *trained_bot(const char *setup, const weights_file *weights)
{
    bk_error error;
    bk_bot *bot = bk_bot_new(setup, &error);
    ck_assert_msg(bk_bot_set_weights(bot, weights->bytes, weights->length, &error) == BK_OK, "%s",
                  error.message);
    return bot;
}

#endif
