/*
 * The search for solo games. Each first move is followed by a few greedy ones, over the same
 * sampled futures, and moves that fall behind drop out of the race. In a puzzle, which has no
 * chance, the search of puzzle.h sweeps all the short lines beside the race.
 */
#include "bots/algorithms.h"
#include "bots/critic.h"
#include "bots/solo/puzzle.h"

#include <string.h>

enum {
    FIELD_SIZE = 32,    /* the most moves in the race */
    PUZZLE_FIELD = 128, /* the same in a puzzle, where a move that looks poor may be the only win */
    SWEEP_DEPTH = 16,
    SWEEP_SHARE = 2,     /* the sweep's nodes for each of the race's */
    POLICY_WIDTH = 20,   /* the most moves that one greedy step compares */
    DEFAULT_DEPTH = 4,   /* moves in a sample, the first included */
    JUDGED_DEPTH = 2,    /* the same with an evaluation, which further luck would only blur */
    PUZZLE_DEPTH = 100,  /* with no chance to blur it, the end is worth reaching */
    FAIR_NODES = 24,     /* for each move; with fewer, luck decides among good moves */
    FAIR_ROUNDS = 8,     /* and likewise */
    CRITIC_ROUNDS = 8,   /* what a critic's word on a move is worth, which has no luck in it */
    FIRST_CUT_ROUND = 8, /* the field shrinks after this round, and after each doubling of it */
    PUZZLE_WANDER = 4    /* one step in so many is random, or every sample would be the same */
};

/* Totals over the rounds so far; in a puzzle, the best of them. */
typedef struct result {
    int64_t value, points;
    int32_t won_in; /* in a puzzle, the moves of the shortest win; else 0 */
} result;

typedef struct runner {
    bk_move move;
    int64_t rating;
    uint64_t lot; /* decides between equals */
    result total, latest;
    result lent;  /* by helpers. It joins the total when the round in hand is over */
    bool has_run; /* in a puzzle, `total` is from a line that it has played */
} runner;

typedef struct race {
    runner field[PUZZLE_FIELD]; /* best first */
    int32_t field_size, most_runners;
    int64_t rounds;        /* that this thread has played */
    int64_t rounds_summed; /* in the totals, the helpers' too */
    int64_t rounds_lent, next_cut;
    int32_t running, depth; /* whose sample is being played, and how far it has got */
    bk_random random;
    bk_puzzle sweep;
    int32_t sweep_limit; /* the longest line that it is to try; 0 once it is over */
    bk_move moves[BK_LIST_LIMIT];
    uint64_t state[]; /* a trial state follows, and then the sweep's memory */
} race;

static bool is_ahead(const runner *a, const runner *b)
{
    if (a->total.value != b->total.value) {
        return a->total.value > b->total.value;
    }
    /* Where moves can be taken back, a bot that did not hurry might go round for ever. */
    if (a->total.won_in != b->total.won_in) {
        return a->total.won_in < b->total.won_in;
    }
    if (a->total.points != b->total.points) {
        return a->total.points > b->total.points;
    }
    return a->rating != b->rating ? a->rating > b->rating : a->lot > b->lot;
}

static void move_up(race *own, int32_t place)
{
    runner moving = own->field[place];
    for (; place > 0 && is_ahead(&moving, &own->field[place - 1]); place--) {
        own->field[place] = own->field[place - 1];
    }
    own->field[place] = moving;
}

static int64_t head_start(const bk_search *search)
{
    return search->critic && search->rules->has_chance ? CRITIC_ROUNDS : 0;
}

static void enter(bk_search *search, race *own, bk_move move)
{
    runner entrant = {.move = move, .lot = bk_random_at(search->seed, (uint64_t)move)};
    if (search->critic) {
        entrant.rating = search->critic->rate(search->critic, search->rules, search->root, move);
        entrant.total.value = head_start(search) * entrant.rating;
    } else if (search->rules->advice.rate) {
        search->rules->advice.rate(search->rules, search->root, &entrant.move, 1, &entrant.rating);
    } else if (!search->rules->has_chance) {
        entrant.rating =
            bk_try_move(search->rules, search->root, move, own->state) == BK_FIRST_WINS;
    }
    search->nodes++;
    if (own->field_size < own->most_runners) {
        own->field_size++;
    } else if (!is_ahead(&entrant, &own->field[own->field_size - 1])) {
        return;
    }
    own->field[own->field_size - 1] = entrant;
    move_up(own, own->field_size - 1);
}

