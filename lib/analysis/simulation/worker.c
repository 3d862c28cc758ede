#include "analysis/simulation/worker.h"

#include "base/error.h"
#include "base/memory.h"
#include "bots/bot.h"
#include "games/level.h"
#include "play/episode.h"

#include <string.h>

enum { SMALL_VALUES = 256, CACHE_LINE = 128, RESCUE_MOVES = 5 };

/* What a worker needs for `details=on`. */
typedef struct reviewer {
    bk_details details;
    bk_sink events;
    bk_move trace[BK_LIST_LIMIT];
} reviewer;

struct bk_worker {
    bk_job *job;
    const bk_game *start; /* a copy of the job's, which shares a cache line with busy data */
    bk_origin origin;
    const bk_rules *rules;         /* while it plays */
    bk_bot *bots[BK_MOST_PLAYERS]; /* NULL for a seat that the second bot plays too */
    bool draws_seeds, all_random;
    uint64_t bot_seeds; /* they vary the play but not the deals, so that bots compare fairly */
    int64_t number;     /* of the game in hand */
    bk_status status;
    bk_report *report;
    reviewer *review; /* NULL without details */
    bk_state *spare;  /* after `state` */
    /* Small values are counted in place, so that a short game costs little more than its moves. */
    int64_t small[BK_LOST][BK_MEASURE_THIRD_SCORE][SMALL_VALUES];
    uint64_t state[];
};

static bk_status seat_bot(const bk_rules *rules, bk_worker *worker, int32_t player,
                          const char *setup, bk_error *error)
{
    bk_status status = bk_bot_new_for(rules, setup, &worker->bots[player], error);
    const bk_outfitter *outfitter = worker->job->outfitter;
    if (status == BK_OK && outfitter) {
        status = outfitter->equip(outfitter, rules, worker->bots[player], player, error);
    }
    if (status == BK_OK) {
        worker->bot_seeds = bk_random_at(worker->bot_seeds, bk_bot_seed(worker->bots[player]));
        worker->all_random &= bk_bot_is_random(worker->bots[player]);
    }
    return status;
}

static bk_status seat_others(const bk_rules *rules, bk_worker *worker, bk_error *error)
{
    const char *listed = worker->job->bots[1];
    char *setups = bk_alloc_copy(listed, strlen(listed) + 1);
    bk_status status = setups ? BK_OK : bk_fail_plainly(error, BK_ERROR_MEMORY);
    int32_t seats = 1;
    for (char *setup = setups; setup && status == BK_OK; seats++) {
        char *end = strchr(setup, ';');
        if (end) {
            *end++ = '\0';
        }
        status = seats < rules->players ? seat_bot(rules, worker, seats, setup, error) : BK_OK;
        setup = end;
    }
    bk_free(setups);
    if (status == BK_OK && seats != 2 && seats != rules->players) {
        return bk_fail(error, BK_ERROR_ARGUMENT, "there are %d bots for the %d players of %s",
                       seats, rules->players, rules->kind);
    }
    return status;
}

typedef struct hiring {
    bk_worker *worker;
    bk_error *error;
} hiring;

static int32_t seat_bots(const bk_rules *rules, void *data)
{
    const hiring *own = data;
    const char *const *setups = own->worker->job->bots;
    if (!setups[0] || (rules->players > 1 && !setups[1])) {
        return bk_fail(own->error, BK_ERROR_ARGUMENT, "the %s bot is missing",
                       setups[0] ? "second" : "first");
    }
    if (rules->players == 1 && setups[1]) {
        return bk_fail(own->error, BK_ERROR_ARGUMENT, "a solo game has no second bot");
    }
    bk_status status = seat_bot(rules, own->worker, 0, setups[0], own->error);
    return status < 0 || !setups[1] ? status : seat_others(rules, own->worker, own->error);
}

