/* The inside of a report. */
#ifndef BK_ANALYSIS_SIMULATION_REPORT_H
#define BK_ANALYSIS_SIMULATION_REPORT_H

#include "analysis/simulation/histogram.h"
#include "games/level.h"

enum { BK_ENDINGS = BK_OVER, BK_MEASURES = BK_MEASURE_FIRST_PAYOFF + BK_MOST_PLAYERS };

/* With the history's limit on a game's length, this keeps the total of moves within 63 bits. */
#define BK_GAMES_LIMIT 10000000000000

struct bk_report {
    bk_histogram histograms[BK_ENDINGS][BK_MEASURES]; /* by outcome - 1; tidy once it is public */
    bk_histogram details[BK_DETAIL_KINDS];            /* a bin for each number that is not 0 */
};

/* `count` out of `games`, as a share with its 95% Wilson interval. */
typedef struct bk_rate {
    int64_t count, games;
    double value, low, high;
} bk_rate;

void bk_report_tidy(bk_report *report);

/* Of the games that ended in `outcome` within so many moves. */
bk_rate bk_report_rate(const bk_report *report, int32_t outcome, int64_t moves);

#endif
