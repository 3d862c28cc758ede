/* Samples added up, and what can be said of their mean. */
#ifndef BK_ANALYSIS_STUDY_TALLY_H
#define BK_ANALYSIS_STUDY_TALLY_H

#include "base/intervals.h"

#include <stdbool.h>

/* A share lies from 0 to 1. An amount is any other number. */
typedef enum bk_scale_of { BK_SHARE, BK_AMOUNT } bk_scale_of;

typedef struct bk_tally {
    double count, sum, squares;
    double repeats; /* of the count: samples that only say again what another has said */
} bk_tally;

void bk_tally_add(bk_tally *tally, double sample, bool is_repeat);

/* Adds a group of a fixed size, whose difference from the other groups is thus not chance. */
void bk_tally_add_group(bk_tally *tally, bk_tally group);

double bk_tally_mean(bk_tally tally);

/* The standard deviation of the samples. */
double bk_tally_spread(bk_tally tally);

/* An interval such that `among` of them all hold together 95% of the time. */
bk_estimate bk_tally_estimate(bk_tally tally, bk_scale_of scale, int32_t among);

/* 1, -1 or 0, as an interval lies above `par`, below it or across it. */
static inline int32_t bk_side_of(bk_estimate estimate, double par)
{
    return (estimate.low > par + 1e-9) - (estimate.high < par - 1e-9);
}

#endif