bk_worker *bk_worker_new(bk_job *job, bk_error *error)
{
    size_t state_size = job->start->outline.state_size;
    /* The padding keeps the busy state off any cache line that another thread uses. */
    bk_worker *worker = bk_alloc_zeroed(sizeof *worker + 2 * state_size + CACHE_LINE);
    if (worker) {
        worker->job = job;
        worker->spare = (char *)worker->state + state_size;
        worker->start = job->start;
        worker->origin = bk_origin_of(job->start);
        worker->draws_seeds = job->start->outline.has_seed && !job->keeps_seed;
        worker->report = bk_alloc_zeroed(sizeof(bk_report));
        worker->review = job->has_details ? bk_alloc_zeroed(sizeof(reviewer)) : NULL;
        worker->all_random = !job->referee;
    }
    if (!worker || !worker->origin.state || !worker->report ||
        (job->has_details && !worker->review)) {
        bk_fail_plainly(error, BK_ERROR_MEMORY);
    } else if (bk_with_rules(worker->origin.rules, seat_bots, &(hiring){worker, error}, error) ==
               BK_OK) {
        return worker;
    }
    bk_worker_free(worker);
    return NULL;
}

void bk_worker_free(bk_worker *worker)
{
    if (worker) {
        for (int32_t player = 0; player < BK_MOST_PLAYERS; player++) {
            bk_bot_free(worker->bots[player]);
        }
        bk_report_free(worker->report);
        bk_free(worker->review ? worker->review->events.events : NULL);
        bk_free(worker->review);
        bk_free(worker->origin.state);
        bk_free(worker);
    }
}

bk_game_in_hand bk_worker_game(const bk_worker *worker)
{
    return (bk_game_in_hand){worker->number, worker->rules, worker->origin.rules, worker->state,
                             worker->bots};
}

BK_INLINE void set_up(bk_worker *worker, bk_random *random)
{
    const bk_origin *origin = &worker->origin;
    if (worker->draws_seeds) {
        bk_episode_begin(origin, worker->rules, worker->state, bk_random_next(random));
    } else {
        memcpy(worker->state, origin->state, worker->rules->state_size);
    }
}

static bk_status apply_and_review(bk_worker *worker, bk_move move)
{
    const bk_rules *rules = worker->rules;
    reviewer *review = worker->review;
    review->events.count = 0;
    rules->apply(rules, worker->state, move, &review->events);
    rules->level->review_move(&review->events, &review->details);
    return review->events.failed ? BK_ERROR_MEMORY : BK_OK;
}

/* A playout has no events, so its moves are found on a copy and then played again. */
static int32_t play_out_and_review(bk_worker *worker, bk_random *random)
{
    const bk_rules *rules = worker->rules;
    reviewer *review = worker->review;
    memcpy(worker->spare, worker->state, rules->state_size);
    int32_t count = rules->playout(rules, worker->spare, random, review->trace);
    for (int32_t i = 0; i < count; i++) {
        if (apply_and_review(worker, review->trace[i]) < 0) {
            return BK_ERROR_MEMORY;
        }
    }
    return count;
}

/* Gives 1, or a status. */
static int32_t play_one_move(bk_worker *worker, const bk_random *random, bool is_reviewed)
{
    const bk_game *start = worker->start;
    const bk_rules *rules = worker->rules;
    bk_move move = 0;
    bk_bot *seated = worker->bots[rules->player(rules, worker->state)];
    const bk_referee *referee = worker->job->referee;
    bk_status status =
        referee ? referee->choose(referee, worker, random->state, &move)
                : bk_bot_choose_in(seated ? seated : worker->bots[1], worker->origin.rules,
                                   worker->state, random->state, &start->interrupted, &move);
    if (status == BK_OK && is_reviewed) {
        status = apply_and_review(worker, move);
    } else if (status == BK_OK) {
        rules->apply(rules, worker->state, move, NULL);
    }
    return status < 0 ? status : 1;
}

/* Plays one move or more. Returns how many, or a status. */
BK_INLINE int32_t play_on(bk_worker *worker, bk_random *random, bool is_reviewed)
{
    const bk_rules *rules = worker->rules;
    if (!worker->all_random) {
        return play_one_move(worker, random, is_reviewed);
    }
    if (bk_atomic_load(&worker->start->interrupted)) {
        return BK_ERROR_INTERRUPTED;
    }
    return is_reviewed ? play_out_and_review(worker, random)
                       : rules->playout(rules, worker->state, random, NULL);
}