/* Whether the moves within a sample are chosen by how the positions after them look. */
static bool chooses_by_judging(const bk_search *search)
{
    const bk_advice *advice = &search->rules->advice;
    return search->critic || (advice->evaluate && !advice->rate);
}

static int32_t depth_of(const bk_search *search)
{
    int32_t usual = !search->rules->has_chance   ? PUZZLE_DEPTH
                    : chooses_by_judging(search) ? JUDGED_DEPTH
                                                 : DEFAULT_DEPTH;
    return search->depth > 0 ? search->depth : usual;
}

/* A small budget goes to greedy's best few, since a lucky sample is worse advice than its own. */
static int32_t most_runners(const bk_search *search)
{
    if (!search->rules->has_chance || !search->rules->advice.rate) {
        return search->rules->has_chance ? FIELD_SIZE : PUZZLE_FIELD;
    }
    int64_t sample = 1 + (depth_of(search) - 1) * (1 + BK_MIN(search->least_nodes, POLICY_WIDTH));
    int64_t affordable =
        (search->budget - search->least_nodes) / BK_MAX(FAIR_NODES, FAIR_ROUNDS * sample);
    return (int32_t)BK_MIN(BK_MAX(affordable, BK_MAX(search->hints, 1)), FIELD_SIZE);
}

/* A quarter of the memory holds the line in hand, and another quarter the table. */
static int32_t plies_to_sweep(const bk_search *search)
{
    size_t affordable = search->memory_limit / 4 / bk_walk_size(search->rules, 1);
    return (int32_t)BK_MAX(1, BK_MIN((size_t)BK_MIN(depth_of(search), SWEEP_DEPTH), affordable));
}

static uint32_t buckets_to_sweep(const bk_search *search)
{
    int64_t most = (int64_t)(search->memory_limit / 4 / sizeof(bk_bucket));
    return (uint32_t)BK_MAX(BK_TABLE_LEAST, BK_MIN(search->budget / 8, most));
}

/* The first nodes put the field in greedy's order, which is enough to see a plain win. */
static bk_status start(bk_search *search)
{
    const bk_rules *rules = search->rules;
    int32_t plies = rules->has_chance ? 0 : plies_to_sweep(search);
    uint32_t buckets = rules->has_chance ? 0 : buckets_to_sweep(search);
    size_t race_size = sizeof(race) + 2 * rules->state_size;
    race *own = bk_search_reserve(search, race_size + buckets * sizeof(bk_bucket) +
                                              bk_walk_size(rules, plies));
    if (!own) {
        return BK_ERROR_MEMORY;
    }
    memset(own, 0, offsetof(race, moves));
    own->next_cut = FIRST_CUT_ROUND;
    if (search->lead) {
        search->least_nodes = 0;
        return BK_OK;
    }
    if (plies > 0) {
        bk_bucket *table = (bk_bucket *)(void *)((char *)own + race_size);
        own->sweep.table = bk_table_on(table, buckets);
        own->sweep.walk = bk_walk_on(rules, plies, table + buckets);
        own->sweep_limit = bk_puzzle_start(&own->sweep, search->root) == BK_OK ? plies : 0;
    }
    search->least_nodes = search->rules->moves(search->rules, search->root, own->moves);
    own->most_runners = most_runners(search);
    enter(search, own, own->moves[0]);
    return BK_OK;
}

/* The trials share a future that is not the sample's, which the choice must not foresee. */
static bk_move best_evaluated(bk_search *search, race *own)
{
    const bk_rules *rules = search->rules;
    bk_state *trial = (char *)own->state + rules->state_size;
    int32_t count = rules->moves(rules, own->state, own->moves);
    int32_t width = BK_MIN(count, POLICY_WIDTH);
    const bk_move *moves = own->moves + bk_random_below(&own->random, count - width + 1);
    uint64_t future = bk_random_next(&own->random);
    int32_t best = 0;
    int32_t highest = INT32_MIN;
    for (int32_t i = 0; i < width; i++) {
        memcpy(trial, own->state, rules->state_size);
        if (rules->redraw) {
            rules->redraw(rules, trial, future);
        }
        rules->apply(rules, trial, moves[i], NULL);
        int32_t value = rules->advice.evaluate(rules, trial);
        best = value > highest ? i : best;
        highest = BK_MAX(highest, value);
    }
    search->nodes += width;
    return moves[best];
}

static bk_move best_judged(bk_search *search, race *own)
{
    if (!search->critic) {
        return best_evaluated(search, own);
    }
    bk_outlook outlook;
    search->critic->choose(search->critic, search->rules, own->state, &outlook);
    search->nodes += outlook.tried;
    return outlook.move;
}

