#include "games/mnk/five/network.h"

#include <string.h>

static void recount(five_totals *totals, int32_t spot, const five_cell *was, const five_cell *is)
{
    totals->suspects =
        (int16_t)(totals->suspects + five_is_suspect(is, 0) - five_is_suspect(was, 0));
    for (int32_t player = 0; player < 2; player++) {
        int32_t made = five_makes(was, player);
        int32_t makes = five_makes(is, player);
        totals->makes[player][made]--;
        totals->makes[player][makes]++;
        uint32_t has_crossed = (made >= MAKES_FOUR) != (makes >= MAKES_FOUR);
        totals->fours[player][five_row(spot)] ^= has_crossed << five_column(spot);
    }
}

/* Gives the cells their new codes, with senses from `slot` on, and brings the totals into line. */
static void apply(five_board *board, five_totals *totals, five_change *changes, int32_t count,
                  int32_t slot)
{
    /* Which cells change their kinds is too hard for a CPU to guess, so they are listed first. */
    const five_change *rekinded[FIVE_TOUCHED];
    int32_t rekinded_count = 0;
    five_cell *cells = &board->cells[FIVE_MARGIN];
    five_sensing *sensings = board->sensings;
    for (int32_t i = 0; i < count; i++) {
        five_change *change = &changes[i];
        const uint32_t code = change->other.code;
        const five_cell before = cells[change->spot];
        const uint32_t first = five_kind_of(&board->tables, code, 0);
        const uint32_t kinds = first | (uint32_t)five_kind_of(&board->tables, code, 1) << 8;
        cells[change->spot] = (five_cell){code, (uint16_t)kinds, (uint16_t)(slot + i)};
        change->other = before;
        rekinded[rekinded_count] = change;
        rekinded_count += kinds != before.kinds;
        /* A cell that X may not play is of no use to X. Lines in which nobody can win add nothing.
         */
        const uint32_t sensed = first & KIND_SUSPECT ? code & 0xf0f0f0f0 : code;
        sensings[i] = (five_sensing){five_is_bare(sensed) ? 0 : sensed, before.slot};
    }
    board->layers->sense(board, &totals->pool, sensings, count, slot);
    for (int32_t i = 0; i < rekinded_count; i++) {
        recount(totals, rekinded[i]->spot, &rekinded[i]->other, &cells[rekinded[i]->spot]);
    }
}

/* The view of the cells within twice FIVE_REACH of a spot. All beyond the word is edge. */
BK_INLINE uint64_t view_around(const five_board *board, int32_t direction, int32_t spot)
{
    const uint64_t inverse = ~board->views[five_line_at(board, direction, spot)];
    const int32_t shift = 2 * five_bit_at(direction, spot) - 4 * FIVE_REACH;
    return ~(inverse >> BK_MAX(shift, 0) << BK_MAX(-shift, 0));
}

/* The byte of a code, for the cell that is `away` from the middle of such a view. */
BK_INLINE uint32_t shapes_in(const five_tables *tables, uint64_t around, int32_t away)
{
    const uint64_t side = (1 << 2 * FIVE_REACH) - 1;
    const uint64_t view = around >> 2 * (FIVE_REACH + away);
    return tables->shapes[tables->sides[0][view & side]]
                         [tables->sides[1][view >> (2 * FIVE_REACH + 2) & side]];
}

/* Every cell is written down, and one that does not change is written over: no branch is needed. */
BK_INLINE five_change *reshape_cell(const five_board *board, int32_t direction, int32_t centre,
                                    uint64_t around, int32_t away, five_change *change)
{
    const int32_t spot = centre + away * mnk_step(direction, FIVE_ROW);
    const uint32_t before = five_cell_at(board, spot)->code;
    const uint32_t code = (before & ~(0xffU << 8 * direction)) |
                          shapes_in(&board->tables, around, away) << 8 * direction;
    const bool is_empty = !(around & (uint64_t)VIEW_EDGE << 2 * (2 * FIVE_REACH + away));
    change->spot = spot;
    change->other.code = code;
    return change + (is_empty & (code != before));
}

/* Notes the cells of one line whose shapes a new stone changes. */
BK_INLINE five_change *reshape(const five_board *board, int32_t direction, int32_t centre,
                               five_change *change)
{
    const uint64_t around = view_around(board, direction, centre);
    for (int32_t away = 1; away < FIVE_REACH; away++) {
        change = reshape_cell(board, direction, centre, around, -away, change);
        change = reshape_cell(board, direction, centre, around, away, change);
    }
    if (board->mnk->exact) {
        change = reshape_cell(board, direction, centre, around, -FIVE_REACH, change);
        change = reshape_cell(board, direction, centre, around, FIVE_REACH, change);
    }
    return change;
}

static void count_stone(five_totals *totals, int32_t spot, int32_t player)
{
    static const uint8_t surroundings[7] = {0x49, 0x3e, 0x3e, 0x7f, 0x3e, 0x3e, 0x49};
    int32_t row = five_row(spot);
    for (int32_t near = BK_MAX(row - 3, 0); near <= BK_MIN(row + 3, BK_SIDE_LIMIT - 1); near++) {
        uint64_t bits = surroundings[near - row + 3];
        totals->near[near] |= (uint32_t)(bits << five_column(spot) >> 3);
    }
    totals->hash ^= five_stone_key(spot, player);
    totals->empties--;
}