/* Plays the moves before the job's booster, and that too. Returns how many. */
static int32_t play_to_the_booster(bk_worker *worker, const bk_random *random)
{
    const bk_rules *rules = worker->rules;
    int32_t moves = 0;
    for (; moves < worker->job->booster_after && worker->status == BK_OK; moves++) {
        if (rules->outcome(rules, worker->state) != BK_ONGOING) {
            return moves;
        }
        int32_t played = play_one_move(worker, random, worker->review != NULL);
        worker->status = BK_MIN(played, BK_OK);
    }
    /* A booster that fails may spoil the state. */
    bk_state *trial = memcpy(worker->spare, worker->state, rules->state_size);
    if (rules->boosters->use(rules, trial, worker->job->booster, NULL) == BK_OK) {
        memcpy(worker->state, trial, rules->state_size);
    }
    return moves;
}

/* Gives the outcome and adds to `moves`; or a status. */
BK_INLINE int32_t play_to_the_end(bk_worker *worker, bk_random *random, bool is_reviewed,
                                  int32_t *moves)
{
    const bk_rules *rules = worker->rules;
    int32_t outcome = rules->outcome(rules, worker->state);
    for (; outcome == BK_ONGOING; outcome = rules->outcome(rules, worker->state)) {
        int32_t played = play_on(worker, random, is_reviewed);
        if (played < 0) {
            return worker->status = played;
        }
        *moves += played;
    }
    return outcome;
}

/*
 * The extra moves with which a lost game is won, or 0. A level that plays every move gets them one
 * by one, since it would otherwise spend them all, and might lose again on the way.
 */
static int32_t moves_to_rescue(bk_worker *worker, bk_random *random)
{
    const bk_rules *rules = worker->rules;
    bool ends_at_goals = rules->level->terms(rules).ends_at_goals;
    uint64_t more = 0;
    rules->boosters->parse(rules, ends_at_goals ? "moves +5" : "moves +1", &more);
    int32_t extra = 0;
    for (int32_t given = 0; given < RESCUE_MOVES; given += ends_at_goals ? RESCUE_MOVES : 1) {
        if (rules->boosters->use(rules, worker->state, more, NULL) == BK_OK &&
            play_to_the_end(worker, random, false, &extra) == BK_FIRST_WINS) {
            return BK_MAX(extra, 1);
        }
    }
    return 0;
}

static void review_game(bk_worker *worker, bk_random random, int32_t outcome)
{
    const bk_rules *rules = worker->rules;
    bk_details *details = &worker->review->details;
    details->counts[BK_DETAIL_GAMES][0]++;
    if (outcome == BK_LOST) {
        rules->level->review_loss(rules, worker->state, details);
        int32_t extra = moves_to_rescue(worker, &random);
        details->counts[BK_DETAIL_RESCUED][BK_MAX(extra, 1) - 1] += extra > 0;
    }
}

BK_INLINE void count(bk_worker *worker, int32_t outcome, int32_t measure, int64_t value,
                     bool is_plain)
{
    if ((uint64_t)value < SMALL_VALUES &&
        (is_plain || (outcome <= BK_LOST && measure < BK_MEASURE_THIRD_SCORE))) {
        worker->small[outcome - 1][measure][value]++;
    } else if (!bk_histogram_add(&worker->report->histograms[outcome - 1][measure],
                                 (bk_bin){value, 1})) {
        worker->status = BK_ERROR_MEMORY;
    }
}

