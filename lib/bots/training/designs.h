/* The models that training tries, each laid out to suit the game. */
#ifndef BK_BOTS_TRAINING_DESIGNS_H
#define BK_BOTS_TRAINING_DESIGNS_H

#include "bots/learned/model.h"
#include "bots/training/survey.h"

enum {
    BK_DESIGN_TUPLES,
    BK_DESIGN_NETWORK,
    BK_DESIGN_STATE_NETWORK,
    BK_DESIGN_MESH,
    BK_DESIGN_COUNT
};

/* Whether a design can serve the game, and is worth a try. */
bool bk_design_suits(const bk_rules *rules, int32_t design);

/*
 * For a design that suits. The weights and their gain are not set. BK_ERROR_LIMIT if there would be
 * too many.
 */
bk_status bk_design_lay_out(const bk_rules *rules, const bk_survey *survey, int32_t design,
                            bk_model **model);

int32_t bk_design_of(const bk_model *model);

/* As in "goes on with a network". */
const char *bk_design_name(const bk_model *model);

#endif
