/* One handle of each kind, and a list of every public function to try on them. */
#ifndef TESTS_SCENE_H
#define TESTS_SCENE_H

#include "support.h"

#include "base/compiler.h"

enum { OUTPUT_SIZE = 1 << 15, BATCH_SIZE = 2 };

/* For a call that returns NULL and has no bk_error to say why. */
enum { NO_HANDLE = -1000 };

typedef struct scene_plan {
    const char *setup, *bot;
    int32_t moves;        /* played in the game, before one more that is undone */
    int32_t series_moves; /* played in the series: 4 leaves one undone, and 5 ends its game */
    int32_t board_side;
} scene_plan;

/* Small ones, between which every call succeeds at least once. */
extern const scene_plan small_plans[];
extern const int32_t small_plan_count;

typedef enum argument_kind {
    NO_ARGUMENT,
    NEEDED_POINTER,
    OPTIONAL_POINTER,
    CAPACITY, /* any number from 0 */
    BOUNDED,  /* neither negative nor huge */
    AMOUNT,   /* not negative; a huge one may be served or refused */
    ANY_NUMBER
} argument_kind;

typedef struct scene {
    const scene_plan *plan;
    bk_catalog *catalog;  /* of the toys */
    bk_game *game, *seen; /* the second is the first, as player 0 sees it */
    bk_bot *bot;
    bk_series *series;
    bk_board *board;
    bk_report *report, *other_report;
    bk_graph *graph; /* NULL, as the batch can be, if the game has none */
    bk_batch *batch;
    bk_forest *forest; /* with one round done, and the leaves of the next handed out */
    bk_tuner *tuner;   /* finished; NULL unless the game is a level at its start */
    bk_study *empty_study, *finished_study; /* the latter only in the first small plan */
    bk_trainer *trainer; /* not begun; NULL unless the game is that of the weights */
    const void *weights;
    int32_t weights_length;
    bk_motion *motion;
    float *priors;
    char *game_save, *series_save, *report_save;
    bk_move move; /* a legal one */
    char move_text[16];
    int32_t move_cells[2];

    /* Argument number `spoiled`, from 1, of the next call becomes NULL or `bad_number`. */
    int32_t spoiled, arguments;
    int64_t bad_number;
    argument_kind spoiled_kind;

    /* About the last call. */
    const char *name;
    bool only_reads;
    int64_t result; /* negative on failure; a hash for a handle, which is freed at once */
    bk_error error;
    uint64_t output[OUTPUT_SIZE / sizeof(uint64_t)];
} scene;

scene *scene_new(const scene_plan *plan);
void scene_free(scene *self);

/* A hash of all that the handles show, and of the output. */
uint64_t scene_print(const scene *self);

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

/* scene_calls.c. Makes call number `index`, from 0, or returns false past the last. */
bool scene_call(scene *self, int32_t index);

/* Check's own assertions write to a pipe even when they hold, which is too slow for these loops. */
#define require_of(self, condition)                                                                \
    ((condition) ? (void)0                                                                         \
                 : ck_abort_msg("%s on %.60s with %s gave %lld, but expected %s", (self)->name,    \
                                (self)->plan->setup, (self)->plan->bot, (long long)(self)->result, \
                                #condition))

#endif
