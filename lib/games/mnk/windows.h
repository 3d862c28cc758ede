/* Looking at all the windows of a word at once. With a constant k, every loop unrolls. */
#ifndef BK_GAMES_MNK_WINDOWS_H
#define BK_GAMES_MNK_WINDOWS_H

#include "base/bits.h"
#include "games/mnk/mnk.h"

enum { MNK_LACK_LIMIT = 3 };

/* The windows that a player can still fill. */
typedef struct mnk_prospects {
    uint64_t open;
    uint64_t lacking[MNK_LACK_LIMIT + 1]; /* those of them that lack at most so many stones */
} mnk_prospects;

/* The windows whose every cell is in `cells`. */
BK_INLINE uint64_t mnk_within(const mnk_windows *windows, uint64_t cells, int32_t k)
{
    uint64_t found = windows->starts & cells;
    for (int32_t i = 1; i < k; i++) {
        cells >>= windows->step;
        found &= cells;
    }
    return found;
}

/* The windows that a stone next to either end would make into too long a line. */
BK_INLINE uint64_t mnk_overlong(const mnk_windows *windows, uint64_t stones, int32_t k)
{
    uint64_t after = stones >> ((k - 1) * windows->step) >> windows->step;
    return ((stones << windows->step) & windows->has_before) | (after & windows->has_after);
}

/* The windows that win. */
BK_INLINE uint64_t mnk_filled(const mnk_windows *windows, uint64_t stones, int32_t k, bool exact)
{
    uint64_t filled = mnk_within(windows, stones, k);
    return exact ? filled & ~mnk_overlong(windows, stones, k) : filled;
}

BK_INLINE mnk_prospects mnk_survey(const mnk_windows *windows, uint64_t own, uint64_t other,
                                   int32_t k, bool exact)
{
    uint64_t open = mnk_within(windows, ~other, k);
    if (exact) {
        open &= ~mnk_overlong(windows, own, k);
    }
    mnk_prospects found = {open, {open, open, open, open}};
    for (int32_t i = 0; i < k; i++) {
        /* A window stays within its count by having this stone, or by having had one to spare. */
        found.lacking[3] = (found.lacking[3] & own) | found.lacking[2];
        found.lacking[2] = (found.lacking[2] & own) | found.lacking[1];
        found.lacking[1] = (found.lacking[1] & own) | found.lacking[0];
        found.lacking[0] &= own;
        own >>= windows->step;
    }
    return found;
}

/* The first `length` cells of each of the windows `starts`. */
BK_INLINE uint64_t mnk_spread(uint64_t starts, int32_t step, int32_t length)
{
    uint64_t cells = 0;
    for (int32_t i = 0; i < length; i++) {
        cells |= starts;
        starts <<= step;
    }
    return cells;
}

/*
 * The cells that two of the windows `starts` share, where one follows the other and the first
 * begins on an empty cell. Among windows that lack equally many stones, the second then ends on an
 * empty cell too, so a stone here makes a line that is open at both ends.
 */
BK_INLINE uint64_t mnk_open_ended(uint64_t starts, uint64_t empty, int32_t step, int32_t k)
{
    return mnk_spread((starts & (starts >> step) & empty) << step, step, k - 1);
}

/* The windows of one line. */
BK_INLINE mnk_windows mnk_line_windows(const mnk_line *line, int32_t k)
{
    uint64_t starts = line->bits & (line->bits >> (k - 1));
    return (mnk_windows){1, starts, starts & (starts << 1), starts & (starts >> 1)};
}

#endif
