/* Confidence intervals. `squares` is the sum of the squared distances of samples from their mean.
 */
#ifndef BK_BASE_INTERVALS_H
#define BK_BASE_INTERVALS_H

#include "base/arithmetic.h"

#include <math.h>

#define BK_Z 1.959963984540054 /* 95% of a normal distribution lies within it */

typedef struct bk_estimate {
    double value, low, high;
} bk_estimate;

/* Wilson's interval. Taking the spread from `squares` lets a sample lie between 0 and 1 too. */
static inline bk_estimate bk_wilson(double count, double sum, double squares, double z)
{
    double centre = (2 * sum + z * z) / (2 * (count + z * z));
    double reach = z * bk_square_root(z * z + 4 * squares) / (2 * (count + z * z));
    return (bk_estimate){sum / count, centre - reach, centre + reach};
}

/* What BK_Z is to a mean whose spread is itself estimated: Student's t, to within 0.4%. */
static inline double bk_students_z(double freedom)
{
    if (freedom < 3) {
        return freedom < 2 ? 12.706 : 4.303;
    }
    return BK_Z + (2.3723 + (2.8225 + (2.5558 + 1.5895 / freedom) / freedom) / freedom) / freedom;
}

/* Half the 95% interval of a mean. */
static inline double bk_reach_of_mean(double count, double squares)
{
    return count > 1 ? bk_students_z(count - 1) * bk_square_root(squares / (count - 1) / count)
                     : HUGE_VAL;
}

#endif
