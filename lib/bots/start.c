/* Gives a bot a position, with the future and all secrets hidden from its algorithm. */
#include "base/memory.h"
#include "base/system/clock.h"
#include "bots/handle.h"
#include "bots/learned/judging.h"

/* A generous guess, by which a timed search sizes its tables. */
enum { NODES_PER_MS = 10000 };

/* Of the memory limit, for built-in weights and their critic. */
enum { NATIVE_SIZE = 320 << 10 };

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

/* Gives a search its threads and any built-in weights. If it fails, the last search can go on. */
static bk_status start_search(bk_bot *bot, const bk_algorithm *algorithm, bk_search *search)
{
    const bk_advice *advice = &search->rules->advice;
    if (!algorithm->advance) {
        return algorithm->start(search);
    }
    int32_t threads = bk_team_size(search->rules, bot->options.threads, search->memory_limit);
    if (threads > 1 && algorithm->ask_for_help) {
        bot->helpers = bot->helpers ? bot->helpers : bk_helpers_new();
        if (!bot->helpers) {
            return BK_ERROR_MEMORY;
        }
        bk_helpers_offer(bot->helpers, search, threads);
    }
    bk_native kept = bot->native;
    bk_status status = BK_OK;
    if (!bot->critic && advice->weights && search->use_knowledge) {
        if (kept.weights != advice->weights) {
            kept =
                (bk_native){advice->weights,
                            bk_critic_read(advice->weights, advice->weights_length, &status, NULL)};
        }
        search->critic = kept.critic;
        search->memory_limit -= NATIVE_SIZE;
    }
    status = status < 0 ? status : algorithm->start(search);
    if (kept.critic != bot->native.critic) {
        bk_critic_dismiss(status < 0 ? kept.critic : bot->native.critic);
    }
    if (status == BK_OK) {
        bot->native = kept;
    }
    if (status == BK_OK && search->threads > 1) {
        bk_helpers_reset(bot->helpers, search);
    }
    return status;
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
    bk_status status = start_search(bot, algorithm, &search);
    if (status < 0) {
        return status;
    }
    bk_move sure_win = algorithm->advance && rules->advice.wins_surely
                           ? find_sure_win(&search, bot->spare.bytes + rules->state_size)
                           : -1;
    *bot = (bk_bot){
        .options = *options,
        .critic = bot->critic,
        .native = bot->native,
        .helpers = bot->helpers,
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
bk_status bk_bot_start_in(bk_bot *bot, const bk_guarded_rules *rules, const bk_state *state,
                          uint64_t salt, int32_t hints)
{
    request asked = {bot, rules, state, salt, hints};
    bk_block *spare = &asked.bot->spare;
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
