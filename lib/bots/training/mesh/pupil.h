/*
 * Gradient descent on a floating-point copy of a mesh's weights. Each lesson is judged by the
 * rounded ones, so the mesh learns to live with its rounding.
 */
#ifndef BK_BOTS_TRAINING_MESH_PUPIL_H
#define BK_BOTS_TRAINING_MESH_PUPIL_H

#include "bots/learned/model.h"
#include "bots/training/mesh/lesson.h"

/* In its lists of floats, a layer has a row for each input. */
typedef struct bk_pupil {
    bk_mesh_pass pass;
    float inputs[BK_SKETCH_CELLS * MESH_CELL_INPUTS];
    /* The slopes of the loss, for one lesson. */
    float of_inputs[BK_SKETCH_CELLS * MESH_CELL_INPUTS];
    float of_cells[BK_SKETCH_CELLS][MESH_UNITS], of_groups[BK_SKETCH_GROUPS][MESH_UNITS];
    float of_ends[BK_SKETCH_CELLS][MESH_UNITS];
    float turned[MESH_TRAIT_ROWS * MESH_UNITS]; /* each layer with a row for each unit */

    const bk_layers *layers;
    void *block;
    int32_t rows;
    int16_t *rounded;
    float *exact;
    float *slopes;                  /* over the lessons since the last step */
    float *means, *squares, *roots; /* of the slopes, for the Adam method */
} bk_pupil;

/* pupil.c. It goes on from the model's weights, or with a generator starts afresh. */
bk_pupil *bk_pupil_new(const bk_model *model, bk_random *fresh);
void bk_pupil_free(bk_pupil *pupil);
void bk_pupil_step(bk_pupil *pupil, float rate);

/* slopes.c. Adds a lesson to the slopes. */
void bk_pupil_study(bk_pupil *pupil, const bk_rules *rules, const bk_lesson *lesson);

#endif
