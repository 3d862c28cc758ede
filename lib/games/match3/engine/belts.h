/* Belts carry what is on them one cell on. */
#ifndef BK_GAMES_MATCH3_ENGINE_BELTS_H
#define BK_GAMES_MATCH3_ENGINE_BELTS_H

#include "games/match3/engine/cells.h"

static BK_NOINLINE void note_belt(const match3_turn *turn, int32_t first)
{
    match3_recorder *recorder = turn->recorder;
    int32_t load = load_of(recorder->shown[first]);
    int32_t cell = first;
    do {
        int32_t next = turn->rules->board[cell].belt;
        int32_t next_load = load_of(recorder->shown[next]);
        bk_match3_note_load(recorder, BK_EVENT_BELT, cell, next, load);
        load = next_load;
        cell = next;
    } while (cell != first);
}

/* Exchanging the first cell with each of the others in turn moves everything on by one. */
static inline void turn_belts(const match3_turn *turn)
{
    const match3_rules *rules = turn->rules;
    mask rest = mask_from(terrain_of(rules)->belts);
    for (int32_t spot = 0; take(&rest, &spot);) {
        int32_t first = cell_of_spot(&rules->layout, spot);
        for (int32_t cell = rules->board[first].belt; cell != first;
             cell = rules->board[cell].belt) {
            exchange(rules, turn->state, spot, rules->board[cell].spot);
            flip_spot(&rest, rules->board[cell].spot);
        }
        if (turn->recorder) {
            note_belt(turn, first);
        }
    }
}

#endif
