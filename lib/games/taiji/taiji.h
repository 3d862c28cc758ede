/* Taiji: its constants and its state, for the files of the game and for its typed calls. */
#ifndef BK_GAMES_TAIJI_TAIJI_H
#define BK_GAMES_TAIJI_TAIJI_H

#include "boardkit/taiji.h"
#include "games/rules.h"
#include "games/taiji/cells.h"

enum { TAIJI_LIGHT, TAIJI_DARK };
enum { TAIJI_SYMMETRIES = 8, TAIJI_ALL_GROUPS = INT32_MAX };

/* Each piece has one half of each colour. */
enum { TAIJI_PIECE_LIMIT = TAIJI_SPOTS / 2 };

typedef struct taiji_state {
    taiji_set colors[2];
    int64_t final_scores[2]; /* 0 until the game is over: a search seldom needs them sooner */
    int32_t player;
    int32_t outcome;
} taiji_state;

typedef struct taiji_rules {
    bk_rules base;
    int32_t groups; /* how many count */
    bool product;
    taiji_set board;
    taiji_set given[2]; /* the colours of the first position */
    uint8_t spot_of_cell[TAIJI_SPOTS];
    uint8_t cell_of_spot[TAIJI_SPOTS + 1];
    uint8_t images[TAIJI_SYMMETRIES][TAIJI_SPOTS]; /* where each symmetry takes each spot */
    taiji_set probes[TAIJI_SYMMETRIES];            /* what each takes to one lopsided set */
} taiji_rules;

extern const bk_game_type bk_taiji_type;

/* Fills in every entry but `write`. It calls one of the two instances for their share. */
void bk_taiji_fill_table(bk_rules *rules);
void bk_taiji_fill_portable(bk_rules *rules);
void bk_taiji_fill_fast(bk_rules *rules);

/* Fills in the built-in weights, if there are any for the scoring. */
void bk_taiji_choose_weights(taiji_rules *taiji);

int32_t bk_taiji_list_groups(const bk_rules *rules, const bk_state *state, bk_group *groups,
                             int32_t *labels);

BK_INLINE const taiji_rules *taiji_of(const bk_rules *rules)
{
    return (const taiji_rules *)rules;
}

BK_INLINE taiji_set empty_spots(const taiji_rules *taiji, const taiji_set colors[2])
{
    return set_minus(taiji->board, set_or(colors[TAIJI_LIGHT], colors[TAIJI_DARK]));
}

BK_INLINE int32_t spot_toward(int32_t spot, int32_t way)
{
    int32_t step = (way & 1) ? TAIJI_SIDE : 1;
    return (way & 2) ? spot - step : spot + step;
}

/* The spot of one half of a piece that lies on the board. */
BK_INLINE int32_t spot_of_half(const taiji_rules *taiji, bk_move move, int32_t color)
{
    int32_t light = taiji->spot_of_cell[move >> 2];
    return color == TAIJI_LIGHT ? light : spot_toward(light, move & 3);
}

BK_INLINE bk_move move_from_spot(const taiji_rules *taiji, int32_t light, int32_t way)
{
    return 4 * taiji->cell_of_spot[light] + way;
}

#endif
