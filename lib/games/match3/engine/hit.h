/* Step 1 of a wave: the matches, or the area of a combination. */
#ifndef BK_GAMES_MATCH3_ENGINE_HIT_H
#define BK_GAMES_MATCH3_ENGINE_HIT_H

#include "games/match3/engine/areas.h"

/* A cell starts a run if it is like its neighbour, and that is like the next. */
MASK_FUNCTION bool find_runs(const match3_turn *turn, wave *now)
{
    const match3_layout *layout = &turn->rules->layout;
    coloring here = coloring_of(turn->state);
    mask like_right = alike(here, SHIFTED(left_of, layout, here));
    mask like_above = alike(here, SHIFTED(below, layout, here));
    now->across = both(like_right, left_of(layout, like_right));
    now->up = both(like_above, below(layout, like_above));
    return any(either(now->across, now->up));
}

MASK_FUNCTION mask in_row_runs(const match3_layout *layout, const wave *now)
{
    return widened(layout, right_of(layout, now->across));
}

MASK_FUNCTION mask in_column_runs(const match3_layout *layout, const wave *now)
{
    return heightened(layout, above(layout, now->up));
}

/* For each way, the cells that share a run with their neighbour that way. */
typedef struct links {
    mask toward[4];
} links;

MASK_FUNCTION links links_of(const match3_layout *layout, const wave *now)
{
    mask right = either(now->across, right_of(layout, now->across));
    mask up = either(now->up, above(layout, now->up));
    return (links){{[BK_RIGHT] = right,
                    [BK_DOWN] = above(layout, up),
                    [BK_LEFT] = right_of(layout, right),
                    [BK_UP] = up}};
}

/* Runs that share a cell form one match. Walking it costs the same on a board of any size. */
static mask match_around(const match3_layout *layout, const links *runs, int32_t start)
{
    int16_t pending[64 * WORDS];
    int32_t count = 0;
    mask match = only(start);
    for (pending[count++] = (int16_t)start; count > 0;) {
        int32_t spot = pending[--count];
        for (int32_t way = BK_RIGHT; way <= BK_UP; way++) {
            int32_t next = has(&runs->toward[way], spot) ? spot_beside(layout, spot, way) : start;
            if (!has(&match, next)) {
                match.word[next >> 6] |= (uint64_t)1 << (next & 63);
                pending[count++] = (int16_t)next;
            }
        }
    }
    return match;
}

static BK_NOINLINE void note_matches(const match3_turn *turn, const wave *now)
{
    const match3_layout *layout = &turn->rules->layout;
    links runs = links_of(layout, now);
    mask rest = now->matched;
    for (int32_t index = 0, spot = 0; take(&rest, &spot); index++) {
        mask match = match_around(layout, &runs, spot);
        rest = without(rest, match);
        while (take(&match, &spot)) {
            bk_match3_note(turn->recorder, BK_EVENT_MATCH, cell_of_spot(layout, spot), index, 0);
        }
    }
}

MASK_FUNCTION void hit_matches(const match3_turn *turn, wave *now)
{
    const match3_layout *layout = &turn->rules->layout;
    now->hit = now->matched = either(in_row_runs(layout, now), in_column_runs(layout, now));
    if (turn->recorder) {
        note_matches(turn, now);
    }
}

/* A bomb passes its partner's kind on to the plain pieces of the partner's colour. */
static void transform(const match3_turn *turn, int32_t color, int32_t special)
{
    const match3_layout *layout = &turn->rules->layout;
    match3_state *state = turn->state;
    mask plain = without(pieces_of_color(state, color), striped_or_wrapped(state));
    for (int32_t spot = 0; take(&plain, &spot);) {
        bool is_even = (row_of_spot(layout, spot) + column_of_spot(layout, spot)) % 2 == 0;
        int32_t stripe = is_even ? BK_SPECIAL_ROW : BK_SPECIAL_COLUMN;
        int32_t kind = special == BK_SPECIAL_WRAPPED ? special : stripe;
        add_number_at(state, PLANE_ROW_STRIPE, 2, spot, kind);
        if (turn->recorder) {
            bk_match3_note_change(turn->recorder, BK_EVENT_TRANSFORM, cell_of_spot(layout, spot),
                                  kind * BK_SPECIAL_UNIT);
        }
    }
}

static void hit_combination(const match3_turn *turn, wave *now, int32_t first, int32_t target)
{
    static const int32_t area_by_wrapped[] = {BK_BLAST_CROSS, BK_BLAST_WIDE_CROSS,
                                              BK_BLAST_WIDE_SQUARE};
    int32_t at_first = special_at(turn->state, first);
    int32_t at_target = special_at(turn->state, target);
    now->hit = now->spent = now->swapped;
    if (at_first != BK_SPECIAL_BOMB && at_target != BK_SPECIAL_BOMB) {
        int32_t wrapped = (at_first == BK_SPECIAL_WRAPPED) + (at_target == BK_SPECIAL_WRAPPED);
        blast(turn, now, area_by_wrapped[wrapped], target, 0);
        return;
    }
    if (at_first == at_target) {
        blast(turn, now, BK_BLAST_BOARD, target, 0);
        return;
    }
    int32_t bomb = at_first == BK_SPECIAL_BOMB ? first : target;
    int32_t partner = first + target - bomb;
    int32_t color = number_at(turn->state, PLANE_COLOR, 3, partner);
    now->spent = only(bomb);
    if (special_at(turn->state, partner) != BK_SPECIAL_NONE) {
        transform(turn, color, special_at(turn->state, partner));
    }
    blast(turn, now, BK_BLAST_COLOR, bomb, color);
}

#endif