static bk_move greedy_move(bk_search *search, race *own)
{
    const bk_rules *rules = search->rules;
    if (chooses_by_judging(search) &&
        (rules->has_chance || bk_random_below(&own->random, PUZZLE_WANDER) > 0)) {
        return best_judged(search, own);
    }
    int32_t count = rules->moves(rules, own->state, own->moves);
    if (rules->advice.rate && !rules->has_chance) {
        /* So that a line which wins in some round is played again when the bot is one move on. */
        own->random.state = bk_random_at(rules->hash(rules, own->state), (uint64_t)own->rounds);
    }
    if (!rules->advice.rate ||
        (!rules->has_chance && bk_random_below(&own->random, PUZZLE_WANDER) == 0)) {
        return own->moves[bk_random_below(&own->random, count)];
    }
    int32_t width = BK_MIN(count, POLICY_WIDTH);
    const bk_move *moves = own->moves + bk_random_below(&own->random, count - width + 1);
    int64_t ratings[POLICY_WIDTH];
    rules->advice.rate(rules, own->state, moves, width, ratings);
    search->nodes += width;
    int32_t best = 0;
    for (int32_t i = 1; i < width; i++) {
        best = ratings[i] > ratings[best] ? i : best;
    }
    return moves[best];
}

/* In a puzzle, a runner is as good as the best line that it has played. */
static void keep_best(race *own, int32_t place, result line)
{
    runner *entrant = &own->field[place];
    if (!entrant->has_run || line.value > entrant->total.value ||
        (line.value == entrant->total.value && line.won_in < entrant->total.won_in)) {
        entrant->total = line;
    }
    entrant->has_run = true;
    move_up(own, place);
    if (line.won_in > 0) {
        own->sweep_limit = BK_MIN(own->sweep_limit, line.won_in - 1);
    }
}

static void finish_round(const bk_search *search, race *own)
{
    own->rounds++;
    own->rounds_summed += 1 + own->rounds_lent;
    own->rounds_lent = 0;
    own->running = 0;
    if (!search->rules->has_chance) {
        return;
    }
    for (int32_t i = 0; i < own->field_size; i++) {
        runner *entrant = &own->field[i];
        entrant->total.value += entrant->latest.value + entrant->lent.value;
        entrant->total.points += entrant->latest.points + entrant->lent.points;
        entrant->lent = (result){0};
        if (!search->lead) {
            move_up(own, i);
        }
    }
    for (; !search->lead && own->rounds_summed >= own->next_cut; own->next_cut *= 2) {
        int32_t least = BK_MIN(own->field_size, BK_MAX(search->hints, 2));
        own->field_size = BK_MAX(least, own->field_size * 2 / 3);
    }
}

static result judge(bk_search *search, const bk_state *state, int32_t moves)
{
    const bk_rules *rules = search->rules;
    int32_t outcome = rules->outcome(rules, state);
    int64_t gain = rules->score(rules, state, 0) - rules->score(rules, search->root, 0);
    result sample = {.points = BK_MIN(gain, INT32_MAX),
                     .won_in = outcome == BK_FIRST_WINS ? moves : 0};
    if (search->critic) {
        bk_outlook outlook;
        search->critic->appraise(search->critic, rules, state, &outlook);
        search->nodes += outlook.tried;
        /* A hope must not outweigh a win. */
        int64_t most = search->critic->prize - (outcome == BK_ONGOING);
        sample.value = rules->has_chance ? outlook.worth[0] : BK_MIN(outlook.worth[0], most);
    } else if (rules->advice.evaluate) {
        sample.value = rules->advice.evaluate(rules, state);
    } else if (outcome != BK_ONGOING) {
        sample.value = sample.won_in ? BK_EVALUATION_LIMIT : -BK_EVALUATION_LIMIT;
    }
    return sample;
}

static void play_one_move(bk_search *search, race *own)
{
    const bk_rules *rules = search->rules;
    bk_move move = own->field[own->running].move;
    if (own->depth > 0) {
        move = greedy_move(search, own);
    } else {
        memcpy(own->state, search->root, rules->state_size);
        own->random.state = bk_random_at(search->seed, (uint64_t)own->rounds);
        if (rules->redraw) {
            rules->redraw(rules, own->state, bk_random_next(&own->random));
        }
    }
    rules->apply(rules, own->state, move, NULL);
    search->nodes++;

    if (++own->depth == depth_of(search) || rules->outcome(rules, own->state) != BK_ONGOING) {
        own->field[own->running].latest = judge(search, own->state, own->depth);
        if (!rules->has_chance) {
            keep_best(own, own->running, own->field[own->running].latest);
        }
        own->depth = 0;
        if (++own->running == own->field_size) {
            finish_round(search, own);
        }
    }
}

