/* What random games tell about the rules, before any model is laid out. */
#ifndef BK_BOTS_TRAINING_SURVEY_H
#define BK_BOTS_TRAINING_SURVEY_H

#include "games/rules.h"

enum { BK_MIRROR_LIMIT = 8 };

/* The turns and reflections of the board that leave the game as it is. The first moves nothing. */
typedef struct bk_mirrors {
    int32_t count;
    uint16_t images[BK_MIRROR_LIMIT][BK_CELL_LIMIT]; /* of each cell */
} bk_mirrors;

/* It starts as zeros. */
typedef struct bk_survey {
    int64_t games, moves;
    int32_t highest_contents;
    bool has_holes;
    int64_t least, most;      /* of the payoffs, or of the scores of a solo game */
    int32_t suspect, replays; /* the mirror in hand, and the games that it has passed */
    bk_mirrors mirrors;
} bk_survey;

/* Room to work in. */
typedef struct bk_scratch {
    bk_move moves[BK_LIST_LIMIT];
    bk_state *states[3];
} bk_scratch;

/* survey.c. Adds a random game. */
void bk_survey_play(bk_survey *survey, const bk_rules *rules, bk_scratch *scratch,
                    bk_random *random);

/* mirrors.c. Replays a game in one mirror. False once all have been decided. */
bool bk_survey_try_mirror(bk_survey *survey, const bk_rules *rules, bk_scratch *scratch,
                          bk_random *random);

#endif
