/* The bot handle: it hides the future and all secrets from an algorithm, and keeps it to its
 * budget. */
#include "bots/bot.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/output.h"
#include "base/system/clock.h"
#include "bots/critic.h"
#include "bots/options.h"
#include "play/game.h"

#include <string.h>

enum {
    NODES_PER_MS = 10000, /* a generous guess, by which a timed search sizes its tables */
    STRIDE_LIMIT = 1 << 16,
    HINT_LIMIT = BK_LIST_LIMIT
};

/* The clock is read about this often: rarely enough to cost nothing. */
static const double stride_ms = 0.05;

typedef struct block {
    char *bytes;
    int32_t capacity;
} block;

struct bk_bot {
    bk_bot_options options;
    bk_critic *critic;             /* NULL without weights */
    const bk_algorithm *algorithm; /* NULL without a position */
    const bk_guarded_rules *rules; /* in `position` */
    bk_search search;
    block position, spare; /* the root, a trial and the rules; a failed start leaves the old ones */
    int64_t node_limit, ms_limit, stride;
    double ms_spent;
    bk_move sure_win; /* or -1. No budget is too small to find it */
    bool decided;
};

bk_bot *bk_bot_new(const char *setup, bk_error *error)
{
    bk_bot bot = {0};
    if (bk_bot_options_read(&bot.options, setup, error) < 0) {
        return NULL;
    }
    bk_bot *handle = bk_alloc_copy(&bot, sizeof bot);
    if (!handle) {
        bk_fail_plainly(error, BK_ERROR_MEMORY);
    }
    return handle;
}

bk_status bk_bot_cancel(bk_bot *bot)
{
    if (!bot) {
        return BK_ERROR_ARGUMENT;
    }
    bk_free(bot->search.memory);
    bk_free(bot->position.bytes);
    bk_free(bot->spare.bytes);
    *bot = (bk_bot){.options = bot->options, .critic = bot->critic};
    return BK_OK;
}

void bk_bot_free(bk_bot *bot)
{
    if (bot && bot->critic) {
        bot->critic->dismiss(bot->critic);
    }
    bk_bot_cancel(bot);
    bk_free(bot);
}

bk_status bk_bot_adopt_critic(bk_bot *bot, bk_critic *critic, bk_error *error)
{
    if (!critic) {
        return bk_fail_plainly(error, BK_ERROR_MEMORY);
    }
    if (!bk_bot_options_search(&bot->options)) {
        critic->dismiss(critic);
        return bk_fail(error, BK_ERROR_SETUP,
                       "only a bot that searches takes weights: medium, hard, alphabeta or mcts");
    }
    if (bot->critic) {
        bot->critic->dismiss(bot->critic);
    }
    bot->critic = critic;
    bot->options.has_weights = true;
    return bk_bot_cancel(bot);
}

bk_status bk_bot_check_rules(const bk_bot *bot, const bk_rules *rules, bk_error *error)
{
    bk_preset limits;
    if (bot->critic && bot->critic->check(bot->critic, rules, error) < 0) {
        return BK_ERROR_WRONG_GAME;
    }
    return bk_bot_options_resolve(&bot->options, rules, &limits)
               ? BK_OK
               : bk_fail(error, BK_ERROR_WRONG_GAME, "this bot cannot play %s", rules->kind);
}

bk_status bk_bot_new_for(const bk_rules *rules, const char *setup, bk_bot **bot, bk_error *error)
{
    bk_bot_options options = {0};
    bk_preset limits;
    bk_status status = bk_bot_options_read(&options, setup, error);
    if (status < 0) {
        return status;
    }
    if (!bk_bot_options_resolve(&options, rules, &limits)) {
        return bk_fail(error, BK_ERROR_WRONG_GAME, "the bot '%s' cannot play %s", setup,
                       rules->kind);
    }
    *bot = bk_alloc_copy(&(bk_bot){.options = options}, sizeof **bot);
    return *bot ? BK_OK : bk_fail_plainly(error, BK_ERROR_MEMORY);
}

bool bk_bot_is_random(const bk_bot *bot)
{
    return bot->options.algorithm == bk_algorithm_named("random");
}

uint64_t bk_bot_seed(const bk_bot *bot)
{
    return bot->options.seed;
}

static BK_NOINLINE bk_move find_sure_win(const bk_search *search, bk_state *trial)
{
    const bk_rules *rules = search->rules;
    bk_move moves[BK_LIST_LIMIT];
    int32_t count = rules->moves(rules, search->root, moves);
    for (int32_t i = 0; i < count; i++) {
        if (rules->advice.wins_surely(rules, search->root, moves[i], trial)) {
            return moves[i];
        }
    }
    return -1;
}

/* A position to think about. */
typedef struct request {
    bk_bot *bot;
    const bk_guarded_rules *rules;
    const bk_state *state;
    uint64_t salt;
    int32_t hints;
} request;

