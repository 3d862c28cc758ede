/* The fields of a cell's contents. boardkit/cell.h has the calls that take them apart. */
#ifndef BK_BOARD_CONTENTS_H
#define BK_BOARD_CONTENTS_H

#include "boardkit/cell.h"

/* The value of one in each field above the colour. A field has four bits. */
enum {
    BK_SPECIAL_UNIT = 1 << 4,
    BK_ICE_UNIT = 1 << 8,
    BK_JELLY_UNIT = 1 << 12,
    BK_THING_UNIT = 1 << 16, /* 0 for ice, which had a field of its own first */
    BK_COUNT_UNIT = 1 << 20, /* a fuse takes the next field too */
    BK_ONLY_UNIT = 1 << 24,
    BK_CARPET_UNIT = 1 << 28
};

enum {
    BK_PIECE_FIELDS = BK_ICE_UNIT - 1,
    BK_THING_FIELDS = BK_CARPET_UNIT - BK_THING_UNIT,
    BK_FLOOR_FIELDS = 15 * BK_JELLY_UNIT | BK_CARPET_UNIT /* what stays when a thing leaves */
};

static inline int32_t bk_field_of(int32_t contents, int32_t unit)
{
    return contents < 0 ? 0 : contents / unit % 16;
}

/* The colour and the kind of the piece alone; or 0. */
static inline int32_t bk_piece_of(int32_t contents)
{
    return contents < 0 ? 0 : contents & BK_PIECE_FIELDS;
}

#endif
