/*
 * The table remembers the positions that have been searched in vain. An entry's `lower` is the
 * moves within which it has no win, and its `upper` the most moves that can be played from it.
 */
#include "bots/solo/puzzle.h"

/* In place of the length of a position's longest line: some line was cut short. */
enum { UNFINISHED = -1 };

bk_status bk_puzzle_start(bk_puzzle *puzzle, const bk_state *root)
{
    puzzle->nodes = 0;
    puzzle->horizon = 1;
    puzzle->outcome = BK_ONGOING;
    return bk_walk_start(&puzzle->walk, root);
}

/* Tells the deepest ply that its latest move does not win, and how long play can go on after it. */
static void report_line(bk_puzzle *puzzle, int32_t longest)
{
    bk_ply *ply = bk_walk_deepest(&puzzle->walk);
    if (longest == UNFINISHED) {
        ply->note = UNFINISHED;
    } else if (ply->note != UNFINISHED && longest + 1 > ply->note) {
        ply->note = longest + 1;
        puzzle->best = puzzle->walk.depth == 1 ? bk_walk_root_move(&puzzle->walk) : puzzle->best;
    }
}

/* Searches a child that goes on, unless the answer is known. */
static bk_status enter(bk_puzzle *puzzle, const bk_state *child)
{
    bk_walk *walk = &puzzle->walk;
    int32_t left = puzzle->horizon - walk->depth;
    if (left == 0) {
        report_line(puzzle, UNFINISHED);
        return BK_OK;
    }
    uint64_t key = walk->rules->hash(walk->rules, child);
    const bk_table_entry known = bk_recall(&walk->rules->advice, &puzzle->table, key);
    if (known.effort && (known.upper != UNFINISHED || known.lower >= left)) {
        report_line(puzzle, known.upper);
        return BK_OK;
    }
    bk_status status = bk_walk_descend(walk);
    if (status == BK_OK) {
        bk_walk_deepest(walk)->key = key;
    }
    return status;
}

/* Leaves the deepest ply, none of whose moves wins within the horizon. */
static void leave(bk_puzzle *puzzle)
{
    const bk_ply *ply = bk_walk_deepest(&puzzle->walk);
    int32_t left = puzzle->horizon - --puzzle->walk.depth;
    bk_remember(&puzzle->walk.rules->advice, &puzzle->table,
                &(bk_table_entry){.key = ply->key,
                                  .lower = (int16_t)left,
                                  .upper = (int16_t)ply->note,
                                  .effort = (uint8_t)BK_MIN(left, UINT8_MAX)});
    report_line(puzzle, ply->note);
}

static bk_status finish_horizon(bk_puzzle *puzzle)
{
    puzzle->distance = puzzle->walk.plies[0].note;
    if (puzzle->distance != UNFINISHED) {
        puzzle->outcome = BK_LOST;
        return BK_OK;
    }
    puzzle->walk.depth = 0;
    return ++puzzle->horizon < BK_LONGEST_HORIZON ? bk_walk_descend(&puzzle->walk) : BK_ERROR_LIMIT;
}

bk_status bk_puzzle_work(bk_puzzle *puzzle, int64_t until)
{
    bk_walk *walk = &puzzle->walk;
    bk_status status = BK_OK;
    while (status == BK_OK && puzzle->nodes < until) {
        const bk_state *child = bk_walk_next(walk);
        if (!child && walk->depth == 1) {
            return finish_horizon(puzzle);
        }
        if (!child) {
            leave(puzzle);
            continue;
        }
        puzzle->nodes++;
        int32_t outcome = walk->rules->outcome(walk->rules, child);
        if (outcome == BK_FIRST_WINS) {
            puzzle->outcome = outcome;
            puzzle->distance = walk->depth;
            puzzle->best = bk_walk_root_move(walk);
            puzzle->won = child;
            break;
        }
        if (outcome == BK_ONGOING) {
            status = enter(puzzle, child);
        } else {
            puzzle->has_met_draw |= outcome == BK_DRAW;
            report_line(puzzle, 0);
        }
    }
    return status;
}
