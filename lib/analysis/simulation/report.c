/* The statistics of a report, all drawn from its histograms. */
#include "analysis/simulation/report.h"

#include "base/intervals.h"
#include "base/memory.h"
#include "base/output.h"

#include <string.h>

enum { MEASURED_PARTS = BK_ENDINGS * BK_MEASURES, PARTS = MEASURED_PARTS + BK_DETAIL_KINDS };

/* Each histogram in turn. As strchr() does, it serves those who change it and those who do not. */
static bk_histogram *part_of(const bk_report *report, int32_t i)
{
    return (bk_histogram *)(i < MEASURED_PARTS
                                ? &report->histograms[i / BK_MEASURES][i % BK_MEASURES]
                                : &report->details[i - MEASURED_PARTS]);
}

void bk_report_free(bk_report *report)
{
    for (int32_t i = 0; report && i < PARTS; i++) {
        bk_free(part_of(report, i)->bins);
    }
    bk_free(report);
}

void bk_report_tidy(bk_report *report)
{
    for (int32_t i = 0; i < PARTS; i++) {
        bk_histogram_tidy(part_of(report, i));
    }
}

/* Goes through the bins of one outcome, or of all together, in ascending order. */
typedef struct walk {
    bk_histogram rest[BK_ENDINGS];
} walk;

static bool begin_walk(walk *bins, const bk_report *report, int32_t measure, int32_t outcome)
{
    bool known = outcome == BK_ANY_OUTCOME || (outcome >= BK_ONGOING && outcome <= BK_ENDINGS);
    if (!report || !known || measure < 0 || measure >= BK_MEASURES) {
        return false;
    }
    for (int32_t ending = 0; ending < BK_ENDINGS; ending++) {
        bool wanted = outcome == BK_ANY_OUTCOME || outcome == ending + 1;
        bins->rest[ending] = wanted ? report->histograms[ending][measure] : (bk_histogram){0};
    }
    return true;
}

static bool next_bin(walk *bins, bk_bin *bin)
{
    *bin = (bk_bin){.value = INT64_MAX};
    for (bk_histogram *rest = bins->rest; rest < bins->rest + BK_ENDINGS; rest++) {
        if (rest->count > 0 && rest->bins->value < bin->value) {
            bin->value = rest->bins->value;
        }
    }
    for (bk_histogram *rest = bins->rest; rest < bins->rest + BK_ENDINGS; rest++) {
        if (rest->count > 0 && rest->bins->value == bin->value) {
            bin->count += rest->bins++->count;
            rest->count--;
        }
    }
    return bin->count > 0;
}

static int64_t games_within(const bk_report *report, int32_t outcome, int64_t moves)
{
    walk bins;
    if (!begin_walk(&bins, report, BK_MEASURE_MOVES, outcome)) {
        return BK_ERROR_ARGUMENT;
    }
    int64_t games = 0;
    for (bk_bin bin; next_bin(&bins, &bin) && bin.value <= moves;) {
        games += bin.count;
    }
    return games;
}

int64_t bk_report_games(const bk_report *report, int32_t outcome)
{
    return games_within(report, outcome, INT64_MAX);
}

int64_t bk_report_moves(const bk_report *report)
{
    walk bins;
    if (!begin_walk(&bins, report, BK_MEASURE_MOVES, BK_ANY_OUTCOME)) {
        return BK_ERROR_ARGUMENT;
    }
    int64_t moves = 0;
    for (bk_bin bin; next_bin(&bins, &bin);) {
        moves += bin.value * bin.count;
    }
    return moves;
}

bk_rate bk_report_rate(const bk_report *report, int32_t outcome, int64_t moves)
{
    int64_t count = games_within(report, outcome, moves);
    int64_t played = bk_report_games(report, BK_ANY_OUTCOME);
    double wins = (double)count;
    double games = (double)played;
    bk_estimate rate = bk_wilson(games, wins, wins * (games - wins) / games, BK_Z);
    return (bk_rate){count, played, rate.value, count == 0 ? 0 : rate.low,
                     count == played ? 1 : rate.high};
}

static bk_status give(bk_rate found, double *value, double *low, double *high)
{
    if (value) {
        *value = found.value;
    }
    if (low) {
        *low = found.low;
    }
    if (high) {
        *high = found.high;
    }
    return BK_OK;
}

bk_status bk_report_win_rate_within(const bk_report *report, int32_t player, int64_t moves,
                                    double *rate, double *low, double *high)
{
    if (!report || player < 0 || player >= BK_MOST_PLAYERS || moves < 0) {
        return BK_ERROR_ARGUMENT;
    }
    return give(bk_report_rate(report, BK_WINS(player), moves), rate, low, high);
}

bk_status bk_report_win_rate(const bk_report *report, int32_t player, double *rate, double *low,
                             double *high)
{
    return bk_report_win_rate_within(report, player, INT64_MAX, rate, low, high);
}

