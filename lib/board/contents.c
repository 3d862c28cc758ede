#include "board/contents.h"

int32_t bk_cell_color(int32_t contents)
{
    return bk_field_of(contents, 1);
}

int32_t bk_cell_special(int32_t contents)
{
    return bk_field_of(contents, BK_SPECIAL_UNIT);
}

int32_t bk_cell_ice(int32_t contents)
{
    return bk_field_of(contents, BK_ICE_UNIT);
}

int32_t bk_cell_jelly(int32_t contents)
{
    return bk_field_of(contents, BK_JELLY_UNIT);
}
