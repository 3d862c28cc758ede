#include "bots/training/contest.h"

#include "base/memory.h"
#include "base/system/clock.h"
#include "bots/bot.h"
#include "bots/evaluation.h"
#include "bots/learned/judging.h"

/* How a game has ended for one seat. */
typedef struct ending {
    int64_t payoff, score;
} ending;

/* One thread's share. Its game is the hand's first state. */
typedef struct court {
    bk_bot *bots[2]; /* the challenger and the holder */
    int32_t pair;    /* the one in hand, or -1 */
    int32_t game;    /* 0 or 1 */
    bool has_begun;
    ending first;
    int64_t pairs, samples[3]; /* those that the challenger has lost, drawn and won */
} court;

struct bk_contest {
    bk_crew *crew;
    bk_contest_terms terms;
    bool is_closing;
    bk_atomic next_pair;
    court courts[BK_CREW_LIMIT];
};

static bk_status seat_bots(const bk_rules *rules, const bk_contest_terms *terms, court *own)
{
    bk_status status = BK_OK;
    for (int32_t side = 0; side < 2 && status == BK_OK; side++) {
        bk_model *model = side == 0 ? terms->challenger : terms->holder;
        status = bk_bot_new_for(rules, terms->bot, &own->bots[side], NULL);
        if (status == BK_OK && model) {
            status = bk_bot_adopt_critic(own->bots[side], bk_critic_new(model, false), NULL);
        }
    }
    return status;
}

/* An opening stops short of a move that would end the game. */
static void begin_game(const bk_rules *rules, bk_scratch *scratch, int32_t opening, uint64_t seed)
{
    bk_random random = {seed};
    rules->start(rules, scratch->states[0], bk_random_next(&random));
    memcpy(scratch->states[1], scratch->states[0], rules->state_size);
    for (; opening >= 0 && rules->outcome(rules, scratch->states[1]) == BK_ONGOING; opening--) {
        memcpy(scratch->states[0], scratch->states[1], rules->state_size);
        bk_play_at_random(rules, scratch->states[1], &random);
    }
}

/* Two solo games that were not won go by their scores. */
static ending ending_for(const bk_rules *rules, const bk_state *state, int32_t seat)
{
    int32_t payoffs[BK_MOST_PLAYERS];
    bk_payoffs_of(rules, state, payoffs);
    bool counts_score = rules->players == 1 && rules->outcome(rules, state) != BK_FIRST_WINS;
    return (ending){payoffs[seat], counts_score ? rules->score(rules, state, 0) : 0};
}

static int32_t sign_of(int64_t number)
{
    return (number > 0) - (number < 0);
}

/* Where two win, lose or draw, each game is a sample. Elsewhere a pair is, by who did better. */
static void count_pair(const bk_rules *rules, court *own, ending second)
{
    if (rules->players == 2 && !rules->course.payoffs) {
        own->samples[1 + own->first.payoff]++;
        own->samples[1 - second.payoff]++;
    } else {
        int32_t sign = sign_of(own->first.payoff - second.payoff);
        own->samples[1 + (sign ? sign : sign_of(own->first.score - second.score))]++;
    }
    own->pairs++;
}

static bk_status play_on(const bk_rules *rules, bk_hand *hand, const bk_contest_terms *terms,
                         court *own)
{
    bk_state *state = hand->scratch.states[0];
    uint64_t seed = bk_random_at(terms->seed, (uint64_t)own->pair);
    int32_t seat = own->pair % rules->players;
    if (!own->has_begun) {
        begin_game(rules, &hand->scratch, terms->opening, seed);
        own->has_begun = true;
    }
    if (rules->outcome(rules, state) == BK_ONGOING) {
        bk_bot *bot = own->bots[(rules->player(rules, state) != seat) != own->game];
        bk_move move = 0;
        bk_status status = bk_bot_choose_in(bot, hand->rules, state, bk_mix(seed), NULL, &move);
        if (status == BK_OK) {
            rules->apply(rules, state, move, NULL);
        }
        return status;
    }
    if (own->game == 0) {
        own->first = ending_for(rules, state, seat);
    } else {
        count_pair(rules, own, ending_for(rules, state, seat));
        own->pair = -1;
    }
    own->game = 1 - own->game;
    own->has_begun = false;
    return BK_OK;
}

static bool has_pairs_left(const bk_contest *contest)
{
    return bk_atomic_load(&contest->next_pair) < (contest->is_closing ? 1 : contest->terms.pairs);
}

static bk_status play_pairs(const bk_rules *rules, bk_hand *hand, void *job)
{
    bk_contest *contest = job;
    court *own = &contest->courts[hand->index];
    bk_status status = own->bots[0] ? BK_OK : seat_bots(rules, &contest->terms, own);
    for (bool has_time = true; status == BK_OK && has_time && !bk_is_faulty(rules);) {
        if (own->pair < 0) {
            int32_t pair = has_pairs_left(contest) ? bk_atomic_add(&contest->next_pair, 1)
                                                   : contest->terms.pairs;
            if (pair >= contest->terms.pairs) {
                break;
            }
            own->pair = pair;
        }
        status = play_on(rules, hand, &contest->terms, own);
        has_time = bk_clock_ms() < hand->deadline;
    }
    return status;
}

int32_t bk_contest_play(bk_contest *contest, bool is_closing, double deadline, bk_error *error)
{
    contest->is_closing = is_closing;
    bk_status status = bk_crew_run(contest->crew, play_pairs, contest, deadline, error);
    bool is_over = !has_pairs_left(contest);
    for (int32_t i = 0; i < contest->crew->size; i++) {
        is_over &= contest->courts[i].pair < 0;
    }
    return status < 0 ? status : is_over;
}

bk_estimate bk_contest_share(const bk_contest *contest, int64_t *games)
{
    double count = 0;
    double points = 0;
    *games = 0;
    for (const court *each = contest->courts; each < contest->courts + contest->crew->size;
         each++) {
        *games += 2 * each->pairs;
        count += (double)(each->samples[0] + each->samples[1] + each->samples[2]);
        points += (double)each->samples[1] / 2 + (double)each->samples[2];
    }
    bk_estimate share = bk_wilson(count, points, points * (count - points) / count, BK_Z);
    return (bk_estimate){share.value, points == 0 ? 0 : share.low,
                         points == count ? 1 : share.high};
}

bk_contest *bk_contest_new(bk_crew *crew, const bk_contest_terms *terms)
{
    bk_contest *contest = bk_alloc_zeroed(sizeof *contest);
    for (int32_t i = 0; contest && i < crew->size; i++) {
        contest->crew = crew;
        contest->terms = *terms;
        contest->courts[i].pair = -1;
    }
    return contest;
}

void bk_contest_free(bk_contest *contest)
{
    for (int32_t i = 0; contest && i < BK_CREW_LIMIT; i++) {
        bk_bot_free(contest->courts[i].bots[0]);
        bk_bot_free(contest->courts[i].bots[1]);
    }
    bk_free(contest);
}