/* The first move of a win that the sweep finds joins the race, if need be in the last place. */
static void sweep_one_move(bk_search *search, race *own)
{
    bk_puzzle *sweep = &own->sweep;
    int64_t before = sweep->nodes;
    if (bk_puzzle_work(sweep, before + 1) < 0 || sweep->outcome != BK_ONGOING) {
        own->sweep_limit = 0;
    }
    search->nodes += sweep->nodes - before;
    if (sweep->outcome != BK_FIRST_WINS) {
        return;
    }
    bk_move first = sweep->best;
    int32_t place = 0;
    while (place < own->field_size - 1 && own->field[place].move != first) {
        place++;
    }
    if (own->field[place].move != first) {
        own->field[place] = (runner){.move = first};
    }
    keep_best(own, place, judge(search, sweep->won, sweep->distance));
    own->depth = 0; /* the line in hand may now be another runner's */
}

static bool advance(bk_search *search, int64_t until)
{
    race *own = search->memory;
    while (search->nodes < until) {
        if (own->field_size == 1 && own->rounds >= FIRST_CUT_ROUND) {
            return false;
        }
        if (search->nodes < search->least_nodes) {
            enter(search, own, own->moves[search->nodes]);
        } else if (own->sweep_limit >= BK_MAX(own->sweep.horizon, 1) &&
                   own->sweep.nodes <= SWEEP_SHARE * (search->nodes - own->sweep.nodes)) {
            sweep_one_move(search, own);
        } else {
            play_one_move(search, own);
        }
    }
    return true;
}

static int32_t rank(const bk_search *search, bk_hint *hints, int32_t capacity)
{
    const race *own = search->memory;
    int64_t samples =
        search->rules->has_chance ? BK_MAX(own->rounds_summed + head_start(search), 1) : 1;
    int32_t count = BK_MIN(own->field_size, capacity);
    for (int32_t i = 0; i < count; i++) {
        const runner *entrant = &own->field[i];
        int64_t mean = entrant->total.value / samples;
        if (search->critic) {
            int64_t prize = search->critic->prize;
            mean = (2 * BK_MAX(0, BK_MIN(mean, prize)) - prize) * BK_EVALUATION_LIMIT / prize;
        }
        hints[i] = (bk_hint){
            .move = entrant->move,
            .outcome = entrant->total.won_in ? BK_FIRST_WINS : BK_ONGOING,
            .value = entrant->total.won_in ? 1 : (double)mean / BK_EVALUATION_LIMIT,
        };
    }
    return count;
}

/* Samples of chance add up, once the field is known. A puzzle keeps to one thread. */
static const bk_algorithm *ask_for_help(const bk_search *search)
{
    bool is_ready = search->rules->has_chance && search->nodes >= search->least_nodes;
    return is_ready ? bk_algorithm_named("lookahead")->algorithm : NULL;
}

/* A helper's field is the lead's as it was at some time, so it has every move that is still there.
 */
static void take_rounds(race *own, race *helper)
{
    for (runner *theirs = helper->field; theirs < helper->field + helper->field_size; theirs++) {
        for (runner *ours = own->field; ours < own->field + own->field_size; ours++) {
            ours->lent.value += ours->move == theirs->move ? theirs->total.value : 0;
            ours->lent.points += ours->move == theirs->move ? theirs->total.points : 0;
        }
        theirs->total = (result){0};
    }
    own->rounds_lent += helper->rounds_summed;
    helper->rounds_summed = 0;
    if (helper->field_size != own->field_size) {
        helper->field_size = own->field_size;
        helper->running = helper->depth = 0;
        for (int32_t i = 0; i < own->field_size; i++) {
            helper->field[i] = (runner){.move = own->field[i].move};
        }
    }
}

static void regroup(bk_search *search)
{
    for (int32_t i = 0; i < search->helper_count; i++) {
        take_rounds(search->memory, search->helpers[i].memory);
    }
}

const bk_algorithm bk_lookahead_algorithm = {.start = start,
                                             .advance = advance,
                                             .rank = rank,
                                             .ask_for_help = ask_for_help,
                                             .regroup = regroup};
