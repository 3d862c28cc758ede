/* Looking at a state of a host's game, with a default for whatever its ruleset leaves out. */
#include "games/foreign/foreign.h"

#include "base/ledger.h"
#include "boardkit/cell.h"
#include "games/encoding.h"

#include <limits.h>
#include <string.h>

static const void *own_part(const bk_state *state)
{
    return ((const foreign_state *)state)->own;
}

static int32_t player(const bk_rules *base, const bk_state *state)
{
    (void)base;
    return ((const foreign_state *)state)->player;
}

static int32_t outcome(const bk_rules *base, const bk_state *state)
{
    (void)base;
    return ((const foreign_state *)state)->outcome;
}

static int32_t ending(const bk_rules *base, const bk_state *state)
{
    (void)base;
    int32_t flags = ((const foreign_state *)state)->flags;
    return flags & HAS_REPEATED ? BK_ENDING_REPETITION : flags & IS_TOO_LONG ? BK_ENDING_LENGTH : 0;
}

static bool is_mid_turn(const bk_rules *base, const bk_state *state)
{
    (void)base;
    return ((const foreign_state *)state)->flags & IS_MID_TURN;
}

static bool payoffs(const bk_rules *base, const bk_state *state, int32_t *all)
{
    bool has_them = ((const foreign_state *)state)->flags & HAS_PAYOFFS;
    if (has_them) {
        memcpy(all, payoffs_in(foreign_of(base), state), (size_t)base->players * sizeof *all);
    }
    return has_them;
}

static int64_t score(const bk_rules *base, const bk_state *state, int32_t whose)
{
    const foreign_rules *rules = foreign_of(base);
    int32_t points = rules->own.score && is_sound(rules)
                         ? rules->own.score(&rules->setup, own_part(state), whose)
                         : 0;
    if (points == BK_RULES_FAILED) {
        blame(rules, "score() failed");
        return 0;
    }
    return points;
}

static void cells(const bk_rules *base, const bk_state *state, int32_t *contents)
{
    const foreign_rules *rules = foreign_of(base);
    int32_t count = base->rows * base->cols;
    if (!rules->own.cells) {
        for (int32_t cell = 0; cell < count; cell++) {
            contents[cell] = (int32_t)((const signed char *)own_part(state))[cell];
        }
    } else if (count > 0) {
        _Static_assert(BK_EMPTY == 0, "zeros are empty cells");
        memset(contents, 0, (size_t)count * sizeof *contents);
        if (is_sound(rules)) {
            rules->own.cells(&rules->setup, own_part(state), contents);
        }
    }
    /* A bot with weights asks at every node, so the first look for a fault has no branch. */
    int32_t is_bad = 0;
    for (int32_t cell = 0; cell < count; cell++) {
        is_bad |= (contents[cell] < BK_HOLE) | (contents[cell] >= rules->symbol_count);
    }
    for (int32_t cell = 0; is_bad && cell < count; cell++) {
        if (contents[cell] < BK_HOLE || contents[cell] >= rules->symbol_count) {
            blame(rules, rules->own.cells
                             ? "cells() must write an index of the symbols, or BK_HOLE"
                             : "without cells(), the state must start with a byte for each cell, "
                               "which is an index of the symbols");
            contents[cell] = BK_EMPTY;
        }
    }
}

static int32_t zone(const bk_rules *base, const bk_state *state, int32_t index, int32_t whose,
                    int32_t *items)
{
    const foreign_rules *rules = foreign_of(base);
    int32_t count =
        is_sound(rules) ? rules->own.zone(&rules->setup, own_part(state), index, whose, items) : 0;
    if (count < 0 || count > BK_MOST_ITEMS) {
        blame(rules, "zone() must give from 0 to 256 items");
        return 0;
    }
    return count;
}

