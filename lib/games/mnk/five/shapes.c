#include "games/mnk/five/shapes.h"

#include "games/mnk/board/windows.h"

/* A line is seen as 11 bits with the cell in the middle. These are the windows that hold it. */
static const mnk_windows around = {1, 0x3e, 0x3e, 0x3e};

static int32_t reversed(int32_t bits)
{
    return (bits & 1) << 4 | (bits & 2) << 2 | (bits & 4) | (bits & 8) >> 2 | (bits & 16) >> 4;
}

/*
 * One side of a cell, for one player: a bit for each own stone, nearest first, and above them a bit
 * for the first cell that is blocked.
 */
enum { OWN_SIDES = FIVE_SIDES / 2 };

static uint8_t side_of(int32_t view, bool is_before, int32_t player)
{
    int32_t side = 0;
    int32_t away = 0;
    for (; away < FIVE_REACH; away++) {
        int32_t content = view >> 2 * (is_before ? FIVE_REACH - 1 - away : away) & 3;
        if (content != VIEW_EMPTY && content != VIEW_X + player) {
            break;
        }
        side |= (content != VIEW_EMPTY) << away;
    }
    return (uint8_t)(side | 1 << away);
}

/* The nearest stone blocks its opponent, so the side of its owner tells that of both. */
static void fill_sides(five_tables *tables, uint8_t own_sides[FIVE_SIDES][2])
{
    for (int32_t view = 0; view < 1 << (2 * FIVE_REACH); view++) {
        for (int32_t way = 0; way < 2; way++) {
            uint8_t x = side_of(view, way == 0, 0);
            uint8_t o = side_of(view, way == 0, 1);
            uint8_t number = o & (o - 1) ? (uint8_t)(OWN_SIDES + o) : x;
            tables->sides[way][view] = number;
            own_sides[number][0] = x;
            own_sides[number][1] = o;
        }
    }
}

/* From how many of the line's empty cells would make each shape. */
static uint8_t shape_before(const int32_t *ways)
{
    int32_t open_threes = ways[SHAPE_OPEN_THREE] + ways[SHAPE_WIDE_THREE];
    if (ways[SHAPE_FIVE]) {
        return ways[SHAPE_FIVE] > 1 ? SHAPE_OPEN_FOUR : SHAPE_FOUR;
    }
    if (ways[SHAPE_OPEN_FOUR]) {
        return ways[SHAPE_OPEN_FOUR] > 1 ? SHAPE_WIDE_THREE : SHAPE_OPEN_THREE;
    }
    if (ways[SHAPE_FOUR]) {
        return SHAPE_THREE;
    }
    if (open_threes) {
        return (uint8_t)(SHAPE_OPEN_TWO + (open_threes > 2) + (open_threes > 3));
    }
    if (ways[SHAPE_THREE]) {
        return SHAPE_TWO;
    }
    if (ways[SHAPE_OPEN_TWO] + ways[SHAPE_WIDE_TWO] + ways[SHAPE_WIDEST_TWO]) {
        return SHAPE_OPEN_ONE;
    }
    return ways[SHAPE_TWO] ? SHAPE_ONE : SHAPE_DEAD;
}

/* The shapes with more stones are already known. */
static uint8_t find_shape(uint8_t shapes[][OWN_SIDES], int32_t left, int32_t right, bool exact,
                          bool has_fouls)
{
    int32_t left_end = 1 << bk_last_bit((uint32_t)left);
    int32_t right_end = 1 << bk_last_bit((uint32_t)right);
    uint64_t own = (uint32_t)(reversed(left - left_end) | (1 + 2 * (right - right_end)) << 5);
    if (mnk_filled(&around, own, 5, exact)) {
        return SHAPE_FIVE;
    }
    int32_t ways[SHAPE_COUNT] = {0};
    for (int32_t bit = 1; bit < 1 << FIVE_REACH; bit *= 2) {
        if (bit < left_end && !(left & bit)) {
            ways[shapes[left | bit][right]]++;
        }
        if (bit < right_end && !(right & bit)) {
            ways[shapes[left][right | bit]]++;
        }
    }
    /* A run of four or more that holds the cell is too long, or makes two winning cells one four.
     */
    bool is_straight = mnk_run_starts(own, 1, 4) & 0x3c;
    bool is_foul = mnk_filled(&around, own, 5, false) || (ways[SHAPE_FIVE] > 1 && !is_straight);
    return has_fouls && is_foul ? SHAPE_FOUL : shape_before(ways);
}