void bk_five_prepare(five_board *board, const mnk_rules *mnk)
{
    bk_five_fill_tables(&board->tables, mnk);
    bk_five_fill_filters(&board->filters);
    board->layers = bk_five_fastest_layers();
}

/* Moves bit i to bit 2i. */
static uint64_t spread(uint64_t bits)
{
    bits = (bits | bits << 16) & 0x0000ffff0000ffffU;
    bits = (bits | bits << 8) & 0x00ff00ff00ff00ffU;
    bits = (bits | bits << 4) & 0x0f0f0f0f0f0f0f0fU;
    bits = (bits | bits << 2) & 0x3333333333333333U;
    return (bits | bits << 1) & 0x5555555555555555U;
}

static void set_up_cell(five_board *board, int32_t spot)
{
    const int32_t row = five_row(spot);
    five_change change = {.spot = spot};
    if (five_empty_in(board, row) >> five_column(spot) & 1) {
        for (int32_t direction = 0; direction < MNK_DIRECTIONS; direction++) {
            uint64_t around = view_around(board, direction, spot);
            change.other.code |= shapes_in(&board->tables, around, 0) << 8 * direction;
        }
    } else {
        count_stone(board->totals, spot,
                    (int32_t)(board->lines[row].of[1] >> five_column(spot) & 1));
    }
    board->cells[FIVE_MARGIN + spot].slot = (uint16_t)spot;
    board->senses[spot] = (five_senses){{0}};
    apply(board, board->totals, &change, 1, spot);
}

void bk_five_set_up(five_board *board, const mnk_rules *mnk, const mnk_large *large)
{
    board->mnk = mnk;
    board->ply = 0;
    board->first_changes[0] = 0;
    for (int32_t i = 0; i < mnk->first_line[MNK_DIRECTIONS]; i++) {
        const mnk_stones stones = board->lines[i] = large->lines[i];
        board->views[i] = VIEW_X * spread(stones.of[0]) | VIEW_O * spread(stones.of[1]) |
                          ~(VIEW_EDGE * spread(mnk->lines[i].bits));
    }
    memset(board->cells, 0, sizeof board->cells);
    five_totals *totals = board->totals;
    *totals = (five_totals){.empties = (int16_t)mnk->area,
                            .mover = (int16_t)mnk_mover(&large->head),
                            .last_spot = large->head.has_passed ? FIVE_PASS : FIVE_NO_SPOT};
    totals->hash = 0 - (uint64_t)totals->mover;
    for (int32_t cell = 0; cell < mnk->area; cell++) {
        set_up_cell(board, cell / mnk->base.cols * FIVE_ROW + cell % mnk->base.cols);
    }
}

/* Puts a stone down, or takes it up. */
BK_INLINE void toggle_stone(five_board *board, int32_t spot, int32_t player)
{
    for (int32_t direction = 0; direction < MNK_DIRECTIONS; direction++) {
        int32_t line = five_line_at(board, direction, spot);
        int32_t bit = five_bit_at(direction, spot);
        board->lines[line].of[player] ^= (uint32_t)1 << bit;
        board->views[line] ^= (uint64_t)(VIEW_X + player) << 2 * bit;
    }
}

void bk_five_play(five_board *board, int32_t spot)
{
    const int32_t ply = board->ply++;
    const int32_t first = board->first_changes[ply + 1] = board->first_changes[ply];
    five_totals *totals = &board->totals[ply + 1];
    *totals = board->totals[ply];
    int32_t player = totals->mover;
    totals->mover = (int16_t)(1 - player);
    totals->last_spot = (int16_t)spot;
    totals->hash = ~totals->hash;
    if (spot == FIVE_PASS) {
        return;
    }
    count_stone(totals, spot, player);
    toggle_stone(board, spot, player);
    five_change *change = &board->changes[first];
    *change++ = (five_change){.spot = spot};
    /* With each direction a constant, the search is faster. */
    change = reshape(board, MNK_ACROSS, spot, change);
    change = reshape(board, MNK_DOWN, spot, change);
    change = reshape(board, MNK_FALLING, spot, change);
    change = reshape(board, MNK_RISING, spot, change);
    const int32_t end = board->first_changes[ply + 1] = (int32_t)(change - board->changes);
    apply(board, totals, &board->changes[first], end - first, FIVE_SPOTS + first);
}

void bk_five_undo(five_board *board)
{
    int32_t spot = five_now(board)->last_spot;
    int32_t ply = --board->ply;
    if (spot == FIVE_PASS) {
        return;
    }
    toggle_stone(board, spot, five_now(board)->mover);
    const five_change *end = &board->changes[board->first_changes[ply + 1]];
    for (const five_change *change = &board->changes[board->first_changes[ply]]; change < end;
         change++) {
        board->cells[FIVE_MARGIN + change->spot] = change->other;
    }
}
