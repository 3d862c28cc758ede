/* Animates match-3 from events: the picture reads the board once, and then only follows them. */
#include <boardkit/boardkit.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIZE = 6, CELLS = SIZE * SIZE };

/* Events of one stage and one wave happen on screen together. */
static const char *stage_of(const bk_event *event)
{
    switch (event->kind) {
    case BK_EVENT_SWAP:
        return "swap";
    case BK_EVENT_FALL:
    case BK_EVENT_SPAWN:
        return "fall";
    case BK_EVENT_SHUFFLE:
        return "shuffle";
    default:
        return "pop";
    }
}

static void draw_frame(const int32_t *picture, const bk_event *last)
{
    printf("wave %d, %s\n", last->wave, stage_of(last));
    for (int32_t cell = 0; cell < CELLS; cell++) {
        printf(" %c%c%s", ".ABCDEFGH"[bk_cell_color(picture[cell])],
               " -|+*"[bk_cell_special(picture[cell])], (cell + 1) % SIZE == 0 ? "\n" : "");
    }
}

static int animate(const bk_game *game, int32_t *picture)
{
    int32_t count = bk_game_events(game, NULL, 0, sizeof(bk_event));
    bk_event *events = malloc((size_t)count * sizeof *events);
    if (!events) {
        return 0;
    }
    bk_game_events(game, events, count, sizeof *events);
    for (int32_t i = 0; i < count; i++) {
        /* A game would start a tween or a sound here. These two rules serve every kind. */
        const bk_event *event = &events[i];
        if (event->source >= 0) {
            picture[event->source] = event->source_after;
        }
        if (event->cell >= 0) {
            picture[event->cell] = event->after;
        }
        if (i + 1 == count || event[1].wave != event->wave ||
            strcmp(stage_of(event + 1), stage_of(event)) != 0) {
            draw_frame(picture, event);
        }
    }
    free(events);
    return 1;
}

int main(void)
{
    bk_game *game = bk_game_new("match3(rows=6,cols=6,colors=5,moves=3,seed=7)", NULL);
    bk_bot *bot = bk_bot_new("greedy", NULL);
    int32_t picture[CELLS];
    int32_t board[CELLS];
    int in_step = bk_game_cells(game, picture, CELLS) == CELLS;

    while (in_step && bk_game_outcome(game) == BK_ONGOING) {
        bk_move move = 0;
        in_step = bk_bot_choose(bot, game, &move) == BK_OK && bk_game_play(game, move) == BK_OK &&
                  animate(game, picture) && bk_game_cells(game, board, CELLS) == CELLS &&
                  memcmp(picture, board, sizeof board) == 0;
    }

    puts(in_step ? "The picture equals the board." : "Something failed.");
    bk_bot_free(bot);
    bk_game_free(game);
    return in_step ? 0 : 1;
}
