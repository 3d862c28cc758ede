/* An entry of a history: reading it, writing it and playing it, on any state. */
#ifndef BK_PLAY_STEP_H
#define BK_PLAY_STEP_H

#include "games/rules.h"

/* A save's check holds these numbers. */
enum { BK_STEP_MOVE, BK_STEP_BOOSTER, BK_STEP_SEED, BK_STEP_THROW, BK_STEP_END };

typedef struct bk_step {
    uint64_t value;
    uint8_t kind;
    bool continues; /* in a history: it belongs to the same turn as the step before */
} bk_step;

static inline bk_step bk_step_of(int32_t kind, uint64_t value)
{
    return (bk_step){.value = value, .kind = (uint8_t)kind};
}

/* Seeds, throws and endings are the host's to enter. */
typedef enum bk_author { BK_BY_HOST, BK_BY_PLAYER } bk_author;

static inline bool bk_may_write(bk_author author, bk_step step)
{
    return author == BK_BY_HOST || step.kind == BK_STEP_MOVE || step.kind == BK_STEP_BOOSTER;
}

/* The value of an ending is its BK_ENDING_ number, and so many times its player. */
enum { BK_ENDER_UNIT = 256 };

/* By BK_ENDING_ number, from BK_ENDING_RESIGN. */
#define BK_ENDING_WORDS "resign timeout draw"
#define BK_PLAYER_WORDS "first second third fourth fifth sixth seventh eighth"

/* An entry as a text has it, with room for the longest when it is typed with spaces to spare. */
typedef struct bk_written_step {
    char text[2 * BK_ENTRY_LIMIT];
    bk_step step;
    bk_status status; /* whether the step is fit to apply */
} bk_written_step;

/* Each gives a move as it is listed, which may yet be illegal; or a status. */
int32_t bk_move_from_cells(const bk_rules *rules, const bk_state *state, int32_t first,
                           int32_t second);
int32_t bk_move_parse(const bk_rules *rules, const bk_state *state, const char *text);

/* Reads a step that is fit to apply. */
bk_status bk_step_parse(const bk_rules *rules, const bk_state *state, const char *text,
                        bk_step *step);
void bk_step_write(bk_step step, const bk_rules *rules, bk_writer *writer);

/* A move must be legal. Any other step can fail, which may spoil the state. */
bk_status bk_step_apply(bk_step step, const bk_rules *rules, bk_state *state, bk_sink *sink);

#endif