/* `is_plain` is a constant, which spares a short built-in game the tests that it has no need of. */
BK_INLINE void play_game(bk_worker *worker, bk_random random, bool is_plain)
{
    const bk_rules *rules = worker->rules;
    bk_state *state = worker->state;
    set_up(worker, &random);
    random.state ^= worker->bot_seeds;
    int32_t moves =
        !is_plain && worker->job->booster_after >= 0 ? play_to_the_booster(worker, &random) : 0;
    int32_t outcome = play_to_the_end(worker, &random, !is_plain && worker->review, &moves);
    if (outcome < 0) {
        return;
    }
    count(worker, outcome, BK_MEASURE_MOVES, moves, is_plain);
    count(worker, outcome, BK_MEASURE_FIRST_SCORE, rules->score(rules, state, 0), is_plain);
    count(worker, outcome, BK_MEASURE_SECOND_SCORE,
          rules->players > 1 ? rules->score(rules, state, 1) : 0, is_plain);
    count(worker, outcome, BK_MEASURE_STARS, rules->level ? rules->level->stars(rules, state) : 0,
          is_plain);
    if (is_plain) {
        return;
    }
    for (int32_t player = 2; player < rules->players; player++) {
        count(worker, outcome, BK_MEASURE_THIRD_SCORE + player - 2,
              rules->score(rules, state, player), false);
    }
    int32_t payoffs[BK_MOST_PLAYERS];
    bool has_payoffs = rules->course.payoffs && rules->course.payoffs(rules, state, payoffs);
    for (int32_t player = 0; has_payoffs && player < rules->players; player++) {
        count(worker, outcome, BK_MEASURE_FIRST_PAYOFF + player, payoffs[player], false);
    }
    if (worker->job->referee) {
        worker->job->referee->see_end(worker->job->referee, worker);
    }
    worker->status = bk_is_faulty(rules) ? BK_ERROR_RULES : worker->status;
    if (worker->review) {
        review_game(worker, random, outcome);
    }
}

BK_INLINE void play_games(bk_worker *worker, int64_t first, int64_t end, bool is_plain)
{
    uint64_t stream = bk_mix(worker->job->seed);
    for (int64_t i = first; i < end && worker->status == BK_OK; i++) {
        worker->number = i;
        play_game(worker, (bk_random){bk_random_at(stream, (uint64_t)i)}, is_plain);
    }
}

static int32_t play_batches(const bk_rules *rules, void *worker)
{
    bk_worker *own = worker;
    own->rules = rules;
    bk_job *job = own->job;
    while (own->status == BK_OK && !bk_atomic_load(&job->abandoned)) {
        int64_t first = bk_atomic_add(&job->next_batch, 1) * job->batch_size;
        if (first >= job->games) {
            break;
        }
        int64_t end = job->offset + BK_MIN(first + job->batch_size, job->games);
        if (own->review || rules->is_foreign || job->booster_after >= 0 || job->referee) {
            play_games(own, job->offset + first, end, false);
        } else {
            play_games(own, job->offset + first, end, true);
        }
        if (bk_atomic_load(&job->start->interrupted)) {
            own->status = BK_ERROR_INTERRUPTED;
        }
    }
    return own->status;
}

void bk_worker_run(void *worker)
{
    bk_worker *own = worker;
    own->status = bk_with_rules(own->origin.rules, play_batches, own, NULL);
    if (own->status < 0) {
        bk_atomic_store(&own->job->abandoned, 1);
    }
}

static bool add_counts(bk_histogram *histogram, const int64_t *counts, int32_t length)
{
    for (int32_t value = 0; value < length; value++) {
        if (counts[value] > 0 && !bk_histogram_add(histogram, (bk_bin){value, counts[value]})) {
            return false;
        }
    }
    return true;
}

static bk_status collect(bk_worker *worker, bk_report *report)
{
    for (int32_t ending = 0; ending < BK_LOST; ending++) {
        for (int32_t measure = 0; measure < BK_MEASURE_THIRD_SCORE; measure++) {
            if (!add_counts(&worker->report->histograms[ending][measure],
                            worker->small[ending][measure], SMALL_VALUES)) {
                return BK_ERROR_MEMORY;
            }
        }
    }
    for (int32_t detail = 0; worker->review && detail < BK_DETAIL_KINDS; detail++) {
        if (!add_counts(&worker->report->details[detail], worker->review->details.counts[detail],
                        BK_CELL_LIMIT)) {
            return BK_ERROR_MEMORY;
        }
    }
    bk_report_tidy(worker->report);
    return worker->status < 0 ? worker->status : bk_report_merge(report, worker->report);
}

bk_status bk_worker_collect(bk_worker *worker, bk_report *report, bk_error *error)
{
    if (bk_guarded_status(worker->origin.rules, error) < 0) {
        return BK_ERROR_RULES;
    }
    bk_status status = collect(worker, report);
    return status < 0 ? bk_fail_plainly(error, status) : BK_OK;
}