static uint64_t hash(const bk_rules *base, const bk_state *state)
{
    const foreign_rules *rules = foreign_of(base);
    if (rules->own.hash) {
        return is_sound(rules) ? bk_mix(rules->own.hash(&rules->setup, own_part(state))) : 0;
    }
    /* Put together byte by byte, so that a state of bytes has one hash on every platform. */
    uint64_t sum = 0;
    const unsigned char *at = own_part(state);
    for (const unsigned char *end = at + rules->setup.state_size; at < end; at += 8) {
        uint64_t word = (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 |
                        (uint64_t)at[3] << 24 | (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 |
                        (uint64_t)at[6] << 48 | (uint64_t)at[7] << 56;
        sum = bk_mix((sum ^ word) + BK_GOLDEN_GAMMA);
    }
    return sum;
}

/* The count of moves tells apart states that look alike, as all may in a game with no board. */
static uint64_t appearance(const bk_rules *base, const bk_state *state)
{
    int32_t contents[BK_CELL_LIMIT];
    cells(base, state, contents);
    uint64_t sum = (uint64_t)((const foreign_state *)state)->moves_played;
    for (int32_t cell = 0; cell < base->rows * base->cols; cell++) {
        sum = (sum + (uint64_t)contents[cell] + 2) * BK_GOLDEN_GAMMA;
        sum ^= sum >> 32;
    }
    for (int32_t whose = 0; whose < base->players; whose++) {
        sum = bk_random_at(sum, (uint64_t)score(base, state, whose));
    }
    return bk_random_at(sum, (uint64_t)player(base, state));
}

static int32_t evaluate(const bk_rules *base, const bk_state *state)
{
    const foreign_rules *rules = foreign_of(base);
    if (outcome(base, state) != BK_ONGOING || !is_sound(rules)) {
        return outcome(base, state) == BK_FIRST_WINS ? BK_EVALUATION_LIMIT : -BK_EVALUATION_LIMIT;
    }
    int32_t value = rules->own.evaluate(&rules->setup, own_part(state));
    if (value == BK_RULES_FAILED) {
        blame(rules, "evaluate() failed");
    }
    return BK_MAX(BK_MIN(value, BK_EVALUATION_LIMIT - 1), 1 - BK_EVALUATION_LIMIT);
}

/*
 * One for each symbol but the first, and one for holes; or with no board, one for each byte.
 * Nothing says whose a symbol is, so they keep their order, and the last planes tell who is
 * looking.
 */
static int32_t planes(const bk_rules *base, const bk_state *state, int32_t viewer, float *plane)
{
    int32_t area = bk_cells_or_one(base);
    int32_t count =
        base->rows > 0 ? BK_MAX(foreign_of(base)->symbol_count, 1) : (int32_t)base->own_state_size;
    if (plane && base->rows > 0) {
        int32_t contents[BK_CELL_LIMIT];
        cells(base, state, contents);
        for (int32_t symbol = 1; symbol <= count; symbol++) {
            plane = bk_plane_mark(plane, area, contents, symbol < count ? symbol : BK_HOLE);
        }
    } else if (plane) {
        for (int32_t i = 0; i < count; i++) {
            *plane++ = (float)((const unsigned char *)own_part(state))[i] / UCHAR_MAX;
        }
    }
    for (int32_t seat = 0; plane && seat < base->players; seat++) {
        plane = bk_plane_fill(plane, area, seat == viewer ? 1.0F : 0.0F);
    }
    return count + base->players;
}

static int32_t planes_of_view(const bk_rules *base, const bk_state *state, int32_t viewer,
                              float *plane)
{
    foreign_room room;
    return planes(base, plane ? bk_foreign_view(foreign_of(base), state, viewer, &room) : NULL,
                  viewer, plane);
}

void bk_foreign_fill_view(foreign_rules *rules)
{
    static const bk_neutrality neutrality = {appearance, bk_ledger_find, bk_ledger_put};
    bk_rules *base = &rules->base;
    base->player = player;
    base->outcome = outcome;
    base->score = score;
    base->cells = cells;
    base->hash = hash;
    base->notation.look = rules->own.look;
    base->notation.zone = rules->own.zone ? zone : NULL;
    base->course.ending = ending;
    base->course.payoffs = rules->own.payoff ? payoffs : NULL;
    base->course.is_mid_turn = rules->own.mid_turn ? is_mid_turn : NULL;
    base->advice.neutrality = &neutrality;
    base->advice.planes = base->has_secrets ? planes_of_view : planes;
    base->advice.evaluate = rules->own.evaluate && !rules->own.payoff ? evaluate : NULL;
}
