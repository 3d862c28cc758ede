/* Keeps a bot to its budget, and gives what it has found. */
#include "base/output.h"
#include "base/system/clock.h"
#include "bots/handle.h"
#include "play/game.h"

#include <float.h>

/* How long to think: 0 is no limit. */
typedef struct slice {
    bk_bot *bot;
    int64_t nodes;
    double ms;
    const bk_atomic *interrupted;
} slice;

/* A stride of one thread, or a shift of them all. Gives the time that it took. */
static double think_a_little(const slice *own, int64_t nodes, double began, double spent)
{
    bk_bot *bot = own->bot;
    bk_search *search = &bot->search;
    bool has_more = false;
    if (search->threads > 1 && bk_helpers_are_ready(bot->helpers, bot->algorithm, search)) {
        double ms = own->ms > 0 ? own->ms - spent : DBL_MAX;
        ms = bot->ms_limit > 0 ? BK_MIN(ms, (double)bot->ms_limit - bot->ms_spent) : ms;
        ms -= bk_clock_ms() - (began + spent);
        has_more = bk_helpers_advance(
            bot->helpers, bot->algorithm, search,
            (bk_shift){.nodes = nodes, .ms = ms, .interrupted = own->interrupted});
    } else {
        has_more = bot->algorithm->advance(search, search->nodes + BK_MIN(nodes, bot->stride));
    }
    double took = bk_clock_ms() - (began + spent);
    bot->ms_spent += took;
    bot->stride = bk_next_stride(bot->stride, took);
    bot->decided = !has_more || bk_nodes_in_all(search) >= bot->node_limit ||
                   (bot->ms_limit > 0 && bot->ms_spent >= (double)bot->ms_limit);
    return took;
}

static int32_t think(const bk_rules *rules, void *data)
{
    const slice *own = data;
    bk_bot *bot = own->bot;
    int64_t nodes = bk_nodes_in_all(&bot->search);
    int64_t until = own->nodes > 0 && own->nodes < bot->node_limit - nodes ? nodes + own->nodes
                                                                           : bot->node_limit;
    double began = bot->decided ? 0 : bk_clock_ms();
    double spent = 0;
    for (bool goes_on = !bot->decided; goes_on && !bk_is_faulty(rules);) {
        if (own->interrupted && bk_atomic_load(own->interrupted)) {
            return BK_ERROR_INTERRUPTED;
        }
        spent += think_a_little(own, until - nodes, began, spent);
        nodes = bk_nodes_in_all(&bot->search);
        goes_on = !bot->decided && nodes < until && (own->ms == 0 || spent < own->ms);
    }
    return BK_OK;
}

bk_status bk_bot_choose_in(bk_bot *bot, const bk_guarded_rules *rules, const bk_state *state,
                           uint64_t salt, const bk_atomic *interrupted, bk_move *move)
{
    if (interrupted && bk_atomic_load(interrupted)) {
        return BK_ERROR_INTERRUPTED;
    }
    bk_status status = bk_bot_start_in(bot, rules, state, salt, 1);
    if (status == BK_OK) {
        status = bk_with_rules(bot->rules, think, &(slice){bot, .interrupted = interrupted}, NULL);
    }
    return status < 0 ? status : bk_bot_best(bot, move);
}

bk_status bk_bot_choose(bk_bot *bot, const bk_game *game, bk_move *move)
{
    if (!bot || !game || !move) {
        return BK_ERROR_ARGUMENT;
    }
    if (bk_game_outcome(game) != BK_ONGOING) {
        return BK_ERROR_GAME_OVER;
    }
    return bk_bot_choose_in(bot, game->rules, game->state, 0, &game->interrupted, move);
}

bk_status bk_bot_start(bk_bot *bot, const bk_game *game, int32_t hints)
{
    if (!bot || !game || hints < 1) {
        return BK_ERROR_ARGUMENT;
    }
    if (bk_game_outcome(game) != BK_ONGOING) {
        return BK_ERROR_GAME_OVER;
    }
    return bk_bot_start_in(bot, game->rules, game->state, 0, hints);
}

static bk_status expect_position(const bk_bot *bot)
{
    if (!bot) {
        return BK_ERROR_ARGUMENT;
    }
    return bot->algorithm ? bk_guarded_status(bot->rules, NULL) : BK_ERROR_NOT_STARTED;
}

int32_t bk_bot_think(bk_bot *bot, int64_t nodes, double ms)
{
    bk_status status = nodes >= 0 && ms >= 0 ? expect_position(bot) : BK_ERROR_ARGUMENT;
    if (status == BK_OK) {
        status = bk_with_rules(bot->rules, think, &(slice){bot, nodes, ms, NULL}, NULL);
    }
    return status < 0 ? status : !bot->decided;
}

static int32_t rank(const bk_bot *bot, bk_hint *hints, int32_t capacity)
{
    const bk_search *search = &bot->search;
    int32_t count = bot->algorithm->rank(search, hints, capacity);
    if (bot->sure_win >= 0) {
        int32_t place = 0;
        while (place < count - 1 && hints[place].move != bot->sure_win) {
            place++;
        }
        memmove(hints + 1, hints, (size_t)place * sizeof *hints);
        hints[0] = (bk_hint){bot->sure_win,
                             BK_WINS(search->rules->player(search->rules, search->root)), 1};
    }
    return count;
}

bk_status bk_bot_best(const bk_bot *bot, bk_move *move)
{
    bk_status status = move ? expect_position(bot) : BK_ERROR_ARGUMENT;
    if (status == BK_OK) {
        bk_hint best;
        rank(bot, &best, 1);
        *move = best.move;
    }
    return status;
}

int32_t bk_bot_hints(const bk_bot *bot, bk_hint *hints, int32_t capacity, int32_t record_size)
{
    bk_status status = expect_position(bot);
    if (status < 0) {
        return status;
    }
    bk_hint ranked[BK_LIST_LIMIT];
    int32_t count = rank(bot, ranked, bot->search.hints);
    return bk_output_records(hints, capacity, record_size, ranked, count, sizeof *ranked);
}

int64_t bk_bot_nodes(const bk_bot *bot)
{
    bk_status status = expect_position(bot);
    return status < 0 ? status : bk_nodes_in_all(&bot->search);
}
