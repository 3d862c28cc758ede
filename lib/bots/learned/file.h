/*
 * A model as bytes. docs/training.md describes the format. Every later release must read it, so a
 * new kind of model gets a new number for its form, and any other change a new format.
 */
#ifndef BK_BOTS_LEARNED_FILE_H
#define BK_BOTS_LEARNED_FILE_H

#include "bots/learned/model.h"

#define BK_WEIGHTS_MAGIC "BKWEIGHT"

/* The magic, the format and the length come first, and the checksum last, in any format. */
enum {
    BK_WEIGHTS_FORMAT = 1,
    BK_WEIGHTS_FORMAT_AT = 8,
    BK_WEIGHTS_LENGTH_AT = 12,
    BK_WEIGHTS_BODY_AT = 16,
    BK_WEIGHTS_CHECKSUM_SIZE = 4
};

/* CRC-32, as in zlib. */
uint32_t bk_weights_checksum(const uint8_t *bytes, int32_t length);

/*
 * Reads the file that the bytes begin with, and gives its length. With NULL for `used`, nothing may
 * follow it.
 */
bk_status bk_model_read(const void *bytes, int32_t length, bk_model **model, int32_t *used,
                        bk_error *error);

/* Returns the length, and writes as much as fits. */
int32_t bk_model_write(const bk_model *model, void *bytes, int32_t capacity);

#endif