static int32_t begin(const bk_rules *rules, void *data)
{
    const request *asked = data;
    bk_bot *bot = asked->bot;
    const bk_bot_options *options = &bot->options;
    bk_preset limits;
    const bk_algorithm *algorithm = bk_bot_options_resolve(options, rules, &limits);
    if (!algorithm || (bot->critic && bot->critic->check(bot->critic, rules, NULL) < 0)) {
        return BK_ERROR_WRONG_GAME;
    }
    if (bk_holdup_of(rules, asked->state) < 0) {
        return bk_holdup_of(rules, asked->state);
    }
    double began = limits.ms > 0 ? bk_clock_ms() : 0;
    bk_state *root = memcpy(bot->spare.bytes, asked->state, rules->state_size);
    if (rules->has_secrets) {
        rules->secrecy->conceal(rules, root, rules->player(rules, root));
    }
    const bk_neutrality *neutrality = rules->advice.neutrality;
    uint64_t position = (neutrality ? neutrality->appearance : rules->hash)(rules, root);
    bk_search search = {
        .rules = rules,
        .root = root,
        .critic = bot->critic,
        .seed = bk_random_at(bk_mix(options->seed ^ asked->salt), position),
        .budget =
            limits.ms > 0 ? BK_MIN(limits.nodes, (int64_t)limits.ms * NODES_PER_MS) : limits.nodes,
        .memory_limit = options->memory,
        .hints = BK_MIN(asked->hints, rules->move_space),
        .depth = limits.depth,
        .oversight = limits.oversight,
        .blur = limits.blur,
        .skill = options->skill,
        .use_knowledge = options->use_knowledge,
        .is_timed = limits.nodes == INT64_MAX,
        .memory = bot->search.memory,
        .memory_size = bot->search.memory_size,
    };
    /* The future that the bot sees owes nothing to the real one. */
    if (rules->redraw && !rules->has_secrets) {
        rules->redraw(rules, root, bk_mix(search.seed));
    }
    const bk_algorithm *other = algorithm->hand_over ? algorithm->hand_over(&search) : NULL;
    algorithm = other ? other : algorithm;
    /* Comparing the rules would cost `greedy`, which keeps nothing, a twentieth of its time. */
    search.is_warm = algorithm == bot->algorithm && algorithm->advance &&
                     bk_guarded_equal(asked->rules, bot->rules);
    bk_status status = algorithm->start(&search);
    if (status < 0) {
        return status;
    }
    bk_move sure_win = algorithm->advance && rules->advice.wins_surely
                           ? find_sure_win(&search, bot->spare.bytes + rules->state_size)
                           : -1;
    *bot = (bk_bot){
        .options = *options,
        .critic = bot->critic,
        .algorithm = algorithm,
        .rules = asked->rules,
        .search = search,
        .position = bot->spare,
        .spare = bot->position,
        .node_limit = BK_MAX(limits.nodes, search.least_nodes),
        .ms_limit = limits.ms,
        .stride = 1,
        .ms_spent = limits.ms > 0 ? bk_clock_ms() - began : 0,
        .sure_win = sure_win,
        .decided = !algorithm->advance || (sure_win >= 0 && asked->hints == 1),
    };
    return BK_OK;
}

/* Works on a copy of the rules, in the spare block. */
static bk_status start(request asked)
{
    block *spare = &asked.bot->spare;
    bk_outline outline = bk_outline_of(asked.rules);
    size_t rules_at = 2 * outline.state_size;
    char *bytes = bk_grow(spare->bytes, &spare->capacity, (int32_t)(rules_at + outline.size), 1);
    if (!bytes) {
        return BK_ERROR_MEMORY;
    }
    spare->bytes = bytes;
    asked.rules = bk_guarded_copy(bytes + rules_at, asked.rules);
    return bk_with_rules(asked.rules, begin, &asked, NULL);
}

static double take_stride(bk_bot *bot, int64_t until, double began)
{
    bk_search *search = &bot->search;
    bool more = bot->algorithm->advance(search, BK_MIN(until, search->nodes + bot->stride));
    double took = bk_clock_ms() - began;
    bot->ms_spent += took;
    bot->stride =
        took < stride_ms ? BK_MIN(bot->stride * 2, STRIDE_LIMIT) : BK_MAX(bot->stride / 2, 1);
    bot->decided = !more || search->nodes >= bot->node_limit ||
                   (bot->ms_limit > 0 && bot->ms_spent >= (double)bot->ms_limit);
    return took;
}

/* How long to think: 0 is no limit. */
typedef struct slice {
    bk_bot *bot;
    int64_t nodes;
    double ms;
    const bk_atomic *interrupted;
} slice;

static int32_t think(const bk_rules *rules, void *data)
{
    const slice *own = data;
    bk_bot *bot = own->bot;
    int64_t left = bot->node_limit - bot->search.nodes;
    int64_t until =
        own->nodes > 0 && own->nodes < left ? bot->search.nodes + own->nodes : bot->node_limit;
    double began = bot->decided ? 0 : bk_clock_ms();
    double spent = 0;
    for (bool goes_on = !bot->decided; goes_on && !bk_is_faulty(rules);) {
        if (own->interrupted && bk_atomic_load(own->interrupted)) {
            return BK_ERROR_INTERRUPTED;
        }
        spent += take_stride(bot, until, began + spent);
        goes_on = !bot->decided && bot->search.nodes < until && (own->ms == 0 || spent < own->ms);
    }
    return BK_OK;
}

bk_status bk_bot_choose_in(bk_bot *bot, const bk_guarded_rules *rules, const bk_state *state,
                           uint64_t salt, const bk_atomic *interrupted, bk_move *move)
{
    if (interrupted && bk_atomic_load(interrupted)) {
        return BK_ERROR_INTERRUPTED;
    }
    bk_status status = start((request){bot, rules, state, salt, 1});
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
    return start((request){bot, game->rules, game->state, 0, hints});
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
    bk_hint ranked[HINT_LIMIT];
    int32_t count = rank(bot, ranked, bot->search.hints);
    return bk_output_records(hints, capacity, record_size, ranked, count, sizeof *ranked);
}

int64_t bk_bot_nodes(const bk_bot *bot)
{
    bk_status status = expect_position(bot);
    return status < 0 ? status : bot->search.nodes;
}
