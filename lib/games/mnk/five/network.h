/*
 * What a position is worth to the mover, and how likely each move is to be best. The sums of the
 * cells' senses and the numbers of threats make the position's mood. That gives its value, and the
 * weights by which a cell's senses give its appeal. tests/weights/five trains it all.
 */
#ifndef BK_GAMES_MNK_FIVE_NETWORK_H
#define BK_GAMES_MNK_FIVE_NETWORK_H

#include "games/mnk/five/moves.h"

enum {
    FIVE_MOODS = 16,
    FIVE_THREATS = MAKES_FIVE - MAKES_THREE, /* each is counted up to 2, for each player */
    FIVE_OFFSETS = 15 /* how a cell can lie from a stone: up to 4 rows and 4 columns, or further */
};

/* What stands for 1 in each kind of number. A value is the logarithm of the odds. */
enum {
    FIVE_SENSE_UNIT = 16,
    FIVE_POOL_UNIT = 8 * FIVE_SENSE_UNIT,
    FIVE_WEIGHT_UNIT = 64,
    FIVE_MOOD_UNIT = 128
};

enum { AS_MOVER, AS_WAITER };

/*
 * The weights, in the order in which a pool holds the senses when each player is to move. Those of
 * two inputs lie side by side, as vectors multiply them.
 */
typedef struct five_network {
    int16_t moods[2][FIVE_SENSES / 2][2 * FIVE_MOODS];
    int16_t tastes[2][FIVE_MOODS / 2][2 * FIVE_SENSES];
    int16_t steady_tastes[2][2][FIVE_SENSES]; /* next by whether the waiter has a fork */
    int16_t threats[2][2][FIVE_THREATS][3][FIVE_MOODS];
    int16_t values[FIVE_MOODS];
    int16_t offsets[2][6][2 * FIVE_ROW]; /* by role, by rows away, and by FIVE_ROW + columns away */
} five_network;

typedef struct five_mood {
    int16_t of[FIVE_MOODS];
} five_mood;

void bk_five_load_network(five_network *network);

/* The inner loops, which layers.h has for each kind of vector. All give the same numbers. */
struct five_layers {
    /* Gives cells their senses, from `slot` on, and brings the pool into line. */
    void (*sense)(five_board *board, five_pool *pool, const five_sensing *cells, int32_t count,
                  int32_t slot);
    int32_t (*evaluate)(const five_network *network, const five_board *board, five_mood *mood);
    /* Gives moves their appeals. */
    void (*rate)(const five_network *network, const five_board *board, const five_mood *mood,
                 five_move *moves, int32_t count);
};

const five_layers *bk_five_fastest_layers(void);

extern const five_layers bk_five_usual_layers, bk_five_avx2_layers;

BK_INLINE int32_t five_offset_by(int32_t down, int32_t across)
{
    int32_t far = BK_MAX(abs(down), abs(across));
    return far > 4 ? 0 : far * (far + 1) / 2 + BK_MIN(abs(down), abs(across));
}

BK_INLINE int32_t five_offset(int32_t spot, int32_t recent)
{
    return recent < 0 ? 0
                      : five_offset_by(five_row(spot) - five_row(recent),
                                       five_column(spot) - five_column(recent));
}

#endif
