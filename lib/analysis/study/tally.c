#include "analysis/study/tally.h"

double bk_tally_mean(bk_tally tally)
{
    return tally.count > 0 ? tally.sum / tally.count : 0;
}

void bk_tally_add(bk_tally *tally, double sample, bool is_repeat)
{
    double offset = sample - bk_tally_mean(*tally);
    tally->squares += offset * offset * tally->count / (tally->count + 1);
    tally->count++;
    tally->sum += sample;
    tally->repeats += is_repeat;
}

void bk_tally_add_group(bk_tally *tally, bk_tally group)
{
    tally->count += group.count;
    tally->sum += group.sum;
    tally->squares += group.count > 1 ? group.squares * group.count / (group.count - 1) : 0;
    tally->repeats += group.repeats;
}

double bk_tally_spread(bk_tally tally)
{
    return tally.squares > 0 ? bk_square_root(tally.squares / tally.count) : 0;
}

/* Shares the 5% of misses out, as Bonferroni does, by Hastings's fit of the normal quantile. */
static double z_among(int32_t among)
{
    if (among <= 1) {
        return BK_Z;
    }
    double t = bk_square_root(2 * bk_logarithm(40.0 * among));
    return t - (2.515517 + (0.802853 + 0.010328 * t) * t) /
                   (1 + (1.432788 + (0.189269 + 0.001308 * t) * t) * t);
}

/* Far out, Wilson's interval trusts a few lucky games too much. Half a game each way mends that. */
static bk_estimate estimate_share(double count, double mean, double squares, int32_t among)
{
    double z = z_among(among);
    double slack = among > 1 ? 0.5 : 0;
    double low = bk_wilson(count, mean * count - slack, squares, z).low;
    double high = bk_wilson(count, mean * count + slack, squares, z).high;
    return (bk_estimate){mean, BK_MIN(BK_MAX(low, 0), mean), BK_MAX(BK_MIN(high, 1), mean)};
}

static bk_estimate estimate_amount(double count, double mean, double squares, int32_t among)
{
    if (count < 2) {
        return (bk_estimate){mean, -HUGE_VAL, HUGE_VAL};
    }
    /* Student's t exceeds z by a share that grows as z * z + 1 does. */
    double z = z_among(among);
    double t = bk_students_z(count - 1);
    double wider = z * (1 + (t / BK_Z - 1) * (z * z + 1) / (BK_Z * BK_Z + 1)) / t;
    double reach = squares > 0 ? wider * bk_reach_of_mean(count, squares) : 0;
    return (bk_estimate){mean, mean - reach, mean + reach};
}

bk_estimate bk_tally_estimate(bk_tally tally, bk_scale_of scale, int32_t among)
{
    double count = tally.count - tally.repeats;
    double squares = count > 0 ? tally.squares * count / tally.count : 0;
    double mean = bk_tally_mean(tally);
    if (scale == BK_AMOUNT) {
        return estimate_amount(count, mean, squares, among);
    }
    return count > 0 ? estimate_share(count, mean, squares, among) : (bk_estimate){mean, 0, 1};
}
