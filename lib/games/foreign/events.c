/* The events of a host's game, which are the differences in its cells and scores. */
#include "games/foreign/foreign.h"

#include "boardkit/cell.h"
#include "games/legality.h"

void bk_foreign_begin_picture(foreign_picture *picture, const foreign_rules *rules,
                              const foreign_state *state, bk_sink *sink)
{
    const bk_rules *base = &rules->base;
    picture->sink = sink;
    picture->wave = 0;
    base->cells(base, state, picture->cells);
    for (int32_t player = 0; player < base->players; player++) {
        picture->scores[player] = base->score(base, state, player);
    }
}

static void show_cell(foreign_picture *picture, int32_t cell, int32_t after)
{
    int32_t before = picture->cells[cell];
    if (before != after) {
        int32_t kind = before == BK_EMPTY  ? BK_EVENT_PLACE
                       : after == BK_EMPTY ? BK_EVENT_REMOVE
                                           : BK_EVENT_TRANSFORM;
        bk_sink_add(picture->sink,
                    &(bk_event){kind, picture->wave, cell, before, after, .source = -1});
        picture->cells[cell] = after;
    }
}

/* What the player did comes first, and what followed from it after. */
static void show_move(foreign_picture *picture, const bk_rules *base, const int32_t *now,
                      bk_move move)
{
    int32_t ends[2];
    int32_t count = bk_move_cells(base, move, ends);
    int32_t *shown = picture->cells;
    if (count == 2 && ends[0] != ends[1] && shown[ends[0]] > BK_EMPTY &&
        now[ends[0]] != shown[ends[0]]) {
        int32_t from = ends[0];
        int32_t to = ends[1];
        bool swaps = shown[to] > BK_EMPTY && now[from] == shown[to] && now[to] == shown[from];
        if (swaps || (now[from] == BK_EMPTY && now[to] > BK_EMPTY)) {
            bk_sink_add(picture->sink,
                        &(bk_event){swaps ? BK_EVENT_SWAP : BK_EVENT_MOVE, 0, to, shown[to],
                                    shown[from], from, shown[from], .source_after = now[from]});
            shown[to] = shown[from];
            shown[from] = now[from];
        }
    }
    for (int32_t i = 0; i < count; i++) {
        show_cell(picture, ends[i], now[ends[i]]);
    }
}

void bk_foreign_show(foreign_picture *picture, const foreign_rules *rules,
                     const foreign_state *state, bk_move move)
{
    const bk_rules *base = &rules->base;
    int32_t now[BK_CELL_LIMIT];
    base->cells(base, state, now);
    show_move(picture, base, now, move);
    for (int32_t cell = 0; cell < base->rows * base->cols; cell++) {
        show_cell(picture, cell, now[cell]);
    }
    for (int32_t player = 0; player < base->players; player++) {
        int64_t score = base->score(base, state, player);
        bk_sink_score(picture->sink, picture->wave, player, score - picture->scores[player]);
        picture->scores[player] = score;
    }
}