/* The sum of a player's payoffs, less `centre` each, or of the squares of that. */
static double sum_payoffs(const bk_report *report, int32_t player, double centre, bool squares)
{
    double sum = 0;
    for (int32_t ending = 0; ending < BK_ENDINGS; ending++) {
        const bk_histogram *given = &report->histograms[ending][BK_MEASURE_FIRST_PAYOFF + player];
        bk_bin others = {bk_payoff_of_outcome(ending + 1, player),
                         bk_report_games(report, ending + 1) - bk_histogram_total(given)};
        for (int32_t i = 0; i <= given->count; i++) {
            bk_bin bin = i < given->count ? given->bins[i] : others;
            double offset = (double)bin.value - centre;
            sum += (double)bin.count * offset * (squares ? offset : 1);
        }
    }
    return sum;
}

bk_status bk_report_payoff(const bk_report *report, int32_t player, double *mean, double *low,
                           double *high)
{
    if (!report || player < 0 || player >= BK_MOST_PLAYERS) {
        return BK_ERROR_ARGUMENT;
    }
    double score = 0;
    if (player >= 2 &&
        bk_report_mean(report, BK_MEASURE_THIRD_SCORE + player - 2, BK_ANY_OUTCOME, &score) < 0) {
        return BK_ERROR_NOT_FOUND;
    }
    double games = (double)bk_report_games(report, BK_ANY_OUTCOME);
    double centre = sum_payoffs(report, player, 0, false) / games;
    double squares = sum_payoffs(report, player, centre, true);
    double reach = bk_reach_of_mean(games, squares);
    return give((bk_rate){.value = centre, .low = centre - reach, .high = centre + reach}, mean,
                low, high);
}

int32_t bk_report_histogram(const bk_report *report, int32_t measure, int32_t outcome,
                            int64_t *values, int64_t *counts, int32_t capacity)
{
    walk bins;
    if (!begin_walk(&bins, report, measure, outcome) || !bk_is_buffer(values, capacity) ||
        !bk_is_buffer(counts, capacity)) {
        return BK_ERROR_ARGUMENT;
    }
    int32_t count = 0;
    for (bk_bin bin; next_bin(&bins, &bin); count++) {
        if (count < capacity) {
            values[count] = bin.value;
            counts[count] = bin.count;
        }
    }
    return count;
}

bk_status bk_report_mean(const bk_report *report, int32_t measure, int32_t outcome, double *mean)
{
    walk bins;
    if (!begin_walk(&bins, report, measure, outcome) || !mean) {
        return BK_ERROR_ARGUMENT;
    }
    int64_t games = 0;
    double sum = 0;
    for (bk_bin bin; next_bin(&bins, &bin);) {
        games += bin.count;
        sum += (double)bin.value * (double)bin.count;
    }
    if (games == 0) {
        return BK_ERROR_NOT_FOUND;
    }
    *mean = sum / (double)games;
    return BK_OK;
}

int64_t bk_report_quantile(const bk_report *report, int32_t measure, int32_t outcome,
                           double fraction)
{
    walk bins;
    if (!begin_walk(&bins, report, measure, outcome) || !(fraction >= 0 && fraction <= 1)) {
        return BK_ERROR_ARGUMENT;
    }
    double games = (double)bk_report_games(report, outcome);
    int64_t passed = 0;
    for (bk_bin bin; next_bin(&bins, &bin);) {
        passed += bin.count;
        /* Assigning rounds as `fraction` was rounded; the x87 would compare more digits. */
        double share = (double)passed / games;
        if (share >= fraction) {
            return bin.value;
        }
    }
    return BK_ERROR_NOT_FOUND;
}

int32_t bk_report_detail(const bk_report *report, int32_t detail, int64_t *counts, int32_t capacity)
{
    if (!report || detail < 0 || detail >= BK_DETAIL_KINDS || !bk_is_buffer(counts, capacity)) {
        return BK_ERROR_ARGUMENT;
    }
    const bk_histogram *list = &report->details[detail];
    for (int32_t index = 0, bin = 0; index < capacity; index++) {
        bool has_bin = bin < list->count && list->bins[bin].value == index;
        counts[index] = has_bin ? list->bins[bin++].count : 0;
    }
    return list->count > 0 ? (int32_t)list->bins[list->count - 1].value + 1 : 0;
}

bk_status bk_report_merge(bk_report *report, const bk_report *other)
{
    if (!report || !other) {
        return BK_ERROR_ARGUMENT;
    }
    if (bk_report_games(report, BK_ANY_OUTCOME) + bk_report_games(other, BK_ANY_OUTCOME) >
        BK_GAMES_LIMIT) {
        return BK_ERROR_LIMIT;
    }
    /* All the room first, so that a failure adds nothing. */
    for (int32_t i = 0; i < PARTS; i++) {
        if (!bk_histogram_reserve(part_of(report, i), part_of(other, i)->count)) {
            return BK_ERROR_MEMORY;
        }
    }
    for (int32_t i = 0; i < PARTS; i++) {
        bk_histogram *own = part_of(report, i);
        bk_histogram added = *part_of(other, i);
        if (added.count > 0) {
            memcpy(own->bins + own->count, added.bins, (size_t)added.count * sizeof(bk_bin));
            own->count += added.count;
        }
    }
    bk_report_tidy(report);
    return BK_OK;
}
