/* A move, wave by wave. Recorded play, simulation and the guesses of bots all come through here. */
#ifndef BK_GAMES_MATCH3_ENGINE_RESOLVE_H
#define BK_GAMES_MATCH3_ENGINE_RESOLVE_H

#include "games/match3/engine/create.h"
#include "games/match3/engine/fire.h"
#include "games/match3/engine/hit.h"
#include "games/match3/engine/remove.h"
#include "games/match3/engine/score.h"
#include "games/match3/engine/settle.h"

enum { FIRST_DRY_WAVE = 50 };

/* The board had come to rest without them, so only new pieces move. */
static void refill_without_runs(const match3_turn *turn)
{
    int32_t first_event = turn->recorder ? turn->recorder->sink->count : 0;
    mask old = get(turn->state, PLANE_PIECE);
    settle(turn, true);
    mask fresh = without(get(turn->state, PLANE_PIECE), old);
    bk_match3_recolor_without_runs(turn, fresh.word, first_event);
}

BK_INLINE void begin_wave(const match3_turn *turn, wave *now, int32_t number)
{
    now->number = number;
    now->points = 0;
    now->swapped = now->spent = now->matched = (mask){{0}};
    if (turn->recorder) {
        turn->recorder->wave = number;
    }
}

/* Goes on from a first wave whose cells have been hit. */
static void resolve(const match3_turn *turn, wave *now)
{
    for (;;) {
        fire(turn, now);
        remove_what_is_hit(turn, now);
        create(turn, now);
        score(turn, now);
        settle(turn, turn->refill && now->number < FIRST_DRY_WAVE);
        if (!find_runs(turn, now)) {
            break;
        }
        begin_wave(turn, now, now->number + 1);
        hit_matches(turn, now);
    }
    if (turn->refill && now->number >= FIRST_DRY_WAVE) {
        refill_without_runs(turn);
    }
}

static void play_swap(const match3_turn *turn, int32_t first, int32_t second)
{
    const match3_layout *layout = &turn->rules->layout;
    match3_state *state = turn->state;
    state->progress.moves_played++;
    state->progress.moves_left--;
    exchange(state, first, second);
    if (turn->recorder) {
        bk_match3_note_swap(turn->recorder, cell_of_spot(layout, first),
                            cell_of_spot(layout, second));
    }
    wave now;
    begin_wave(turn, &now, 1);
    now.swapped = either(only(first), only(second));
    if (any(both(now.swapped, get(state, PLANE_BOMB))) ||
        !any(without(now.swapped, striped_or_wrapped(state)))) {
        now.across = now.up = (mask){{0}};
        hit_combination(turn, &now, first, second);
    } else {
        find_runs(turn, &now);
        hit_matches(turn, &now);
    }
    resolve(turn, &now);
}

static void play_hit(const match3_turn *turn, int32_t spot)
{
    wave now = {0};
    begin_wave(turn, &now, 1);
    blast(turn, &now, BK_BLAST_CELL, spot, 0);
    resolve(turn, &now);
}

#endif
