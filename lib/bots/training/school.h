/*
 * A way to learn, in rounds. In each, a number of games go on for some moves by the published
 * weights, while one thread learns from the rounds before. So no thread writes what another reads,
 * and the result does not depend on how many there are.
 */
#ifndef BK_BOTS_TRAINING_SCHOOL_H
#define BK_BOTS_TRAINING_SCHOOL_H

#include "bots/learned/model.h"
#include "bots/training/crew.h"

typedef struct bk_school bk_school;

struct bk_school {
    bk_model *model; /* with the weights as they were last published */
    /*
     * Goes on with a round until the deadline. If that finishes it, this publishes the weights and
     * gives how many positions were played; else 0, or a status. `pace` is 1 at most, and scales
     * the steps of learning.
     */
    int32_t (*play_round)(bk_school *school, float pace, double deadline, bk_error *error);
    /* How many moves its games have lately lasted: 1 or more. */
    double (*length)(const bk_school *school);
    void (*close)(bk_school *school);
};

/*
 * Each takes the model over, even if it gives NULL for lack of memory, and borrows the rest. It
 * goes on from the model's weights, unless it `is_fresh`.
 */

/* self_play.c. Temporal-difference learning, for tuples and plain networks. */
bk_school *bk_self_play_open(bk_crew *crew, bk_model *model, bool is_fresh,
                             const bk_mirrors *mirrors, bk_random *random);

/* mesh/school.c. Learning from what short searches find, for a mesh. */
bk_school *bk_mesh_school_open(bk_crew *crew, bk_model *model, bool is_fresh, bk_random *random);

#endif
