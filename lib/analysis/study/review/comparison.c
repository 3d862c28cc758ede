/*
 * Plays a suspect move and its rival out from what their player could see, both with the same
 * made-up hands and dice. Rounds double the games, and clear the suspects that show no promise.
 * Only the last round can convict, so looking often does not make noise into mistakes.
 */
#include "analysis/study/review/review.h"

#include "boardkit/history.h"

enum { FIRST_STINT = 8, LEAST_GAMES_TO_CLEAR = 16 };

/* A mistake surely costs more than this: five points of a share, or a tenth of the spread. */
static const double least_share = 0.05;
static const double least_spreads = 0.1;

/* A solo game that ends alike whatever is played goes by its score, unless that is not its aim. */
static bk_unit unit_of(const bk_game *game, const bk_suspect *suspect)
{
    if (game->outline.has_payoffs) {
        return BK_BY_PAYOFF;
    }
    bool goes_by_score = bk_plays_for_score(game);
    const bk_trial *trials = suspect->trials;
    for (int32_t i = 0; i < 2 * trials->count && goes_by_score; i++) {
        goes_by_score = trials[i % 2].bouts[i / 2].outcome == trials->bouts->outcome;
    }
    return goes_by_score ? BK_BY_SCORE : BK_BY_SHARE;
}

/* Gives the least cost that makes a mistake. The cost's interval is one of `among`. */
static double weigh(const bk_game *game, bk_suspect *suspect, int32_t among)
{
    suspect->unit = unit_of(game, suspect);
    bk_scale_of scale = suspect->unit == BK_BY_SHARE ? BK_SHARE : BK_AMOUNT;
    bk_tally results[2] = {{0}};
    bk_tally costs = {0};
    for (int32_t i = 0; i < suspect->trials->count; i++) {
        double pair[2];
        for (int32_t side = 0; side < 2; side++) {
            const bk_bout *bout = &suspect->trials[side].bouts[i];
            pair[side] = suspect->unit == BK_BY_SCORE
                             ? (double)bout->score
                             : bk_bout_result(bout, &game->outline, suspect->player);
            bk_tally_add(&results[side], pair[side], false);
        }
        /* The difference of two shares is a share too, once it is halved and centred. */
        double cost = pair[BK_BETTER] - pair[BK_PLAYED];
        bk_tally_add(&costs, scale == BK_SHARE ? (1 + cost) / 2 : cost, false);
    }
    suspect->results[BK_PLAYED] = bk_tally_estimate(results[BK_PLAYED], scale, 1);
    suspect->results[BK_BETTER] = bk_tally_estimate(results[BK_BETTER], scale, 1);
    bk_estimate cost = bk_tally_estimate(costs, scale, among);
    if (scale == BK_AMOUNT) {
        suspect->cost = cost;
        return least_spreads * bk_tally_spread(results[BK_PLAYED]);
    }
    suspect->cost = (bk_estimate){2 * cost.value - 1, 2 * cost.low - 1, 2 * cost.high - 1};
    return least_share;
}

static bool is_open(const bk_suspect *suspect)
{
    return !suspect->is_cleared && !bk_is_proved(suspect);
}

static int32_t play_out(bk_review *own, bk_suspect *suspect, bk_error *error)
{
    int32_t side = suspect->trials[BK_PLAYED].count < own->stint ? BK_PLAYED : BK_BETTER;
    bk_trial *trial = &suspect->trials[side];
    if (trial->count >= own->stint) {
        return BK_DONE;
    }
    memcpy(trial->bots[0], own->bot, BK_BOT_SIZE);
    trial->random_moves = own->base.nodes > 1 ? 0 : INT32_MAX;
    trial->series = 1 + suspect->entry;
    trial->openings = &suspect->moves[side];
    trial->opening_count = 1;
    bk_status status = bk_game_seek(own->game, suspect->entry);
    bk_game *view = status < 0 ? NULL : bk_game_seen_by(own->game, suspect->player, error);
    if (!view) {
        return status < 0 ? status : error->status;
    }
    int32_t result = bk_trial_play(trial, &own->base, view, own->stint, error);
    bk_game_free(view);
    return result;
}

/* Gives how long the games of the others took. */
static double clear_the_unpromising(bk_review *own)
{
    double ms = 0;
    for (int32_t i = 0; i < own->suspect_count; i++) {
        bk_suspect *suspect = &own->suspects[i];
        if (is_open(suspect) && own->stint >= LEAST_GAMES_TO_CLEAR) {
            double least = weigh(own->game, suspect, 1);
            double hope = (suspect->cost.value + suspect->cost.high) / 2;
            suspect->is_cleared = hope <= 2 * least && suspect->cost.low <= least;
        }
        if (is_open(suspect)) {
            ms += suspect->trials[BK_PLAYED].ms + suspect->trials[BK_BETTER].ms;
        } else {
            bk_trial_clear(&suspect->trials[BK_PLAYED]);
            bk_trial_clear(&suspect->trials[BK_BETTER]);
        }
    }
    return ms;
}

static void pass_verdicts(bk_review *own)
{
    for (int32_t i = 0; i < own->suspect_count; i++) {
        bk_suspect *suspect = &own->suspects[i];
        if (is_open(suspect)) {
            double least = weigh(own->game, suspect, own->compared[suspect->player]);
            suspect->is_cleared = bk_side_of(suspect->cost, least) <= 0;
        }
    }
}

int32_t bk_review_compare(bk_study *study, bk_error *error)
{
    bk_review *own = (bk_review *)study;
    own->stint = own->stint > 0 ? own->stint : BK_MIN(FIRST_STINT, study->games);
    for (; own->next < own->suspect_count; own->next++) {
        bk_suspect *suspect = &own->suspects[own->next];
        int32_t result = is_open(suspect) ? play_out(own, suspect, error) : BK_DONE;
        if (result != BK_DONE) {
            return result;
        }
    }
    own->next = 0;
    double ms = clear_the_unpromising(own);
    if (own->stint < study->games && (ms == 0 || bk_study_has_time(study, ms))) {
        own->stint = BK_MIN(2 * own->stint, study->games);
        return BK_BUSY;
    }
    study->games = own->stint;
    pass_verdicts(own);
    return BK_DONE;
}
