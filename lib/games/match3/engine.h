/* The part of the rules that works on whole masks: engine/ is compiled once for each size of mask.
 */
#ifndef BK_GAMES_MATCH3_ENGINE_H
#define BK_GAMES_MATCH3_ENGINE_H

#include "games/match3/match3.h"
#include "games/match3/recorder.h"

/* One swap or booster being played out. */
typedef struct match3_turn {
    const match3_rules *rules;
    match3_state *state;
    match3_recorder *recorder; /* NULL if nobody wants events */
    bool refill;               /* false also for a bot's guess, which must not see new pieces */
} match3_turn;

struct match3_engine {
    /* Fills the planes from PLANE_SHELTERED on. */
    void (*derive)(const match3_rules *rules, match3_state *state);
    /* These take spots, and leave a board at rest whose swaps are still to be found. */
    void (*swap)(const match3_turn *turn, int32_t first, int32_t second);
    void (*hit)(const match3_turn *turn, int32_t spot);
    void (*find_swaps)(const match3_rules *rules, match3_state *state);
    int32_t (*playout)(const bk_rules *rules, bk_state *state, bk_random *random, bk_move *trace);
};

static inline uint64_t plane_word(const match3_rules *rules, const match3_state *state,
                                  int32_t plane, int32_t word)
{
    return state->planes[plane * rules->layout.words + word];
}

static inline bool plane_has(const match3_rules *rules, const match3_state *state, int32_t plane,
                             int32_t spot)
{
    return plane_word(rules, state, plane, spot >> 6) >> (spot & 63) & 1;
}

/* turn.c */
match3_turn bk_match3_begin_turn(const match3_rules *rules, match3_state *state,
                                 match3_recorder *recorder, bk_sink *sink);
void bk_match3_swap(const match3_turn *turn, bk_move move);
bool bk_match3_has_swap(const match3_rules *rules, const match3_state *state);

/* What follows a swap or a booster: the win, a shuffle, or the end. The swaps must be current. */
void bk_match3_conclude(const match3_turn *turn);

#endif
