#include "analysis/walk.h"
#include "boardkit/solve.h"
#include "play/game.h"

enum {
    STACK_LIMIT = 64 << 20,
    CELLS_BETWEEN_POLLS = 1 << 16,
    /* Past this depth only a small tree can ever be counted, so the work is capped. */
    HUGE_DEPTH = BK_CELL_LIMIT,
    CELLS_AT_HUGE_DEPTH = 1 << 24
};

/* Counts the sequences of two or more moves. The last move of each is counted, never played. */
static int64_t count_sequences(bk_walk *walk, int32_t depth, const bk_atomic *interrupted)
{
    const bk_rules *rules = walk->rules;
    int32_t cells = rules->rows * rules->cols;
    int64_t total = 0;
    int64_t work = 0;
    int64_t next_poll = 0;
    while (walk->depth > 0) {
        work += cells;
        if (work >= next_poll) {
            next_poll = work + CELLS_BETWEEN_POLLS;
            if (bk_atomic_load(interrupted)) {
                return BK_ERROR_INTERRUPTED;
            }
            if (depth > HUGE_DEPTH && work > CELLS_AT_HUGE_DEPTH) {
                return BK_ERROR_LIMIT;
            }
        }
        const bk_state *child = bk_walk_next(walk);
        if (!child) {
            walk->depth--;
        } else if (walk->depth == depth - 1) {
            int32_t count = rules->moves(rules, child, NULL);
            if (total > INT64_MAX - count) {
                return BK_ERROR_LIMIT;
            }
            total += count;
        } else {
            bk_status status = bk_walk_descend(walk);
            if (status != BK_OK) {
                return status;
            }
        }
    }
    return total;
}

int64_t bk_perft(const bk_game *game, int32_t depth)
{
    if (!game || depth < 0) {
        return BK_ERROR_ARGUMENT;
    }
    if (bk_atomic_load(&game->interrupted)) {
        return BK_ERROR_INTERRUPTED;
    }
    if (depth <= 1) {
        return depth == 0 ? 1 : game->rules->moves(game->rules, game->state, NULL);
    }
    bk_walk walk = {.rules = game->rules, .memory_limit = STACK_LIMIT};
    bk_status status = bk_walk_start(&walk, game->state);
    int64_t result = status == BK_OK ? count_sequences(&walk, depth, &game->interrupted) : status;
    bk_walk_close(&walk);
    return result;
}