static int32_t count_shapes(int32_t code, int32_t least, int32_t most)
{
    int32_t count = 0;
    for (int32_t direction = 0; direction < MNK_DIRECTIONS; direction++) {
        int32_t shape = (code >> (4 * direction)) & 15;
        count += shape >= least && shape <= most;
    }
    return count;
}

static uint8_t find_makes(int32_t code)
{
    int32_t fours = count_shapes(code, SHAPE_FOUR, SHAPE_FOUR);
    int32_t threes = count_shapes(code, SHAPE_OPEN_THREE, SHAPE_WIDE_THREE);
    bool has_more = count_shapes(code, SHAPE_OPEN_TWO, SHAPE_THREE) > 0;
    if (count_shapes(code, SHAPE_FIVE, SHAPE_FIVE)) {
        return MAKES_FIVE;
    }
    if (fours > 1 || count_shapes(code, SHAPE_OPEN_FOUR, SHAPE_OPEN_FOUR)) {
        return MAKES_FORK;
    }
    if (fours) {
        return threes ? MAKES_FOUR_THREE : (uint8_t)(MAKES_FOUR + has_more);
    }
    if (threes) {
        return threes > 1 ? MAKES_THREE_THREE : (uint8_t)(MAKES_THREE + has_more);
    }
    return MAKES_NOTHING;
}

/* For X in renju. Two threes may prove to be allowed, and are then left for the search to find. */
static uint8_t restrain(uint8_t makes, int32_t code)
{
    bool is_foul = count_shapes(code, SHAPE_FOUL, SHAPE_FOUL) ||
                   count_shapes(code, SHAPE_FOUR, SHAPE_OPEN_FOUR) > 1;
    bool has_threes = count_shapes(code, SHAPE_OPEN_THREE, SHAPE_WIDE_THREE) > 1;
    if (makes == MAKES_FIVE || !(is_foul || has_threes)) {
        return makes;
    }
    makes = makes >= MAKES_FOUR ? MAKES_FOUR_PLUS : MAKES_THREE;
    return (uint8_t)(KIND_SUSPECT | (is_foul ? MAKES_NOTHING : makes));
}

/* For four shapes of four bits each, in any order. */
static void add_kind(five_tables *tables, int32_t code, bool renju)
{
    const uint8_t makes = find_makes(code);
    const uint8_t first = renju ? restrain(makes, code) : makes;
    for (int32_t turn = 0; turn < 3; turn++) {
        uint8_t low = tables->pairs[code & 255];
        uint8_t high = tables->pairs[code >> 8];
        tables->kinds[0][low][high] = tables->kinds[0][high][low] = first;
        tables->kinds[1][low][high] = tables->kinds[1][high][low] = makes;
        /* The highest shape is paired with each of the others in turn. */
        code = (code & 0xf000) | (code & 0xff) << 4 | (code >> 8 & 15);
    }
}

static void fill_kinds(five_tables *tables, bool renju)
{
    for (int32_t index = 0; index < 256; index++) {
        int32_t high = BK_MAX(index >> 4, index & 15);
        tables->pairs[index] = (uint8_t)(high * (high + 1) / 2 + BK_MIN(index >> 4, index & 15));
    }
    for (int32_t a = 0; a < SHAPE_COUNT; a++) {
        for (int32_t b = 0; b <= a; b++) {
            for (int32_t c = 0; c <= b; c++) {
                for (int32_t d = 0; d <= c; d++) {
                    add_kind(tables, a << 12 | b << 8 | c << 4 | d, renju);
                }
            }
        }
    }
}

void bk_five_fill_tables(five_tables *tables, const mnk_rules *mnk)
{
    uint8_t own_sides[FIVE_SIDES][2] = {{0}};
    uint8_t shapes[2][OWN_SIDES][OWN_SIDES] = {{{0}}};
    fill_sides(tables, own_sides);
    for (int32_t player = 0; player < 2; player++) {
        for (int32_t left = OWN_SIDES - 1; left > 0; left--) {
            for (int32_t right = OWN_SIDES - 1; right >= left; right--) {
                shapes[player][left][right] = shapes[player][right][left] =
                    find_shape(shapes[player], left, right, mnk_is_exact_for(mnk, player),
                               mnk->renju && player == 0);
            }
        }
    }
    for (int32_t left = 0; left < FIVE_SIDES; left++) {
        for (int32_t right = 0; right < FIVE_SIDES; right++) {
            uint8_t x = shapes[0][own_sides[left][0]][own_sides[right][0]];
            uint8_t o = shapes[1][own_sides[left][1]][own_sides[right][1]];
            tables->shapes[left][right] = (uint8_t)(x | o << 4);
        }
    }
    fill_kinds(tables, mnk->renju);
}
