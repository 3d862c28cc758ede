/* Gradient descent on a floating-point copy of a model's weights. */
#ifndef BK_BOTS_TRAINING_LEARNER_H
#define BK_BOTS_TRAINING_LEARNER_H

#include "bots/learned/model.h"

typedef struct bk_learner {
    bk_model *model; /* its own, with the weights as they were last published */
    float *weights;
    float peak; /* of tuples: no weight has been larger */
} bk_learner;

/*
 * Takes the model over, even if it fails for lack of memory. It goes on from the model's weights,
 * or with a generator starts afresh.
 */
bool bk_learner_open(bk_learner *learner, bk_model *model, bk_random *fresh);
void bk_learner_close(bk_learner *learner);

/* Moves the outputs of one head toward worths, as a critic gives them. `pace` is 1 at most. */
void bk_learner_teach(bk_learner *learner, const uint8_t *values, int32_t head,
                      const int32_t *targets, float pace);

/* Rounds the weights into the model. */
void bk_learner_publish(bk_learner *learner);

#endif
