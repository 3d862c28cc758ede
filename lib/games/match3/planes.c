/* Between a state's bit planes and a plain array of cells. */
#include "games/match3/engine.h"

#include "base/bits.h"
#include "board/contents.h"

#include <string.h>

/* What a bit adds to a cell's contents, for the planes that most cells have no part in. */
static const struct {
    int32_t plane, worth;
} sparse[] = {
    {PLANE_ROW_STRIPE, BK_SPECIAL_UNIT}, {PLANE_COLUMN_STRIPE, 2 * BK_SPECIAL_UNIT},
    {PLANE_BOMB, 4 * BK_SPECIAL_UNIT},   {PLANE_ICE, BK_ICE_UNIT},
    {PLANE_ICE + 1, 2 * BK_ICE_UNIT},    {PLANE_ICE + 2, 4 * BK_ICE_UNIT},
    {PLANE_JELLY, BK_JELLY_UNIT},        {PLANE_JELLY + 1, 2 * BK_JELLY_UNIT},
};

static void pack_column(const match3_layout *layout, uint64_t *planes, int32_t column,
                        const int32_t *cells)
{
    uint64_t masks[PLANE_SHELTERED] = {0};
    uint64_t bit = (uint64_t)1 << (layout->column_spot[column] & 63);
    for (int32_t row = layout->rows - 1; row >= 0; row--, bit <<= 1) {
        int32_t contents = BK_MAX(cells[row * layout->cols + column], 0);
        uint64_t color = (uint64_t)BK_MAX(bk_field_of(contents, 1) - 1, 0);
        masks[PLANE_COLOR] |= bit * (color & 1);
        masks[PLANE_COLOR + 1] |= bit * (color >> 1 & 1);
        masks[PLANE_COLOR + 2] |= bit * (color >> 2);
        masks[PLANE_PIECE] |= bk_piece_of(contents) ? bit : 0;
        for (int32_t i = 0; contents >= BK_SPECIAL_UNIT && i < BK_LENGTH(sparse); i++) {
            masks[sparse[i].plane] |= contents & sparse[i].worth ? bit : 0;
        }
    }
    for (int32_t plane = 0; plane < PLANE_SHELTERED; plane++) {
        planes[plane * layout->words + (layout->column_spot[column] >> 6)] |= masks[plane];
    }
}

void bk_match3_pack(const match3_rules *rules, match3_state *state, const int32_t *cells)
{
    const match3_layout *layout = &rules->layout;
    memset(state->planes, 0, (size_t)layout->words * PLANE_COUNT * sizeof(uint64_t));
    for (int32_t column = 0; column < layout->cols; column++) {
        pack_column(layout, state->planes, column, cells);
    }
    rules->engine->derive(rules, state);
}

static void add_to_cells(const match3_layout *layout, int32_t word, uint64_t bits, int32_t worth,
                         int32_t *cells)
{
    for (; bits; bits &= bits - 1) {
        cells[cell_of_spot(layout, 64 * word + bk_first_bit(bits))] += worth;
    }
}

void bk_match3_unpack(const match3_rules *rules, const match3_state *state, int32_t *cells)
{
    const match3_layout *layout = &rules->layout;
    for (int32_t column = 0; column < layout->cols; column++) {
        int32_t word = layout->column_spot[column] >> 6;
        int32_t bit = layout->column_spot[column] & 63;
        uint64_t colored = plane_word(rules, state, PLANE_PIECE, word) &
                           ~plane_word(rules, state, PLANE_BOMB, word);
        uint64_t ones = plane_word(rules, state, PLANE_COLOR, word);
        uint64_t twos = plane_word(rules, state, PLANE_COLOR + 1, word);
        uint64_t fours = plane_word(rules, state, PLANE_COLOR + 2, word);
        for (int32_t row = layout->rows - 1; row >= 0; row--, bit++) {
            cells[row * layout->cols + column] =
                (int32_t)((colored >> bit & 1) + (ones >> bit & 1) + 2 * (twos >> bit & 1) +
                          4 * (fours >> bit & 1));
        }
    }
    for (int32_t word = 0; word < layout->words; word++) {
        add_to_cells(layout, word, layout->all[word] & ~layout->playable[word], BK_HOLE, cells);
        for (int32_t i = 0; i < BK_LENGTH(sparse); i++) {
            add_to_cells(layout, word, plane_word(rules, state, sparse[i].plane, word),
                         sparse[i].worth, cells);
        }
    }
}
