/* An input is a program: each step picks a call, and the bytes after it give the arguments. */
#ifndef FUZZ_CALLS_H
#define FUZZ_CALLS_H

#include "oracles.h"

#include "base/compiler.h"

typedef struct host {
    const uint8_t *next, *end;
    int32_t doomed_allocation; /* of the next call */
    bk_game *game, *other_game;
    bk_bot *bot;
    bk_series *series;
    bk_board *board;
    bk_report *report;
} host;

/* From 0 to below `count`, which is at most 256; and 0 once the input is used up. */
int32_t pick(host *self, int32_t count);

/* Mostly from 0 to below `count`, but sometimes just outside, or extreme. */
int32_t pick_number(host *self, int32_t count);

/* Mostly a legal one. */
bk_move pick_move(host *self, const bk_game *game);

/* In storage that the next call reuses. */
const char *pick_setup(host *self);

/* The allocation that was doomed fails only between these two, and so never in a check. */
void begin_call(host *self);
void end_call(void);

/* calls_game.c */
void replace_game(host *self);
void change_game(host *self);
void copy_game(host *self);
void view_game(host *self);
void change_series(host *self);
void change_board(host *self);

/* calls_search.c */
void replace_bot(host *self);
void use_bot(host *self);
void solve_game(host *self);
void simulate_game(host *self);
void study_game(host *self);
void build_graph(host *self);
void step_batch(host *self);
void train_game(host *self);
void test_rules(host *self);

#endif
