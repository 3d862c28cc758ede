/*
 * `hard` for a game of two that gives no advice. A short alpha-beta search, whose table finds its
 * way through a small game or an ending, goes first. Unless it proves the result, `mcts` takes
 * over.
 */
#include "bots/algorithms.h"
#include "bots/alphabeta/alphabeta.h"

enum { SCOUT_NODES = 2048 };

static const bk_algorithm *in_charge(const bk_search *search)
{
    return search->is_past_scouting ? bk_algorithm_named("mcts")->algorithm
                                    : &bk_alphabeta_algorithm;
}

static bk_status start(bk_search *search)
{
    return bk_alphabeta_algorithm.start(search);
}

static bool advance(bk_search *search, int64_t until)
{
    int64_t share = BK_MIN(SCOUT_NODES, search->budget / 2);
    if (!search->is_past_scouting && search->nodes < share) {
        if (!bk_alphabeta_algorithm.advance(search, BK_MIN(until, share))) {
            return false;
        }
        /* Without the memory for a tree, the scout goes on. */
        search->is_past_scouting = search->nodes >= share &&
                                   bk_alphabeta_outcome(search) == BK_ONGOING &&
                                   bk_algorithm_named("mcts")->algorithm->start(search) == BK_OK;
    }
    return in_charge(search)->advance(search, until);
}

static int32_t rank(const bk_search *search, bk_hint *hints, int32_t capacity)
{
    return in_charge(search)->rank(search, hints, capacity);
}

static const bk_algorithm *ask_for_help(const bk_search *search)
{
    return search->is_past_scouting ? in_charge(search) : NULL;
}

static void regroup(bk_search *search)
{
    in_charge(search)->regroup(search);
}

const bk_algorithm bk_scouted_algorithm = {.start = start,
                                           .advance = advance,
                                           .rank = rank,
                                           .ask_for_help = ask_for_help,
                                           .regroup = regroup};
