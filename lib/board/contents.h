/* The fields of a cell's contents, as boardkit/cell.h lays them out. */
#ifndef BK_BOARD_CONTENTS_H
#define BK_BOARD_CONTENTS_H

#include "boardkit/cell.h"

/* The value of one in each field above the colour. */
enum { BK_SPECIAL_UNIT = 1 << 4, BK_ICE_UNIT = 1 << 8, BK_JELLY_UNIT = 1 << 12 };

static inline int32_t bk_field_of(int32_t contents, int32_t unit)
{
    return contents < 0 ? 0 : contents / unit % 16;
}

/* The piece alone, without the jelly under it; or 0. */
static inline int32_t bk_piece_of(int32_t contents)
{
    return contents < 0 ? 0 : contents % BK_ICE_UNIT;
}

#endif
