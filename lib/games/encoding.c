#include "games/encoding.h"

#include "boardkit/cell.h"

#include <limits.h>

enum { STONE_PLANES = 3 };

static float *fill(float *plane, int32_t area, float value)
{
    for (int32_t cell = 0; cell < area; cell++) {
        plane[cell] = value;
    }
    return plane + area;
}

static float *mark(float *plane, const int32_t *cells, int32_t area, int32_t contents)
{
    for (int32_t cell = 0; cell < area; cell++) {
        plane[cell] = cells[cell] == contents ? 1.0F : 0.0F;
    }
    return plane + area;
}

static void write_stones(const bk_rules *rules, const bk_state *state, int32_t player,
                         float *planes)
{
    int32_t area = rules->rows * rules->cols;
    int32_t cells[BK_CELL_LIMIT];
    rules->cells(rules, state, cells);
    planes = mark(planes, cells, area, 1 + player);
    planes = mark(planes, cells, area, 2 - player);
    fill(planes, area, (float)player);
}

/* One for each symbol but the first, and one for holes. */
static int32_t symbol_planes(const bk_rules *rules)
{
    return BK_MAX((int32_t)strlen(rules->alphabet.symbols), 1);
}

/* Nothing says whose a host's symbols are, so they keep their order for every player. */
static void write_foreign(const bk_rules *rules, const bk_state *state, int32_t player,
                          float *planes)
{
    int32_t area = bk_cells_or_one(rules);
    if (rules->rows > 0) {
        int32_t cells[BK_CELL_LIMIT];
        int32_t count = symbol_planes(rules);
        rules->cells(rules, state, cells);
        for (int32_t symbol = 1; symbol <= count; symbol++) {
            planes = mark(planes, cells, area, symbol < count ? symbol : BK_HOLE);
        }
    } else {
        const unsigned char *bytes = (const unsigned char *)state + rules->own_state_at;
        for (size_t i = 0; i < rules->own_state_size; i++) {
            *planes++ = (float)bytes[i] / UCHAR_MAX;
        }
    }
    for (int32_t seat = 0; seat < rules->players; seat++) {
        planes = fill(planes, area, seat == player ? 1.0F : 0.0F);
    }
}

int32_t bk_planes_size(const bk_rules *rules)
{
    int32_t count = STONE_PLANES;
    if (rules->planes) {
        count = rules->planes(rules, NULL, NULL);
    } else if (rules->is_foreign) {
        count = rules->rows > 0 ? symbol_planes(rules) : (int32_t)rules->own_state_size;
        count += rules->players;
    }
    return count * bk_cells_or_one(rules);
}

void bk_planes_write(const bk_rules *rules, const bk_state *state, int32_t player, float *planes)
{
    if (rules->planes) {
        rules->planes(rules, state, planes);
    } else if (rules->is_foreign) {
        write_foreign(rules, state, player, planes);
    } else {
        write_stones(rules, state, player, planes);
    }
}

void bk_action_mask(const bk_rules *rules, const bk_state *state, void *mask, int32_t capacity)
{
    bk_move moves[BK_LIST_LIMIT];
    int32_t count = rules->moves(rules, state, moves);
    memset(mask, 0, (size_t)BK_MIN(capacity, bk_action_count(rules)));
    for (int32_t i = 0; i < count; i++) {
        int32_t action = bk_action_of_move(rules, moves[i]);
        if (action < capacity) {
            ((unsigned char *)mask)[action] = 1;
        }
    }
}
