/*
 * Finds a game's symmetries from its rules alone. A random game is played beside a twin, which must
 * always have some move that keeps it the mirror image, and must end alike.
 */
#include "bots/learned/judging.h"
#include "bots/training/survey.h"

enum {
    REPLAYS = 8,
    LONGEST_REPLAY = 1024,
    THROWS = 4096 /* tried for each of the game's, to give the twin the mirrored result */
};

enum { FLIPS_COLS = 1, FLIPS_ROWS = 2, TRANSPOSES = 4 };

typedef struct twins {
    const bk_rules *rules;
    const uint16_t *images;
    bk_random *random;
    bk_move *moves;
    bk_state *game, *twin, *trial;
    int32_t wanted[BK_CELL_LIMIT]; /* the mirror image of the game's cells */
} twins;

static void fill_images(const bk_rules *rules, int32_t mirror, uint16_t *images)
{
    for (int32_t cell = 0; cell < rules->rows * rules->cols; cell++) {
        int32_t row = cell / rules->cols;
        int32_t col = cell % rules->cols;
        row = mirror & FLIPS_ROWS ? rules->rows - 1 - row : row;
        col = mirror & FLIPS_COLS ? rules->cols - 1 - col : col;
        images[cell] =
            (uint16_t)(mirror & TRANSPOSES ? col * rules->cols + row : row * rules->cols + col);
    }
}

static void reflect_game(twins *pair)
{
    int32_t contents[BK_CELL_LIMIT];
    pair->rules->cells(pair->rules, pair->game, contents);
    for (int32_t cell = 0; cell < pair->rules->rows * pair->rules->cols; cell++) {
        pair->wanted[pair->images[cell]] = contents[cell];
    }
}

/* Makes the trial the twin, if it is the mirror image. */
static bool adopt_trial(twins *pair, bool is_throw_due)
{
    const bk_rules *rules = pair->rules;
    int32_t contents[BK_CELL_LIMIT];
    rules->cells(rules, pair->trial, contents);
    if (memcmp(contents, pair->wanted, (size_t)(rules->rows * rules->cols) * sizeof *contents) !=
        0) {
        return false;
    }
    int32_t outcome = is_throw_due ? BK_ONGOING : rules->outcome(rules, pair->game);
    if (!is_throw_due && (outcome != rules->outcome(rules, pair->trial) ||
                          (outcome == BK_ONGOING && rules->player(rules, pair->game) !=
                                                        rules->player(rules, pair->trial)))) {
        return false;
    }
    for (int32_t player = 0; player < rules->players; player++) {
        if (rules->score(rules, pair->game, player) != rules->score(rules, pair->trial, player)) {
            return false;
        }
    }
    memcpy(pair->twin, pair->trial, rules->state_size);
    return true;
}

static bool follow_start(twins *pair)
{
    const bk_rules *rules = pair->rules;
    rules->start(rules, pair->game, bk_random_next(pair->random));
    reflect_game(pair);
    for (int32_t tries = rules->has_chance ? THROWS : 1; tries > 0; tries--) {
        rules->start(rules, pair->trial, bk_random_next(pair->random));
        if (adopt_trial(pair, false)) {
            return true;
        }
    }
    return false;
}

static bool follow_throw(twins *pair)
{
    const bk_rules *rules = pair->rules;
    rules->course.throw_dice(rules, pair->game);
    reflect_game(pair);
    for (int32_t tries = THROWS; tries > 0; tries--) {
        memcpy(pair->trial, pair->twin, rules->state_size);
        rules->redraw(rules, pair->trial, bk_random_next(pair->random));
        rules->course.throw_dice(rules, pair->trial);
        if (adopt_trial(pair, false)) {
            return true;
        }
    }
    return false;
}

static bool follow_move(twins *pair)
{
    const bk_rules *rules = pair->rules;
    int32_t count = rules->moves(rules, pair->game, pair->moves);
    bk_move move = pair->moves[bk_random_below(pair->random, count)];
    bool is_throw_due = bk_play_up_to_dice(rules, pair->game, move);
    reflect_game(pair);
    if (rules->moves(rules, pair->twin, pair->moves) != count) {
        return false;
    }
    /* Where a move is a cell, its image is the one to try first. */
    int32_t first = 0;
    bool is_cell = rules->pair_moves == 0 && move < rules->move_space - rules->other_moves;
    while (is_cell && first < count && pair->moves[first] != pair->images[move]) {
        first++;
    }
    for (int32_t i = 0; i < count; i++) {
        memcpy(pair->trial, pair->twin, rules->state_size);
        if (bk_play_up_to_dice(rules, pair->trial, pair->moves[(first + i) % count]) ==
                is_throw_due &&
            adopt_trial(pair, is_throw_due)) {
            return !is_throw_due || follow_throw(pair);
        }
    }
    return false;
}

/* A game with dice is cut short, since each throw takes many tries and may well run out of them. */
static bool replay(twins *pair)
{
    const bk_rules *rules = pair->rules;
    bool follows = follow_start(pair);
    int32_t moves = rules->has_chance ? LONGEST_REPLAY / 64 : LONGEST_REPLAY;
    for (; follows && moves > 0 && rules->outcome(rules, pair->game) == BK_ONGOING; moves--) {
        follows = follow_move(pair);
    }
    return follows;
}

bool bk_survey_try_mirror(bk_survey *survey, const bk_rules *rules, bk_scratch *scratch,
                          bk_random *random)
{
    /* A redraw keeps no secret as it was, so a twin could not follow a game that has any. */
    int32_t suspects = rules->rows == 0 || rules->has_secrets ? 1
                       : rules->rows == rules->cols           ? BK_MIRROR_LIMIT
                                                              : TRANSPOSES;
    uint16_t *images = survey->mirrors.images[survey->mirrors.count];
    fill_images(rules, survey->suspect, images);
    twins pair = {.rules = rules,
                  .images = images,
                  .random = random,
                  .moves = scratch->moves,
                  .game = scratch->states[0],
                  .twin = scratch->states[1],
                  .trial = scratch->states[2]};
    bool holds = survey->suspect == 0 || replay(&pair);
    if (!holds || ++survey->replays == REPLAYS) {
        survey->mirrors.count += holds;
        survey->replays = 0;
        survey->suspect++;
    }
    return survey->suspect < suspects;
}
